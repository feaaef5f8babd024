// A castle under base_falls_last. While a foot stands, the order of the hits does not matter, and counting is exact
// once the Base's slot is supposed. Only the latest hit can have taken the last foot or the Base, so each hit works
// those out.
#include <utility>

#include "engine/castle.h"

namespace qalaa {
namespace {

constexpr Remains lone_base{{1, 0, 0, 0}};

}  // namespace

void Castle::let_base_fall_last() {
  // A Base that stands alone falls like any card.
  base_falls_last_ = base_falls_last_ || cards_standing() > 1;
}

// An ordinary castle, which has lost the feet that the record proves gone if the Base is in that slot.
std::optional<Castle> Castle::with_base_in(Slot slot) const {
  if (number_of(slot) > whole_.size() || kind_in(slot).value_or(Kind::Base) != Kind::Base || slots_hit_.contains(slot))
    return std::nullopt;
  Castle castle = *this;
  castle.base_falls_last_ = false;
  castle.slots_of_[index(Kind::Base)].insert(slot);
  if (castle.slots_of_[index(Kind::Base)].size() > 1) return std::nullopt;
  for (const Slot other : doubtful_slots_ - SlotSet{slot}) {
    if (!castle.lose(std::nullopt, other)) return std::nullopt;
  }
  return castle.cards_standing() > 0 && castle.has_layout_keeping(lone_base) ? std::optional(castle) : std::nullopt;
}

[[gnu::noinline]] void Castle::add_remains_around_base(StaticVector<Remains, most_remains>& all) const {
  for (const Slot slot : every_slot) {
    std::optional<Castle> castle = with_base_in(slot);
    for (int hits = 0; castle && hits <= doubtful_hits_ && castle->cards_standing() > 1; ++hits) {
      for (const Remains& kept : castle->remains()) {
        if (kept[Kind::Base] == 1 && !all.contains(kept)) all.push_back(kept);
      }
      castle->lose(std::nullopt, std::nullopt);
    }
  }
  if (!lone_base_slots_.empty()) all.push_back(lone_base);
  if (may_be_razed_) all.push_back({});
}

// Records the hit as if a foot stood after it. Returns false if the slots named rule it out.
bool Castle::note_hit_around_base(std::optional<Kind> kind, std::optional<Slot> slot) {
  SlotSet& base_slot = slots_of_[index(Kind::Base)];
  if (kind == Kind::Base) {
    if (!slot) return true;
    if (!with_base_in(*slot)) return false;
    base_slot = {*slot};
    for (const Slot other : std::exchange(doubtful_slots_, {}) - base_slot) lose_in_general(std::nullopt, other);
  } else if (kind || (slot && !base_slot.empty())) {
    return lose_in_general(kind, slot);
  } else if (slot) {
    if (number_of(*slot) > whole_.size() || slots_hit_.contains(*slot)) return false;
    doubtful_slots_.insert(*slot);
  } else if (doubtful_hits_ < largest_castle) {
    ++doubtful_hits_;
  }
  return true;
}

[[gnu::noinline]] bool Castle::lose_base_last(std::optional<Kind> kind, std::optional<Slot> slot) {
  // Only the Base can be hit twice.
  std::optional<Kind> known;
  if (slot) known = doubtful_slots_.contains(*slot) ? Kind::Base : kind_in(*slot);
  if (known) {
    if (kind.value_or(*known) != known) return false;
    kind = known;
  }
  Castle after = *this;
  if (!after.note_hit_around_base(kind, slot)) return false;
  after.may_be_razed_ =
      kind.value_or(Kind::Base) == Kind::Base && (slot ? lone_base_slots_.contains(*slot) : !lone_base_slots_.empty());
  after.lone_base_slots_ = {};
  for (const Slot base : every_slot) {
    std::optional<Castle> castle = kind == Kind::Base || slot == base ? std::nullopt : with_base_in(base);
    after.lone_base_slots_.set(base, castle && castle->lose(kind, slot) && castle->has_layout_keeping(lone_base) &&
                                         castle->cards_standing() > 0 &&
                                         castle->cards_standing() - 1 <= doubtful_hits_);
  }
  const StaticVector<Remains, most_remains> all = after.remains();
  if (all.empty()) return false;
  *this = after;
  if (all.size() == 1 && may_be_razed_) {
    // Nothing is left in doubt.
    base_falls_last_ = may_be_razed_ = false;
    doubtful_slots_ = {};
    doubtful_hits_ = 0;
    spared_ = {};
    cards_lost_ = static_cast<std::uint8_t>(whole_.size());
    for (const Slot place : every_slot) slots_hit_.set(place, number_of(place) <= whole_.size());
  }
  return true;
}

}  // namespace qalaa
