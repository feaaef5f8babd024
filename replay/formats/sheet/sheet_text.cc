#include "replay/formats/sheet/sheet_text.h"

#include <algorithm>

#include "replay/formats/notation/seat_words.h"
#include "replay/formats/sheet/known_lines.h"
#include "replay/formats/text/recall.h"

namespace qalaa {
namespace {

bool is_label(std::optional<Word> key) {
  return key && key != Word::Game && (label_for(*key) != nullptr || key == Word::Rules || key == Word::Colours);
}

// The second byte of an Arabic-Indic or Persian digit follows its first.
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

bool starts_with_digit(std::string_view text) { return has_digit(text.substr(0, 2)); }

bool is_known_first_move(const Line& line) {
  const std::optional<TypedMove> known = known_move(line.text);
  return known && known->number == 1;
}

bool tells_action(const Piece& piece) { return piece.as<Action>() != nullptr || piece.is(Word::FaceDown); }

// The keyword that a key is, and the one that a longer key starts with.
struct KeyWords {
  std::optional<Word> whole{};
  std::optional<Word> first{};
};

KeyWords words_of_key(std::string_view key) {
  if (key.find_first_of("\"#") != std::string_view::npos) return {};
  const Tokens tokens = tokens_of(key);
  return {word_of(tokens), tokens.size() < 2 ? std::nullopt : word_of(TokenSpan(tokens).first(1))};
}

}  // namespace

std::optional<Word> key_of(const Line& line) {
  constexpr std::size_t longest_key = 80;
  if (line.fault) return std::nullopt;
  const std::string_view text = line.text;
  const std::size_t colon = text.find(':');
  if (colon > longest_key) {
    const bool may_be_heading = !starts_with_digit(text) && text.size() < longest_key && has_digit(text);
    return may_be_heading && keyword(tokens_of(text).at(0).folded).value_or(Piece{}).is_any(Word::Game, Word::Result)
               ? SheetLine(line).heading
               : std::nullopt;
  }
  thread_local Recall<KeyWords, 256> known;
  const std::string_view key = text.substr(0, colon);
  const auto [whole, first] = known.recall(key, [key] { return words_of_key(key); });
  if (whole) return whole;
  if (first == Word::Seat || first == Word::Hand || first == Word::Castle) return first;
  return first == Word::Game ? SheetLine(line).heading : std::nullopt;
}

bool SheetSplitter::next(SheetText& text) {
  text = {};
  GameSize size;
  gather(text, size);
  const auto has_own_id = [&text] { return text.heading && SheetLine(text.lines[*text.heading]).key; };
  const bool is_preamble = !progress_.has_moves && !progress_.has_result && !size.excess() && !ahead_.empty();
  if (std::exchange(at_top_, false) && is_preamble && !has_own_id() && key_of(ahead_.front()) == Word::Game) {
    keep_defaults(text);
    gather(text, size);
  }
  text.defaults = defaults_;
  text.excess = size.excess();
  return !text.lines.empty();
}

bool SheetSplitter::read(Line& line, const GameSize& /*size*/) {
  if (ahead_.empty()) return source_->next(line);
  line = std::move(ahead_.front());
  ahead_.pop_front();
  return true;
}

// Adds the lines up to the next game's.
void SheetSplitter::gather(SheetText& text, GameSize& size) {
  constexpr std::size_t usual_lines = 64;
  source_->found_game();
  progress_ = {};
  text.lines.reserve(usual_lines);
  // The labels that were cut from the game above are followed by their own `game:`.
  std::size_t carried = ahead_.size();
  for (Line line; read(line, size); line = {}) {
    const bool is_carried = carried > 0;
    if (is_carried) --carried;
    const std::string_view words = trimmed(line.text);
    if (!line.fault && !line.warning && !line.starts_game && (words.empty() || words.starts_with('#'))) continue;
    const std::optional<Word> key = key_of(line);
    if ((key == Word::Game || line.starts_game) && !text.lines.empty() && !is_carried) {
      ahead_.push_back(std::move(line));
      if (progress_.has_moves || text.heading) cut(text, text.lines.size());
      return;
    }
    const bool was_within = !size.excess();
    if (!was_within || !size.admit(line.text.size(), line.number, line.text)) continue;
    if (key == Word::Game) text.heading = text.lines.size();
    text.bytes += sizeof line + line.text.size();
    text.lines.push_back(std::move(line));
    if (!starts_next_game(text.lines.back(), key, text.lines.size() - 1)) continue;
    cut(text, *progress_.new_seats);
    return;
  }
}

// New seats after a result.
bool SheetSplitter::starts_next_game(const Line& line, std::optional<Word> key, std::size_t index) {
  Progress& now = progress_;
  now.has_seats = now.has_seats || key == Word::Seat;
  now.has_result = now.has_result || key == Word::Result || (key == Word::Points && now.has_moves);
  const bool has_ended = now.has_ended();
  if (key && (key != Word::Seat || !has_ended)) return false;
  if (now.has_moves && !has_ended && now.numbers == 0 && (starts_with_digit(line.text) || !has_digit(line.text)))
    return false;
  if (!now.has_moves && is_known_first_move(line)) {
    now = {.has_seats = now.has_seats, .has_moves = true};
    return false;
  }
  return words_start_next_game(line, key, index);
}

// The slow part, for the few lines whose shape does not tell.
bool SheetSplitter::words_start_next_game(const Line& line, std::optional<Word> key, std::size_t index) {
  Progress& now = progress_;
  const bool has_ended = now.has_ended();
  const Lexicon words;
  const Tokens tokens = tokens_of(line.text);
  const Pieces pieces = words.likeliest(tokens);
  const bool has_action = key != Word::Seat && std::ranges::any_of(pieces, tells_action);
  const bool has_colour = std::ranges::any_of(pieces, [](const Piece& piece) { return piece.seat().has_value(); });
  const bool numbered = !tokens.empty() && tokens.front().type == Token::Type::Number && tokens.front().number < 1000;
  const bool is_move = line.fault || (has_action && (has_colour || numbered || now.has_seats));
  const std::vector<ToldSeat> seats = has_colour && (!now.has_moves || has_ended) && !(is_move && numbered)
                                          ? read_told_seats(line.text, words)
                                          : std::vector<ToldSeat>();
  if (!has_ended || (seats.empty() && key != Word::Seat)) {
    now.has_seats = now.has_seats || !seats.empty();
    if (is_move && seats.size() < 2)
      now = {.has_seats = now.has_seats, .has_moves = true, .has_result = now.has_result && now.has_moves};
    if (!is_move) now.numbers += static_cast<int>(std::ranges::count(tokens, Token::Type::Number, &Token::type));
    return false;
  }
  return seats_another_game(seats, key, index);
}

bool SheetSplitter::seats_another_game(const std::vector<ToldSeat>& seats, std::optional<Word> key, std::size_t index) {
  Progress& now = progress_;
  if (key != Word::Seat && std::ranges::any_of(seats, [](const ToldSeat& seat) { return seat.points.has_value(); }))
    return false;
  if (!now.new_seats) now.new_seats = index;
  for (const ToldSeat& seat : seats) now.new_colours.insert(seat.colour);
  return key == Word::Seat || now.new_colours.size() > (now.has_result ? 1 : 2);
}

// Gives the lines from `index` on to the next game, with the labels just above them.
void SheetSplitter::cut(SheetText& text, std::size_t index) {
  std::vector<Line>& lines = text.lines;
  std::size_t first = index;
  while (first > 0 && is_label(key_of(lines[first - 1]))) --first;
  if (first < index) {
    const std::uint32_t next = index < lines.size() ? lines[index].number : ahead_.front().number;
    const auto has_own = [&](const Line& label) {
      return std::ranges::any_of(std::span(lines).first(first),
                                 [&](const Line& line) { return key_of(line) == key_of(label); });
    };
    // Labels that touch the game above and not the one below are its own, unless it has them already.
    std::size_t apart = first;
    while (apart < index && apart > 0 && lines[apart].number == lines[apart - 1].number + 1 && !has_own(lines[apart]))
      ++apart;
    if (apart < index || next > lines[index - 1].number + 1 || !progress_.has_moves) first = apart;
  }
  ahead_.insert(ahead_.begin(), std::make_move_iterator(lines.begin() + static_cast<std::ptrdiff_t>(first)),
                std::make_move_iterator(lines.end()));
  lines.resize(first);
}

void SheetSplitter::keep_defaults(SheetText& text) {
  auto defaults = std::make_shared<std::vector<SheetLine>>();
  std::erase_if(text.lines, [&defaults](const Line& line) {
    const std::optional<Word> key = key_of(line);
    if (is_label(key)) defaults->emplace_back(line);
    return is_label(key) || key == Word::Game;
  });
  text.heading.reset();
  defaults_ = std::move(defaults);
}

}  // namespace qalaa
