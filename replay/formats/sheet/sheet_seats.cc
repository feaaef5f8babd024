#include "replay/formats/sheet/sheet_seats.h"

#include <algorithm>

#include "replay/formats/notation/clauses.h"
#include "replay/formats/notation/seat_words.h"

namespace qalaa {
namespace {

struct SeatLine {
  std::size_t index = 0;
  std::optional<ToldSeat> told{};  // Otherwise it is "blue: Amal".
  bool may_be_move = false;        // "Blue Salam", or الأحمر عمر.
};

class SeatReader {
 public:
  SeatReader(SheetLines& lines, Draft& draft, LogEntry& entry) : lines_(lines), draft_(draft), entry_(entry) {}

  std::size_t read() {
    for (std::size_t index = 0; index < lines_.size() && found_.size() < all_colours.size() && look_at(index);) ++index;
    // A line that may be a move is a seat only beside others of its shape.
    std::array<bool, 2> has_shape{};
    for (const SeatLine& seat : found_) has_shape.at(seat.told ? 1 : 0) |= !seat.may_be_move;
    std::erase_if(found_, [&, count = found_.size()](const SeatLine& seat) {
      return !has_shape.at(seat.told ? 1 : 0) || (seat.told && count == 1);
    });
    if (!found_.empty() && has_move_above(found_.front().index)) found_.clear();
    for (const SeatLine& seat : found_) take(seat);
    if (opener_) open_with(*opener_, draft_);
    return found_.empty() ? 0 : found_.back().index + 1;
  }

  static void open_with(Colour opener, Draft& draft) {
    Seating order = draft.game().seating();
    const auto seats = std::span(order).first(static_cast<std::size_t>(draft.seats()));
    if (std::ranges::find(seats, opener) == seats.end()) return;
    std::ranges::rotate(seats, std::ranges::find(seats, opener));
    draft.reseat(seats);
  }

 private:
  // Returns false at the first move.
  bool look_at(std::size_t index) {
    const SheetLine& line = lines_[index];
    if (lines_.is_done(index) || line.tokens.empty() || (line.key && line.key->starts_with('"'))) return true;
    const bool may_list_seats =
        line.heading == Word::Player || line.heading == Word::Seat || line.heading == Word::Name;
    if (line.heading && !may_list_seats) return true;
    const auto key = line.key ? seat_key(line) : std::nullopt;
    if (key && key->first != Word::Seat && !(key->first == Word::Castle && may_name_owner(line))) return true;
    const bool is_plain = gives_seat(line, draft_, true) && (!key || draft_.lexicon().seat_named(key->second));
    const bool is_exact = is_plain && (line.value_tokens().size() < 3 || trimmed(line.value).starts_with('"'));
    const std::string_view text = line.source.text;
    const std::vector<ToldSeat> told =
        is_exact ? std::vector<ToldSeat>() : read_told_seats(text.substr(0, text.find(" #")), draft_.lexicon());
    if (is_plain && (told.empty() || (told.size() == 1 && !told.front().opens))) {
      found_.push_back({index, std::nullopt, !key && !gives_seat(line, draft_, false)});
      return true;
    }
    const Pieces pieces = draft_.lexicon().likeliest(line.tokens);
    const auto is_slip = [this](const Piece& piece) {
      return piece.is(Word::Unknown) && is_slip_for_action(piece.typed);
    };
    const auto verbs = std::ranges::count_if(
        pieces, [](const Piece& piece) { return is_verb(piece) && !piece.is_any(Word::Play, Word::Yes); });
    const bool has_verb = verbs > 0;
    const bool may_be_move =
        !told.empty() && verbs + std::ranges::count_if(pieces, is_slip) >= std::ssize(told) &&
        (resembles_move(line.tokens, draft_.lexicon()) || (told.size() < 3 && !is_used(told.front().name, index, 2)));
    for (const ToldSeat& seat : told) add({index, seat, may_be_move});
    return !told.empty() || !(resembles_move(line.tokens, draft_.lexicon()) || (has_verb && names_somebody(line)));
  }

  // "Yellow castle: Idris" is a seat, and "yellow castle: safw, bsae" a layout.
  bool may_name_owner(const SheetLine& line) const {
    return std::ranges::none_of(line.value_tokens(), [this](const Token& token) {
      const std::optional<Suggestion> near = draft_.lexicon().slip_for(token.typed);
      return token.type != Token::Type::Word || (near && near->meaning && std::holds_alternative<Kind>(*near->meaning));
    });
  }

  bool has_move_above(std::size_t end) {
    for (std::size_t index = 0; index < end; ++index) {
      if (!lines_[index].heading && is_move(lines_[index].tokens, draft_.lexicon())) return true;
    }
    return false;
  }

  bool is_slip_for_action(std::string_view word) const {
    const std::optional<Suggestion> near = draft_.lexicon().slip_for(word);
    return near && near->meaning && std::holds_alternative<Action>(*near->meaning);
  }

