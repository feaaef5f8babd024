#include <filesystem>

#include "cli/commands/dispute/case_flags.h"
#include "cli/commands/dispute/reports.h"
#include "cli/framework/command.h"
#include "replay/core/fit.h"

namespace qalaa {
namespace {

// A path, or FILE@INDEX as a decision names one log.
struct RecordName {
  std::string path;
  std::optional<std::uint64_t> index;

  explicit RecordName(const std::string& operand) : path(operand) {
    const std::size_t at = operand.rfind('@');
    std::error_code ignored;
    if (at == std::string::npos || std::filesystem::exists(operand, ignored)) return;
    index = whole_number(std::string_view(operand).substr(at + 1));
    if (index) path.resize(at);
  }

  bool names(const LogEntry& entry) const {
    const std::filesystem::path inside = std::filesystem::path(entry.file).lexically_relative(path);
    return !inside.empty() && *inside.begin() != ".." && index.value_or(entry.index) == entry.index;
  }
  bool operator==(const RecordName&) const = default;
};

class Compare final : public Command {
 public:
  About about() const override {
    return {"compare",
            Topic::Tournaments,
            "compare.summary"_msg,
            "compare.details"_msg,
            {"qalaa compare table3.txt table3.journal", "qalaa compare round1.xlsx from-app.pb --game r1-t3",
             "qalaa compare round1.txt@2 round1.txt@5"}};
  }

  void declare(Flags& flags) override {
    logs_.declare_with_decisions(flags);
    rules_.declare(flags);
    format_.declare(flags);
  }

  ExitStatus run(Console& console) override {
    if (logs_.paths.size() > 2) throw Failure("compare.needs-two"_msg);
    std::vector<LogEntry> games = two_games(console);
    const Case first(std::move(games[0]), console.language());
    const Case second(std::move(games[1]), console.language());
    const RecordComparison comparison(first, second, logs_.registry());
    console.write(format_.is_json() ? json_text(comparison.json(), JsonLayout::Indented) + "\n"
                                    : comparison_text(comparison, console.style()));
    return comparison.disagreements() == 0 ? ExitStatus::Fine : ExitStatus::Flagged;
  }

 private:
  // One from each operand; or both from one, which may be given once or twice.
  std::vector<LogEntry> two_games(Console& console) {
    std::vector<RecordName> names(logs_.paths.begin(), logs_.paths.end());
    const bool is_named_twice = names.size() == 2 && names.front() == names.back();
    if (is_named_twice) names.pop_back();
    logs_.paths = {names.front().path};
    if (names.back().path != names.front().path) logs_.paths.push_back(names.back().path);

    Archive archive = logs_.open(console);
    std::vector<Candidates> found(names.size());
    for (LogEntry entry; archive.next(entry);) {
      choose_rules(rules_.choice, entry);
      for (std::size_t side = 0; side < names.size(); ++side) {
        if (names[side].names(entry)) found[side].add(entry, logs_.selection.takes(entry.game.id, entry.index));
      }
    }
    for (const Candidates& each : found) each.report_damage(console);
    logs_.finish(archive, console);

    std::vector<LogEntry> games;
    for (std::size_t side = 0; side < names.size(); ++side) {
      if (found[side].empty()) throw Failure({.id = "compare.no-such-game"_msg, .file = names[side].path});
      std::ranges::move(std::move(found[side]).at_most(names.size() == 1 ? 2 : 1, console), std::back_inserter(games));
    }
    if (games.size() == 1 && !is_named_twice) throw Failure("compare.needs-two"_msg);
    if (games.size() == 1) games.push_back(games.front());
    return games;
  }

  LogFlags logs_;
  RuleFlags rules_;
  FormatFlag format_;
};

}  // namespace

std::unique_ptr<Command> make_compare_command() { return std::make_unique<Compare>(); }

}  // namespace qalaa
