#include "engine/turn_order.h"

#include <algorithm>

namespace qalaa {
namespace {

void pay_one(std::uint8_t& turns) {
  if (turns > 0) --turns;
}

}  // namespace

TurnOrder::TurnOrder(const Seating& seating) : starts_{seating.front()} {
  Colour previous = seating.back();
  for (const Colour seat : seating) {
    after_[previous] = seat;
    previous = seat;
  }
}

ColourSet TurnOrder::due(ColourSet holders) const {
  if (holders.empty()) return {};
  ColourSet players = passed_ & holders;
  for (const Colour start : starts_) {
    if (debts_[start].none()) {
      players.insert(first_holder(start, holders));
      continue;
    }
    for (const Colour player : holders) {
      Debts debts = debts_[start];
      if (reaches(start, player, holders, debts)) players.insert(player);
    }
  }
  return players;
}

[[gnu::noinline]] bool TurnOrder::take_in_general(Colour player, ColourSet holders) {
  const TurnOrder before = *this;
  forget_continuations();
  for (const Colour start : before.starts_) {
    Debts debts = before.debts_[start];
    if (reaches(start, player, holders, debts)) {
      allow(after_[player], debts);
    } else if (before.passed_.contains(player)) {
      allow(after_[player], before.debts_[start]);
    }
  }
  if (!starts_.empty()) return true;

  for (const Colour start : before.starts_) {
    // Either somebody was forgotten and play goes on from here, or the order resumes where it was,
    // with or without the jumper's next turn.
    allow(after_[player], before.debts_if_skipped_to(start, player));
    Debts resumed = before.debts_[start];
    ++resumed.most[player];
    allow(start, resumed);
  }
  return false;
}

[[gnu::noinline]] void TurnOrder::take_without_cards(Colour player) {
  const TurnOrder before = *this;
  for (const Colour start : before.starts_) allow(after_[player], before.debts_if_skipped_to(start, player));
}

[[gnu::noinline]] bool TurnOrder::pass(Colour player, ColourSet holders) {
  TurnOrder order = *this;
  order.passed_ = {};
  const bool may_be_skipped =
      std::ranges::any_of(starts_, [&](Colour start) { return debts_[start].most[player] > 0; });
  if (may_be_skipped || order.due(holders) != ColourSet{player}) return false;
  order.take(player, holders);
  order.passed_ = passed_ | ColourSet{player};
  *this = order;
  return true;
}

void TurnOrder::lose_turn(Colour player) {
  maybe_lose_turn(player);
  for (const Colour start : starts_) ++debts_[start].least[player];
}

void TurnOrder::maybe_lose_turn(Colour player) {
  for (const Colour start : starts_) ++debts_[start].most[player];
}

// Goes round from `start`, paying lost turns out of `debts`, until it meets somebody who has to play.
bool TurnOrder::reaches(Colour start, Colour player, ColourSet holders, Debts& debts) const {
  for (Colour seat = first_holder(start, holders);; seat = first_holder(after_[seat], holders)) {
    if (seat == player && debts.least[seat] == 0) {
      debts.most[seat] = 0;
      return true;
    }
    if (debts.most[seat] == 0) return false;
    --debts.most[seat];
    pay_one(debts.least[seat]);
  }
}

// Those passed over, and the player who moved, may feel that a lost turn has been served.
TurnOrder::Debts TurnOrder::debts_if_skipped_to(Colour start, Colour player) const {
  Debts debts = debts_[start];
  for (Colour seat = start; seat != player; seat = after_[seat]) pay_one(debts.least[seat]);
  pay_one(debts.least[player]);
  return debts;
}

void TurnOrder::forget_continuations() {
  debts_ = {};
  starts_ = {};
  passed_ = {};
}

void TurnOrder::allow(Colour start, const Debts& debts) {
  Debts& merged = debts_[start];
  if (!starts_.contains(start)) merged = debts;
  starts_.insert(start);
  for (const Colour seat : all_colours) {
    merged.least[seat] = std::min(merged.least[seat], debts.least[seat]);
    merged.most[seat] = std::max(merged.most[seat], debts.most[seat]);
  }
}

}  // namespace qalaa
