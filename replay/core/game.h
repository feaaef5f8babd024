// One game as it was recorded. Every format reads into this and writes from it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/rules.h"
#include "engine/static_vector.h"
#include "engine/types.h"

namespace qalaa {

inline constexpr std::size_t max_game_bytes = std::size_t{1} << 20U;
inline constexpr std::size_t max_game_moves = 10'000;

// Where a text file gives a seat's cards. That is not part of the record, so it never makes two games differ.
struct SeatLines {
  std::uint32_t hand = 0;
  std::uint32_t castle = 0;

  bool operator==(const SeatLines& /*other*/) const { return true; }
};

struct Seat {
  Colour colour{};
  std::string name{};
  std::vector<std::optional<Card>> hand{};    // Empty if nobody wrote it down.
  std::vector<std::optional<Card>> castle{};  // Likewise; by slot.
  SeatLines lines{};

  bool operator==(const Seat&) const = default;
};

struct LoggedMove {
  Move move{};
  // By the arbiter: judged as if it were not there, while the other moves keep their numbers. No format stores this.
  bool struck = false;
  bool replaced = false;   // By the arbiter: `move` is the one decided. No format stores this.
  std::uint32_t line = 0;  // In a text file or spreadsheet; otherwise 0.
  std::int64_t unix_millis = 0;
  std::string note{};

  // Where a move was found is not part of the record.
  bool operator==(const LoggedMove& other) const {
    return move == other.move && unix_millis == other.unix_millis && note == other.note;
  }
};

// A move that the recorder took back. Only a journal keeps these.
struct UndoneMove {
  std::size_t after_move = 0;  // How many of the game's moves come before it.
  LoggedMove logged{};

  bool operator==(const UndoneMove&) const = default;
};

// A score that the table claimed.
struct Claim {
  Colour player{};
  int points = 0;
  std::uint32_t line = 0;

  bool operator==(const Claim& other) const { return player == other.player && points == other.points; }
};

using Players = StaticVector<Colour, all_colours.size()>;

// A reader hands over only games that can be judged: each seat has its own colour, no move lacks its target,
// and the game fits its rules (fit.h).
struct Game {
  std::string id{};
  std::vector<Seat> seats{{Colour::Blue}, {Colour::Yellow}, {Colour::Red}, {Colour::Green}};  // In playing order.
  std::vector<LoggedMove> moves{};  // Reports number them from 1.
  std::vector<Claim> result{};
  Rules rules{};

  std::string event{};
  std::string round{};
  std::string table{};
  std::string date{};
  std::vector<std::string> colour_names{};  // What this deck calls the colours, in the order of Colour.
  std::map<std::string, std::string> tags{};
  std::vector<UndoneMove> undone{};

  // The scores that an arbiter has decided, in place of the moves' and the claimed ones. No format stores these.
  ByColour<std::optional<int>> awarded{};
  // The places in `moves`, from 1 and in order, of the moves that an arbiter has inserted. No format stores these.
  std::vector<std::size_t> inserted{};

  // The colours that are seated, in playing order.
  Players players() const;
  ColourSet seated() const;
  // Those, and then the colours that stay in the box.
  Seating seating() const;
  const Seat& seat(Colour colour) const;
  Seat& seat(Colour colour);
  bool is_inserted(std::size_t place) const;
  // The number that people know a move by: an inserted one has that of the recorded move after it. 0 stays 0.
  std::size_t number_of(std::size_t place) const;
  // Where the recorded move of that number is; just past the end, if there is none.
  std::size_t place_of(std::size_t number) const;
  std::span<const UndoneMove> undone_after(std::size_t move) const;
  // Takes back the last move, which there must be.
  void undo_last_move();
  // Makes this an empty game but keeps its memory, so that reading the next one allocates nothing.
  void clear();

  bool operator==(const Game&) const = default;
};

}  // namespace qalaa
