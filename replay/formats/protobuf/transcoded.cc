#include "replay/formats/protobuf/transcoded.h"

#include <algorithm>

#include "replay/formats/protobuf/decoder.h"

namespace qalaa {

void Transcoded::decode_into(LogEntry& entry) const {
  decode_game(wire, std::nullopt, entry);
  Game& game = entry.game;
  const auto line = [&entry](const std::vector<std::uint32_t>& lines, std::size_t index) {
    return index < lines.size() ? lines[index] : entry.place.line;
  };
  for (std::size_t index = 0; index < game.moves.size(); ++index) game.moves[index].line = line(move_lines, index);
  for (std::size_t index = 0; index < game.result.size(); ++index) game.result[index].line = line(claim_lines, index);
  for (std::size_t index = 0; index < game.seats.size(); ++index)
    game.seats[index].lines = {line(seat_lines, index), line(seat_lines, index)};
  for (Problem& error : entry.errors) {
    const auto move = std::ranges::find(error.args, "move", &Arg::name);
    if (move != error.args.end())
      error.place.line = line(move_lines, static_cast<std::size_t>(std::get<std::int64_t>(move->value) - 1));
  }
}

}  // namespace qalaa
