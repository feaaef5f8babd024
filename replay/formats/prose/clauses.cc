#include "replay/formats/prose/clauses.h"

#include "replay/formats/sheet/move_words.h"

namespace qalaa {
namespace {

bool is_link(const Term& term) { return term.is(Word::Break, Word::And, Word::Then, Cue::But); }
bool is_hedge(const Term& term) { return term.is(Cue::Hedge, Cue::If, Cue::Since); }
bool is_card_word(const Term& term) { return is_kind(term) || term.is(Word::Card, Word::Arm, Word::Foot); }
bool has_verb(TermSpan terms) { return std::ranges::any_of(terms, is_verb); }

// "Tom, Sara and" may be followed by more players, and then by their verb.
bool is_list_so_far(TermSpan terms) {
  const auto first = std::ranges::find_if(terms, is_seat);
  const auto fits = [](const Term& term) { return is_seat(term) || is_link(term) || term.is(Word::Filler, Cue::Idle); };
  const auto leads = [](const Term& term) {
    return !is_verb(term) && !is_kind(term) && !term.is(Cue::Not) && (!term.is(Cue::Too) || term.arabic());
  };
  return first != terms.end() && std::all_of(terms.begin(), first, leads) && std::all_of(first, terms.end(), fits);
}

bool lacks_its_target(TermSpan terms) {
  const auto verb = std::ranges::find_if(terms, [](const Term& term) { return term.is(Action::Attack, Action::Gift); });
  return verb != terms.end() && std::none_of(verb, terms.end(), [](const Term& term) {
           return is_seat(term) || term.has_object || term.is(Cue::Him, Word::Own, Word::OwnCastle);
         });
}

// Whether a clause goes on past a dash, a colon or a bracket, as "Tom and Sara: Salam" and "a Safw (foot) was lost" do.
bool runs_on(TermSpan terms, const Term& next) {
  if (is_list_so_far(terms))
    return is_seat(next) ? !has(terms, next.meaning) : !next.token->opens_bracket || is_verb(next);
  if (is_seat(next)) return lacks_its_target(terms);
  if (!terms.empty() && terms.back().is(Cue::Everybody, Cue::Others)) return !has_verb(terms);
  return !terms.empty() && !has_verb(terms) &&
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
  const bool names_between =
      std::any_of(terms.rbegin(), verb, [](const Term& term) { return is_seat(term) && !term.possessive; });
  const bool names_nobody =
      std::ranges::none_of(terms, [](const Term& term) { return is_seat(term) && !term.possessive; });
  if (first.is(Action::Attack) && first.noun && names_nobody &&
      second.is(Action::Defend, Action::Hit, Cue::Take, Cue::Lose))
    return true;
  const bool is_verb_first = first.arabic() && std::none_of(verb, terms.rend(), is_seat);
  if (second.noun && (first.is(Action::Gift) ? !first.noun : !names_between || is_verb_first)) {
    switch (*second.as<Action>()) {
      case Action::Attack: return !first.is(Action::Salam, Action::Develop, Action::Gift, Cue::Throw, Cue::FaceDown);
      case Action::Truce: return !first.is(Action::Attack, Action::Salam, Action::Develop, Action::Hit, Cue::Lose);
      case Action::Gift: return first.is(Action::Gift, Cue::Take, Cue::Throw);
      case Action::Salam: return first.is(Action::Salam, Cue::Throw, Cue::FaceDown);
      case Action::Defend: return first.is(Action::Defend, Cue::Throw, Cue::Take);
      default: return first.is(second.meaning, Cue::Take, Cue::Strike);
    }
  }
  return first.is(Action::Truce) && names_nobody && second.is(Action::Accept, Action::Refuse, Cue::Take);
}

// Where nothing but a second verb parts two clauses, how many of the last words go with it.
std::size_t words_of_next(TermSpan terms, const Term& verb) {
  std::size_t count = 0;
  while (count < terms.size() &&
         terms[terms.size() - 1 - count].is(Word::Play, Word::Filler, Cue::Too, Cue::Be, Cue::Idle))
    ++count;
  if (count == terms.size()) return 0;
  const Term& last = terms[terms.size() - 1 - count];
  const TermSpan before = terms.first(terms.size() - 1 - count);
  if (is_kind(last) && verb.is(Action::Hit, Cue::Lose, Cue::Take)) return count + 1;
  const bool lacks_its_player =
      std::ranges::none_of(before, is_seat) && std::ranges::none_of(before, is_kind) && !has(before, Cue::He);
  const bool is_needed = lacks_its_target(before) || lacks_its_player ||
                         (!before.empty() && before.back().is(Word::To, Word::From, Cue::By));
  return last.is(Cue::He) || (is_seat(last) && !is_needed) ? count + 1 : count;
}

class ClauseCutter {
 public:
  std::vector<ToldClause> run(TermSpan sentence) {
    for (std::size_t index = 0; index < sentence.size(); ++index) add(sentence[index], sentence.subspan(index + 1));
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
    if ((is_hedge(term) || term.is(Cue::Not, Cue::Correction)) && has_verb(terms())) cut();
    if (term.is(Cue::Yes, Cue::No) && has(terms(), Action::Truce)) cut(words_of_next(terms(), term));
    if (is_verb(term) && (has_verb(terms()) ? !completes(terms(), term) : plays_one(terms()))) {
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
        is_list_so_far(terms()) && next != rest.end() && (is_seat(*next) || next->is(Cue::Each, Cue::Everybody)) &&
        !term.is(Cue::But)) {
      terms().push_back(term);
      return;
    }
    // "Tom then builds".
    if (term.is(Word::Then) && term.gap == Gap::None &&
        (is_list_so_far(terms()) || (terms().size() == 1 && terms().front().is(Cue::He))) && next != rest.end() &&
        !term.arabic())
      return;
    // "Wanted the base and hit a safw" may tell of a hit.
    const bool card_follows = std::any_of(rest.begin(), std::ranges::find_if(rest, is_link), is_kind);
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
  const auto unknown = std::ranges::count_if(terms, [](const Term& term) { return term.is(Word::Unknown); });
  for (std::size_t index = 0; index < terms.size(); ++index) {
    if (!terms[index].is(Word::Unknown) || !terms[index].slip) continue;
    Term mended = terms[index];
    static_cast<Sense&>(mended) = *mended.slip;
    const auto unmended =
        std::ranges::count_if(terms, [](const Term& term) { return term.is(Word::Unknown) && !term.slip; });
    bool is_wanted = unknown <= 2;
    if (is_verb(mended)) is_wanted = has_verb(terms) ? completes(terms, mended) : unmended == 0 && is_wanted;
    if (is_verb(mended) && mended.token->opens_bracket && mended.token->closes_bracket) is_wanted = false;
    if (is_kind(mended)) is_wanted = std::ranges::none_of(terms, is_kind) && (has_verb(terms) || unknown == 1);
    mended.guessed = true;
    if (is_wanted) terms[index] = mended;
  }
}

// "Tom hits, a safw" and "Tom attacks Sara (green safw)" go on with the clause before.
bool only_describes_card(const ToldClause& clause) {
  const auto fits = [](const Term& term) {
    return is_card_word(term) || term.as<Colour>() != nullptr || is_number(term) ||
           term.is(Word::With, Word::Slot, Word::Filler, Word::From, Word::Own, Cue::Be, Cue::Idle, Cue::Too);
  };
  return !clause.is_remark && std::ranges::all_of(clause.terms, fits) &&
         (std::ranges::any_of(clause.terms, is_kind) || has(clause.terms, Word::Slot));
}

// "Plays Salam (face down)" and "throws one (Salam)" say it twice.
bool only_says_salam(const ToldClause& clause, const ToldClause& before) {
  const auto fits = [](const Term& term) {
    return term.is(Action::Salam, Cue::FaceDown, Word::Filler, Word::Card, Cue::Idle);
  };
  return !clause.joined && std::ranges::all_of(clause.terms, fits) &&
         has(before.terms, Action::Salam, Cue::Throw, Cue::FaceDown);
}

// "Tom attacks again, but this time Sara".
bool only_gives_target(const ToldClause& clause, const ToldClause& before) {
  return lacks_its_target(before.terms) && std::ranges::count_if(before.terms, is_verb) == 1 && !clause.is_remark &&
         !has_verb(clause.terms) && std::ranges::count_if(clause.terms, is_seat) == 1 &&
         std::ranges::none_of(clause.terms, is_kind) && !has(clause.terms, Cue::Not, Cue::State);
}

bool goes_on(const ToldClause& clause, const ToldClause& before) {
  // "Tom attacks Sara, Kasr" tells of her defence.
  const bool tells_defence = has(clause.terms, Kind::KasrFoot) && has(before.terms, Action::Attack) &&
                             !has(clause.terms, Word::With) && !clause.terms.front().token->opens_bracket;
  return has_verb(before.terms) && ((only_describes_card(clause) && !tells_defence) ||
                                    only_says_salam(clause, before) || only_gives_target(clause, before));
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

bool is_card_colour(TermSpan terms, std::size_t index) {
  const Term& colour = terms[index];
  if (colour.as<Colour>() == nullptr || colour.possessive) return false;
  // "Red Kasr" says who defended.
  if (terms.size() == 2 && terms.back().is(Kind::KasrFoot)) return false;
  if (!colour.arabic() && index + 1 < terms.size() && terms[index + 1].gap == Gap::None &&
      is_card_word(terms[index + 1]))
    return index == 0 || !terms[index - 1].is(Word::To);
  if (is_feminine_colour(colour) && index > 0 && terms[index - 1].is(Action::Truce, Action::Defend)) return true;
  while (index > 0 && terms[index - 1].is(Word::Filler)) --index;
  return index > 0 && (terms[index - 1].is(Word::With) ||
                       (is_card_word(terms[index - 1]) && colour.arabic() && colour.gap == Gap::None));
}

}  // namespace qalaa
