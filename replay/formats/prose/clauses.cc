#include "replay/formats/prose/grammar.h"

namespace qalaa {
namespace {

bool is_link(const Sense& term) { return term.is(Word::Break, Word::And, Word::Then, Cue::But); }

// "Tom, Sara and" may be followed by more players, and then by their verb.
bool is_list_so_far(TermSpan terms) {
  const std::size_t first = place_in(terms, is_seat);
  const auto leads = [](const Term& term) {
    return !term.is(is_verb, is_kind, Cue::Not) && (!term.is(Cue::Too) || term.arabic());
  };
  return first < terms.size() && !is_card_colour(terms, first) && std::ranges::all_of(terms.first(first), leads) &&
         has_only(terms.subspan(first), is_seat, is_link, Word::Filler, Cue::Idle);
}

bool lacks_its_target(TermSpan terms) {
  const TermSpan rest = terms.subspan(place_in(terms, Action::Attack, Action::Gift));
  // "A gift from Tom" names its giver.
  return !rest.empty() && count_in(rest, is_seat, Cue::Him, Word::Own, Word::OwnCastle) <= count_in(rest, Word::From) &&
         std::ranges::none_of(rest, &Term::has_object);
}

// Whether a clause goes on past a dash, a colon or a bracket, as "Tom and Sara: Salam" and "a Safw (foot) was lost" do.
bool runs_on(TermSpan terms, const Term& next) {
  if (is_list_so_far(terms))
    return is_seat(next) ? !has(terms, next.meaning) : !next.token->opens_bracket || is_verb(next);
  if (is_seat(next)) return lacks_its_target(terms);
  if (!terms.empty() && terms.back().is(Cue::Everybody, Cue::Others)) return !has(terms, is_verb);
  return !terms.empty() && !has(terms, is_verb) &&
         (terms.back().is(Word::Arm, Word::Foot) || next.is(Word::Arm, Word::Foot));
}

// "Ellie offered one she …" has told something, though by no verb of the game.
bool plays_one(TermSpan terms) {
  return terms.size() > 3 && terms.back().is(Cue::He) && terms[terms.size() - 2].is(Word::Card) &&
         has(terms, Word::Play);
}

// Whether a second verb is part of what the first tells: "gives a gift", "blocks the attack", "the truce is refused".
bool completes(TermSpan terms, const Term& second) {
  const auto verb = std::find_if(terms.rbegin(), terms.rend(), is_verb);
  const Term& first = *verb;
  if (second.is(Cue::FaceDown))
    return !first.is(Action::Attack, Action::Gift, Action::Develop) && !is_seat(terms.back());
  const auto names = [](const Term& term) { return is_seat(term) && !term.possessive; };
  const bool names_between = std::any_of(terms.rbegin(), verb, names);
  const bool names_nobody = std::ranges::none_of(terms, names);
  if (first.is(Action::Attack) && first.noun && names_nobody &&
      second.is(Action::Defend, Action::Hit, Cue::Take, Cue::Lose))
    return true;
  const bool is_verb_first = first.arabic() && std::none_of(verb, terms.rend(), is_seat);
  if (second.noun && (first.is(Action::Gift) ? !first.noun : !names_between || is_verb_first)) {
    switch (*second.as<Action>()) {
      case Action::Attack: return !first.is(Action::Salam, Action::Develop, Action::Gift, Cue::FaceDown);
      case Action::Truce: return !first.is(Action::Attack, Action::Salam, Action::Develop, Action::Hit, Cue::Lose);
      case Action::Gift: return first.is(Action::Gift, Cue::Take, Cue::Throw);
      case Action::Salam: return first.is(Action::Salam, Action::Pass, Cue::Throw, Cue::FaceDown);
      case Action::Defend: return first.is(Action::Defend, Cue::Throw, Cue::Take);
      default: return first.is(second.meaning, Cue::Take, Cue::Strike);
    }
  }
  return first.is(Action::Truce) && names_nobody && second.is(Action::Accept, Action::Refuse, Cue::Take);
}

// Where nothing but a second verb parts two clauses, how many of the last words go with it.
std::size_t words_of_next(TermSpan terms, const Term& verb) {
  const std::size_t end = back_over(terms, terms.size(), Word::Play, Word::Filler, Cue::Too, Cue::Be, Cue::Idle);
  if (end == 0) return 0;
  const std::size_t count = terms.size() - end;
  const Term& last = terms[end - 1];
  const TermSpan before = terms.first(end - 1);
  if (is_kind(last) && !verb.token->is_symbol && verb.is(Action::Hit, Cue::Lose, Cue::Take)) return count + 1;
  const bool is_needed = lacks_its_target(before) || !has(before, is_seat, is_kind, Cue::He) ||
                         before.back().is(Word::To, Word::From, Cue::By);
  return last.is(Cue::He) || (is_seat(last) && !is_needed) ? count + 1 : count;
}

Term mended(Term term) {
  static_cast<Sense&>(term) = *term.slip;
  term.guessed = true;
  term.has_object = ends_in_object(term);
  return term;
}

class ClauseCutter {
 public:
  std::vector<ToldClause> run(TermSpan sentence) {
    for (std::size_t index = 0; index < sentence.size(); ++index) {
      const Term& term = sentence[index];
      // A verb between two players is wanted at once, since the next verb may start a clause.
      const Sense meant = term.is(Word::Unknown) ? term.slip.value_or(term) : Sense{Word::Unknown};
      const bool is_aimed = meant.is(Action::Attack, Action::Gift) && is_at(sentence, index - 1, is_seat) &&
                            is_at(sentence, index + 1, is_seat);
      // So is one after "who", which starts a clause itself.
      const bool has_subject = is_verb(meant) && !meant.noun && is_at(sentence, index - 1, Cue::He) && !term.arabic();
      add(is_aimed || has_subject ? mended(term) : term, sentence.subspan(index + 1));
    }
    std::erase_if(clauses_, [](const ToldClause& clause) { return clause.terms.empty(); });
    return std::move(clauses_);
  }

