#include "cli/framework/command.h"
#include "cli/commands/tournament/audit_report.h"
#include "cli/commands/tournament/cup.h"

namespace qalaa {
namespace {

class Audit final : public Command {
 public:
  About about() const override {
    return {"audit",
            Topic::Tournaments,
            "audit.summary"_msg,
            "audit.details"_msg,
            {"qalaa audit cup/", "qalaa audit spring/ autumn/ --format json"}};
  }

  void declare(Flags& flags) override {
    cup_.logs.declare_with_decisions(flags);
    cup_.logs.needs_a_log = false;
    cup_.rules.declare(flags);
    format_.declare(flags);
  }

  ExitStatus run(Console& console) override {
    Archive archive = cup_.logs.open(console);
    const Cup cup = read_cup(cup_, archive, console, Keep::Summaries);
    AuditReport report;
    for (const Bout& bout : cup.bouts()) {
      if (bout.status == Status::Void || bout.status == Status::Unreadable) continue;
      const LogEntry entry = bout.entry();
      const Game& game = entry.game;
      ByColour<std::size_t> players;
      for (const Colour seat : game.players()) players[seat] = bout.players[seat];
      // A game with no moves shows nothing, and one with a name that is not listed waits for a decision.
      if (game.moves.empty() || std::ranges::count(players.values, Bout::nobody) > 0) continue;
      report.add(game, players, game.id.empty() ? log_reference(entry.file, entry.index) : game.id);
    }
    std::vector<std::string> names;
    names.reserve(cup.roster().players().size());
    for (const Roster::Player& player : cup.roster().players()) names.push_back(player.name());
    report.detect(std::move(names));
    console.write(format_.is_json() ? json_text(report.json(console.texts()), JsonLayout::Indented) + "\n"
                                    : report.text(console.texts(), console.style()));
    return cup.has_unreadable() ? ExitStatus::Failed : ExitStatus::Fine;
  }

 private:
  CupFlags cup_;
  FormatFlag format_;
};

}  // namespace

std::unique_ptr<Command> make_audit_command() { return std::make_unique<Audit>(); }

}  // namespace qalaa
