#include <unistd.h>

#include "cli/commands/record/recorders.h"
#include "cli/framework/command.h"
#include "cli/framework/log_flags.h"
#include "replay/host/digest.h"
#include "replay/host/failure.h"
#include "replay/host/journal_file.h"
#include "replay/views/game_texts.h"

namespace qalaa {
namespace {

class RecordGames final : public Command {
 public:
  RecordGames() : Command("record", Topic::Recording) {
    examples = {"qalaa record table3.journal", "echo 'blue attack yellow' | qalaa record table3.journal",
                "echo '{}' | qalaa record table3.journal --format json"};
    flags.operand("JOURNAL", "record.flag.journal"_msg, path_);
    rules_.declare(flags);
    format_.declare(flags);
  }

  ExitStatus run(Console& console) override {
    Result<Journal> opened =
        path_ == "-" ? refusal("journal.something-else"_msg) : open_storage(path_).and_then(Journal::open);
    if (!opened) throw Failure(opened.error()).in_file(path_);
    for (const Problem& problem : opened->problems()) console.warn(Failure(problem).in_file(path_).problem());
    JournalHost host(*opened, rules_.choice);
    TableSession session(host, blake2b, opened->take_last_game());
    try {
      record(session, console);
    } catch (const Failure& failure) {
      throw failure.problem().kind == ProblemKind::Storage && !opened->is_sound() ? failure.in_file(path_) : failure;
    }
    return ExitStatus::Fine;
  }

 private:
  void record(TableSession& session, Console& console) const {
    const Rules& own = session.live().game().rules;
    if (session.live().started() && rules_.choice.applied_to(own) != own)
      console.warn(Problem{"record.rules-kept"_msg, {{"rules", rules_phrase(own, console.texts())}}, {}, path_});
    if (format_.is_json()) {
      record_events(session, console);
      return;
    }
    required(check_playable(rules_.choice.applied_to({})));
    Recorder recorder(session, rules_.choice);
    ::isatty(STDIN_FILENO) == 1 ? record_at_table(recorder, console) : record_from_pipe(recorder, console);
  }

  std::string path_;
  RuleFlags rules_;
  FormatFlag format_;
};

}  // namespace

std::unique_ptr<Command> make_record_command() { return std::make_unique<RecordGames>(); }

}  // namespace qalaa