 private:
  Terms& terms() { return clauses_.back().terms; }

  void cut(std::size_t kept = 0) {
    if (terms().size() == kept) return;
    Terms moved(terms().end() - static_cast<std::ptrdiff_t>(kept), terms().end());
    terms().resize(terms().size() - kept, terms().front());
    clauses_.push_back({.terms = std::move(moved), .is_remark = is_hedged_ || is_supposed_});
  }

  void add(const Term& term, TermSpan rest) {
    if (term.token->opens_bracket && !in_bracket_) was_supposed_ = is_supposed_;
    in_bracket_ = in_bracket_ || term.token->opens_bracket;
    if (term.gap == Gap::Pause && !runs_on(terms(), term)) {
      is_hedged_ = false;
      cut();
    }
    if (is_link(term)) {
      link(term, rest);
      return;
    }
    if (term.is(Word::Unseen, Cue::Elsewhen)) mark_joined_as_remarks();
    if (term.is(Cue::Hedge, Cue::If, Cue::Since, Cue::Not, Cue::Correction) && has(terms(), is_verb)) cut();
    if (term.is(Cue::Yes, Cue::No) && has(terms(), Action::Truce)) cut(words_of_next(terms(), term));
    if (is_verb(term) && (has(terms(), is_verb) ? !completes(terms(), term) : plays_one(terms()))) {
      cut(words_of_next(terms(), term));
      clauses_.back().joined = true;
    }
    is_hedged_ = is_hedged_ || term.is(Cue::Hedge, Cue::Since, Cue::Elsewhen);
    is_supposed_ = is_supposed_ || term.is(Cue::If);
    clauses_.back().is_remark = clauses_.back().is_remark || is_hedged_ || is_supposed_;
    if (terms().empty()) clauses_.back().is_aside = in_bracket_;
    terms().push_back(term);
    // What a bracket supposes or asks ends with it.
    if (term.last->closes_bracket && std::exchange(in_bracket_, false)) is_supposed_ = was_supposed_;
  }

