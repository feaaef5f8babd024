#include "replay/formats/prose/doubts.h"

namespace qalaa {

void Doubts::raise(Doubt level, std::optional<Problem> reason) {
  if (level < level_ || (level == level_ && reason_)) return;
  level_ = level;
  reason_ = std::move(reason);
}

void Doubts::weigh_words(TermSpan terms) {
  for (const Term& term : terms) {
    if (term.is(Word::Unknown)) raise(Doubt::Real, Problem{"told.passed-over"_msg, {{"word", term.typed()}}});
    if (term.guessed)
      raise(Doubt::Real, term.slip ? lexicon_->unknown(*term.token) : Problem{"words.two-readings"_msg});
    if (term.is(Cue::Oops, Cue::Correction, Word::Undo))
      raise(Doubt::Real, Problem{"told.unsure"_msg, {{"word", term.typed()}}});
    if (term.is(Cue::Wrong)) raise(Doubt::Grave, Problem{"told.unsure"_msg, {{"word", term.typed()}}});
  }
}

void Doubts::weigh_unread(const ToldClause& clause, const TypedMove* last, bool follows_move) {
  const bool has_moved = last != nullptr;
  const TermSpan terms = clause.terms;
  const auto unknown =
      std::ranges::find_if(terms, [](const Term& term) { return term.is(Word::Unknown) || term.guessed; });
  const std::size_t mark = place_in(terms, Cue::Hedge, Cue::If, Cue::Since, Cue::Elsewhen, Cue::Not, Cue::Wrong,
                                    Cue::Correction, Cue::Oops, Word::Unseen);
  Problem problem{"words.no-action"_msg};
  if (unknown != terms.end())
    problem = unknown->shared ? Problem{"words.shared-name"_msg, {{"name", unknown->typed()}}}
                              : lexicon_->unknown(*unknown->token);
  if (mark < terms.size()) problem = {"told.unsure"_msg, {{"word", terms[mark].typed()}}};
  const bool has_colour = has(terms, is_colour);
  const bool has_game_word =
      has(terms, is_verb, is_kind, Word::Undo, Cue::Correction) || std::ranges::any_of(terms, &Term::shared);
  const bool has_seat = has(terms, is_seat);
  const bool is_odd = unknown != terms.end() || mark < terms.size();
  // "…, but the card was green", and "… and the other one too" after a hit.
  const bool adds_card = has_moved && follows_move && last->move.action == Action::Hit &&
                         ((clause.joined && !has_seat && has(terms, Cue::Too, Cue::Twice, Cue::Each)) ||
                          (has(terms, is_kind) && ((clause.joined && !has_seat) || !last->kind_hit)));
  if (has_moved && !clause.is_remark &&
      (has(terms, Cue::Wrong) || adds_card ||
       (follows_move && has_colour && has(terms, Word::Card, Cue::Not, Cue::Be) && !has(terms, Cue::State)))) {
    raise(Doubt::Grave, std::move(problem));
  } else if (has_game_word || (has_only(terms, is_seat) && !has_moved) ||
             (is_odd && (has_moved || (has_seat && unknown != terms.end()))) || (has_colour && has_moved)) {
    raise(Doubt::Real, std::move(problem));
  } else if (is_odd || has_seat || has(terms, Cue::Yes, Cue::No, Cue::Too, Word::Card)) {
    raise(Doubt::Slight, std::move(problem));
  }
}

}  // namespace qalaa
