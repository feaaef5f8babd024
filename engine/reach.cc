// Anybody may throw any card away unseen, so a witness needs only the cards that the demand names, and the
// engine's counting keeps every deal open until one of those is played. docs/disputes.md has the argument.
#include "engine/reach.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <vector>

#include "engine/legal_moves.h"

namespace qalaa {
namespace {

// The bound: whether the cards can be in hands that may play them, ignoring the order of play.
class CardFinder {
 public:
  CardFinder(const Position& position, const Hindsight& hindsight, const Demand& demand)
      : position_(position), hindsight_(hindsight) {
    for (const Colour castle : all_colours) {
      for (int copy = 0; copy < demand.naqsh[castle]; ++copy) cards_.push_back({castle, Kind::NaqshArm});
      for (int copy = 0; copy < demand.hits[castle]; ++copy) cards_.push_back({castle, Kind::SafwArm});
    }
  }

  bool finds_all(std::int64_t& budget) {
    const bool found = search();
    budget -= placings_ / placings_per_position;
    return found;
  }

 private:
  // About what it costs to visit a position.
  static constexpr int placings_per_position = 32;

  bool search() {
    const Hands& hands = position_.hands();
    if (std::ssize(cards_) > hands.cards_held()) return false;
    // One card that cannot be had settles it before any are combined.
    for (std::size_t index = 0; index < cards_.size(); ++index) {
      if (!place(hands, index, index + (repeats(index + 1) ? 2 : 1), Colour{})) return false;
    }
    return place(hands, 0, cards_.size(), Colour{});
  }

  bool repeats(std::size_t index) const {
    return index > 0 && index < cards_.size() && cards_[index] == cards_[index - 1];
  }

  // Copies of a card are alike, so each goes to no earlier colour than the one before.
  bool place(const Hands& hands, std::size_t index, std::size_t end, Colour previous) {
    ++placings_;
    if (!hindsight_.allows(hands)) return false;
    if (index == end) return true;
    const Card card = cards_[index];
    for (const Colour player : hands.holders()) {
      if ((repeats(index) && player < previous) || !hands.may_hold(player, card)) continue;
      if (card.kind == Kind::SafwArm && !position_.may_attack(player, card.colour)) continue;
      Hands after = hands;
      after.play(player, arm_of(card));
      if (place(after, index + 1, end, player)) return true;
    }
    return false;
  }

  const Position& position_;
  const Hindsight& hindsight_;
  StaticVector<Card, all_colours.size() * 2 * most_copies> cards_;
  int placings_ = 0;
};

class WitnessSearch {
 public:
  explicit WitnessSearch(std::int64_t& budget) : budget_(budget) {}

  bool from(const Position& position, const Hindsight& hindsight, const Demand& demand) {
    if (--budget_ < 0 || !hindsight.allows(position.hands())) return false;
    if (demand == Demand{}) return true;
    const HandsKey key = key_of(position, hindsight, demand);
    const auto [first, last] = dead_ends_.equal_range(key);
    if (std::any_of(first, last, [&position](const auto& known) { return known.second == position.order(); }))
      return false;
    if (CardFinder(position, hindsight, demand).finds_all(budget_)) {
      for (const Colour player : position.due()) {
        if (turn_of(player, position, hindsight, demand)) return true;
      }
    }
    dead_ends_.emplace(key, position.order());
    return false;
  }

 private:
  bool turn_of(Colour player, const Position& position, const Hindsight& hindsight, const Demand& demand) {
    // Waiting comes first: it gives a victim who must defend the time to throw the Kasr arm away.
    if (Position next = position; next.play({player, Action::Salam}).faults.empty() && from(next, hindsight, demand))
      return true;
    for (const Colour castle : all_colours) {
      if (demand.hits[castle] > 0 && attack(player, castle, position, hindsight, demand)) return true;
      if (demand.naqsh[castle] == 0) continue;
      Demand rest = demand;
      --rest.naqsh[castle];
      if (Position next = position;
          next.play({player, Action::Gift, {}, castle}).faults.empty() && from(next, hindsight, rest))
        return true;
    }
    return false;
  }

  bool attack(Colour player, Colour castle, Position position, const Hindsight& hindsight, const Demand& demand) {
    if (!position.play({player, Action::Attack, {}, castle}).faults.empty()) return false;
    Demand rest = demand;
    --rest.hits[castle];
    for (const Move& hit : distinct_hits(position)) {
      Position next = position;
      if (const Outcome outcome = next.play(hit); outcome.faults.empty()) {
        Hindsight after_hit = hindsight;
        after_hit.note(outcome);
        if (from(next, after_hit, rest)) return true;
        break;
      }
    }
    // A defence does nothing to a castle, but it can strip the victim for a second attack.
    return position.obliges_defence(position.attack()) && position.play({castle, Action::Defend}).faults.empty() &&
           from(position, hindsight, demand);
  }

  // All that the search changes but the order of play. What is left of a castle follows from the demand.
  static HandsKey key_of(const Position& position, const Hindsight& hindsight, const Demand& demand) {
    HandsKey key = hands_key(position.hands(), hindsight);
    for (std::size_t part = 0; const Colour player : all_colours) {
      key[part++] |= std::uint64_t{demand.naqsh[player]} << 56U;
      key[part++] |= std::uint64_t{demand.hits[player]} << 56U;
    }
    return key;
  }

  std::int64_t& budget_;
  std::multimap<HandsKey, TurnOrder> dead_ends_;
};

}  // namespace

HandsKey hands_key(const Hands& hands, const Hindsight& hindsight) {
  HandsKey key{};
  for (std::size_t part = 0; const Colour player : all_colours) {
    const Hand& hand = hands[player];
    const auto before_hit = static_cast<std::uint64_t>(
        hindsight.unseen_before(player, arm_of({player, Kind::KasrArm})).value_or(largest_hand + 1));
    key[part++] = hand.offered_after | (before_hit << 48U);
    key[part++] =
        hand.traced.bits() | (std::uint64_t{hand.shown.bits()} << 24U) | (std::uint64_t{hand.gone_unseen} << 48U);
  }
  return key;
}

std::optional<bool> can_reach(const Position& position, const Hindsight& hindsight, const Demand& demand,
                              std::int64_t& budget) {
  if (WitnessSearch(budget).from(position, hindsight, demand)) return true;
  return budget < 0 ? std::nullopt : std::optional(false);
}

}  // namespace qalaa
