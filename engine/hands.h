#pragma once

#include <cstdint>

#include "engine/arms.h"
#include "engine/types.h"

namespace qalaa {

// What the record proves about one hand.
struct Hand {
  // Dealt to this player and never seen to leave: each is still held, or went unseen.
  ArmCounts traced{};
  // Seen to leave this hand.
  ArmCounts shown{};
  // Four bits an arm: how many cards had gone unseen when it was last offered as a truce.
  // An offered card cannot have been one of those.
  std::uint64_t offered_after = 0;
  std::uint8_t size = 0;
  std::uint8_t gone_unseen = 0;
  std::uint8_t traced_total = 0;

  // How many of the cards dealt the record does not name.
  constexpr int untraced() const { return size + gone_unseen - traced_total; }
  // How many of the first cards to go unseen cannot have been the offered copy of this arm.
  constexpr int outlasted(Arm arm) const {
    return static_cast<int>((offered_after >> (2 * static_cast<unsigned>(arm))) & 15U);
  }
  constexpr bool operator==(const Hand&) const = default;
};

// That a player held none of these arms at one moment, which `shown` and `gone_unseen` mark as in their Hand.
struct Lack {
  ArmSet arms{};
  ArmCounts shown{};
  std::uint8_t gone_unseen = 0;
  Colour player{};
};

// What the record proves about the deal. Counting is exact here, with no list of possible deals:
// the record only ever says that a player had a card, so any untraced card fits any untraced place.
class Hands {
 public:
  // A deal of which nothing is known. A colour that is not seated has no cards.
  Hands() = default;  // Nobody is seated.
  Hands(const SetUp& set_up, ColourSet seated)
      : untraced_(ArmCounts::dealt_in(set_up, seated)), deck_(untraced_), holders_(seated) {
    for (const Colour colour : all_colours)
      hands_[colour].size = static_cast<std::uint8_t>(seated.contains(colour) ? set_up.hand_size() : 0);
  }

  const Hand& operator[](Colour player) const { return hands_[player]; }
  // The players who still have cards.
  ColourSet holders() const { return holders_; }
  int cards_held() const {
    int cards = 0;
    for (const Hand& hand : hands_.values) cards += hand.size;
    return cards;
  }
  // Whether every card has left the hands in sight.
  bool all_shown() const {
    int unseen = 0;
    for (const Hand& hand : hands_.values) unseen += hand.size + hand.gone_unseen;
    return unseen == 0;
  }
  // The cards that the record has put in nobody's hand.
  ArmCounts untraced() const { return untraced_; }
  // Every arm that was dealt.
  ArmCounts deck() const { return deck_; }

  // The arms that some deal lets this player hold now.
  ArmSet possible(Colour player) const {
    const Hand& hand = hands_[player];
    if (hand.size == 0) return {};
    const ArmSet arms = hand.untraced() > 0 ? hand.traced.present() | untraced_.present() : hand.traced.present();
    return hand.offered_after == 0 ? arms : without_crowded_out(hand, arms);
  }
  bool may_hold(Colour player, Card card) const {
    if (!is_arm(card.kind)) return false;
    // The usual case needs no search: it was dealt, and nothing has gone unseen.
    const Hand& hand = hands_[player];
    return (hand.gone_unseen == 0 && hand.traced[arm_of(card)] > 0) || possible(player).contains(arm_of(card));
  }
  // True when every deal has the player holding this arm now.
  bool must_hold(Colour player, Arm arm) const { return must_have_held(player, arm, hands_[player]); }
  // The same with hindsight: `then` is this player's hand at an earlier moment of the same game.
  bool must_have_held(Colour player, Arm arm, const Hand& then) const;
  // That the player has none of these arms now; and whether every deal that fits contradicts such a claim.
  Lack lack(Colour player, ArmSet arms) const {
    return {arms, hands_[player].shown, hands_[player].gone_unseen, player};
  }
  bool refutes(const Lack& lack) const;
  // True unless no deal has the player holding this arm at that earlier moment.
  bool may_have_held(Colour player, Arm arm, const Hand& then) const;

  // Records that the player was dealt this arm. It needs an untraced copy and an untraced place.
  void deal(Colour player, Arm arm) {
    untraced_.remove(arm);
    hands_[player].traced.add(arm);
    ++hands_[player].traced_total;
  }
  void deal(Colour player, ArmCounts arms) {
    untraced_ = untraced_ - arms;
    hands_[player].traced = hands_[player].traced + arms;
    hands_[player].traced_total = static_cast<std::uint8_t>(hands_[player].traced_total + arms.total());
  }
  // Records that the player shows a possible arm and keeps it.
  void offer(Colour player, Arm arm);
  // Records that a possible arm leaves the hand in sight.
  void play(Colour player, Arm arm) {
    Hand& hand = hands_[player];
    if (hand.traced[arm] == 0) deal(player, arm);
    hand.traced.remove(arm);
    --hand.traced_total;
    hand.shown.add(arm);
    if (hand.offered_after != 0) hand.offered_after &= ~(std::uint64_t{15} << (2 * static_cast<unsigned>(arm)));
    shrink(player);
  }
  // Records that a card leaves a hand that is not empty, and nobody sees which.
  void play_unseen(Colour player) {
    ++hands_[player].gone_unseen;
    shrink(player);
  }

  // True when each arm that was dealt is in exactly one place.
  bool accounts_for_every_arm() const;
  bool operator==(const Hands&) const = default;

 private:
  static ArmSet without_crowded_out(const Hand& hand, ArmSet arms);

  void shrink(Colour player) {
    // Without a branch, since nothing predicts which card is a player's last.
    const unsigned emptied = --hands_[player].size == 0 ? 1U : 0U;
    holders_ = holders_ - ColourSet::from_bits(static_cast<std::uint8_t>(emptied << static_cast<unsigned>(player)));
  }

  ByColour<Hand> hands_{};
  ArmCounts untraced_{};
  ArmCounts deck_{};
  ColourSet holders_{};
};

}  // namespace qalaa
