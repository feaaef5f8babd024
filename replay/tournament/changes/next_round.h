// Seating a round, and unseating one that has not begun.
#pragma once

#include <string>
#include <vector>

#include "replay/tournament/folder.h"

namespace qalaa {

struct SeatingOptions {
  std::size_t round = 0;                 // If it is given, any other round is refused, so that asking twice seats one.
  bool redo = false;                     // Seats the last round again, if it has not begun.
  bool anyway = false;                   // Seats a Swiss round though the last has games missing or pending.
  std::size_t cut = 0;                   // Seats only that many of the best.
  std::vector<std::string> decisions{};  // Lines that are stored with the round, such as who is absent from it.
  Language language{};                   // Of any line that has to be added to those.
};

struct Seated {
  Snapshot tournament;  // With the new round as its last.
  std::size_t number = 0;
  std::vector<Problem> remarks{};
};

Result<Seated> seat_next_round(TournamentFolder& folder, const SeatingOptions& options = {});

// Refuses a round that has a move, a result or a decision.
Result<> check_not_begun(const Tournament& tournament, std::size_t round);
// It must be the last one. 0 stands for that.
Result<std::size_t> unseat_round(TournamentFolder& folder, std::size_t round = 0);

}  // namespace qalaa
