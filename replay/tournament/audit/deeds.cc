#include "replay/tournament/audit/audit.h"
#include "replay/verifier/judge.h"

namespace qalaa {
namespace {

int bases_lost(const Position& position, Colour castle) { return position.castle(castle).named_lost(Kind::Base); }

}  // namespace

AuditedGame audited(const Game& game, const ByColour<std::size_t>& players) {
  Position position = opening_of(game, game.rules).position;
  AuditedGame result{position.seated(), players};
  for (const Colour player : result.seated) result.rivals[player] = result.seated - position.side_of(player);

  ColourSet protectors;
  for (std::size_t place = 1; place <= game.moves.size(); ++place) {
    if (game.moves[place - 1].struck) continue;
    const Position before = position;
    const Outcome outcome = position.play(game.moves[place - 1].move);
    const Move& move = outcome.move;
    if (takes_turn(move.action)) protectors = {};
    if (!(outcome.faults - Faults{Fault::HitMissing, Fault::UndefendedHit}).empty()) continue;

    const Colour to = move.castle.value_or(position.attack().castle);
    const auto add = [&](AuditedMove::Type type, int standing = 0) {
      result.deeds.push_back({type, move.player, to, static_cast<std::uint8_t>(standing),
                              static_cast<std::uint32_t>(game.number_of(place))});
    };
    const int standing = before.castle(to).cards_standing();
    // Nobody favours themselves, and everybody knows where their own Base lies.
    if (to == move.player) continue;
    if (move.action == Action::Gift) add(AuditedMove::Type::Gift);
    if (move.action == Action::Attack) add(AuditedMove::Type::Attack);
    if (is_reaction(move.action) && !protectors.contains(move.player)) add(AuditedMove::Type::Protection);
    if (is_reaction(move.action)) protectors.insert(move.player);
    if (position.castle(to).cards_standing() < standing && bases_lost(before, to) == 0)
      add(bases_lost(position, to) > 0 ? AuditedMove::Type::BaseFound : AuditedMove::Type::BaseMissed, standing);
  }
  return result;
}

}  // namespace qalaa
