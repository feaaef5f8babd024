// What changes a tournament. Each takes the folder's lock, writes atomically, and changes nothing if it refuses.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "replay/tournament/files/players_file.h"
#include "replay/tournament/live_cup.h"

namespace qalaa {

// Returns the players as they were read from `players_path`.
Result<PlayersFile> start_tournament(const std::string& path, const std::string& players_path,
                                     const TournamentSettings& settings, const ReadOptions& reading = {});
Result<> add_player(const std::string& path, const std::string& name, const std::string& club = {});

struct SeatingOptions {
  bool redo = false;    // Seats the last round again, if it has no log.
  bool anyway = false;  // Seats a Swiss round though the last has games missing or pending.
  ReadOptions reading{};
};

struct Seated {
  TournamentFolder folder;  // With the new round as its last.
  std::size_t number = 0;
  // How many more pairs meet again in the rest of the plan, and whether counting proves that some must.
  std::size_t repeats_ahead = 0;
  bool repeats_are_certain = false;
};

Result<Seated> seat_next_round(const std::string& path, const SeatingOptions& options = {});

struct Decided {
  struct Change {
    std::string name;
    Standing before;  // Without its rounds, as is the other.
    Standing after;
  };

  Decision decision;
  std::vector<Change> changes{};
  std::shared_ptr<LiveCup> live{};   // It keeps the next two alive.
  const Cup* cup = nullptr;          // As the decision leaves it.
  std::vector<const Bout*> games{};  // Those that the decision names.
};

// Checks a line against the whole tournament, and appends it unless this is only a trial.
Result<Decided> decide(const std::string& path, std::string_view line, bool trial = false,
                       const ReadOptions& reading = {});

}  // namespace qalaa