  bool names_somebody(const SheetLine& line) {
    return std::ranges::any_of(found_, [&](const SeatLine& seat) {
      const Tokens name = tokens_of(seat.told ? seat.told->name : lines_[seat.index].value);
      return !name.empty() && std::ranges::find(line.tokens, name.front().folded, &Token::folded) != line.tokens.end();
    });
  }

  // A remark such as "blue again" gives way to a later line that seats that colour.
  void add(SeatLine seat) {
    const auto same = std::ranges::find_if(
        found_, [&seat](const SeatLine& known) { return known.told && known.told->colour == seat.told->colour; });
    if (same != found_.end() && seat.may_be_move) return;
    const bool is_remark = same != found_.end() && std::ranges::count(found_, same->index, &SeatLine::index) == 1 &&
                           !is_used(same->told->name, same->index);
    if (is_remark) found_.erase(same);
    found_.push_back(std::move(seat));
  }

  // Whether the name's first word stands in a later line, among its first `reach` words and not just after a colour.
  bool is_used(std::string_view name, std::size_t after, std::size_t reach = Lexicon::most_tokens) {
    const Tokens words = tokens_of(name);
    for (std::size_t index = after + 1; !words.empty() && index < std::min(lines_.size(), after + 200); ++index) {
      const Tokens& tokens = lines_[index].tokens;
      for (std::size_t place = 0; place < std::min(reach, tokens.size()); ++place) {
        const bool after_colour = place > 0 && keyword(tokens[place - 1].folded).value_or(Piece{}).seat();
        if (tokens[place].folded == words.front().folded && !after_colour) return true;
      }
    }
    return false;
  }

  void take(const SeatLine& seat) {
    lines_.mark_done(seat.index);
    const Line& source = lines_.source(seat.index);
    draft_.move_to(source.number, source.text);
    if (!seat.told) {
      note_error(draft_, entry_, read_set_up(lines_[seat.index], draft_, true).map([](auto /*effect*/) {}));
      return;
    }
    // The و of وهند is "and", and that of وليد is not.
    std::string_view name = seat.told->name;
    if (name.starts_with("و") && is_used(name.substr(2), seat.index)) name.remove_prefix(2);
    const Pieces words = Lexicon().likeliest(tokens_of(name));
    if (words.size() == 1 && words.front().is(Word::Me) && !source.sender.empty()) name = source.sender;
    note_error(draft_, entry_, draft_.seat(seat.told->colour, name));
    if (seat.told->opens && !opener_) opener_ = seat.told->colour;
    const bool all_have_points =
        std::ranges::all_of(found_, [](const SeatLine& other) { return other.told && other.told->points; });
    if (all_have_points) draft_.game().result.push_back({seat.told->colour, *seat.told->points, source.number});
  }

  SheetLines& lines_;
  Draft& draft_;
  LogEntry& entry_;
  std::vector<SeatLine> found_;
  std::optional<Colour> opener_;
};

}  // namespace

std::size_t read_seats(SheetLines& lines, Draft& draft, LogEntry& entry) {
  return SeatReader(lines, draft, entry).read();
}

std::optional<Colour> teller_of(const Line& line, const Draft& draft) {
  for (const Seat& seat : draft.game().seats) {
    const Pieces name = Lexicon().likeliest(tokens_of(seat.name));
    // An "I" beside a name is its initial.
    const auto is_me = [&name](const Piece& piece) {
      return piece.is(Word::Me) && (piece.typed.size() > 1 || name.size() == 1);
    };
    if (std::ranges::any_of(name, is_me)) return seat.colour;
  }
  for (const Piece& piece : draft.lexicon().likeliest(tokens_of(line.sender))) {
    if (piece.as<Named>() != nullptr && !piece.likeness) return piece.seat();
  }
  return std::nullopt;
}

bool read_order(const Pieces& pieces, Draft& draft) {
  std::vector<Colour> named;
  bool says_order = false;
  bool says_first = false;
  for (const Piece& piece : pieces) {
    if ((is_verb(piece) && !piece.is_any(Word::Play, Word::Yes)) || piece.is_any(Word::Hedge, Word::Not, Word::Unseen))
      return false;
    if (piece.seat() && std::ranges::find(named, *piece.seat()) == named.end()) named.push_back(*piece.seat());
    says_order = says_order || piece.is_any(Word::Order, Word::Then);
    says_first = says_first || piece.is(Word::Starts) || (piece.is(1) && piece.usual);
  }
  if (named.size() == draft.game().seats.size() && (says_order || says_first)) {
    if (std::ranges::any_of(named, [&draft](Colour colour) { return !draft.game().seated().contains(colour); }))
      return false;
    draft.reseat(named);
    return true;
  }
  if (named.size() != 1 || !says_first || draft.seats() == 0) return false;
  SeatReader::open_with(named.front(), draft);
  return true;
}

}  // namespace qalaa
