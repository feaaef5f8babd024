#include "engine/bots/beliefs.h"

#include <algorithm>

#include "engine/sampling.h"

namespace qalaa {
namespace {

// How soon a card tends to be played on a turn.
enum class Haste : std::uint8_t { Shield, Truce, Useless, Attack, Development };

// What one player's moves suggest about the cards of theirs that nobody has seen.
class Habits {
 public:
  Habits(const View& view, Colour player, std::span<const Move> moves) : side_(view.side_of(player)) {
    Attack attack;
    bool offered = false;
    for (const Move& move : moves) {
      if (move.action == Action::Attack) {
        attack = {move.player, *move.castle};
        offered = false;
      }
      if (move.player == player) note_own(move);
      if (attack.castle != player) continue;
      const bool to_victim = view.rules().has(Option::TruceToAttackedCastle);
      offered = offered || (move.action == Action::Truce && move.player == player);
      if (move.action == Action::Truce || move.action == Action::Hit) withheld_.insert(arm_of({player, Kind::KasrArm}));
      if (move.action == Action::Hit && !offered)
        withheld_.insert(arm_of({to_victim ? player : attack.attacker, Kind::NaqshArm}));
    }
  }

  // How many odd things the player has done, if `guessed` is the whole of what `known` shows in part.
  int surprises(const Hand& known, const Hand& guessed) const {
    int count = 0;
    Haste least_discarded = Haste::Development;
    for (const Arm arm : guessed.shown.present()) {
      const int discarded = guessed.shown[arm] - known.shown[arm];
      if (discarded == 0) continue;
      if (haste_of(card_of(arm)) >= Haste::Attack) count += discarded;
      least_discarded = std::min(least_discarded, haste_of(card_of(arm)));
    }
    for (const Arm arm : guessed.traced.present()) {
      const Haste haste = haste_of(card_of(arm));
      if (withheld_.contains(arm) || (!saves_good_cards_ && haste > std::min(least_played_, least_discarded))) ++count;
    }
    return count;
  }

 private:
  Haste haste_of(Card card) const {
    const bool own = side_.contains(card.colour);
    if (card.kind == Kind::NaqshArm) return own ? Haste::Development : Haste::Truce;
    if (card.kind == Kind::SafwArm) return own ? Haste::Useless : Haste::Attack;
    return own ? Haste::Shield : Haste::Useless;
  }

  void note_own(const Move& move) {
    if (!takes_turn(move.action)) return;
    const Haste haste = move.card ? std::max(Haste::Useless, haste_of(*move.card)) : Haste::Useless;
    saves_good_cards_ = saves_good_cards_ || haste > least_played_;
    least_played_ = std::min(least_played_, haste);
  }

  ColourSet side_;
  Haste least_played_ = Haste::Development;
  bool saves_good_cards_ = false;  // Then the order of their cards tells nothing.
  ArmSet withheld_;                // Each would have stopped an attack on their castle.
};

}  // namespace

Beliefs::Beliefs(const View& view, Random& random) : known_(view.knowledge()) {
  constexpr std::size_t samples = 256;
  deals_.reserve(samples);
  const std::vector<Move> moves = view.moves();
  for (std::size_t sample = 0; sample < samples; ++sample)
    deals_.push_back(sample_world(known_.position, known_.hindsight, random).hands());
  std::vector<int> surprises(deals_.size());
  for (const Colour other : view.seated() - ColourSet{view.player()}) {
    const Habits habits(view, other, moves);
    for (std::size_t deal = 0; deal < deals_.size(); ++deal)
      surprises[deal] += habits.surprises(known_.position.hands()[other], deals_[deal][other]);
  }
  // Each surprise makes a deal eight times less likely.
  const int fewest = std::ranges::min(surprises);
  std::size_t total = 0;
  for (const int count : surprises) {
    total += std::size_t{1} << static_cast<unsigned>(std::max(0, 15 - (3 * (count - fewest))));
    weights_so_far_.push_back(total);
  }
}

Table Beliefs::draw(Random& random) const {
  const auto deal = std::ranges::upper_bound(weights_so_far_, random.below(weights_so_far_.back()));
  // No move tells anything of a layout, so those are drawn afresh.
  const Position world = sample_world(known_.position, known_.hindsight, random);
  return Table(world.with_cards(deals_[static_cast<std::size_t>(deal - weights_so_far_.begin())], world.castles()),
               nullptr, known_.asked);
}

}  // namespace qalaa
