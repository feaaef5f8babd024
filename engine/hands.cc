#include "engine/hands.h"

#include <algorithm>

namespace qalaa {

// The cards offered after the nth unseen discard were all in the hand just after it, together with every
// card that has left since. When they fill that hand, no other card can turn up now.
[[gnu::noinline]] ArmSet Hands::without_crowded_out(const Hand& hand, ArmSet arms) {
  for (int discards = 1; discards <= hand.gone_unseen; ++discards) {
    ArmSet offered_later;
    for (const Arm arm : hand.traced.present()) offered_later.set(arm, hand.outlasted(arm) >= discards);
    if (offered_later.size() >= hand.size + hand.gone_unseen - discards) arms = arms & offered_later;
  }
  return arms;
}

bool Hands::must_have_held(Colour player, Arm arm, const Hand& then) const {
  const Hand& hand = hands_[player];
  const bool shown_since = hand.shown[arm] > then.shown[arm];
  if (hand.traced[arm] + untraced_[arm] == 0) return shown_since;
  if (shown_since) return true;

  int copies = hand.traced[arm];
  if (untraced_[arm] > 0) {
    int room_elsewhere = -hand.untraced();
    for (const Colour seat : all_colours) room_elsewhere += hands_[seat].untraced();
    copies += std::max(0, untraced_[arm] - room_elsewhere);
  }
  // The player was without it only if every copy could already have gone unseen.
  return copies > then.gone_unseen || (copies > 0 && hand.outlasted(arm) >= then.gone_unseen);
}

void Hands::offer(Colour player, Arm arm) {
  Hand& hand = hands_[player];
  if (hand.traced[arm] == 0) deal(player, arm);
  const auto newly_outlasted = static_cast<std::uint64_t>(hand.gone_unseen - hand.outlasted(arm));
  hand.offered_after += newly_outlasted << (2 * static_cast<unsigned>(arm));
}

bool Hands::accounts_for_every_arm() const {
  for (const Arm arm : all_arms) {
    int copies = untraced_[arm];
    for (const Hand& hand : hands_.values) copies += hand.traced[arm] + hand.shown[arm];
    if (copies != copies_of(card_of(arm).kind)) return false;
  }
  return std::ranges::all_of(all_colours, [this](Colour player) {
    const Hand& hand = hands_[player];
    int traced = 0;
    int shown = 0;
    for (const Arm arm : all_arms) {
      traced += hand.traced[arm];
      shown += hand.shown[arm];
    }
    return traced == hand.traced_total && hand.untraced() >= 0 && hand.size + hand.gone_unseen + shown == hand_size &&
           holders_.contains(player) == (hand.size > 0);
  });
}

}  // namespace qalaa
