#include "replay/formats/prose/scores.h"

namespace qalaa {
namespace {

// Not a place, as in "1st Tom 13" and "1) Tom 13", nor the number of a round.
bool is_points(TermSpan terms, std::size_t index) {
  const Term& term = terms[index];
  if (term.as<int>() == nullptr || (term.token->type == Token::Type::Word && !term.everyday)) return false;
  if (index > 0 && term.gap == Gap::None &&
      terms[index - 1].is(Word::Round, Word::Table, Word::Game, Word::Move, Word::Slot))
    return false;
  if (index + 1 == terms.size()) return true;
  const Term& next = terms[index + 1];
  if (next.is(Word::Card) && next.gap == Gap::None) return false;
  if (next.token->begin == term.last->end && next.token->type == Token::Type::Word && !is_seat(next) &&
      !next.is(Word::Points, Word::And))
    return false;
  return index > 0 || next.gap == Gap::None || terms.back().as<int>() == nullptr;
}

std::optional<Colour> scorer_of(const Term& term) { return term.slip ? Piece{*term.slip}.seat() : term.seat(); }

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
}

}  // namespace

std::optional<ToldScores> scores_in(TermSpan sentence) {
  // The players and the numbers, in order; Cue::Others stands for the rest.
  Terms items;
  ToldScores scores;
  // "When we counted up" may lead into everybody's.
  const bool is_list = std::ranges::count_if(sentence, is_number) > 3;
  for (std::size_t index = 0; index < sentence.size(); ++index) {
    Term term = sentence[index];
    if ((term.as<Action>() != nullptr && !term.everyday && !is_answer(*term.as<Action>())) || is_kind(term) ||
        term.is(Action::Salam, Cue::Elsewhen, Word::Unseen) || (term.is(Cue::If) && !is_list))
      return std::nullopt;
    scores.is_guess = scores.is_guess || term.guessed || is_verb(term) ||
                      term.is(Word::Unknown, Cue::Hedge, Cue::If, Cue::Not, Cue::NotSeen);
    if (const std::optional<Colour> seat = scorer_of(term)) term.meaning = Named{*seat};
    if (term.is(Cue::Everybody) || (term.is(Cue::Each) && std::ranges::none_of(sentence, is_seat)))
      term.meaning = Cue::Others;
    // The teller's own name may be the one that the seats have as "I".
    if (is_list && term.is(Word::Unknown) && index + 1 < sentence.size() && is_points(sentence, index + 1) &&
        (items.empty() || is_number(items.back())))
      term.meaning = Cue::Others;
    if (is_seat(term) || term.is(Cue::Others) || is_points(sentence, index)) items.push_back(term);
  }
  if (std::ranges::none_of(items, is_number)) return std::nullopt;
  pair_up(std::move(items), scores);
  return scores;
}

}  // namespace qalaa
