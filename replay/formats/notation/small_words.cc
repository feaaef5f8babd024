#include "replay/formats/notation/small_words.h"

#include <algorithm>
#include <span>

#include "replay/formats/notation/card_words.h"
#include "replay/formats/notation/clauses.h"
#include "replay/formats/notation/salam_lists.h"

namespace qalaa {
namespace {

bool is_detail(const Piece& piece) {
  return is_person(piece) || is_marker(piece) || names_card(piece) || piece.as<int>() != nullptr ||
         piece.is_any(Word::Castle, Word::Own, Word::OwnCastle, Word::Slot, Word::Him, Word::Unseen) ||
         is_everybody(piece);
}

bool has_meaning(const Piece& piece) {
  return is_detail(piece) || is_verb(piece) || is_separator(piece) ||
         piece.is_any(Word::Not, Word::Be, Word::Too, Word::Twice, Word::Late, Word::Unknown);
}

// A number counts only beside "slot". Points and ordinals add nothing, and any other is a word that is not known.
void settle_numbers(Pieces& pieces) {
  const auto is_at = [&pieces](std::size_t index, auto word) {
    return index < pieces.size() && pieces[index].is(word);
  };
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    Piece& piece = pieces[index];
    if (piece.as<int>() == nullptr || is_at(index - 1, Word::Slot) || is_at(index + 1, Word::Slot)) continue;
    const bool is_points = is_at(index + 1, Word::Points) || *piece.as<int>() < 0 || piece.bracketed ||
                           (index > 0 && pieces[index - 1].typed == "+");
    const bool is_label =
        is_at(index - 1, Word::Round) || is_at(index - 1, Word::Table) || (index == 0 && piece.is_listed);
    const bool is_article =
        piece.is(1) && index + 1 < pieces.size() && (names_card(pieces[index + 1]) || is_at(index + 1, Word::FaceDown));
    piece.meaning = piece.usual || is_points || is_label || is_article ? Word::Idle : Word::Unknown;
  }
}

// "In the second round" and "on his turn" say only when, so their preposition governs nobody.
void settle_times(Pieces& pieces) {
  const auto is_time = [](const Piece& piece) {
    return piece.is_any(Word::Round, Word::Game, Word::Table, Word::Hand, Word::Move) ||
           (piece.has(Trait::Time) && !is_verb(piece));
  };
  for (auto start = pieces.begin(); start != pieces.end(); ++start) {
    if (!is_marker(*start) && !start->is(Word::Own)) continue;
    const auto end = std::find_if(start + 1, pieces.end(), [&is_time](const Piece& piece) {
      return is_time(piece) || !piece.is_any(Word::Filler, Word::Own, Word::Idle, Word::Then);
    });
    if (end == pieces.end() || !is_time(*end)) continue;
    for (Piece& piece : std::span(start, end)) piece.meaning = Word::Idle;
  }
}

// Those who win at the end of a line make no move by it.
void settle_winners(Pieces& pieces) {
  const auto wins = std::ranges::find_if(pieces, [](const Piece& piece) { return piece.is(Word::Wins); });
  if (wins == pieces.end() ||
      std::any_of(wins, pieces.end(), [](const Piece& piece) { return is_verb(piece) || names_card(piece); }))
    return;
  for (auto index = static_cast<std::size_t>(wins - pieces.begin()); index > 1 && pieces[index - 1].seat();
       index -= 2) {
    Piece& winner = pieces[index - 1];
    if (!winner.after_pause && !is_separator(pieces[index - 2])) return;
    winner.meaning = Word::Idle;
    if (!pieces[index - 2].is(Word::And)) return;
  }
}

// After two names or more, "all three" and كلهم mean those named.
void settle_lists(Pieces& pieces) {
  int named = 0;
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    Piece& piece = pieces[index];
    if (piece.after_pause) named = 0;
    if (is_everybody(piece) && named > 1 && !is_separator(pieces[index - 1])) piece.meaning = Word::Idle;
    if (!is_separator(piece) && !piece.is_any(Word::Play, Action::Salam)) named = piece.seat() ? named + 1 : 0;
  }
}

// Nothing parts the subject from its verb in "Kath then builds" and عمرو هو اللي عرض هدنة.
void settle_subjects(Pieces& pieces) {
  for (std::size_t index = 0; index + 2 < pieces.size(); ++index) {
    Piece& second = pieces[index + 1];
    Piece& third = pieces[index + 2];
    if (pieces[index].is(Word::Be) && second.is(Word::Then) && is_verb(third)) second.meaning = Word::Idle;
    if (!is_person(pieces[index]) || second.after_pause || third.after_pause) continue;
    const bool opens = index == 0 || pieces[index].after_pause || is_separator(pieces[index - 1]);
    if (opens && second.is(Word::Then) && is_verb(third) && !third.arabic) second.meaning = Word::Idle;
    if (pieces[index].seat() && second.is(Word::He) && third.is(Word::He)) second.meaning = third.meaning = Word::Idle;
  }
}

void drop_idle_words(Pieces& pieces) {
  bool paused = false;
  std::erase_if(pieces, [&paused](Piece& piece) {
    piece.after_pause = piece.after_pause || paused;
    const bool idle = !has_meaning(piece);
    paused = idle && piece.after_pause;
    return idle;
  });
}

// "No" is an answer when it stands alone, and otherwise denies what follows.
void settle_small_words(Pieces& pieces) {
  for (std::size_t index = 0; index + 1 < pieces.size(); ++index) {
    Piece& piece = pieces[index];
    Piece& next = pieces[index + 1];
    if (next.after_pause || is_separator(next)) continue;
    if (piece.is(Word::No) &&
        (next.is_any(Word::Unknown, Kind::KasrFoot) || (is_verb(next) && !next.is_any(Word::No, Action::Refuse))))
      piece.meaning = Word::Not;
    if (piece.is(Word::Not) && next.as<Kind>() != nullptr && index > 0 &&
        std::ranges::any_of(std::span(pieces).first(index), names_card))
      piece.meaning = next.meaning = Word::Idle;
  }
}

}  // namespace

void keep_meaningful_words(Pieces& pieces) {
  settle_numbers(pieces);
  settle_times(pieces);
  settle_winners(pieces);
  drop_idle_words(pieces);
  spell_out_salams(pieces);
  settle_lists(pieces);
  settle_subjects(pieces);
  name_cards_by_use(pieces);
  settle_small_words(pieces);
  drop_idle_words(pieces);
}

}  // namespace qalaa
