#include "engine/rules.h"

namespace qalaa {

std::optional<Unplayable> why_unplayable(const Rules& rules) {
  const SetUp& set_up = rules.set_up;
  if (set_up.hand_size() == 0) return Unplayable::EmptyHands;
  if (set_up.castle_size() > largest_castle) return Unplayable::CastleTooLarge;
  // Every attack must find a card to hit.
  if (set_up.castle_size() < set_up.safw_arms) return Unplayable::CastleTooSmall;
  if (rules.has(Option::Teams) && set_up.players != 4) return Unplayable::TeamsNeedFour;
  if (rules.house_rules.all().size() > HouseRules::most) return Unplayable::TooManyHouseRules;
  for (const HouseRule& rule : rules.house_rules.all()) {
    if (!rules.has(Option::Teams) && rule.mentions(Who::Partner)) return Unplayable::PartnerNeedsTeams;
  }
  return std::nullopt;
}

}  // namespace qalaa
