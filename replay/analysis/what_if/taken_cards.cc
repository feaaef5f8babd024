#include "replay/analysis/what_if/taken_cards.h"

#include <algorithm>

namespace qalaa {
namespace {

bool is_at_development(const Move& hit) { return hit.card && is_arm(hit.card->kind); }

bool is_blind(const Move& hit) { return !hit.card && !hit.slot; }

bool finds_hidden_card(const Move& move, const Position& before) {
  return move.action == Action::Hit && move.castle && !is_at_development(move) && !before.why_missed(move);
}

}  // namespace

void TakenCards::add(const Move& move, const Position& before, std::size_t origin) {
  if (!finds_hidden_card(move, before)) return;
  const bool as_played = origin != 0 && move == played_->step(origin).outcome.move &&
                         finds_hidden_card(move, played_->step(origin).before);
  taken_[*move.castle].push_back({with_known_card(move), as_played ? origin : 0});
}

bool TakenCards::may_be_gone(const Move& hit) const {
  if (is_blind(hit) || is_at_development(hit)) return false;
  const std::optional<Card> card = with_known_card(hit).card;
  int rivals = 0;
  bool any_new = false;
  bool any_without_slot = false;
  // A hit that names nothing is no rival: if it takes that card, the two swap. Not so where the Base falls last.
  const bool blind_hits_swap =
      !played_->end().rules().has(Option::BaseFallsLast) || card == Card{*hit.castle, Kind::Base};
  for (const auto& [earlier, origin] : taken_[*hit.castle]) {
    if ((is_blind(earlier) && blind_hits_swap) || (card && earlier.card && card != earlier.card)) continue;
    ++rivals;
    any_new = any_new || origin == 0;
    any_without_slot = any_without_slot || !earlier.slot;
  }
  return any_new && (hit.slot ? any_without_slot : rivals >= played_->end().rules().set_up.copies(card->kind));
}

bool TakenCards::surely_stands(const Move& hit, const Castle& now) const {
  if (is_blind(hit) || is_at_development(hit)) return true;
  if (hit.slot) {
    return now.slots_hit().size() == now.cards_lost() &&
           (!hit.card || played_->end().castle(*hit.castle).kind_in(*hit.slot) == hit.card->kind);
  }
  return std::ranges::count_if(taken_[*hit.castle], [&hit](const Taken& earlier) {
           return !earlier.hit.card || earlier.hit.card == hit.card;
         }) < played_->end().rules().set_up.copies(hit.card->kind);
}

bool TakenCards::contradicts(const Move& hit) const {
  if (!hit.card || !hit.slot) return false;
  const Castle& castle = played_->end().castle(*hit.castle);
  if (const std::optional<Kind> known = castle.kind_in(*hit.slot)) return known != hit.card->kind;
  return std::ranges::count_if(castle.slots_hit(), [&](Slot slot) { return castle.kind_in(slot) == hit.card->kind; }) >=
         played_->end().rules().set_up.copies(hit.card->kind);
}

Move TakenCards::with_known_card(Move hit) const {
  if (hit.card || !hit.slot || !hit.castle) return hit;
  if (const std::optional<Kind> kind = played_->end().castle(*hit.castle).kind_in(*hit.slot))
    hit.card = Card{*hit.castle, *kind};
  return hit;
}

ColourSet TakenCards::hit_otherwise() const {
  ByColour<std::vector<std::size_t>> places;
  for (std::size_t place = 1; place <= played_->size(); ++place) {
    const Step& step = played_->step(place);
    // A struck move leaves the position as it was.
    if (played_->after(place) != step.before && finds_hidden_card(step.outcome.move, step.before))
      places[*step.outcome.move.castle].push_back(place);
  }
  ColourSet castles;
  for (const Colour castle : all_colours) {
    std::vector<Taken> taken = taken_[castle];
    // The order of the hits matters only where the Base falls last.
    if (!played_->end().rules().has(Option::BaseFallsLast)) std::ranges::sort(taken, {}, &Taken::origin);
    castles.set(castle, !std::ranges::equal(taken, places[castle], {}, &Taken::origin));
  }
  return castles;
}

}  // namespace qalaa
