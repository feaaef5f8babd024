#include "engine/bots/forecast.h"

#include <algorithm>

#include "engine/bots/worths.h"

namespace qalaa {
namespace {

constexpr std::int64_t evens = 1 << 20;

// Near enough to `evens` times two to the power of lead / doubt.
std::int64_t odds_of(std::int64_t lead, std::int64_t doubt) {
  constexpr std::int64_t steps = 256;
  const std::int64_t power = std::clamp(steps * lead / doubt, -12 * steps, 12 * steps) + (12 * steps);
  return (steps + (power % steps)) << (power / steps);
}

}  // namespace

Forecast::Forecast(const View& view) : view_(view) {
  const Rules& rules = view.rules();
  const ColourSet others = view.seated() - ColourSet{view.player()};
  for (const Arm arm : all_arms) unseen_ += view.unseen(arm);
  const int castle_points = Castle(rules.set_up).whole().score(rules.points);
  card_worth_ =
      std::max(100, 100 * (castle_points + rules.points.of(Kind::NaqshArm)) / (1 + rules.set_up.castle_size()));
  int held = 0;
  for (const Colour other : others) held += view.cards_held(other);
  doubt_ = card_worth_ * (40 + (25 * held / others.size())) / 100;
  for (const Colour player : view.seated()) {
    now_[player] = worth_of(view.remains(player), player);
    expected_[player] = now_[player] + still_to_come(player);
  }
}

// A tie-break is worth a part of a point, and each less than the one before.
std::int64_t Forecast::worth_of(const Remains& remains, Colour player) const {
  const Rules& rules = view_.rules();
  std::int64_t worth = std::int64_t{100} * view_.score_with(remains, player);
  if (rules.has(Option::TieToBase)) worth += std::int64_t{50} * remains[Kind::Base];
  if (rules.has(Option::TieToMostCards)) worth += std::int64_t{15} * (remains.size() + view_.developments(player));
  if (rules.has(Option::TieToFirstSeat)) worth -= std::int64_t{10} * view_.seats_before(player);
  return worth;
}

// Its side's Naqsh arms will be laid beside it, and about half of the attacks by others will hit.
std::int64_t Forecast::still_to_come(Colour player) const {
  const ColourSet side = view_.side_of(player);
  const Card naqsh{player, Kind::NaqshArm};
  const Card safw{player, Kind::SafwArm};
  int developments = likely_held(side, naqsh);
  int attacks = likely_held(view_.seated() - side, safw);
  if (side.contains(view_.player())) {
    developments += 100 * view_.hand()[arm_of(naqsh)];
  } else {
    attacks += 100 * view_.hand()[arm_of(safw)];
  }
  const Remains remains = view_.remains(player);
  std::int64_t losses = 0;
  for (const Kind kind : every_castle_kind) {
    if (attacks > 0 && remains[kind] > 0) losses += remains[kind] * loss(player, kind);
  }
  return (std::int64_t{developments} * development_points(view_, player)) -
         (attacks * losses / std::max(1, remains.size()) / 200);
}

std::int64_t Forecast::loss(Colour castle, Kind kind) const {
  return now_[castle] - worth_of(after_hit(view_.remains(castle), kind, view_.rules()), castle);
}

int Forecast::likely_held(ColourSet players, Card card) const {
  int held = 0;
  for (const Colour player : players - ColourSet{view_.player()}) held += view_.cards_held(player);
  return held == 0 ? 0 : 100 * view_.unseen(arm_of(card)) * held / unseen_;
}

std::int64_t Forecast::chance_with(const Shift& shift) const {
  const auto total_of = [&](Colour player) {
    std::int64_t total = 0;
    for (const Colour partner : view_.side_of(player)) total += expected_[partner] + shift[partner];
    return total;
  };
  const ColourSet side = view_.side_of(view_.player());
  const std::int64_t own = total_of(view_.player());
  std::int64_t against = 0;
  for (const Colour rival : view_.seated() - side) against += odds_of(total_of(rival) - own, doubt_ * side.size());
  return 10'000 * evens / (evens + (against / side.size()));
}

}  // namespace qalaa
