#include "replay/formats/prose/top.h"

#include "replay/formats/typed_game.h"

namespace qalaa {
namespace {

// "Colours: blue Tom, yellow Sara, …", and not the deck's own names for them.
bool lists_seats(const SheetLine& line) {
  const bool may_be_deck = list_items(line.value).size() == all_colours.size() && line.tokens.size() < 12;
  return !may_be_deck && seats_in(line.value, Lexicon()).seats.size() > 2;
}

// "Blue: Tom (me)" tells who writes, which is no part of a name.
bool take_me(std::string& seat) {
  const std::size_t bracket = seat.ends_with(')') ? seat.rfind('(') : std::string::npos;
  if (bracket == std::string::npos || !means_me(std::string_view(seat).substr(bracket))) return false;
  seat.resize(bracket);
  return true;
}

class TopReader {
 public:
  TopReader(const SheetText& text, Draft& draft, LogEntry& entry)
      : text_(text), lines_(text.lines), draft_(draft), entry_(entry) {}

  Top run(const ReadOptions& options) {
    const std::string id = read_settings();
    top_.has_tidy_seats = read_tidy_seats();
    if (!top_.has_tidy_seats) {
      const auto [taken, own] = read_told_seats(lines_, draft_);
      const bool names_self_first = own && own->colour == draft_.game().seats.front().colour;
      top_.own_seat = own;
      for (std::size_t index = 0; index < taken.size(); ++index) {
        if (taken[index] > 0) take_seat_line(index, taken[index], names_self_first && seat_lines_ == 0);
      }
    }
    read_bare_labels();
    if (const std::optional<Game> seating = options.seating && text_.has_heading ? options.seating(id) : std::nullopt)
      draft_.fall_back_on(*seating);
    return std::move(top_);
  }

 private:
  void take(std::size_t index, std::size_t bytes) {
    top_.taken.resize(std::max(top_.taken.size(), index + 1));
    top_.taken[index] = bytes;
  }

  // Its sentence may also say who starts.
  void take_seat_line(std::size_t index, std::size_t bytes, bool starts_with_me) {
    take(index, bytes);
    top_.end = std::max(top_.end, index);
    const std::string_view words = std::string_view(lines_[index].text).substr(0, bytes);
    const Tokens tokens = tokens_of(words);
    const Terms terms = terms_of(tokens, words, draft_.lexicon());
    if (has(terms, Cue::Starts)) read_order(terms, draft_);
    // "3. Tom blue" and "Tom blue third" may stand second.
    const std::size_t place = place_in(terms, 1, 2, 3, 4);
    ++seat_lines_;
    if (place < terms.size() && !terms[place].is(seat_lines_)) top_.doubts_order = index;
    const bool is_announced = has(terms, Word::Result, Word::Points, Cue::Wins);
    ToldScores scores = scores_in(terms).value_or(ToldScores());
    const bool is_ranking = is_announced && scores.claims.size() == all_colours.size();
    scores.is_guess = scores.is_guess || !is_announced;
    if (is_ranking || (!scores.claims.empty() && place == terms.size())) top_.scores.emplace_back(index, scores);
    const bool is_sentence = count_in(terms, is_colour) > 1;
    // "Tom (blue) opposite Ben (red)" is no plain list.
    const bool says_more = count_in(terms, is_seat) > 1 && has(terms, Word::Unknown, Cue::Not);
    top_.is_order_assumed =
        says_more || ((is_sentence || is_ranking) && !has(terms, Cue::Starts, Cue::Order, Word::Then));
    // With their scores, players are named by rank; and in a sentence, people name themselves first.
    const bool goes_by_colours = (top_.is_order_assumed && is_ranking) || (starts_with_me && is_sentence);
    if (goes_by_colours && draft_.game().seated() == everybody) draft_.reseat(all_colours);
    if (starts_with_me) top_.doubts_order = index;
  }

  // Returns the game's id.
  std::string read_settings() {
    std::string id;
    std::vector<Word> own;
    bool has_seats = false;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
      const std::optional<Word> key = key_of(lines_[index]);
      // Moves with names cannot be known yet, but they come below the seats.
      const bool has_colon = lines_[index].text.find(':') != std::string::npos;
      has_seats = has_seats || key == Word::Seat || (!key && has_colon);
      if (key == Word::Hand || key == Word::Result) break;
      if (!key && !has_colon && (has_seats || tidy_move(lines_[index].text, draft_.lexicon()))) break;
      if (key != Word::Game && !is_setting(key)) continue;
      const SheetLine line(lines_[index]);
      if (key == Word::Game) {
        id = read_value(line.value, Tidying::Label).text;
        top_.end = index;
      } else if (key != Word::Colours || !lists_seats(line)) {
        draft_.move_to(line.source.place());
        note_error(draft_, entry_, draft_.give(*key, line.value));
        take(index, line.source.text.size());
        own.push_back(*key);
      }
    }
    for (const SheetLine& line : text_.default_lines()) {
      if (!is_setting(line.heading) || std::ranges::count(own, *line.heading) > 0) continue;
      draft_.move_to(line.source.place());
      note_error(draft_, entry_, draft_.give(*line.heading, line.value));
      if (line.heading != Word::Colours && draft_.game().rules != Rules{}) draft_.warn("sheet.shared-rules"_msg);
    }
    return id;
  }

