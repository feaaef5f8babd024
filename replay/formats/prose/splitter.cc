#include "replay/formats/prose/splitter.h"

#include <algorithm>
#include <functional>
#include <iterator>

#include "replay/formats/chat/chat.h"
#include "replay/formats/prose/seats.h"

namespace qalaa {
namespace {

// An Arabic-Indic or Persian digit has two bytes.
bool is_digit_at(std::string_view text, std::size_t index) {
  const auto byte = static_cast<unsigned char>(text[index]);
  if (byte < 0x80 || index == 0) return byte >= '0' && byte <= '9';
  return (text[index - 1] == '\xD9' && byte >= 0xA0 && byte <= 0xA9) ||
         (text[index - 1] == '\xDB' && byte >= 0xB0 && byte <= 0xB9);
}

bool has_digit(std::string_view text) {
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (is_digit_at(text, index)) return true;
  }
  return false;
}

bool has_everyday_colour(const Tokens& tokens) {
  return std::ranges::any_of(tokens, &Token::is_symbol) || has(Lexicon().pieces(tokens, everyday_words()), is_seat);
}

// A number at the start of a line is a move's.
bool may_give_score(std::string_view text) { return !has_digit(text.substr(0, 2)) && has_digit(text); }

}  // namespace

bool is_numbered_by_hash(std::string_view text) {
  const std::size_t space = text.starts_with('#') ? text.find_first_of(" :") : std::string_view::npos;
  return space != std::string_view::npos && is_digit_at(text, space - 1) &&
         has(Lexicon().skim(tokens_of(text)), is_verb);
}

bool SheetSplitter::next(SheetText& text) {
  text = {};
  gather(text);
  // It had only labels, which went to the game below.
  if (text.lines.empty() && !source_.waiting().empty()) gather(text = {});
  const bool has_own_id = at_top_ && std::ranges::any_of(text.lines, [](const Line& line) {
                            return key_of(line) == Word::Game && SheetLine(line).key;
                          });
  const bool is_preamble = !progress_.has_moves && progress_.scores == 0 && !text.excess && !source_.waiting().empty();
  if (std::exchange(at_top_, false) && is_preamble && !has_own_id && key_of(source_.waiting().front()) == Word::Game) {
    keep_defaults(text);
    gather(text);
  }
  text.defaults = defaults_;
  keep_announcements(text);
  join_wrapped(text.lines);
  pass_open_game_on(text);
  return !text.lines.empty();
}

void SheetSplitter::pass_open_game_on(SheetText& text) {
  // The game is copied, and may be read again, for each heading that it is passed to.
  constexpr int most_headings = 4;
  text.open_above = std::exchange(open_above_, {});
  headings_since_moves_ = progress_.has_moves ? 0 : std::min(headings_since_moves_ + 1, most_headings);
  // An id such as "r1-t3" is none, but "paused for 5 minutes" may be.
  const auto may_be_remark = [](const Line& line) {
    return key_of(line) == Word::Game && (!has_digit(line.text) || std::ranges::count(line.text, ' ') > 1);
  };
  if (progress_.scores < 2 && headings_since_moves_ < most_headings &&
      std::ranges::any_of(source_.waiting(), may_be_remark))
    open_above_ = progress_.has_moves ? text.lines : text.open_above;
}

// Adds the lines up to the next game's.
void SheetSplitter::gather(SheetText& text) {
  constexpr std::size_t usual_lines = 64;
  source_.found_game();
  progress_ = {};
  has_colour_ = false;
  scorer_.clear();
  text.lines.reserve(usual_lines);
  GameSize size;
  // The labels that were cut from the game above are followed by their own `game:`.
  std::size_t carried = source_.waiting().size();
  for (Line line; source_.next(line); line = {}) {
    const bool is_carried = carried > 0;
    if (is_carried) --carried;
    const std::string_view words = trimmed(line.text);
    if (is_numbered_by_hash(words)) line.warning = "sheet.hash-number"_msg;
    if (!line.fault && !line.warning && !line.starts_game && (words.empty() || words.starts_with('#'))) continue;
    const std::optional<Word> key = key_of(line);
    if ((key == Word::Game || line.starts_game) && !text.lines.empty() && !is_carried) {
      source_.waiting().push_back(std::move(line));
      if (progress_.has_moves || text.has_heading) {
        cut(text, text.lines.size());
      } else if (!at_top_) {
        pass_labels_on(text);
      }
      break;
    }
    if (!size.admit(line.text.size(), [&line] { return line.place(); })) continue;
    text.has_heading = text.has_heading || key == Word::Game;
    text.bytes += sizeof line + line.text.size();
    text.lines.push_back(std::move(line));
    if (!starts_next_game(text.lines.back(), key, text.lines.size() - 1)) continue;
    cut(text, *progress_.new_seats);
    break;
  }
  text.excess = size.excess();
}

void SheetSplitter::Progress::seat(Colour colour, const Line& line, std::size_t index) {
  if (!new_seats || new_colours.contains(colour)) *this = {true, scores, index};
  new_colours.insert(colour);
  are_keyed = are_keyed && line.text.find(':') != std::string::npos;
}