  void link(const Term& term, TermSpan rest) {
    const auto next =
        std::ranges::find_if_not(rest, [](const Term& later) { return is_link(later) || later.is(Cue::Idle); });
    // In "Salam from Tom and Sara, and Ben builds", the list has ended at the comma.
    const bool has_ended = term.is(Word::Break) && next != rest.end() && has(terms(), Word::And) &&
                           (has(terms(), next->meaning) || rest.front().is(Word::And));
    if (!has_ended && clauses_.back().is_aside == in_bracket_ && !(term.is(Word::Break) && has(terms(), Cue::Too)) &&
        is_list_so_far(terms()) && next != rest.end() && next->is(is_seat, Cue::Each, Cue::Everybody) &&
        !term.is(Cue::But)) {
      terms().push_back(term);
      return;
    }
    // "Tom then builds".
    if (term.is(Word::Then) && term.gap == Gap::None &&
        (is_list_so_far(terms()) || (terms().size() == 1 && terms().front().is(Cue::He, Cue::Everybody))) &&
        next != rest.end() && !term.arabic())
      return;
    // "Wanted the base and hit a safw" may tell of a hit.
    const bool card_follows = has(rest.first(place_in(rest, is_link)), is_kind);
    if ((term.is(Word::Break) && !in_bracket_) || term.is(Cue::But) || card_follows) is_hedged_ = false;
    cut();
    if (terms().empty()) clauses_.back().is_remark = is_hedged_ || is_supposed_;
    clauses_.back().joined = clauses_.back().joined || !term.is(Word::Break);
  }

  void mark_joined_as_remarks() {
    for (std::size_t place = clauses_.size(); place-- > 0;) {
      clauses_[place].is_remark = true;
      if (!clauses_[place].joined || clauses_[place].is_aside) break;
    }
  }