  // "Round 2" and "Table 3" need no colon above the seats. Below them, a round is one of turns.
  void read_bare_labels() {
    for (std::size_t index = 0; index < top_.end; ++index) {
      if (lines_[index].fault || lines_[index].text.find(':') != std::string::npos) continue;
      const Tokens tokens = tokens_of(lines_[index].text);
      const std::optional<Word> key = tokens.size() == 2 ? word_of(TokenSpan(tokens).first(1)) : std::nullopt;
      if ((key != Word::Round && key != Word::Table) || tokens.back().type != Token::Type::Number) continue;
      if (draft_.give(*key, tokens.back().spelt)) take(index, lines_[index].text.size());
    }
  }

  // Returns false if the seats may be told in another shape.
  bool read_tidy_seats() {
    std::vector<std::size_t> seats;
    bool has_prose = false;
    bool has_key = false;
    for (std::size_t index = 0; index < lines_.size() && seats.size() < all_colours.size(); ++index) {
      const std::optional<Word> key = key_of(lines_[index]);
      if ((key == Word::Hand && !seats.empty()) || (!key && tidy_move(lines_[index].text, draft_.lexicon()))) break;
      if (key == Word::Game || key == Word::Hand || (index < top_.taken.size() && top_.taken[index] > 0)) continue;
      if (key == Word::Seat) {
        has_key = true;
        seats.push_back(index);
        continue;
      }
      const SheetLine line(lines_[index]);
      const Pieces value = draft_.lexicon().skim(line.value_tokens());
      if (gives_seat(line, draft_, !seats.empty() || next_gives_seat(index)) && count_in(value, is_seat) < 2) {
        seats.push_back(index);
      } else if (seats.size() > 1 && has(value, is_verb)) {
        break;
      } else {
        has_prose = has_prose || std::ranges::any_of(line.tokens, &Token::is_symbol) || !key || has(value, is_seat) ||
                    key == Word::Castle;
      }
    }
    const bool are_all = std::ssize(seats) >= draft_.game().rules.set_up.players;
    if (has_prose && !are_all && !has_key) return false;
    for (const std::size_t index : seats) {
      Line line = lines_[index];
      take(index, line.text.size());
      const bool is_own = take_me(line.text);
      draft_.move_to(line.number, lines_[index].text);
      if (key_of(line) != Word::Seat || !read_tidy(line.text, Word::Seat, draft_))
        note_error(draft_, entry_, read_set_up(SheetLine(line), draft_, true).map([](bool) {}));
      if (is_own && entry_.readable())
        top_.own_seat = {draft_.game().seats[static_cast<std::size_t>(draft_.seats() - 1)].colour, line.sender};
      top_.end = std::max(top_.end, index);
    }
    return true;
  }

  // "Blue: Salam" is a seat if others are given so.
  bool next_gives_seat(std::size_t index) const {
    return index + 1 < lines_.size() && lines_[index].text.find(':') != std::string::npos &&
           gives_seat(SheetLine(lines_[index + 1]), draft_, false);
  }

  const SheetText& text_;
  std::span<const Line> lines_;
  Draft& draft_;
  LogEntry& entry_;
  Top top_;
  int seat_lines_ = 0;
};

}  // namespace

Top read_top(const SheetText& text, const ReadOptions& options, Draft& draft, LogEntry& entry) {
  return TopReader(text, draft, entry).run(options);
}

std::optional<std::size_t> seat_said_to_open(const Top& top, std::span<const Line> lines, const Game& game) {
  const auto has_remark = [](const Seat& seat) { return seat.name.ends_with(')'); };
  if (game.moves.empty() ||
      (game.moves.front().move.player == game.seats.front().colour && std::ranges::none_of(game.seats, has_remark)))
    return std::nullopt;
  for (std::size_t index = 0; index < top.taken.size(); ++index) {
    const SheetLine line(lines[index]);
    if (top.taken[index] == 0 || line.heading || trimmed(line.value).starts_with('"')) continue;
    const Terms terms = terms_of(line.value_tokens(), line.source.text, Lexicon());
    const auto says_first = [](const Term& term) {
      return term.is(Cue::Starts) || term.is_ordinal || is_ordinal_word(term);
    };
    if (std::ranges::any_of(terms, says_first)) return index;
  }
  return std::nullopt;
}

void give_default_labels(const SheetText& text, Draft& draft) {
  for (const SheetLine& line : text.default_lines()) {
    if (draft.game().round.empty()) draft.game().round = line.round;
    const auto label = label_for(*line.heading);
    if (label != nullptr && (draft.game().*label).empty()) static_cast<void>(draft.give(*line.heading, line.value));
  }
}

}  // namespace qalaa
