#include "replay/formats/notation/seat_words.h"

#include <algorithm>
#include <limits>

namespace qalaa {
namespace {

constexpr std::size_t longest_name = 5;
constexpr std::size_t longest_seat_line = 80;

bool starts_with_capital(std::string_view word) { return !word.empty() && word.front() >= 'A' && word.front() <= 'Z'; }

// A colour, or a run of words that may be a name.
struct Part {
  std::optional<Colour> colour{};
  std::size_t first = 0;
  std::size_t last = 0;
  int gap = 0;  // How firmly it is parted from the one before.
  bool opens = false;
  std::optional<int> number{};  // The one after it.
};

class SeatFinder {
 public:
  SeatFinder(std::string_view text, const Lexicon& colours)
      : text_(text), tokens_(tokens_of(text)), colours_(colours) {}

  std::vector<ToldSeat> find() {
    if (tokens_.size() > longest_seat_line) return {};
    bool has_preamble = false;
    for (std::size_t index = 0; index < tokens_.size(); ++index) {
      if (take(index)) continue;
      // A sentence of something else may come first.
      if (std::ranges::any_of(parts_, [](const Part& part) { return part.colour.has_value(); })) return {};
      while (index + 1 < tokens_.size() && !tokens_[index + 1].after_pause) ++index;
      parts_.clear();
      has_preamble = true;
    }
    if (has_preamble && std::ranges::count_if(parts_, [](const Part& part) { return part.colour.has_value(); }) < 3)
      return {};
    const int name_first = cost_of(true);
    const int colour_first = cost_of(false);
    if (name_first != colour_first) return seats(name_first < colour_first);
    // In a row of a table, a school or a club comes after the name and colour.
    const bool is_row = text_.find("  ") != std::string_view::npos || text_.find('\t') != std::string_view::npos;
    return is_row && name_first != impossible && parts_.size() == 3 ? seats(true) : std::vector<ToldSeat>();
  }

 private:
  static constexpr int impossible = std::numeric_limits<int>::max();

  // Returns false at a word that makes the line a move or a remark.
  bool take(std::size_t index) {
    const Token& token = tokens_[index];
    // Here a heart is a colour, and no decoration.
    const WordEntry* emoji = token.is_symbol ? entry_for(token.folded) : nullptr;
    const Pieces pieces = emoji != nullptr ? Pieces{emoji->wordings.front().piece}
                                           : colours_.likeliest(TokenSpan(tokens_).subspan(index, 1));
    const Piece& word = pieces.back();
    const bool may_be_name = word.is_any(Action::Salam, Action::Gift) && word.noun;
    if (token.type == Token::Type::Unseen || (word.as<Action>() != nullptr && word.is_listed && !may_be_name))
      return false;
    if (word.as<Kind>() != nullptr && word.is_listed) return false;
    if (token.after_pause) gap_ += 1;
    const bool has_and = pieces.front().is(Word::And) || pieces.front().is(Word::Then);
    if (token.type == Token::Type::Comma || (has_and && (word.seat() || pieces.size() == 1))) gap_ += 4;
    const bool is_talk =
        is_seat_talk(token.folded) ||
        (token.folded.starts_with("و") && is_seat_talk(token.folded.substr(2)) && pieces.size() > 1) ||
        is_word_beside_name(index, word) ||
        (pieces.size() > 1 && word.is_any(Word::Order, Word::Wrong, Word::Then, Word::Starts, Word::Round));
    if (const std::optional<Colour> colour = word.as<Colour>() != nullptr ? word.seat() : initial_at(index)) {
      add_colour(*colour, index);
    } else if (token.type == Token::Type::Word && !token.is_symbol && !is_talk) {
      add_word(index);
    } else if (!parts_.empty()) {
      Part& part = parts_.back();
      part.opens = part.opens || word.is(Word::Starts) || (word.is(1) && word.usual && gap_ <= 4);
      if (token.type == Token::Type::Number && gap_ < 4) part.number = token.number;
    }
    return true;
  }

