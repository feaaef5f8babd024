#include "replay/tournament/cup.h"

#include <algorithm>

namespace qalaa {

Cup::Cup(Gathering games, const Decisions& decisions, const PlacePoints& points)
    : decisions_(decisions), bouts_(std::move(games).finish()), roster_(bouts_, decisions) {
  for (const Bout& bout : bouts_) {
    if (is_pending(bout.status)) pending_.push_back(&bout);
    if (bout.status == Status::Counted && bout.heading().players.size() > points.places())
      throw Failure("standings.bad-points"_msg, {{"value", points.text()}});
  }
  table_ = standings_of(bouts_, roster_, decisions, points);
  rows_.resize(table_.size());
  for (std::size_t row = 0; row < table_.size(); ++row) rows_[table_[row].player] = row;
  notices_ = notices_of(bouts_, roster_, decisions, table_);
}

const Standing* Cup::row_of(const Bout& bout, Colour seat) const {
  return bout.players[seat] == Bout::nobody ? nullptr : &row_of(bout.players[seat]);
}

const Bout* Cup::find(std::string_view id) const {
  // In a tournament, every log of a seated game has the id as the seating spells it.
  const SeatedTable* table = folder() == nullptr ? nullptr : folder()->table(id);
  const std::string key = name_key(id);
  const Bout* found = nullptr;
  for (const Bout& bout : bouts_) {
    if (table != nullptr ? bout.id() != table->id : name_key(bout.id()) != key) continue;
    if (bout.status != Status::Void && bout.status != Status::Unreadable) return &bout;
    found = &bout;
  }
  return found;
}

std::size_t Cup::counted() const {
  return static_cast<std::size_t>(std::ranges::count(bouts_, Status::Counted, &Bout::status));
}

bool Cup::has_unreadable() const { return std::ranges::count(bouts_, Status::Unreadable, &Bout::status) > 0; }

}  // namespace qalaa
