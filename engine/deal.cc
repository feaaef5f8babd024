#include "engine/deal.h"

namespace qalaa {
namespace {

// Deals every recorded card but the distrusted ones, and returns the arms that ran out on the way.
ArmSet deal_recorded(Deal& deal, const Seating& seating, const ByColour<RecordedCards>& recorded, ArmSet distrusted) {
  using Reason = DealFault::Reason;
  const auto report = [&deal](const DealFault& fault) {
    if (!deal.fault) deal.fault = fault;
  };
  ArmSet overdrawn;
  for (const Colour player : seating) {
    if (recorded[player].size() != deal.hands[player].size) {
      if (!recorded[player].empty()) report({Reason::WrongSize, player});
      continue;
    }
    ArmCounts left = deal.hands.untraced();
    for (const std::optional<Card>& card : recorded[player]) {
      if (!card) continue;
      if (!is_arm(card->kind)) {
        report({Reason::NotAnArm, player, card});
      } else if (const Arm arm = arm_of(*card); left[arm] == 0) {
        report({Reason::TooManyCopies, player, card});
        overdrawn.insert(arm);
      } else if (!distrusted.contains(arm)) {
        left.remove(arm);
      }
    }
    deal.hands.deal(player, deal.hands.untraced() - left);
  }
  return overdrawn;
}

}  // namespace

Deal read_deal(const Seating& seating, const ByColour<RecordedCards>& recorded, const SetUp& set_up) {
  const ColourSet seated = first_seats(seating, set_up.players);
  Deal deal{Hands(set_up, seated)};
  if (const ArmSet overdrawn = deal_recorded(deal, seating, recorded, {}); !overdrawn.empty()) {
    deal.hands = Hands(set_up, seated);
    deal_recorded(deal, seating, recorded, overdrawn);
  }
  return deal;
}

}  // namespace qalaa