  std::vector<ToldClause> clauses_ = std::vector<ToldClause>(1);
  bool is_hedged_ = false;
  bool is_supposed_ = false;
  bool was_supposed_ = false;  // Before the bracket.
  bool in_bracket_ = false;    // There a hedge outlasts a comma.
};

// Many a short word is one letter from a game word, so a slip is mended only where that word is wanted.
void mend_slips(Terms& terms) {
  const int unknown = count_in(terms, Word::Unknown);
  for (std::size_t index = 0; index < terms.size(); ++index) {
    if (!terms[index].is(Word::Unknown) || !terms[index].slip) continue;
    const Term meant = mended(terms[index]);
    const auto unmended =
        std::ranges::count_if(terms, [](const Term& term) { return term.is(Word::Unknown) && !term.slip; });
    bool is_wanted = unknown <= 2;
    if (is_verb(meant)) is_wanted = has(terms, is_verb) ? completes(terms, meant) : unmended == 0 && is_wanted;
    if (is_verb(meant) && meant.token->opens_bracket && meant.token->closes_bracket) is_wanted = false;
    if (is_kind(meant)) is_wanted = !has(terms, is_kind) && (has(terms, is_verb) || unknown == 1);
    if (is_wanted) terms[index] = meant;
  }
}

// "Tom hits, a safw" and "Tom attacks Sara (green safw)" go on with the clause before.
bool only_describes_card(const ToldClause& clause) {
  return !clause.is_remark && has(clause.terms, is_kind, Word::Slot) &&
         has_only(clause.terms, is_card_word, is_colour, is_number, Word::With, Word::Slot, Word::Filler, Word::From,
                  Word::Own, Cue::Be, Cue::Idle, Cue::Too);
}

// "Plays Salam (face down)" and "throws one (Salam)" say it twice.
bool only_says_salam(const ToldClause& clause, const ToldClause& before) {
  return !clause.joined && has_only(clause.terms, Action::Salam, Cue::FaceDown, Word::Filler, Word::Card, Cue::Idle) &&
         has(before.terms, Action::Salam, Action::Pass, Cue::Throw, Cue::FaceDown);
}

// "Tom attacks again, but this time Sara".
bool only_gives_target(const ToldClause& clause, const ToldClause& before) {
  return lacks_its_target(before.terms) &&
         count_in(before.terms, is_verb) == count_in(before.terms, Action::Attack, Action::Gift) && !clause.is_remark &&
         count_in(clause.terms, is_seat) == 1 && !has(clause.terms, is_verb, is_kind, Cue::Not, Cue::State);
}

// "Tom hits and destroys a Safw".
bool only_repeats_hit(const ToldClause& clause, const ToldClause& before) {
  const Term& first = before.terms.back();
  return clause.joined && !clause.is_remark && first.is(Action::Hit, Cue::Strike) && !first.has_object &&
         !has(before.terms, is_kind) && clause.terms.front().is(Action::Hit) && has(clause.terms, is_kind);
}

// "Accepted (by Sara)" and "destroys a Safw, but from Ben's castle".
bool only_says_who(const ToldClause& clause, const ToldClause& before) {
  const Term& verb = before.terms[place_in(before.terms, is_verb)];
  return !verb.is(Action::Attack, Action::Salam, Action::Develop, Action::Gift, Cue::Throw) && !clause.is_remark &&
         clause.terms.front().is(Cue::By, Word::From) && count_in(clause.terms, is_seat) == 1 &&
         has_only(clause.terms, is_seat, Cue::By, Word::From, Word::Castle, Word::Filler);
}

bool goes_on(const ToldClause& clause, const ToldClause& before) {
  // "Tom attacks Sara, Kasr" tells of her defence.
  const bool tells_defence = has(clause.terms, Kind::KasrFoot) && has(before.terms, Action::Attack) &&
                             !has(clause.terms, Word::With) && !clause.terms.front().token->opens_bracket;
  // "Tom refuses, and off comes her Base" tells of his hit.
  const bool tells_hit = clause.joined && has(before.terms, Action::Accept, Action::Refuse);
  return has(before.terms, is_verb) && !has(before.terms, Cue::Not) &&
         ((only_describes_card(clause) && !tells_defence && !tells_hit) || only_repeats_hit(clause, before) ||
          only_says_salam(clause, before) || only_gives_target(clause, before) || only_says_who(clause, before));
}

}  // namespace

std::vector<TermSpan> sentences_of(TermSpan terms) {
  std::vector<TermSpan> sentences;
  while (!terms.empty()) {
    const auto end = std::ranges::find(terms.subspan(1), Gap::Stop, &Term::gap);
    sentences.emplace_back(terms.begin(), end);
    terms = {end, terms.end()};
  }
  return sentences;
}

std::vector<ToldClause> clauses_of(TermSpan sentence) {
  std::vector<ToldClause> clauses;
  for (ToldClause& clause : ClauseCutter().run(sentence)) {
    mend_slips(clause.terms);
    if (clauses.empty() || !goes_on(clause, clauses.back())) {
      clauses.push_back(std::move(clause));
    } else {
      clauses.back().terms.insert(clauses.back().terms.end(), clause.terms.begin(), clause.terms.end());
    }
  }
  return clauses;
}

bool names_or_tells(const ToldClause& clause) {
  return has(clause.terms, is_seat) || (!clause.is_aside && has(clause.terms, is_verb, is_kind));
}

bool is_card_colour(TermSpan terms, std::size_t index) {
  const Term& colour = terms[index];
  if (!is_colour(colour) || colour.possessive) return false;
  // "Red Kasr" says who defended.
  if (terms.size() == 2 && terms.back().is(Kind::KasrFoot)) return false;
  if (!colour.arabic() && is_at(terms, index + 1, is_card_word) && terms[index + 1].gap == Gap::None)
    return !is_at(terms, index - 1, Word::To);
  if (is_feminine_colour(colour) && is_at(terms, index - 1, Action::Truce, Action::Defend)) return true;
  const std::size_t before = back_over(terms, index, Word::Filler) - 1;
  return is_at(terms, before, Word::With) ||
         (is_at(terms, before, is_card_word) && colour.arabic() && colour.gap == Gap::None);
}

}  // namespace qalaa