  // "Karim went first", and "then came Dina". A name's own small words are not in the vocabulary.
  bool is_word_beside_name(std::size_t index, const Piece& word) const {
    const auto is_capitalised = [this](std::size_t place) {
      return place < tokens_.size() && starts_with_capital(tokens_[place].typed) &&
             entry_for(tokens_[place].folded) == nullptr;
    };
    const Token& token = tokens_[index];
    return token.typed == token.folded && !word.is_any(Word::Unknown, Word::Me, Action::Salam) &&
           (is_capitalised(index - 1) || is_capitalised(index + 1));
  }

  // "B: Ann" and "Ann (B)", in a line that spells out no colour.
  std::optional<Colour> initial_at(std::size_t index) const {
    const Token& token = tokens_[index];
    if (token.typed.size() != 1 || token.typed == token.folded) return std::nullopt;
    const std::size_t sign = text_.find_first_not_of(' ', token.end);
    const bool is_key = sign != std::string_view::npos && (text_[sign] == ':' || text_[sign] == '=') &&
                        (index == 0 || tokens_[index - 1].type == Token::Type::Comma);
    if ((!is_key && !(token.opens_bracket && token.closes_bracket)) ||
        std::ranges::any_of(colours_.skim(tokens_), [](const Piece& piece) { return piece.seat().has_value(); }))
      return std::nullopt;
    for (const Colour colour : all_colours) {
      if (spelling(colour, Language::English).starts_with(token.folded)) return colour;
    }
    return std::nullopt;
  }

  void add_colour(Colour colour, std::size_t index) {
    // An emoji often repeats the word beside it.
    const auto said = std::ranges::find(parts_, colour, &Part::colour);
    if (said == parts_.end() || !(tokens_[index].is_symbol || tokens_[said->first].is_symbol))
      parts_.push_back({colour, index, index, std::exchange(gap_, 0)});
  }

  void add_word(std::size_t index) {
    const bool after_initial =
        index > 0 && tokens_[index - 1].typed.size() <= 2 && text_.substr(tokens_[index - 1].end).starts_with('.');
    if (!parts_.empty() && !parts_.back().colour && parts_.back().last + 1 == index && (gap_ == 0 || after_initial)) {
      parts_.back().last = index;
      gap_ = 0;
    } else {
      parts_.push_back({std::nullopt, index, index, std::exchange(gap_, 0)});
    }
  }

  const Part* name_beside(std::size_t colour, bool name_first) const {
    const std::size_t place = name_first ? colour - 1 : colour + 1;
    if (place >= parts_.size() || parts_[place].colour) return nullptr;
    return parts_[place].last - parts_[place].first < longest_name ? &parts_[place] : nullptr;
  }

  int cost_of(bool name_first) const {
    int cost = 0;
    for (std::size_t place = 0; place < parts_.size(); ++place) {
      if (!parts_[place].colour) continue;
      const Part* name = name_beside(place, name_first);
      if (name == nullptr) return impossible;
      cost += name_first ? parts_[place].gap : name->gap;
    }
    return cost;
  }

  std::vector<ToldSeat> seats(bool name_first) const {
    std::vector<ToldSeat> found;
    for (std::size_t place = 0; place < parts_.size(); ++place) {
      const Part& colour = parts_[place];
      if (!colour.colour) continue;
      const Part& name = *name_beside(place, name_first);
      const std::size_t begin = tokens_[name.first].begin;
      std::string text(text_.substr(begin, tokens_[name.last].end - begin));
      if (text.find('(') != std::string::npos && text.find(')') == std::string::npos) text += ')';
      found.push_back(
          {*colour.colour, std::move(text), colour.opens || name.opens, name_first ? colour.number : name.number});
    }
    return found;
  }

  std::string_view text_;
  Tokens tokens_;
  const Lexicon& colours_;
  std::vector<Part> parts_;
  int gap_ = 0;
};

}  // namespace

std::vector<ToldSeat> read_told_seats(std::string_view text, const Lexicon& colours) {
  return SeatFinder(text, colours).find();
}

}  // namespace qalaa
