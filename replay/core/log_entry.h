#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "replay/core/decision.h"
#include "replay/core/game.h"
#include "replay/core/problem.h"

namespace qalaa {

// One game of a file, or one stretch of a file that cannot be read.
struct LogEntry {
  std::string file;         // Set by Archive, as is the index.
  std::uint64_t index = 0;  // From 1 within the file.
  Place place;              // Where it starts.
  Game game;                // When unreadable, only its labels and names mean anything, as far as they were read.
  std::vector<Problem> errors{};
  std::vector<Problem> warnings{};
  std::vector<const Decision*> decisions{};  // The arbiter's, which have been applied to the game.
  std::shared_ptr<const Game> recorded{};    // The game before those changed it; null if they did not.
  std::string recorded_fingerprint{};  // Of the game as it was read, if decisions or a seating have changed it since.
  bool has_borrowed_seats = false;     // Whether its players' names came from a seating, and not from the log.
  std::vector<Seat> other_names{};     // What the log calls those of them whom it never names in full.
  bool is_filed_by_players = false;    // It gives no id and no round, and only one table has its players.
  std::uint32_t own_heading = 0;  // A digest of its id and names as they were read, if a seating may have changed them.

  // A reader may leave the game as protobuf bytes, so that decoding can be spread over threads.
  // decode() in formats/protobuf/decoder.h finishes the job.
  bool undecoded = false;
  std::string wire{};
  std::optional<std::uint64_t> wire_offset{};  // Where those bytes are in the file, if they are there as such.

  // Those of an earlier game in this entry: a file's games mostly have the same, which need not be parsed again.
  HouseRules known_house_rules{};

  // The costly part of reading a typed game, which its reader may leave to another thread.
  std::function<void(LogEntry&)> finish{};
  std::size_t unfinished_bytes = 0;  // What `finish` holds.

  void complete() {
    if (finish) std::exchange(finish, nullptr)(*this);
  }
  bool readable() const { return errors.empty(); }
  // Keeps its memory for the next game.
  void clear();
};

}  // namespace qalaa
