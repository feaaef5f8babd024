#include "replay/formats/prose/voices.h"

namespace qalaa {

// Whoever writes "I" for their own moves is the one player whom the moves never name.
std::optional<Colour> Voices::unnamed_player() const {
  ColourSet unnamed = draft_.seated();
  for (const Line& line : lines_.subspan(std::min(top_.end + 1, lines_.size()))) {
    const Tokens tokens = tokens_of(line.text);
    const Pieces pieces = draft_.lexicon().pieces(tokens, everyday_words());
    for (const Piece& piece : has(pieces, is_verb) ? pieces : Pieces()) {
      if (is_seat(piece) && piece.other != Meaning(Cue::Me)) unnamed.set(*piece.seat(), false);
    }
    if (unnamed.empty()) break;
  }
  return unnamed.size() == 1 ? std::optional(unnamed.front()) : std::nullopt;
}

std::optional<Colour> Voices::teller_of(const Line& line) const {
  for (const Seat& seat : draft_.game().seats) {
    if (means_me(seat.name)) return seat.colour;
  }
  if (top_.own_seat && top_.own_seat->sender == line.sender) return top_.own_seat->colour;
  if (!line.is_from_chat()) return std::nullopt;
  const Tokens sender = tokens_of(line.sender);
  const Pieces pieces = draft_.lexicon().pieces(sender);
  if (is_at(pieces, 0, is_seat_name)) return pieces.front().seat();
  // A phone may have the name in the other script.
  const Terms terms = terms_of(sender, line.sender, draft_.lexicon());
  const std::optional<Colour> seat = is_at(terms, 0, is_seat_name) ? terms.front().seat() : std::nullopt;
  return seat && terms.front().slip && is_arabic(draft_.game().seat(*seat).name) != terms.front().arabic()
             ? seat
             : std::nullopt;
}

Terms Voices::terms_in(const SheetLine& line) {
  const std::optional<Colour> teller = teller_of(line.source);
  if (teller || line.source.is_from_chat()) return terms_of(line.tokens, line.source.text, draft_.lexicon(), teller);
  if (!unnamed_) unnamed_.emplace(unnamed_player());
  Terms terms = terms_of(line.tokens, line.source.text, draft_.lexicon(), *unnamed_);
  for (Term& term : terms) term.guessed = term.guessed || (is_seat_name(term) && term.everyday);
  return terms;
}

bool Voices::is_bystander(const Line& source) {
  constexpr int scorers_least = 3;
  if (!source.is_from_chat()) return false;
  if (!moves_told_) {
    moves_told_.emplace();
    for (const Line& line : lines_) {
      const Tokens tokens = tokens_of(line.text);
      const Pieces pieces = draft_.lexicon().pieces(tokens, everyday_words());
      const int moves = std::min(count_in(pieces, is_verb), count_in(pieces, is_seat));
      most_told_ = std::max(most_told_, (*moves_told_)[line.sender] += moves);
    }
  }
  return !source.sender.empty() && (*moves_told_)[source.sender] < scorers_least && most_told_ >= 2 * scorers_least;
}

}  // namespace qalaa
