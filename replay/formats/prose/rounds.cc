#include "replay/formats/prose/grammar.h"

namespace qalaa {
namespace {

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
  if (term.is_ordinal || is_ordinal_word(term) || term.is(Word::Round)) return std::max(1, take_list(terms));
  const TermSpan rest = terms.subspan(1);
  // "Five: everybody Salam" names its round.
  if (number != nullptr && !rest.empty() && rest.front().gap == Gap::Pause && !is_number(rest.front())) {
    terms = rest;
    return 0;
  }
  const auto next = std::ranges::find_if_not(rest, [](const Term& later) { return later.is(Cue::Idle, Word::Filler); });
  if (number != nullptr && next != rest.end() && !next->is(Word::Round, Cue::Everybody, Action::Salam))
    return take_list(terms) / players;
  terms = rest;
  if (number == nullptr) return term.is(Cue::Twice) ? 2 : 0;
  return next == rest.end() || next->is(Action::Salam) ? *number / players : *number;
}

// The words are those of the round's own clause, or of the next.
std::optional<Colour> take_opener_from(Terms& words, TermSpan round) {
  const std::vector<Colour> seats = seats_in(words);
  const std::size_t first = place_in(words, is_seat);
  const TermSpan before = round.first(place_in(round, is_seat));
  if (seats.empty() || seats.size() > 2 || !has(before, Cue::Everybody, Word::Round) ||
      !has(before, Action::Salam, Cue::Throw))
    return std::nullopt;
  const TermSpan rest = TermSpan(words).subspan(first + 1);
  const bool is_marked = has(words, Cue::Starts) || is_at(words, first - 1, Word::Play) ||
                         (seats.size() == 2 ? has(rest, Word::To) : is_at(rest, 0, 1));
  if (!is_marked || has(rest, is_verb)) return std::nullopt;
  // The round's own words end at its verb, or at "everybody".
  while (!words.empty() && (words.size() > first || !words.back().is(is_verb, Cue::Everybody))) words.pop_back();
  return seats.front();
}

}  // namespace

std::optional<int> rounds_told(TermSpan sentence, int players) {
  constexpr int most_rounds = 12;
  int rounds = 0;
  while (!sentence.empty()) rounds = std::max(rounds, take_rounds(sentence, players));
  return rounds == 0 || rounds > most_rounds ? std::nullopt : std::optional(rounds);
}

std::optional<Colour> take_opener(std::vector<ToldClause>& clauses) {
  std::optional<Colour> opener;
  for (auto clause = clauses.begin(); clause != clauses.end() && !opener; ++clause) {
    const auto next = std::find_if(clause + 1, clauses.end(), names_or_tells);
    const bool is_own_clause = has(clause->terms, is_seat) || next == clauses.end();
    opener = take_opener_from(is_own_clause ? clause->terms : next->terms, clause->terms);
  }
  std::erase_if(clauses, [](const ToldClause& clause) { return clause.terms.empty(); });
  return opener;
}

}  // namespace qalaa
