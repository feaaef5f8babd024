#include <unistd.h>

#include "cli/commands/record/recorders.h"
#include "cli/framework/command.h"
#include "cli/framework/log_flags.h"
#include "replay/formats/codecs.h"
#include "replay/host/failure.h"
#include "replay/host/journal_file.h"
#include "replay/views/game_texts.h"

namespace qalaa {
namespace {

void record_lines(TableSession& session, Journal& journal, const RuleChoice& choice, Console& console) {
  required(check_playable(choice.applied_to({})));
  Recorder recorder(session, journal, choice);
  ::isatty(STDIN_FILENO) == 1 ? record_at_table(recorder, console) : record_from_pipe(recorder, console);
}

}  // namespace

void record_command(Command& command) {
  command.topic = Topic::Recording;
  command.examples = {"qalaa record table3.journal", "echo 'blue attack yellow' | qalaa record table3.journal",
                      "echo '{}' | qalaa record table3.journal --format json"};
  const std::string& path = command.flags.operand("JOURNAL", "record.flag.journal"_msg);
  const auto& rules = command.flags.add<RuleFlags>();
  const auto& format = command.flags.add<FormatFlag>();
  command.run = [&](Console& console) {
    if (path == "-") throw Failure({.id = "journal.something-else"_msg, .file = path});
    Journal journal = required(open_storage(path).and_then(Journal::open), path);
    for (const Problem& problem : journal.problems()) console.warn(Failure(problem).in_file(path).problem());
    JournalHost host(journal, rules.choice);
    TableSession session(host, blake2b, journal.take_last_game());
    const Rules& own = session.live().game().rules;
    if (session.live().started() && rules.choice.applied_to(own) != own)
      console.warn(Problem{"record.rules-kept"_msg, {{"rules", rules_phrase(own, console.texts())}}, {}, path});
    try {
      format.is_json() ? record_events(session, console) : record_lines(session, journal, rules.choice, console);
    } catch (const Failure& failure) {
      throw failure.problem().kind == ProblemKind::Storage && !journal.is_sound() ? failure.in_file(path) : failure;
    }
    return ExitStatus::Fine;
  };
}

}  // namespace qalaa
