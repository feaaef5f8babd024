#include "cli/commands/dispute/case_flags.h"
#include "cli/commands/dispute/reports.h"
#include "cli/framework/command.h"

namespace qalaa {

void compare_command(Command& command) {
  command.topic = Topic::Tournaments;
  command.examples = {"qalaa compare table3.txt table3.journal", "qalaa compare round1.xlsx from-app.pb --game r1-t3",
                      "qalaa compare round1.txt@2 round1.txt@5"};
  auto& records = command.flags.add<CaseFlags>();
  const auto& format = command.flags.add<FormatFlag>();
  command.run = [&](Console& console) {
    const std::vector<LogEntry> games = records.games(2, console);
    const Case first(games[0], console.language());
    const Case second(games[1], console.language());
    const RecordComparison comparison(first, second, records.registry());
    console.write(format.is_json() ? json_text(comparison.json(), JsonLayout::Indented) + "\n"
                                   : comparison_text(comparison, console.style()));
    return comparison.disagreements() == 0 ? ExitStatus::Fine : ExitStatus::Flagged;
  };
}

}  // namespace qalaa
