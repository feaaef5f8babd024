#include "engine/hands.h"

#include <algorithm>

namespace qalaa {

namespace {

// The cards offered after the nth unseen discard were all in the hand just after it, together with every
// card that has left since. When they fill that hand, no other card was kept past that discard.
ArmSet kept_past(const Hand& hand, int last_discard, ArmSet arms) {
  for (int discards = 1; discards <= last_discard; ++discards) {
    ArmSet offered_later;
    for (const Arm arm : hand.traced.present()) offered_later.set(arm, hand.outlasted(arm) >= discards);
    if (offered_later.size() >= hand.size + hand.gone_unseen - discards) arms = arms & offered_later;
  }
  return arms;
}

}  // namespace

[[gnu::noinline]] ArmSet Hands::without_crowded_out(const Hand& hand, ArmSet arms) {
  return kept_past(hand, hand.gone_unseen, arms);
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

// must_have_held() for any of several arms.
[[gnu::noinline]] bool Hands::refutes(const Lack& lack) const {
  const Hand& hand = hands_[lack.player];
  const auto among = [&lack](ArmCounts counts) { return counts.bits() & (3 * lack.arms.bits()); };
  if (among(hand.shown) != among(lack.shown)) return true;
  int traced = 0;
  int untraced = hand.untraced();
  for (const Hand& other : hands_.values) untraced -= other.untraced();
  for (const Arm arm : lack.arms&(hand.traced.present() | untraced_.present())) {
    traced += hand.traced[arm];
    untraced += untraced_[arm];
  }
  // Every copy that the other hands have no room for must have gone unseen by then, and an offered one after its offer.
  if (traced + std::max(0, untraced) > lack.gone_unseen) return true;
  for (int discards = 1; hand.offered_after != 0 && discards <= lack.gone_unseen; ++discards) {
    int offered_later = 0;
    for (const Arm arm : lack.arms) offered_later += hand.outlasted(arm) >= discards ? 1 : 0;
    if (offered_later > lack.gone_unseen - discards) return true;
  }
  return false;
}

bool Hands::may_have_held(Colour player, Arm arm, const Hand& then) const {
  const Hand& hand = hands_[player];
  if (hand.shown[arm] > then.shown[arm]) return true;
  // Otherwise it is among the cards of that hand that nobody has seen leave since.
  const int unaccounted = hand.size + hand.gone_unseen - then.gone_unseen;
  if (unaccounted == 0 || (hand.traced[arm] == 0 && (hand.untraced() == 0 || untraced_[arm] == 0))) return false;
  return hand.offered_after == 0 || !kept_past(hand, then.gone_unseen, {arm}).empty();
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
    if (copies != deck_[arm]) return false;
  }
  // There is a colour for each player, so a hand is as large as one colour's arms.
  ByColour<int> dealt;
  for (const Arm arm : all_arms) dealt[card_of(arm).colour] += deck_[arm];
  return std::ranges::all_of(all_colours, [&](Colour player) {
    const Hand& hand = hands_[player];
    int traced = 0;
    int shown = 0;
    for (const Arm arm : all_arms) {
      traced += hand.traced[arm];
      shown += hand.shown[arm];
    }
    return traced == hand.traced_total && hand.untraced() >= 0 &&
           hand.size + hand.gone_unseen + shown == dealt[player] && holders_.contains(player) == (hand.size > 0);
  });
}

}  // namespace qalaa
