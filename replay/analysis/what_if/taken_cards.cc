#include "replay/analysis/what_if/taken_cards.h"

#include <algorithm>
#include <utility>

namespace qalaa {
namespace {

bool is_at_development(const Move& hit) { return hit.card && is_arm(hit.card->kind); }

// A hit that names nothing never stands in a later one's way: if it takes that card, the two simply swap.
bool is_blind(const Move& hit) { return !hit.card && !hit.slot; }

}  // namespace

void TakenCards::add(const Move& hit, bool as_played) {
  taken_[*hit.castle].push_back({with_known_card(hit), as_played});
}

bool TakenCards::may_be_gone(const Move& hit) const {
  if (is_blind(hit) || is_at_development(hit)) return false;
  const std::optional<Card> card = with_known_card(hit).card;
  int rivals = 0;
  bool any_new = false;
  bool any_without_slot = false;
  for (const auto& [earlier, as_played] : taken_[*hit.castle]) {
    if (is_blind(earlier) || (card && earlier.card && card != earlier.card)) continue;
    ++rivals;
    any_new = any_new || !as_played;
    any_without_slot = any_without_slot || !earlier.slot;
  }
  return any_new && (hit.slot ? any_without_slot : rivals >= end_->rules().set_up.copies(card->kind));
}

bool TakenCards::surely_stands(const Move& hit, const Castle& now) const {
  if (is_blind(hit) || is_at_development(hit)) return true;
  if (hit.slot) {
    return now.slots_hit().size() == now.cards_lost() &&
           (!hit.card || end_->castle(*hit.castle).kind_in(*hit.slot) == hit.card->kind);
  }
  return std::ranges::count_if(taken_[*hit.castle], [&hit](const Taken& earlier) {
           return !earlier.hit.card || earlier.hit.card == hit.card;
         }) < end_->rules().set_up.copies(hit.card->kind);
}

bool TakenCards::contradicts(const Move& hit) const {
  if (!hit.card || !hit.slot) return false;
  const Castle& castle = end_->castle(*hit.castle);
  if (const std::optional<Kind> known = castle.kind_in(*hit.slot)) return known != hit.card->kind;
  return std::ranges::count_if(castle.slots_hit(), [&](Slot slot) { return castle.kind_in(slot) == hit.card->kind; }) >=
         end_->rules().set_up.copies(hit.card->kind);
}

Move TakenCards::with_known_card(Move hit) const {
  if (hit.card || !hit.slot || !hit.castle) return hit;
  if (const std::optional<Kind> kind = end_->castle(*hit.castle).kind_in(*hit.slot))
    hit.card = Card{*hit.castle, *kind};
  return hit;
}

ColourSet TakenCards::hit_otherwise() const {
  ColourSet castles;
  for (const Colour castle : all_colours) {
    castles.set(castle, !std::ranges::all_of(taken_[castle], &Taken::as_played) ||
                            std::cmp_not_equal(taken_[castle].size(), end_->castle(castle).cards_lost()));
  }
  return castles;
}

}  // namespace qalaa
