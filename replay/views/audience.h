// Who may see what of a game. A view is built from the list of what its viewer may see, so a field that is added to
// Game stays hidden until it is listed here.
#pragma once

#include <cstdint>
#include <optional>

#include "replay/core/game.h"

namespace qalaa {

enum class Audience : std::uint8_t {
  Arbiter,  // All that the log has.
  Table,    // What the public sees, with the moves taken back and the lines of the score sheet.
  Public,   // The labels, names, rules and result, and the cards that were played or turned face up.
};

// A terminal is also told the files, the codes and the commands.
enum class Medium : std::uint8_t { Terminal, Page };

// An audience, or one player: they see what the table does, and their own hand, layout and Salam cards.
struct Viewer {
  Viewer(Audience whole) : audience(whole) {}                     // NOLINT(*-explicit-*)
  Viewer(Colour own) : audience(Audience::Table), player(own) {}  // NOLINT(*-explicit-*)

  // The players whose hidden cards they see.
  ColourSet open_seats() const;

  Audience audience;
  std::optional<Colour> player{};
};

Move view_of(const Move& move, Viewer viewer);
// Under the game's own rules. A hit that names only its slot gets the card that it turned over.
Game view_of(const Game& game, Viewer viewer);

// Leaves out all that came after that many moves.
void cut_after(std::size_t moves, Game& game);

}  // namespace qalaa
