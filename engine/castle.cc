#include "engine/castle.h"

#include <algorithm>

namespace qalaa {
namespace {

constexpr std::array<int, castle_kinds.size()> whole_castle{copies_of(Kind::Base), copies_of(Kind::NaqshFoot),
                                                            copies_of(Kind::SafwFoot)};

}  // namespace

std::optional<Castle> Castle::laid_out(Colour colour, RecordedCards cards) {
  Castle castle;
  if (cards.empty()) return castle;
  if (cards.size() != all_slots.size()) return std::nullopt;
  KindCounts spare = whole_castle;
  for (std::size_t place = 0; place < all_slots.size(); ++place) {
    const std::optional<Card>& card = cards[place];
    if (!card) continue;
    if (card->colour != colour || !stands_in_castle(card->kind) || --spare[index(card->kind)] < 0) return std::nullopt;
    castle.slots_of_[index(card->kind)].insert(all_slots[place]);
  }
  return castle;
}

bool Castle::lose(std::optional<Kind> kind, std::optional<Slot> slot) {
  if (cards_lost_ == castle_size || (kind && !stands_in_castle(*kind))) return false;
  if (slot && slots_hit_.contains(*slot)) return false;
  // The usual case needs no search: a slot whose card is known, in a castle whose every loss has its slot.
  if (slot && kind && slots_of_[index(*kind)].contains(*slot) && slots_hit_.size() == cards_lost_) {
    slots_hit_.insert(*slot);
    ++cards_lost_;
    return true;
  }
  Castle after = *this;
  ++after.cards_lost_;
  if (slot) {
    after.slots_hit_.insert(*slot);
    if (kind) {
      if (kind_in(*slot).value_or(*kind) != *kind) return false;
      after.slots_of_[index(*kind)].insert(*slot);
    }
  } else if (kind) {
    ++after.lost_without_slot_[index(*kind)];
  }
  if (!after.has_layout_losing_at_most(whole_castle)) return false;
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
  for (const Kind kind : castle_kinds) {
    if (slots_of_[index(kind)].contains(slot)) return kind;
  }
  return std::nullopt;
}

// Each slot that was hit without its card being named needs a card that has no slot yet and is not
// otherwise known to be lost.
[[gnu::noinline]] bool Castle::has_layout_losing_at_most(const KindCounts& lost) const {
  SlotSet to_fill = slots_hit_;
  int candidates = 0;
  for (const Kind kind : castle_kinds) {
    const SlotSet placed = slots_of_[index(kind)];
    const int spare = std::min(copies_of(kind) - placed.size(), lost[index(kind)] - named_lost(kind));
    if (spare < 0) return false;
    candidates += spare;
    to_fill = to_fill - placed;
  }
  return candidates >= to_fill.size();
}

PossibleScores Castle::scores(const Points& points) const {
  const int beside = developments() * points.naqsh;
  const auto score_without = [&](const KindCounts& lost) {
    int score = beside;
    for (const Kind kind : castle_kinds) score += (copies_of(kind) - lost[index(kind)]) * points.of(kind);
    return score;
  };

  PossibleScores scores;
  const KindCounts named{named_lost(Kind::Base), named_lost(Kind::NaqshFoot), named_lost(Kind::SafwFoot)};
  if (named[0] + named[1] + named[2] == cards_lost_) {
    scores.push_back(score_without(named));
    return scores;
  }
  for (int bases = 0; bases <= copies_of(Kind::Base); ++bases) {
    for (int naqsh = 0; naqsh <= copies_of(Kind::NaqshFoot); ++naqsh) {
      const int safw = cards_lost_ - bases - naqsh;
      const KindCounts lost{bases, naqsh, safw};
      if (safw > copies_of(Kind::SafwFoot) || !has_layout_losing_at_most(lost)) continue;
      if (const int score = score_without(lost); !scores.contains(score)) scores.push_back(score);
    }
  }
  // A heap sort, because GCC 12 warns falsely of std::sort on so short an array.
  std::make_heap(scores.begin(), scores.end());
  std::sort_heap(scores.begin(), scores.end());
  return scores;
}

}  // namespace qalaa
