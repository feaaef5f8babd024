#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "replay/core/game.h"
#include "replay/core/language.h"
#include "replay/core/problem.h"
#include "replay/formats/format.h"

namespace qalaa {

// The parts of a game that some format cannot hold. No verdict rests on them.
enum class Loss : std::uint8_t { Times, Tags, UndoneMoves };
using Losses = EnumSet<Loss, std::uint8_t>;

Losses losses_in(const Game& game, Format format);

// A log in a format that is_writable is its start, its games and its end. The language is that of a score sheet or a
// spreadsheet.
std::string log_start(Format format, Language language);
// Adds the game's bytes. In JSON they begin with a comma, which a log's first game must lose. A game that would be past
// a limit in this format is refused, so that whatever is written can be read back.
Result<> append_game(std::string& bytes, const Game& game, Format format, Language language);
std::string_view log_end(Format format);

// A whole log.
Result<std::string> log_bytes(std::span<const Game> games, Format format, Language language);

}  // namespace qalaa
