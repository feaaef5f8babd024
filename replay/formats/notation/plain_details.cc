#include "replay/formats/notation/plain_details.h"

#include <algorithm>

#include "replay/formats/notation/clauses.h"

namespace qalaa {
namespace {

// What a preposition means with this action. Nothing for "against Tom" in a defence, where Tom goes too.
std::optional<Piece> as_plain_marker(Piece piece, const Piece& next, Action action) {
  if (piece.is(Word::With) && piece.arabic && next.is_any(Word::Castle, Word::OwnCastle)) piece.meaning = Word::To;
  if (piece.is(Word::From) && piece.has(Trait::Inside) && action != Action::Hit) piece.meaning = Word::To;
  if (!piece.is(Word::Against) && (!piece.is(Word::From) || action == Action::Hit)) return piece;
  if (is_reaction(action) && next.seat()) return std::nullopt;
  if (piece.is(Word::Against) || (!piece.arabic && action != Action::Gift)) piece.meaning = Word::To;
  return piece;
}

// A preposition needs a seat or a castle after it, except "with", which needs a card.
bool can_follow(const Piece& marker, const Piece& piece) {
  if (marker.is(Word::With)) return piece.as<Named>() == nullptr;
  return piece.seat() || piece.is_any(Word::Castle, Word::Own, Word::OwnCastle, Word::Slot);
}

}  // namespace

bool has_colour(const Pieces& pieces) {
  return std::ranges::any_of(pieces, [](const Piece& piece) { return piece.as<Colour>() != nullptr; });
}

Pieces plain_details(Pieces details, Action action, const Piece& verb) {
  if (is_answer(action)) return {};
  const bool describes_card = has_colour(details) || std::ranges::any_of(details, [](const Piece& piece) {
                                return piece.as<Kind>() != nullptr;
                              });
  const bool lost_card = action == Action::Salam && !has_colour(details) && !verb.usual;
  if (action == Action::Pass || lost_card)
    std::erase_if(details, [](const Piece& piece) { return piece.as<Named>() == nullptr; });
  const bool keeps_castle = action == Action::Develop || need_target.contains(action);
  Pieces plain;
  for (std::size_t index = 0; index < details.size(); ++index) {
    const Piece next = index + 1 < details.size() ? details[index + 1] : Piece{Word::Break};
    const std::optional<Piece> piece = as_plain_marker(details[index], next, action);
    if (!piece) {
      ++index;
      continue;
    }
    const bool before_castle = next.is_any(Word::Castle, Word::OwnCastle);
    const bool is_idle = (piece->is(Word::Own) && !(before_castle && action == Action::Develop)) ||
                         (piece->is(Word::OwnCastle) && !keeps_castle) || (piece->is(Word::Card) && !describes_card);
    const bool after_marker = !plain.empty() && is_marker(plain.back());
    if (after_marker && (is_idle ? !before_castle : !can_follow(plain.back(), *piece))) plain.pop_back();
    if (!is_idle) plain.push_back(*piece);
  }
  if (!plain.empty() && is_marker(plain.back()) && !plain.back().has(Trait::AlsoPerson)) plain.pop_back();
  return plain;
}

}  // namespace qalaa
