#include "replay/formats/prose/grammar.h"

namespace qalaa {
namespace {

bool is_correctable(const Sense& term) { return term.is(is_kind, is_seat, is_action); }

bool is_asked(TermSpan line) { return has(line, Cue::Hedge, Cue::If, Cue::Elsewhen, Word::Unseen, Cue::NotSeen); }

}  // namespace

std::optional<TakingBack> taking_back(TermSpan line) {
  const auto end = std::ranges::find_if_not(line, [](const Term& term) {
    return term.is(Word::Undo, Cue::Correction, Cue::Oops, Cue::No, Cue::Wrong, Cue::Idle, Cue::But, Word::Break,
                   Word::And, Word::Filler, Word::Move, Word::Action, Word::Card);
  });
  const TermSpan start(line.begin(), end);
  const TermSpan rest(end, line.end());
  const bool tells_move = has(rest, is_seat) && has(rest, is_verb);
  if (is_asked(line) || !(has(start, Word::Undo) || (has(start, Cue::Correction) && tells_move))) return std::nullopt;
  if (rest.empty()) return TakingBack{{}, std::ranges::any_of(start, &Term::guessed)};
  // "Undo Priya's discard" names the move that goes.
  const bool runs_on = rest.front().gap == Gap::None && !start.back().is(Word::Break, Word::And, Cue::Correction);
  if (runs_on && !has(rest, is_correctable)) return std::nullopt;
  return TakingBack{runs_on ? TermSpan() : rest, true};
}

std::optional<Terms> corrected_by(TermSpan line, bool is_starred, TermSpan above) {
  std::vector<const Term*> meant;
  const Term* denied = nullptr;
  bool is_denying = false;
  for (const Term& term : line) {
    if (is_correctable(term) && std::exchange(is_denying, false)) {
      denied = &term;
    } else if (is_correctable(term)) {
      meant.push_back(&term);
    }
    is_denying = (is_denying && !term.is(Word::Break)) || term.is(Cue::Not);
  }
  // "Traffic hit hard, sorry" is about something else.
  const bool is_marked = (is_starred || has(line, Cue::Oops, Cue::Correction)) && count_in(line, Word::Unknown) < 2;
  if (meant.size() != 1 || is_asked(line) || (denied == nullptr && !is_marked)) return std::nullopt;
  const Term& right = *meant.front();
  // "Sorry Tom" corrects nothing.
  if (denied == nullptr && is_seat(right) && !is_starred && !has(line, Cue::Correction)) return std::nullopt;
  const auto is_wrong = [&](const Term& term) {
    const Meaning meaning = term.slip ? term.slip->meaning : term.meaning;
    return denied != nullptr ? denied->is(meaning) : meaning.index() == right.meaning.index();
  };
  if (std::ranges::count_if(above, is_wrong) != 1) return std::nullopt;
  Terms mended(above.begin(), above.end());
  Term& wrong = *std::ranges::find_if(mended, is_wrong);
  if (!wrong.slip && wrong.meaning.index() != right.meaning.index()) return std::nullopt;
  wrong.meaning = right.meaning;
  return mended;
}

bool names_stray_colour(TermSpan terms, std::span<const TypedMove> moves) {
  ColourSet used;
  for (const TypedMove& typed : moves) {
    const Move& move = typed.move;
    used =
        used | ColourSet{move.player, move.castle.value_or(move.player), move.card ? move.card->colour : move.player};
  }
  const auto is_stray = [used](const Term& term) { return is_colour(term) && !used.contains(*term.seat()); };
  const auto shows_card = [](const TypedMove& typed) { return kind_for(typed.move.action).has_value(); };
  return std::ranges::any_of(moves, shows_card) && has(terms, is_seat_name) && has(terms, is_card_word) &&
         std::ranges::any_of(terms, is_stray);
}

bool may_correct(TermSpan line, bool is_starred, bool has_moves) {
  if (is_asked(line) || has(line, is_verb)) return false;
  const bool is_plain = !has(line, Word::Unknown, Cue::State, is_number);
  if (is_starred || has(line, Cue::Oops, Cue::Correction, Cue::Wrong))
    return has(line, is_colour) || (has_moves && is_plain && has(line, is_seat));
  // A seat that is given again, with another colour.
  const std::vector<Colour> seats = seats_in(line);
  return !has_moves && is_plain && count_in(line, is_colour) == 1 && seats.size() == 2 && seats.front() != seats.back();
}

bool may_give_points(TermSpan line) {
  return has(line, is_kind) && has(line, is_number) && !has(line, is_seat, Word::Unseen);
}

}  // namespace qalaa
