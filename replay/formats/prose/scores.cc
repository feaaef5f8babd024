#include "replay/formats/prose/grammar.h"

namespace qalaa {
namespace {

// Not a place, as in "1st Tom 13" and "1) Tom 13", nor a margin or the number of a round.
bool is_points(TermSpan terms, std::size_t index) {
  const Term& term = terms[index];
  if (!is_number(term) || is_ordinal_word(term) || is_at(terms, index - 1, Cue::By)) return false;
  if (term.gap == Gap::None && is_at(terms, index - 1, Word::Round, Word::Table, Word::Game, Word::Move, Word::Slot))
    return false;
  if (index + 1 == terms.size()) return true;
  const Term& next = terms[index + 1];
  if (next.is(Word::Card) && next.gap == Gap::None) return false;
  if (next.token->begin == term.last->end && next.token->type == Token::Type::Word &&
      !next.is(is_seat, Word::Points, Word::And))
    return false;
  return index > 0 || next.gap == Gap::None || !is_number(terms.back());
}

// As "places: Tom 1", "tournament points" and "the result of game 1" may.
bool may_count_other_things(TermSpan sentence) {
  const TermSpan title = sentence.first(place_in(sentence, is_seat));
  const bool is_announced = has(title, Word::Result, Word::Points);
  return has(title, Word::Event, Cue::Order) || (has(title, Word::Game) && has(title, is_number)) ||
         (!is_announced && has(title, Word::Play, Word::Card, Cue::Wins, Cue::State));
}

// In "Tom x, Sara 13" and "Tom wins by 1, Sara 13", Tom has no score, and the 13 is not his too.
bool lacks_score(TermSpan sentence, std::size_t index, bool is_list_of_pairs) {
  if (!is_seat(sentence[index].slip.value_or(sentence[index]))) return false;
  const std::size_t next = index + 1 + place_in(sentence.subspan(index + 1), is_seat, is_number);
  if (is_at(sentence, next, is_number) && is_at(sentence, next - 1, Cue::By)) return true;
  return is_list_of_pairs && is_at(sentence, index + 1, Word::Unknown) && is_at(sentence, index + 2, Word::Break);
}

// Gives each number to the players before it.
void pair_up(Terms items, ToldScores& scores) {
  // "13 for Tom, 11 for Sara and Ben".
  if (is_number(items.front()) && !is_number(items.back())) std::ranges::reverse(items);
  Terms waiting;
  for (const Term& item : items) {
    if (!is_number(item)) {
      waiting.push_back(item);
      continue;
    }
    scores.has_stray_number = scores.has_stray_number || waiting.empty();
    for (const Term& player : std::exchange(waiting, {})) {
      const Claim claim{player.seat().value_or(Colour{}), *item.as<int>()};
      if (!is_seat(player)) scores.rest = claim.points;
      if (is_seat(player) && std::ranges::count(scores.claims, claim) == 0) scores.claims.push_back(claim);
    }
  }
  // "… Sara 14, and Ben the same".
  scores.has_stray_number = scores.has_stray_number || (scores.claims.size() > 2 && !waiting.empty());
}

}  // namespace

std::optional<ToldScores> scores_in(TermSpan sentence) {
  // The players and the numbers, in order; Cue::Others stands for the rest.
  Terms items;
  ToldScores scores;
  // "When we counted up" may lead into everybody's.
  const bool is_list = count_in(sentence, is_number) > 3;
  const bool is_announced = is_list && sentence.front().is(Word::Result);
  const bool is_list_of_pairs =
      count_in(sentence, is_number) + 1 == count_in(sentence, is_seat) && !has(sentence, Cue::Each, Word::And);
  for (std::size_t index = 0; index < sentence.size(); ++index) {
    Term term = sentence[index];
    if ((is_action(term) && !term.everyday && !is_answer(*term.as<Action>())) ||
        term.is(is_kind, Action::Salam, Cue::Elsewhen, Word::Unseen) || (term.is(Cue::If) && !is_list))
      return std::nullopt;
    scores.is_guess = scores.is_guess || (term.guessed && !is_minor(term)) || (is_verb(term) && !is_announced) ||
                      term.is(Word::Unknown, Word::Table, Cue::Hedge, Cue::If, Cue::Not, Cue::NotSeen);
    if (const std::optional<Colour> seat = term.slip.value_or(term).seat()) term.meaning = Named{*seat};
    if (term.is(Cue::Everybody) || (term.is(Cue::Each) && !has(sentence, is_seat))) term.meaning = Cue::Others;
    // The teller's own name may be the one that the seats have as "I".
    if (is_list && term.is(Word::Unknown) && index + 1 < sentence.size() && is_points(sentence, index + 1) &&
        (items.empty() || is_number(items.back())))
      term.meaning = Cue::Others;
    if (lacks_score(sentence, index, is_list_of_pairs)) {
      scores.has_stray_number = true;
      continue;
    }
    if (is_seat(term) || term.is(Cue::Others) || is_points(sentence, index)) items.push_back(term);
  }
  if (!has(items, is_number)) return std::nullopt;
  scores.is_guess = scores.is_guess || may_count_other_things(sentence);
  pair_up(std::move(items), scores);
  return scores;
}

}  // namespace qalaa
