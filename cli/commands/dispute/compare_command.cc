#include "cli/commands/dispute/case_flags.h"
#include "cli/commands/dispute/reports.h"
#include "cli/framework/command.h"

namespace qalaa {
namespace {

class Compare final : public Command {
 public:
  Compare() : Command("compare", Topic::Tournaments) {
    examples = {"qalaa compare table3.txt table3.journal", "qalaa compare round1.xlsx from-app.pb --game r1-t3",
                "qalaa compare round1.txt@2 round1.txt@5"};
    case_.declare(flags);
    format_.declare(flags);
  }

  ExitStatus run(Console& console) override {
    const std::vector<LogEntry> games = case_.games(2, console);
    const Case first(games[0], console.language());
    const Case second(games[1], console.language());
    const RecordComparison comparison(first, second, case_.registry());
    console.write(format_.is_json() ? json_text(comparison.json(), JsonLayout::Indented) + "\n"
                                    : comparison_text(comparison, console.style()));
    return comparison.disagreements() == 0 ? ExitStatus::Fine : ExitStatus::Flagged;
  }

 private:
  CaseFlags case_;
  FormatFlag format_;
};

}  // namespace

std::unique_ptr<Command> make_compare_command() { return std::make_unique<Compare>(); }

}  // namespace qalaa
