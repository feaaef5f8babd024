#include <unistd.h>

#include <chrono>

#include "cli/app/command.h"
#include "cli/app/log_flags.h"
#include "cli/record/sessions.h"

namespace qalaa {
namespace {

std::int64_t now_in_millis() {
  return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::system_clock::now().time_since_epoch())
      .count();
}

class RecordGames final : public Command {
 public:
  About about() const override {
    return {"record",
            Topic::Recording,
            "record.summary"_msg,
            "record.details"_msg,
            {"qalaa record table3.journal", "echo 'blue attack yellow' | qalaa record table3.journal"}};
  }

  void declare(Flags& flags) override {
    flags.operands("JOURNAL", "record.flag.journal"_msg, [this](const std::string& path) { path_ = path; }).required();
    rules_.declare(flags);
  }

  ExitStatus run(Console& console) override {
    try {
      if (path_ == "-") throw Failure("journal.something-else"_msg);
      Journal journal(open_storage(path_));
      for (const Problem& problem : journal.problems()) console.warn(Failure(problem).in_file(path_).problem());
      Recorder recorder(journal, rules_.choice.applied_to({}), now_in_millis);
      if (::isatty(STDIN_FILENO) == 1) {
        record_at_table(recorder, console);
      } else {
        record_from_pipe(recorder, console);
      }
    } catch (const Failure& failure) {
      throw failure.problem().id.key.starts_with("journal.") ? failure.in_file(path_) : failure;
    }
    return ExitStatus::Fine;
  }

 private:
  std::string path_;
  RuleFlags rules_;
};

}  // namespace

std::unique_ptr<Command> make_record_command() { return std::make_unique<RecordGames>(); }

}  // namespace qalaa
