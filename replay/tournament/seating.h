// A log held against a tournament's list of players and its seating.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "replay/core/log_entry.h"
#include "replay/tournament/folder.h"
#include "replay/tournament/names.h"

namespace qalaa {

// The listed players, by every name that the list or an `alias` decision gives them.
class Entrants {
 public:
  Entrants() = default;
  Entrants(const PlayerList& players, const Aliases& aliases);

  std::optional<std::size_t> with_key(const std::string& player_key) const;
  // An alias that makes two listed players one, or null.
  const Decision* clash() const { return clash_; }

 private:
  std::unordered_map<std::string, std::size_t> by_key_;
  const Decision* clash_ = nullptr;
};

// Gives a game what the tournament knows of it: its id and labels, the seats that it leaves out, each name as
// listed, and the rules. A name that fits nobody stays as it is.
void seat_entry(LogEntry& entry, const TournamentFolder& folder, const Entrants& entrants, const Aliases& aliases);

}  // namespace qalaa
