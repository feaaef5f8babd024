#include "cli/commands/dispute/stepper.h"

#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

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

std::size_t next_foul(const Case& dispute, std::size_t after) {
  for (const Finding& finding : dispute.judged().judgement.findings) {
    if (finding.move > after) return finding.move;
  }
  return after;
}

}  // namespace

void step_through(const Story& story, std::size_t start, Console& console) {
  const RawKeys keys;
  const std::size_t last = story.dispute.timeline().size();
  std::optional<std::size_t> shown;
  for (std::size_t moves = start;;) {
    if (std::exchange(shown, moves) != moves) {
      console.write((console.output_is_terminal() ? "\x1b[H\x1b[2J" : "\n") + story.moment_text(moves) +
                    console.texts().say("story.keys"_msg) + "\n");
      console.finish();
    }
    // The Arabic letters are those on the same keys.
    const std::string key = keys.next();
    if (is_any(key, {"", "q", "ض", "\x03", "\x04", "\x1b"})) return;
    if (is_any(key, {"n", "ى", " ", "\n", "\x1b[C", "\x1b[B", "\x1bOC", "\x1bOB"})) moves = std::min(moves + 1, last);
    if (is_any(key, {"p", "b", "ح", "\x7f", "\x1b[D", "\x1b[A", "\x1bOD", "\x1bOA"}))
      moves -= std::min<std::size_t>(moves, 1);
    if (is_any(key, {"f", "ب"})) moves = next_foul(story.dispute, moves);
    if (is_any(key, {"\x1b[H", "\x1bOH", "\x1b[1~"})) moves = 0;
    if (is_any(key, {"\x1b[F", "\x1bOF", "\x1b[4~"})) moves = last;
  }
}

}  // namespace qalaa
