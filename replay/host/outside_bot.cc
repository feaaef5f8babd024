#include "replay/host/outside_bot.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <iterator>
#include <sstream>
#include <vector>

#include "engine/codes.h"
#include "replay/core/interface.h"
#include "replay/host/failure.h"
#include "replay/host/file_descriptor.h"
#include "replay/views/audience.h"
#include "replay/views/game_json.h"
#include "replay/views/position_json.h"

namespace qalaa {
namespace {

std::vector<std::string> command_words(const std::string& program) {
  if (std::error_code ignored; std::filesystem::is_regular_file(program, ignored))
    return {std::filesystem::absolute(program, ignored)};
  std::istringstream text(program);
  const std::vector<std::string> words(std::istream_iterator<std::string>(text), {});
  return words.empty() ? std::vector{program} : words;
}

Json question_json(const Game& whole, ArmCounts hand, const Choice& choice) {
  const Game game = view_of(whole, choice.player);
  Json question{{"player", code_of(choice.player)},
                {"rules", rules_json(game.rules)},
                {"state", state_json(game)},
                {"hand", Json::array()},
                {"moves", Json::array()}};
  for (const Arm arm : listed(hand)) question["hand"].push_back(code_of(card_of(arm)));
  for (const LoggedMove& logged : game.moves) question["moves"].push_back(move_json(logged.move));
  for (const Move& option : choice.options) question["options"].push_back(move_json(option));
  return question;
}

}  // namespace

// A program that answers each line with a line. It shares our standard error, and ends when this goes.
class OutsideBot::Process final : public Interface {
 public:
  // Its first word is looked for in PATH; no shell reads any of them. Throws Failure.
  explicit Process(std::string program) : program_(std::move(program)) {
    std::vector<std::string> words = command_words(program_);
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t index = 0; index < words.size(); ++index) arguments[index] = words[index].data();
    Pipe start;
    for (Pipe* pipe : {&questions_, &answers_, &start}) {
      std::array<int, 2> ends{};
      if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw cannot_start(errno);
      *pipe = {FileDescriptor(ends[0]), FileDescriptor(ends[1])};
    }
    child_ = ::fork();
    if (child_ < 0) throw cannot_start(errno);
    if (child_ == 0) {
      // Its own process group lets us kill what it starts. Ctrl-C misses that group, so it is killed when we end.
      ::setpgid(0, 0);
      ::prctl(PR_SET_PDEATHSIG, SIGKILL);
      ::dup2(questions_.reading.get(), STDIN_FILENO);
      ::dup2(answers_.writing.get(), STDOUT_FILENO);
      ::execvp(arguments.front(), arguments.data());
      const int error = errno;
      ::_exit(::write(start.writing.get(), &error, sizeof error) < 0 ? 126 : 127);
    }
    start.writing = FileDescriptor();
    answers_.writing = FileDescriptor();
    if (int error = 0; ::read(start.reading.get(), &error, sizeof error) > 0) {
      stop();
      throw cannot_start(error);
    }
    ::fcntl(questions_.writing.get(), F_SETFL, O_NONBLOCK);
  }

  // The end of its input tells it to finish, and it has a second to do so.
  ~Process() override {
    questions_.writing = FileDescriptor();
    pollfd hung_up{answers_.reading.get(), 0, 0};
    ::poll(&hung_up, 1, 1000);
    stop();
  }

  // Neither line has its line break.
  Result<std::string> ask(std::string line, std::chrono::milliseconds patience) {
    constexpr std::size_t longest_answer = 65'536;
    const auto silence = [&](MessageId id) {
      const auto seconds = std::chrono::ceil<std::chrono::seconds>(patience).count();
      return refusal(id, {{"program", program_}, {"seconds", seconds}, {"bytes", longest_answer}});
    };
    using Clock = std::chrono::steady_clock;
    const Clock::time_point deadline = Clock::now() + patience;
    line += '\n';
    while (!line.empty() || unread_.find('\n') == std::string::npos) {
      if (unread_.size() > longest_answer) return silence("outside.too-long"_msg);
      const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
      if (left <= 0) return silence("outside.too-slow"_msg);
      std::array<pollfd, 2> ends{
          {{line.empty() ? -1 : questions_.writing.get(), POLLOUT, 0}, {answers_.reading.get(), POLLIN, 0}}};
      if (::poll(ends.data(), ends.size(), static_cast<int>(left)) <= 0) continue;
      if (ends[0].revents != 0) {
        const ssize_t written = ::write(ends[0].fd, line.data(), line.size());
        if (written > 0) line.erase(0, static_cast<std::size_t>(written));
        continue;
      }
      std::array<char, 4096> bytes{};
      const ssize_t got = ::read(ends[1].fd, bytes.data(), bytes.size());
      if (got <= 0) return silence("outside.ended"_msg);
      unread_.append(bytes.data(), static_cast<std::size_t>(got));
    }
    std::string answer = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, answer.size() + 1);
    return answer;
  }

 private:
  struct Pipe {
    FileDescriptor reading;
    FileDescriptor writing;
  };

  Failure cannot_start(int error) const {
    return Failure("outside.cannot-start"_msg, {{"program", program_}, {"reason", SystemError{error}}});
  }

  void stop() const {
    ::kill(-child_, SIGKILL);
    ::kill(child_, SIGKILL);
    ::waitpid(child_, nullptr, 0);
  }

  std::string program_;
  Pipe questions_;  // Holding its reading end too means that a write never raises SIGPIPE.
  Pipe answers_;
  pid_t child_ = 0;
  std::string unread_;
};

Result<Move> OutsideBot::choose(Game game, ArmCounts hand, const Choice& choice) {
  try {
    if (!process_) process_ = std::make_shared<Process>(program_);
  } catch (const Failure& failure) {
    return tl::unexpected(failure.problem());
  }
  // The id that a log would have holds the seed, and with it the deal.
  game.id = "game-" + std::to_string(games_);
  const Result<std::string> line = process_->ask(json_text(question_json(game, hand, choice)), patience_);
  if (!line) return tl::unexpected(line.error());
  const auto only_the_top = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) { return depth <= 1; };
  const Json answer = Json::parse(*line, only_the_top, false);
  const auto index = answer.find("choose");
  if (index != answer.end() && index->is_number_unsigned() && index->get<std::uint64_t>() < choice.options.size())
    return choice.options[index->get<std::size_t>()];
  constexpr std::size_t most_shown = 200;
  return refusal("outside.bad-answer"_msg,
                 {{"program", program_}, {"answer", line->substr(0, most_shown)}, {"last", choice.options.size() - 1}});
}

}  // namespace qalaa
