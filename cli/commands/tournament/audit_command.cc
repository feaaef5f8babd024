#include "cli/commands/tournament/audit_report.h"
#include "cli/commands/tournament/season_flags.h"
#include "cli/framework/command.h"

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
    flags_.declare(flags);
    format_.declare(flags);
  }

  ExitStatus run(Console& console) override {
    const Season season = flags_.read(console, Keep::Summaries);
    AuditReport report;
    for (std::size_t event = 0; event < season.events().size(); ++event) {
      const Tournament& tournament = *season.events()[event].tournament;
      for (const TournamentGame& played : tournament.games()) {
        const Game game = played.entry().game;
        // A game with no moves shows nothing, and one with a name that is not listed waits for a decision.
        const auto is_known = [&played](Colour seat) { return played.players[seat] != TournamentGame::nobody; };
        if (game.moves.empty() || !std::ranges::all_of(game.players(), is_known)) continue;
        ByColour<std::size_t> players;
        for (const Colour seat : game.players()) players[seat] = season.player_of(event, played.players[seat]);
        report.add(game, players, season.id_of(event, tournament.reference_to(played)));
      }
    }
    report.detect(season.player_names());
    console.write(format_.is_json() ? json_text(report.json(console.texts()), JsonLayout::Indented) + "\n"
                                    : report.text(console.texts(), console.style()));
    return status_of(season);
  }

 private:
  SeasonFlags flags_;
  FormatFlag format_;
};

}  // namespace

std::unique_ptr<Command> make_audit_command() { return std::make_unique<Audit>(); }

}  // namespace qalaa
