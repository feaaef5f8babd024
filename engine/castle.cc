#include "engine/castle.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace qalaa {

std::optional<Castle> Castle::laid_out(Colour colour, RecordedCards cards, const SetUp& set_up) {
  Castle castle(set_up);
  return castle.lay_out(colour, cards) ? std::optional(castle) : std::nullopt;
}

bool Castle::lay_out(Colour colour, RecordedCards cards) {
  if (cards.empty()) return true;
  if (std::ssize(cards) != whole_.size()) return false;
  // A byte of slots for each kind. In one word they stay in a register.
  std::uint32_t slots = 0;
  for (std::size_t place = 0; place < cards.size(); ++place) {
    const std::optional<Card>& card = cards[place];
    if (!card) continue;
    if (card->colour != colour || is_arm(card->kind)) return false;
    slots |= std::uint32_t{SlotSet{static_cast<Slot>(place + 1)}.bits()} << (8 * index(card->kind));
  }
  const auto slots_of = [slots](Kind kind) {
    return SlotSet::from_bits(static_cast<std::uint8_t>(slots >> (8 * index(kind))));
  };
  for (const Kind kind : every_castle_kind) {
    if (slots_of(kind).size() > whole_[kind]) return false;
  }
  for (const Kind kind : every_castle_kind) slots_of_[index(kind)] = slots_of(kind);
  return true;
}

bool Castle::lose(std::optional<Kind> kind, std::optional<Slot> slot) {
  if (kind && is_arm(*kind)) return false;
  if (base_falls_last_) return lose_base_last(kind, slot);
  // The usual case needs no search: a slot whose card is known, in a castle whose every loss has its slot.
  if (!slot || !kind || !(slots_of_[index(*kind)] - slots_hit_).contains(*slot) || slots_hit_.size() != cards_lost_)
    return lose_in_general(kind, slot);
  slots_hit_.insert(*slot);
  --spared_[*kind];
  ++cards_lost_;
  return true;
}

[[gnu::noinline]] bool Castle::lose_in_general(std::optional<Kind> kind, std::optional<Slot> slot) {
  if (cards_standing() == 0) return false;
  Castle after = *this;
  ++after.cards_lost_;
  if (slot) {
    if (slots_hit_.contains(*slot) || number_of(*slot) > whole_.size()) return false;
    const std::optional<Kind> known = kind_in(*slot);
    if (known && kind && known != kind) return false;
    if (known) kind = known;
    after.slots_hit_.insert(*slot);
    if (kind) after.slots_of_[index(*kind)].insert(*slot);
  }
  if (kind && after.spared_[*kind]-- == 0) return false;
  if (!after.has_layout_keeping({})) return false;
  *this = after;
  return true;
}

bool Castle::lose_development(Colour card_colour) {
  if (developments_[card_colour] == 0) return false;
  --developments_[card_colour];
  return true;
}

int Castle::developments() const {
  int total = 0;
  for (const int count : developments_.values) total += count;
  return total;
}

std::optional<Kind> Castle::kind_in(Slot slot) const {
  for (const Kind kind : every_castle_kind) {
    if (slots_of_[index(kind)].contains(slot)) return kind;
  }
  return std::nullopt;
}

// Each slot that was hit without its card being named needs a card that has no slot yet and is not
// otherwise known to be lost.
[[gnu::noinline]] bool Castle::has_layout_keeping(const Remains& kept) const {
  SlotSet to_fill = slots_hit_;
  int candidates = 0;
  for (const Kind kind : every_castle_kind) {
    const SlotSet placed = slots_of_[index(kind)];
    const int spare = whole_[kind] - std::max(placed.size(), kept[kind] + named_lost(kind));
    if (spare < 0) return false;
    candidates += spare;
    to_fill = to_fill - placed;
  }
  return candidates >= to_fill.size();
}

// Takes away one more card that nobody named. Taking the kinds in order meets each set of cards once.
[[gnu::noinline]] void Castle::add_remains(Remains kept, std::size_t first_kind,
                                           StaticVector<Remains, most_remains>& all) const {
  if (kept.size() == cards_standing()) {
    if (has_layout_keeping(kept)) all.push_back(kept);
    return;
  }
  for (std::size_t kind = first_kind; kind < kept.counts.size(); ++kind) {
    if (kept.counts[kind] == 0) continue;
    --kept.counts[kind];
    add_remains(kept, kind, all);
    ++kept.counts[kind];
  }
}

PossibleScores Castle::scores(const Points& points) const {
  const int beside = developments() * points.of(Kind::NaqshArm);
  PossibleScores scores;
  for (const Remains& kept : remains()) include_score(scores, kept.score(points) + beside);
  return scores;
}

void include_score(PossibleScores& scores, int score) {
  for (const int known : scores) {
    if (known == score) return;
  }
  for (int& known : scores) {
    if (known > score) std::swap(known, score);
  }
  scores.push_back(score);
}

}  // namespace qalaa
