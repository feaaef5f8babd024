#include "engine/score_bounds.h"

#include <algorithm>
#include <array>
#include <limits>

#include "engine/scoring.h"

namespace qalaa {
namespace {

// Some cards that are worth the same.
struct Lot {
  int points = 0;
  int count = 0;
};

// What the best few of them are worth.
template <std::size_t Count>
int best_of_lots(std::array<Lot, Count> lots, int few) {
  int points = 0;
  for (; few > 0; --few) {
    Lot& best = *std::ranges::max_element(lots, {}, [](const Lot& lot) { return lot.count > 0 ? lot.points : -1; });
    if (best.count-- <= 0) break;
    points += best.points;
  }
  return points;
}

// No more copies of this card than these can come from those players.
int copies_within(const Hands& hands, ColourSet players, Card card) {
  const Arm arm = arm_of(card);
  int traced = 0;
  int room = 0;
  for (const Colour player : players& hands.holders()) {
    const Hand& hand = hands[player];
    const int held = std::min<int>(hand.traced[arm], hand.size);
    traced += held;
    room += std::min(hand.untraced(), hand.size - held);
  }
  return traced + std::min(room, hands.untraced()[arm]);
}

int most_earnings(const Position& position, Colour player) {
  const Points& points = position.rules().points;
  Lot hits{points.hit};
  Lot gifts{points.gift};
  for (const Colour castle : position.seated()) {
    if (position.may_attack(player, castle))
      hits.count += copies_within(position.hands(), {player}, {castle, Kind::SafwArm});
    if (castle != player && position.may_develop(player, castle))
      gifts.count += copies_within(position.hands(), {player}, {castle, Kind::NaqshArm});
  }
  return best_of_lots(std::array{hits, gifts}, position.hands()[player].size);
}

}  // namespace

int score_ceiling(const Position& position, Colour player) {
  const Rules& rules = position.rules();
  const int gain =
      most_earnings(position, player) +
      (rules.points.of(Kind::NaqshArm) * copies_within(position.hands(), everybody, {player, Kind::NaqshArm}));
  int ceiling = 0;
  for (const Remains& remains : position.castle(player).remains()) {
    if (!has_fallen(remains, rules)) ceiling = std::max(ceiling, score_with(remains, position, player) + gain);
  }
  return ceiling;
}

int score_floor(const Position& position, Colour player) {
  const Points& points = position.rules().points;
  const Castle& castle = position.castle(player);
  const ColourSet attackers = position.may_attack(player, player) ? everybody : everybody - ColourSet{player};
  const int hits = copies_within(position.hands(), attackers, {player, Kind::SafwArm});
  if (hits > 0 && position.rules().has(Option::BaseDecides)) return 0;
  int floor = std::numeric_limits<int>::max();
  for (const Remains& remains : castle.remains()) {
    const auto standing = [&](Kind kind) { return Lot{points.of(kind), remains[kind]}; };
    const Lot beside{points.of(Kind::NaqshArm), position.may_hit_developments() ? castle.developments() : 0};
    const std::array lots{standing(Kind::Base), standing(Kind::NaqshFoot), standing(Kind::SafwFoot),
                          standing(Kind::KasrFoot), beside};
    floor = std::min(floor, std::max(0, score_with(remains, position, player) - best_of_lots(lots, hits)));
  }
  return floor;
}

}  // namespace qalaa
