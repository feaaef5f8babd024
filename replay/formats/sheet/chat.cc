#include "replay/formats/sheet/chat.h"

#include <algorithm>
#include <optional>

#include "replay/core/unicode.h"
#include "replay/notation/move_words.h"
#include "replay/text/values.h"

namespace qalaa {
namespace {

// The letters of a line, with every digit as '0' and without invisible marks, and where each ends in it.
class Shape {
 public:
  explicit Shape(std::string_view line) {
    std::string bytes;
    for (const char32_t letter : code_points(line.substr(0, 256))) {
      append_utf8(bytes, letter);
      if (is_blank(letter)) continue;
      letters += digit_value(letter) >= 0 ? U'0' : letter;
      ends.push_back(bytes.size());
    }
  }

  std::u32string letters;
  std::vector<std::size_t> ends;
};

bool has_time(std::u32string_view shape) {
  return shape.find(U"0:00") != std::string_view::npos || shape.find(U",00.00") != std::string_view::npos;
}

// How many bytes the date and time at the start of the line take.
std::optional<std::size_t> stamp_length(std::string_view line) {
  const Shape shape(line);
  const std::u32string_view letters = shape.letters;
  if (letters.starts_with(U'[')) {
    const std::size_t close = letters.find(U']');
    return close != std::string_view::npos && has_time(letters.substr(0, close)) ? std::optional(shape.ends[close])
                                                                                 : std::nullopt;
  }
  const std::size_t time = letters.find(U"0:00");
  if (time == std::string_view::npos || letters.find_first_not_of(U"0/.-,،") < time) return std::nullopt;
  std::size_t end = time + 4;
  if (letters.substr(end).starts_with(U":00")) end += 3;
  for (const std::u32string_view suffix :
       {U"-", U"AM-", U"PM-", U"am-", U"pm-", U"a.m.-", U"p.m.-", U"ص-", U"م-", U"صباحًا-", U"مساءً-"}) {
    if (letters.substr(end).starts_with(suffix)) return shape.ends[end + suffix.size() - 1];
  }
  return shape.ends[end - 1];
}

bool is_sender_line(std::string_view line) {
  const std::size_t open = line.rfind('[');
  if (open == std::string_view::npos || !line.ends_with(']') || line.find('#') != std::string_view::npos) return false;
  const std::string_view sender = trimmed(line.substr(0, open));
  return (sender.ends_with(',') || sender.ends_with("،")) && stamp_length(line.substr(open)) &&
         !resembles_move(tokens_of(sender), Lexicon());
}

// Some apps give the time alone, and then the first colon may be the line's own.
bool is_own_key(std::string_view key, std::string_view rest) {
  const Tokens words = tokens_of(key);
  if (trimmed(rest).empty() || words.empty()) return trimmed(rest).empty();
  if (rest.find(':') != std::string_view::npos) return false;
  const std::optional<Meaning> first = sole_keyword(TokenSpan(words).first(1));
  if (words.size() == 1)
    return first == Meaning(Word::Game) || first == Meaning(Word::Result) || first == Meaning(Word::Rules);
  return words.size() == 2 && (first == Meaning(Word::Seat) || first == Meaning(Word::Hand));
}

}  // namespace

std::string_view without_chat_prefix(std::string_view line) {
  line = trimmed(line);
  if (line.find(':') == std::string_view::npos) return line;
  if (is_sender_line(line)) return {};
  const std::optional<std::size_t> stamp = stamp_length(line);
  if (!stamp) return line;
  line = trimmed(line.substr(std::min(*stamp, line.size())));
  const std::size_t colon = line.find_first_of(":#");
  if (colon == std::string_view::npos || line[colon] == '#' ||
      is_own_key(line.substr(0, colon), line.substr(colon + 1)))
    return line;
  return trimmed(line.substr(colon + 1));
}

}  // namespace qalaa
