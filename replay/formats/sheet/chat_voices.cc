#include "replay/formats/sheet/chat_voices.h"

#include <algorithm>
#include <map>

#include "replay/formats/notation/clauses.h"

namespace qalaa {

Voices::Voices(SheetLines& lines, const Lexicon& lexicon) {
  constexpr int fewest_moves = 3;
  std::map<std::string, int> moves;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const Line& line = lines.source(index);
    if (!line.is_from_chat() || scorers_.contains(line.sender)) continue;
    const Pieces pieces = lexicon.likeliest(lines[index].tokens);
    const bool tells_move =
        std::ranges::any_of(pieces, is_verb) &&
        std::ranges::any_of(pieces, [](const Piece& piece) { return piece.seat() && !piece.symbol; }) &&
        std::ranges::none_of(pieces,
                             [](const Piece& piece) { return piece.is_any(Word::Unknown, Word::Hedge, Word::Unseen); });
    if (tells_move && ++moves[line.sender] == fewest_moves) scorers_.insert(line.sender);
  }
}

std::size_t repeated_lines(std::span<const Line> lines, std::size_t index) {
  if (!lines[index].starts_message) return 0;
  std::size_t length = 1;
  while (index + length < lines.size() && lines[index + length].is_from_chat() && !lines[index + length].starts_message)
    ++length;
  if (length > index || !lines[index - length].starts_message) return 0;
  const auto is_same = [](const Line& one, const Line& other) {
    return one.sender == other.sender && one.text == other.text;
  };
  return std::ranges::equal(lines.subspan(index - length, length), lines.subspan(index, length), is_same) ? length : 0;
}

}  // namespace qalaa
