#include "replay/analysis/simulation/slips.h"

#include <algorithm>
#include <numeric>

#include "replay/verifier/judge.h"

namespace qalaa {
namespace {

// Each slip leaves every card where the later moves need it.
class Slipper {
 public:
  Slipper(Game& game, Random& random) : game_(game), moves_(game.moves), random_(random) {}

  std::optional<Finding> at(std::size_t index, Fault fault) {
    Move& move = moves_[index].move;
    switch (fault) {
      case Fault::WrongColour:
      case Fault::WrongCard: return misuse_salam(index, fault);
      case Fault::OutOfTurn: return jump_in(index);
      case Fault::HitMissing:
        if (move.action != Action::Hit) return std::nullopt;
        moves_.erase(moves_.begin() + static_cast<std::ptrdiff_t>(index));
        return finding(fault, attack_before(index));
      case Fault::HitAfterDefence: return move.action == Action::Defend ? hit_anyway(index, fault) : std::nullopt;
      case Fault::HitAfterTruce: return move.action == Action::Accept ? hit_anyway(index, fault) : std::nullopt;
      case Fault::HitWithoutAttack: return move.action == Action::Hit ? hit_anyway(index, fault) : std::nullopt;
      case Fault::WrongPlayer:
        if (move.action != Action::Hit) return std::nullopt;
        move.player = other_than(move.player);
        return finding(fault, index);
      case Fault::WrongCastle:
        if (move.action != Action::Hit) return std::nullopt;
        if (const std::optional<Move> astray = spare_hit(move.player, other_than(*move.castle))) {
          move = *astray;
          return finding(fault, index);
        }
        return std::nullopt;
      default: return std::nullopt;
    }
  }

 private:
  Finding finding(Fault fault, std::size_t index) const { return {fault, index + 1, moves_[index].move.player}; }

  Colour other_than(Colour colour) {
    for (std::size_t steps = 1 + random_.below(game_.seats.size() - 1); steps > 0;) {
      colour = all_colours[(static_cast<std::size_t>(colour) + 1) % all_colours.size()];
      if (game_.players().contains(colour)) --steps;
    }
    return colour;
  }

  std::size_t attack_before(std::size_t index) const {
    while (moves_[--index].move.action != Action::Attack) {
    }
    return index;
  }

  // On a slot that no other hit takes, if the castle has one.
  std::optional<Move> spare_hit(Colour player, Colour castle) const {
    const auto is_spare = [&](Slot slot) {
      return std::ranges::none_of(
          moves_, [&](const LoggedMove& logged) { return logged.move.castle == castle && logged.move.slot == slot; });
    };
    const std::span<const Slot> slots = game_.rules.set_up.slots();
    const auto slot = std::ranges::find_if(slots, is_spare);
    if (slot == slots.end()) return std::nullopt;
    return Move{player, Action::Hit, game_.seat(castle).castle.at(static_cast<std::size_t>(slot - slots.begin())),
                castle, *slot};
  }

  std::optional<Finding> misuse_salam(std::size_t index, Fault fault) {
    Move& move = moves_[index].move;
    if (move.action != Action::Salam || (move.card->kind == Kind::NaqshArm) != (fault == Fault::WrongColour))
      return std::nullopt;
    const Colour castle = fault == Fault::WrongColour ? other_than(move.card->colour) : move.card->colour;
    if (castle != move.player && game_.rules.has(Option::NoGifts)) return std::nullopt;
    move.castle = castle;
    move.action = move.castle == move.player ? Action::Develop : Action::Gift;
    return finding(fault, index);
  }

  std::optional<Finding> jump_in(std::size_t index) {
    const auto is_quiet = [this](std::size_t at) {
      return at < moves_.size() && takes_turn(moves_[at].move.action) && moves_[at].move.action != Action::Attack;
    };
    if (!is_quiet(index) || !is_quiet(index + 1) || moves_[index].move.player == moves_[index + 1].move.player)
      return std::nullopt;
    std::swap(moves_[index], moves_[index + 1]);
    return finding(Fault::OutOfTurn, index);
  }

  std::optional<Finding> hit_anyway(std::size_t index, Fault fault) {
    const Move attack = moves_[attack_before(index)].move;
    const std::optional<Move> hit = spare_hit(attack.player, *attack.castle);
    if (!hit) return std::nullopt;
    moves_.insert(moves_.begin() + static_cast<std::ptrdiff_t>(index + 1), LoggedMove{*hit});
    return finding(fault, index + 1);
  }

  Game& game_;
  std::vector<LoggedMove>& moves_;
  Random& random_;
};

}  // namespace

std::optional<Finding> inject_slip(Game& game, Fault fault, Random& random) {
  if (fault == Fault::WrongScore) {
    const std::size_t claim = random.below(game.result.size());
    ++game.result[claim].points;
    return Finding{fault, 0, game.result[claim].player, claim};
  }
  std::vector<std::size_t> places(game.moves.size());
  std::iota(places.begin(), places.end(), 0);
  random.shuffle(places);
  for (const std::size_t place : places) {
    const std::optional<Finding> finding = Slipper(game, random).at(place, fault);
    if (!finding) continue;
    // The table adds up what it played.
    const Scores scores = judge(game, game.rules).scores;
    for (Claim& claim : game.result) claim.points = scores[claim.player].front();
    return finding;
  }
  return std::nullopt;
}

Finding inject_any_slip(Game& game, Random& random) {
  // Under these, a slip may be no fault, or two.
  constexpr EnumSet<Option> mechanics{Option::AnyColourAttacks, Option::AnyColourDefends, Option::BaseFallsLast};
  const bool may_misfire = !game.rules.house_rules.empty() || !(game.rules.options & mechanics).empty();
  for (;;) {
    Game slipped = game;
    const std::optional<Finding> finding = inject_slip(slipped, random.pick(slip_faults), random);
    if (!finding || (may_misfire && judge(slipped, game.rules).findings != std::vector{*finding})) continue;
    game = std::move(slipped);
    return *finding;
  }
}

}  // namespace qalaa
