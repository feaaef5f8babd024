#include "replay/formats/prose/rounds.h"

namespace qalaa {
namespace {

bool is_ordinal(const Term& term) {
  return term.is_ordinal || (term.as<int>() != nullptr && term.token->type == Token::Type::Word && !term.everyday);
}

// Takes a list off the front, and counts it: "3-5" and "3 to 5" are all between, and "3, 4 and 5" each.
int take_list(TermSpan& terms) {
  int count = 0;
  std::optional<int> last;
  bool is_range = false;
  for (; !terms.empty(); terms = terms.subspan(1)) {
    const Term& term = terms.front();
    const int* number = term.as<int>();
    if (number == nullptr && !term.is_ordinal) {
      if (!term.is(Word::And, Word::Break, Word::To, Word::Round, Word::Move, Word::Filler, Word::From, Cue::Idle))
        break;
      is_range = term.is(Word::To);
      continue;
    }
    const bool spans = number != nullptr && last && *number > *last && (is_range || term.gap == Gap::Pause);
    count += spans ? *number - *last : 1;
    last = number == nullptr ? std::nullopt : std::optional(*number);
  }
  return count;
}

// Takes at least one word off the front.
int take_rounds(TermSpan& terms, int players) {
  const Term& term = terms.front();
  const int* number = term.as<int>();
  if (is_ordinal(term) || term.is(Word::Round)) return std::max(1, take_list(terms));
  const TermSpan rest = terms.subspan(1);
  const auto next = std::ranges::find_if_not(rest, [](const Term& later) { return later.is(Cue::Idle, Word::Filler); });
  if (number != nullptr && next != rest.end() && !next->is(Word::Round, Cue::Everybody, Action::Salam))
    return take_list(terms) / players;
  terms = rest;
  if (number == nullptr) return term.is(Cue::Twice) ? 2 : 0;
  return next == rest.end() || next->is(Action::Salam) ? *number / players : *number;
}

}  // namespace

std::optional<int> rounds_told(TermSpan sentence, int players) {
  constexpr int most_rounds = 12;
  int rounds = 0;
  while (!sentence.empty()) rounds = std::max(rounds, take_rounds(sentence, players));
  return rounds == 0 || rounds > most_rounds ? std::nullopt : std::optional(rounds);
}

std::optional<Colour> take_opener(Terms& round, Terms& next) {
  const bool is_own_clause = std::ranges::any_of(round, is_seat);
  Terms& words = is_own_clause ? round : next;
  const std::vector<Colour> seats = seats_in(words);
  const std::size_t first = place_in(words, is_seat);
  const TermSpan before = TermSpan(round).first(is_own_clause ? first : round.size());
  if (seats.empty() || seats.size() > 2 || !has(before, Cue::Everybody, Word::Round) ||
      !has(before, Action::Salam, Cue::Throw))
    return std::nullopt;
  const TermSpan rest = TermSpan(words).subspan(first + 1);
  const bool is_marked = has(words, Cue::Starts) || (first > 0 && words[first - 1].is(Word::Play)) ||
                         (seats.size() == 2 ? has(rest, Word::To) : !rest.empty() && rest.front().is(1));
  if (!is_marked || std::ranges::any_of(rest, is_verb)) return std::nullopt;
  // The round's own words end at its verb, or at "everybody".
  while (!words.empty() && (words.size() > first || !(is_verb(words.back()) || words.back().is(Cue::Everybody))))
    words.pop_back();
  return seats.front();
}

}  // namespace qalaa
