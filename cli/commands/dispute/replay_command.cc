#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "cli/commands/dispute/case_flags.h"
#include "cli/commands/dispute/story.h"
#include "cli/framework/command.h"

namespace qalaa {
namespace {

// Has the terminal pass each key on at once, Ctrl-C included, so that it is always put back as it was.
class RawKeys {
 public:
  RawKeys() : is_terminal_(::tcgetattr(STDIN_FILENO, &saved_) == 0) {
    termios raw = saved_;
    raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    if (is_terminal_) ::tcsetattr(STDIN_FILENO, TCSANOW, &raw);
  }
  RawKeys(const RawKeys&) = delete;
  RawKeys& operator=(const RawKeys&) = delete;
  ~RawKeys() {
    if (is_terminal_) ::tcsetattr(STDIN_FILENO, TCSANOW, &saved_);
  }

  // The bytes of one key; none at the end of the input.
  std::string next() const {
    std::string key;
    for (char byte = 0; is_incomplete(key) && ::read(STDIN_FILENO, &byte, 1) == 1;) key += byte;
    return key == "\n" && !is_terminal_ ? "?" : key;
  }

 private:
  static bool is_incomplete(std::string_view key) {
    constexpr int patience_millis = 50;
    if (key.empty()) return true;
    pollfd keys{STDIN_FILENO, POLLIN, 0};
    if (key == "\x1b") return ::poll(&keys, 1, patience_millis) > 0;
    if (key.front() == '\x1b') return key.size() == 2 || key.back() < '@';
    return key.size() == 1 && static_cast<unsigned char>(key.front()) >= 0xC0;
  }

  termios saved_{};
  bool is_terminal_;
};

bool is_any(std::string_view key, std::initializer_list<std::string_view> keys) {
  return std::ranges::find(keys, key) != keys.end();
}

std::size_t next_finding(const Case& dispute, std::size_t after) {
  for (const Finding& finding : dispute.judged().judgement.findings) {
    if (finding.move > after) return finding.move;
  }
  return after;
}

// Shows the table after one move at a time, going forward and back by the keys of standard input.
void step_through(const Story& story, std::size_t start, Console& console) {
  const RawKeys keys;
  const std::size_t last = story.dispute.timeline().size();
  std::optional<std::size_t> shown;
  for (std::size_t moves = start;;) {
    if (std::exchange(shown, moves) != moves) {
      console.reply((console.output_is_terminal() ? "\x1b[H\x1b[2J" : "\n") + story.moment_text(moves) +
                    console.texts().say("story.keys"_msg));
    }
    // The Arabic letters are those on the same keys.
    const std::string key = keys.next();
    if (is_any(key, {"", "q", "ض", "\x03", "\x04", "\x1b"})) return;
    if (is_any(key, {"n", "ى", " ", "\n", "\x1b[C", "\x1b[B", "\x1bOC", "\x1bOB"})) moves = std::min(moves + 1, last);
    if (is_any(key, {"p", "b", "ح", "\x7f", "\x1b[D", "\x1b[A", "\x1bOD", "\x1bOA"}))
      moves -= std::min<std::size_t>(moves, 1);
    if (is_any(key, {"f", "ب"})) moves = next_finding(story.dispute, moves);
    if (is_any(key, {"\x1b[H", "\x1bOH", "\x1b[1~"})) moves = 0;
    if (is_any(key, {"\x1b[F", "\x1bOF", "\x1b[4~"})) moves = last;
  }
}

}  // namespace

void replay_command(Command& command) {
  command.topic = Topic::Judging;
  command.examples = {"qalaa replay round1.txt --game r1-t3", "qalaa replay table3.journal --move 12 --as Dana",
                      "qalaa replay table3.journal --step"};
  auto& source = command.flags.add<CaseFlags>("replay.flag.as"_msg);
  auto& move = command.flags.keep<std::optional<std::uint64_t>>();
  command.flags.number("--move", "replay.flag.move"_msg, 0, INT64_MAX,
                       [&move](std::uint64_t number) { move = number; });
  const bool& step = command.flags.toggle("--step", "replay.flag.step"_msg);
  const auto& format = command.flags.add<FormatFlag>();
  command.run = [&](Console& console) {
    if (step && (format.is_json() || source.reads_standard_input())) throw Failure("replay.cannot-step"_msg);
    const LogEntry entry = source.games(1, console).front();
    const Case dispute(entry, console.language(), {source.viewer_in(entry.game, console.language())});
    const std::size_t place =
        required(place_numbered(move.value_or(0), dispute.game(), 0, last_number_of(dispute.game())));

    const Story story{dispute, console.style()};
    if (step) {
      step_through(story, place, console);
    } else if (format.is_json()) {
      console.write_line(json_text(move ? story.moment_json(place) : story.whole_json(), JsonLayout::Indented));
    } else {
      console.write(move ? story.moment_text(place) : story.whole_text());
    }
    return ExitStatus::Fine;
  };
}

}  // namespace qalaa
