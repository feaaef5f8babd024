#include <algorithm>

#include "replay/formats/chat/chat.h"
#include "replay/formats/chat/game_words.h"
#include "replay/formats/text/tokens.h"
#include "replay/formats/text/values.h"

namespace qalaa {
namespace {

// Programs wrap at some width between these.
constexpr std::size_t narrowest = 48;
constexpr std::size_t widest = 100;

std::size_t letters_in(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }));
}

bool ends_sentence(std::string_view text) {
  text = trimmed(text);
  return text.ends_with('.') || text.ends_with('!') || text.ends_with('?') || text.ends_with("؟");
}

bool starts_item(std::string_view text) {
  const Tokens first = tokens_of(text.substr(0, text.find(' ', 1)));
  const std::size_t colon = text.find(':');
  return first.empty() ||
         (first.size() == 1 && first.front().type == Token::Type::Number && first.front().end < text.find(' ') &&
          text.find(' ') != std::string_view::npos && text[first.front().end] != ',') ||
         (colon < text.find(' ') && first.back().type == Token::Type::Number) ||
         (colon != std::string_view::npos && is_sheet_key(text.substr(0, colon)));
}

// Whether the next line's first word would not have fitted on this one, give or take `slack`.
bool may_run_on(const Line& line, const Line& next, std::size_t width, std::size_t slack) {
  if (line.text.size() < narrowest || next.number != line.number + 1 || next.starts_message || line.fault ||
      next.fault || line.warning || next.warning)
    return false;
  const std::size_t letters = letters_in(line.text);
  return letters >= narrowest && letters <= widest && !ends_sentence(line.text) &&
         line.text.find('#') == std::string::npos &&
         letters + letters_in(std::string_view(next.text).substr(0, next.text.find(' '))) + slack > width &&
         !starts_item(trimmed(next.text));
}

}  // namespace

void join_wrapped(std::vector<Line>& lines) {
  // Sentences show where one was broken. With no full stops, it takes several lines in a row that are full to the
  // letter.
  constexpr std::size_t slack = 12;
  constexpr std::size_t enough_full = 4;
  const bool has_stops = std::ranges::any_of(
      lines, [](const Line& line) { return line.text.ends_with('.') || line.text.ends_with(". "); });
  const auto may_be_full = [](const Line& line) {
    return line.text.size() > narrowest && line.text.find('.') == std::string::npos &&
           line.text.find(':') == std::string::npos;
  };
  if (!has_stops && std::ranges::none_of(lines, may_be_full)) return;
  // A program that wraps lines leaves none long, unless it has no space to break at.
  std::size_t width = 0;
  for (const Line& line : lines) {
    if (line.text.find(' ') != std::string::npos) width = std::max(width, letters_in(line.text));
  }
  std::vector<Line> joined;
  for (std::size_t first = 0, last = 0; first < lines.size(); first = ++last) {
    std::size_t full = 0;
    for (; last + 1 < lines.size() && may_run_on(lines[last], lines[last + 1], width, slack); ++last)
      full += static_cast<std::size_t>(may_run_on(lines[last], lines[last + 1], width, 1));
    const bool is_prose =
        (has_stops && (ends_sentence(lines[last].text) || lines[first].text.find(". ", 4) != std::string::npos)) ||
        (full >= enough_full && full == last - first);
    if (!is_prose) last = first;
    joined.push_back(std::move(lines[first]));
    for (std::size_t index = first + 1; index <= last; ++index)
      joined.back().text.append(" ").append(trimmed(lines[index].text));
  }
  lines = std::move(joined);
}

}  // namespace qalaa
