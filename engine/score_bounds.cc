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

int kind_within(const Hands& hands, ColourSet players, Kind kind) {
  int copies = 0;
  int cards = 0;
  for (const Colour colour : all_colours) copies += copies_within(hands, players, {colour, kind});
  for (const Colour player : players) cards += hands[player].size;
  return std::min(copies, cards);
}

// No more attacks on a castle than these can come from those players. A house rule that bars one now may not later.
int attacks_within(const Position& position, ColourSet players, Colour castle) {
  if (!position.rules().has(Option::SelfAttack)) players.erase(castle);
  return position.rules().has(Option::AnyColourAttacks)
             ? kind_within(position.hands(), players, Kind::SafwArm)
             : copies_within(position.hands(), players, {castle, Kind::SafwArm});
}

int most_earnings(const Position& position, Colour player) {
  const Points& points = position.rules().points;
  Lot hits{points.hit};
  Lot gifts{points.gift};
  for (const Colour castle : position.seated()) {
    hits.count += attacks_within(position, {player}, castle);
    if (castle != player && !position.rules().has(Option::NoGifts))
      gifts.count += copies_within(position.hands(), {player}, {castle, Kind::NaqshArm});
  }
  if (position.rules().has(Option::AnyColourAttacks))
    hits.count = std::min(hits.count, kind_within(position.hands(), {player}, Kind::SafwArm));
  return best_of_lots(std::array{hits, gifts}, position.hands()[player].size);
}

ColourSet players_meant(std::optional<Who> who, Colour me, const Position& position) {
  if (!who) return position.seated();
  if (who == Who::Me) return {me};
  return (who == Who::Partner ? position.side_of(me) : position.seated()) - ColourSet{me};
}

// No more such moves than these can still be made. An offer that is refused can be made again and again.
int moves_within(const Position& position, const MovePattern& moves, Colour me) {
  constexpr int endless = 10'000;
  const Hands& hands = position.hands();
  const ColourSet movers = players_meant(moves.by, me, position);
  const Action action = moves.action.value_or(Action::Salam);
  int cards = 0;
  for (const Colour player : movers) cards += hands[player].size;
  if (action == Action::Salam) return cards;
  int attacks = 0;
  for (const Colour castle : players_meant(is_answer(action) ? std::nullopt : moves.on, me, position))
    attacks += attacks_within(position, is_reaction(action) ? everybody : movers, castle);
  const int naqsh = kind_within(hands, is_answer(action) ? everybody : movers, Kind::NaqshArm);
  switch (action) {
    case Action::Develop:
    case Action::Gift: return naqsh;
    case Action::Defend: return std::min(attacks, kind_within(hands, movers, Kind::KasrArm));
    case Action::Accept: return std::min({attacks, naqsh, cards});
    case Action::Truce:
    case Action::Refuse: return attacks > 0 && naqsh > 0 ? endless : 0;
    default: return std::min(attacks, cards);
  }
}

// The most by which house rules can still raise a score, or for a `sign` of -1 lower it.
int house_swing(const Position& position, Colour player, int sign) {
  const HouseRules& rules = position.rules().house_rules;
  int swing = 0;
  for (std::size_t index = 0; index < rules.all().size(); ++index) {
    const HouseRule& rule = rules.all()[index];
    if (rule.form == HouseRule::Form::Bar) continue;
    const std::vector<int> counts = position.counts().of_rule(rules, index, player, {});
    bool holds = true;
    bool may_hold = true;
    bool must_hold = true;
    for (std::size_t place = 0; const CountTest& test : rule.tests) {
      const int now = counts[place++];
      const int least = test.since && moves_within(position, *test.since, player) > 0 ? 0 : now;
      const int most = now + moves_within(position, test.counted, player);
      if (rule.form == HouseRule::Form::AddPer)
        swing += std::max(sign * rule.points * (most - now), sign * rule.points * (least - now));
      holds = holds && test.holds_for(now);
      must_hold = must_hold && test.holds_for(least) && test.holds_for(most);
      may_hold = may_hold && (test.holds_for(least) || test.holds_for(most) ||
                              test.holds_for(std::clamp(test.number, least, most)));
    }
    if (rule.form == HouseRule::Form::AddIf && (holds ? !must_hold : may_hold))
      swing += std::max(0, sign * (holds ? -rule.points : rule.points));
  }
  return swing;
}

}  // namespace

int score_ceiling(const Position& position, Colour player) {
  const Rules& rules = position.rules();
  const int gain =
      most_earnings(position, player) + house_swing(position, player, 1) +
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
  const int hits = attacks_within(position, everybody, player);
  const int penalties = house_swing(position, player, -1);
  int floor = std::numeric_limits<int>::max();
  for (const Remains& remains : castle.remains()) {
    const bool base_is_safe = hits < (position.rules().has(Option::BaseFallsLast) ? remains.size() : 1);
    if (!base_is_safe && position.rules().has(Option::BaseDecides)) return 0;
    const auto standing = [&](Kind kind) {
      return Lot{points.of(kind), kind == Kind::Base && base_is_safe ? 0 : remains[kind]};
    };
    const Lot beside{points.of(Kind::NaqshArm), position.may_hit_developments() ? castle.developments() : 0};
    const std::array lots{standing(Kind::Base), standing(Kind::NaqshFoot), standing(Kind::SafwFoot),
                          standing(Kind::KasrFoot), beside};
    floor = std::min(floor, std::max(0, score_with(remains, position, player) - best_of_lots(lots, hits) - penalties));
  }
  return floor;
}

}  // namespace qalaa