// A title may have an action in it, so a line counts only if it is numbered or a colour has been named.
bool SheetSplitter::tells_move(const Tokens& tokens) {
  const Pieces known = Lexicon().skim(tokens);
  has_colour_ = has_colour_ || has(known, is_seat) || has_everyday_colour(tokens);
  return tokens.size() > 1 && (has_colour_ || tokens.front().type == Token::Type::Number) && has(known, is_verb);
}

// New seats after a result, with a move after them. A remark that names a colour or two starts nothing.
bool SheetSplitter::starts_next_game(const Line& line, std::optional<Word> key, std::size_t index) {
  Progress& now = progress_;
  const bool has_ended = now.has_moves && now.scores > 1;
  if (key == Word::Seat) {
    if (has_ended) now.new_seats = now.new_seats.value_or(index);
    has_colour_ = true;
    return has_ended;
  }
  if (key == Word::Result || (key == Word::Points && now.has_moves)) now.scores += 2;
  // "Final:" is no heading, and may have the scores.
  if (key.value_or(Word::Filler) != Word::Filler || line.text.starts_with('"')) return false;
  if (now.has_moves && now.scores == 0 && !may_give_score(line.text)) return false;

  const Tokens tokens = tokens_of(line.text);
  const auto numbers = static_cast<int>(std::ranges::count(tokens, Token::Type::Number, &Token::type));
  const SeatLine seats = has_ended && numbers < 2 ? seats_in(line.text, Lexicon()) : SeatLine();
  const bool is_score = seats.seats.size() == 1 && tokens.back().type == Token::Type::Number;
  for (const ToldSeat& seat : is_score ? std::span<const ToldSeat>() : seats.seats) now.seat(seat.colour, line, index);
  if (!tells_move(tokens) && !line.fault) {
    if (now.has_moves) now.scores += numbers;
    return false;
  }
  if (now.new_colours.size() > (now.are_keyed ? 1 : 2)) return true;
  if (scorer_.empty()) scorer_ = line.sender;
  const bool still_has_scores = numbers > 2 || (has_ended && numbers == 0);
  if (seats.seats.empty()) now = {.has_moves = true, .scores = 2 * static_cast<int>(still_has_scores)};
  return false;
}

// Gives the lines from `index` on to the next game, with the labels just above them.
void SheetSplitter::cut(SheetText& text, std::size_t index) {
  std::vector<Line>& lines = text.lines;
  std::size_t first = index;
  while (first > 0 && is_label(key_of(lines[first - 1]))) --first;
  if (first < index) {
    const Line& next = index < lines.size() ? lines[index] : source_.waiting().front();
    const bool has_gap =
        next.number > lines[index - 1].number + 1 ||
        (next.starts_message && !lines[index - 1].starts_message && first > 0 && !lines[first].starts_message);
    const auto has_own = [&](const Line& label) {
      return std::ranges::any_of(std::span(lines).first(first),
                                 [&](const Line& line) { return key_of(line) == key_of(label); });
    };
    // Labels that touch the game above and not the one below are its own, unless it has them already.
    std::size_t apart = first;
    while (apart < index && apart > 0 && lines[apart].number == lines[apart - 1].number + 1 && !has_own(lines[apart]))
      ++apart;
    if (apart < index || has_gap || !progress_.has_moves) first = apart;
  }
  put_back(lines, first);
}

// Lines that hold no game have no use for labels, so those are the next game's, whatever chatter stands between.
void SheetSplitter::pass_labels_on(SheetText& text) {
  if (std::ranges::count(text.lines, std::optional(Word::Seat), key_of) > 0) return;
  const auto labels = std::ranges::stable_partition(text.lines, std::not_fn(is_label), key_of);
  put_back(text.lines, text.lines.size() - labels.size());
}

void SheetSplitter::put_back(std::vector<Line>& lines, std::size_t first) {
  const std::span moved = std::span(lines).subspan(first);
  std::move(moved.rbegin(), moved.rend(), std::front_inserter(source_.waiting()));
  lines.resize(first);
}

// In a chat, the rules or the round that somebody other than a game's scorer gives hold for the later games too.
void SheetSplitter::keep_announcements(const SheetText& text) {
  std::vector<SheetLine> announced;
  for (const Line& line : scorer_.empty() ? std::span<const Line>() : text.lines) {
    if (line.sender != scorer_ && is_label(key_of(line)) && SheetLine(line).heading != Word::Table)
      announced.emplace_back(line);
  }
  if (announced.empty()) return;
  const auto fresh = static_cast<std::ptrdiff_t>(announced.size());
  for (const SheetLine& earlier : text.default_lines()) {
    if (std::ranges::count(announced.begin(), announced.begin() + fresh, earlier.heading, &SheetLine::heading) == 0)
      announced.push_back(earlier);
  }
  defaults_ = std::make_shared<const std::vector<SheetLine>>(std::move(announced));
}

void SheetSplitter::keep_defaults(SheetText& text) {
  auto defaults = std::make_shared<std::vector<SheetLine>>();
  std::erase_if(text.lines, [&defaults](const Line& line) {
    const std::optional<Word> key = key_of(line);
    if (is_label(key)) defaults->emplace_back(line);
    return is_label(key) || key == Word::Game;
  });
  text.has_heading = false;
  defaults_ = std::move(defaults);
}

}  // namespace qalaa
