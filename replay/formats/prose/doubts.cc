#include "replay/formats/prose/doubts.h"

namespace qalaa {
namespace {

bool follows_hit(const Surroundings& around) {
  return !around.before.empty() && around.before.back().move.action == Action::Hit;
}

// A clause that is left out may tell of a foul that a complete game keeps no trace of. These are the kinds.

// "…, but the card was green".
bool may_change_colour(TermSpan terms, const Surroundings& around) {
  const auto shows_card = [](const TypedMove& typed) { return kind_for(typed.move.action).has_value(); };
  const auto earlier = std::find_if(around.before.rbegin(), around.before.rend(), shows_card);
  const auto later = std::ranges::find_if(around.after, shows_card);
  if (earlier == around.before.rend() && later == around.after.end()) return false;
  const Move& move = (earlier == around.before.rend() ? *later : *earlier).move;
  // Its castle was taken from its card, and these words may name another.
  if (need_target.contains(move.action) && !move.castle && around.shares_sentence && has(terms, is_seat)) return true;
  const auto is_other = [&](const Term& term) {
    const bool is_needed = !is_reaction(move.action) && term.is(move.castle.value_or(move.player));
    return is_colour(term) && !is_needed && !(&term == terms.data() && term.is(move.player));
  };
  // Among players who go by their names, a colour is a card's.
  return std::ranges::any_of(terms, is_other) && !has(terms, Cue::State) &&
         (has(terms, is_card_word, Cue::Not, Cue::Be) || (has(terms, Cue::He) && has(terms, Word::Play)) ||
          (around.shares_sentence && has(around.sentence, is_seat_name)));
}

// "Gave her a gift, which was a Kasr". After an attack, a card is the one aimed at, or the one that was lacking.
bool may_change_kind(TermSpan terms, const Surroundings& around) {
  const Action action = around.before.empty() ? Action::Attack : around.before.back().move.action;
  const std::optional<Kind> usual = action == Action::Attack ? std::nullopt : kind_for(action);
  const auto is_other = [usual](const Term& term) {
    return is_kind(term) && foot_of(*term.as<Kind>()) != foot_of(*usual);
  };
  return usual && around.shares_sentence && !has(terms, is_seat_name, is_verb) &&
         std::ranges::any_of(terms.first(place_in(terms, Cue::Not, Cue::Hedge)), is_other);
}

// "… and the other one too", "… and its twin", and the card in "hits what he thought was the base, a safw".
bool may_add_card(const ToldClause& clause, const Surroundings& around) {
  const TermSpan terms = clause.terms;
  const bool is_beside_bare_hit = (!around.before.empty() && is_bare_hit(around.before.back())) ||
                                  (!around.after.empty() && is_bare_hit(around.after.front()));
  if (is_beside_bare_hit && has(terms, is_kind, 2)) return true;
  if (!follows_hit(around)) return false;
  // "One naqsh after another".
  if (clause.is_remark)
    return terms.front().is(Cue::Since) && !has(terms, is_seat, Cue::Hedge, Cue::Not) &&
           (has(terms, Kind::Base, Kind::NaqshFoot, Kind::SafwFoot) || says_more(terms));
  const auto is_unknown = [](const Term& term) { return term.is(Word::Unknown) || term.guessed; };
  if (clause.joined && !has(terms, is_seat, Cue::Everybody) && std::ranges::any_of(terms, is_unknown)) return true;
  return !is_seat(terms.front()) && count_in(terms, is_seat) < 2 &&
         (((says_more(terms) || has(terms, Cue::Twice, Cue::Each)) &&
           !has(terms, Word::Round, Word::Move, Word::Game)) ||
          (clause.joined && has(terms, is_kind, Word::Card, Cue::Too)));
}

// "Tom attacks Ben and Sara", "gives Ben and Sara a gift".
bool may_add_target(const ToldClause& clause, const Surroundings& around) {
  return clause.joined && around.shares_sentence && around.after.empty() && has(clause.terms, is_seat) &&
         has_only(clause.terms, is_seat, Word::To, Word::Filler, Word::Card, Action::Gift) && !around.before.empty() &&
         need_target.contains(around.before.back().move.action);
}

// "Ben reaches over and flips a safw".
bool may_name_hitter(TermSpan terms, const Surroundings& around) {
  const auto is_onlooker = [&around](Colour seat) { return around.onlookers.contains(seat); };
  return !has(terms, Cue::Not) && std::ranges::any_of(seats_in(terms), is_onlooker);
}

// A Kasr just after a hit, or a castle's card just after the attack was stopped, unless it is asked.
// Unless its player is named too, it may also be supposed, or of another time.
bool may_tell_late_move(TermSpan sentence, const Position& before, std::span<const TypedMove> moves) {
  const AttackState state = before.attack_state();
  const Action late = state == AttackState::Hit ? Action::Defend : Action::Hit;
  const auto goes_on = [late](const TypedMove& typed) {
    return takes_turn(typed.move.action) || typed.move.action == late;
  };
  if (state == AttackState::None || state == AttackState::Open || std::ranges::any_of(moves, goes_on) ||
      sentence.back().is(Word::Unseen))
    return false;
  // A name may have been taken for the word that it also is, and كسر for a verb.
  const bool has_name = std::ranges::any_of(sentence, [](const Term& term) { return is_seat(term) || term.other; });
  const auto is_kasr = [](const Term& term) { return term.is(Kind::KasrFoot) || term.token->folded == "كسر"; };
  const bool is_hit = late == Action::Hit;
  const bool has_card =
      is_hit ? has(sentence, Kind::Base, Kind::NaqshFoot, Kind::SafwFoot) : std::ranges::any_of(sentence, is_kasr);
  if (has_card && has(sentence, Named{is_hit ? before.attack().attacker : before.attack().castle})) return true;
  const int signs =
      int{has_card} + int{has_name} + int{has(sentence, Action::Defend, is_hit ? Action::Defend : Action::Hit)};
  return signs > 1 && (has_card || !is_hit) && !sentence.front().is(Cue::If, Cue::Hedge) &&
         !has(sentence, Cue::Elsewhen);
}

}  // namespace

void Doubts::raise(Doubt level, std::optional<Problem> reason) {
  if (level < level_ || (level == level_ && reason_)) return;
  level_ = level;
  reason_ = std::move(reason);
}

void Doubts::weigh_words(TermSpan terms) {
  for (const Term& term : terms) {
    if (is_passed_over(term)) raise(Doubt::Real, Problem{"told.passed-over"_msg, {{"word", term.wording}}});
    if (term.guessed)
      raise(term.slip && term.narrates ? Doubt::Slight : Doubt::Real,
            term.slip ? lexicon_->unknown(*term.token) : Problem{"words.two-readings"_msg});
    if (term.is(Cue::Oops, Cue::Correction, Word::Undo))
      raise(Doubt::Real, Problem{"told.unsure"_msg, {{"word", term.wording}}});
    if (term.is(Cue::Wrong)) raise(Doubt::Grave, Problem{"told.unsure"_msg, {{"word", term.wording}}});
  }
}

void Doubts::weigh_sentence(TermSpan sentence, const Position& before, std::span<const TypedMove> moves) {
  if (may_tell_late_move(sentence, before, moves)) raise(Doubt::Grave, reason_);
}

void Doubts::weigh_unread(const ToldClause& clause, const Surroundings& around) {
  const bool has_moved = around.shares_sentence;
  const TermSpan terms = clause.terms;
  const auto unknown =
      std::ranges::find_if(terms, [](const Term& term) { return term.is(Word::Unknown) || term.guessed; });
  const std::size_t mark = place_in(terms, Cue::Hedge, Cue::If, Cue::Since, Cue::Elsewhen, Cue::Not, Cue::Wrong,
                                    Cue::Correction, Cue::Oops, Word::Unseen);
  Problem problem{"words.no-action"_msg};
  if (unknown != terms.end())
    problem = unknown->shared ? Problem{"words.shared-name"_msg, {{"name", unknown->typed()}}}
                              : lexicon_->unknown(*unknown->token);
  if (mark < terms.size()) problem = {"told.unsure"_msg, {{"word", terms[mark].wording}}};
  const bool has_game_word =
      has(terms, is_verb, is_kind, Word::Undo, Cue::Correction) || std::ranges::any_of(terms, &Term::shared);
  const bool aims_card = count_in(terms, is_seat) > 1 && has(terms, Word::Card, Word::To);
  // The verb of a round may have been lost.
  const bool lists_players = !has_moved && count_in(around.sentence, is_seat) > 1 &&
                             has_only(terms, is_seat, Word::Break, Word::And, Word::Then);
  const bool has_seat = has(terms, is_seat, Cue::Everybody);
  const bool is_odd = unknown != terms.end() || mark < terms.size();
  const bool goes_on_from_hit = follows_hit(around) && clause.joined && !has_seat;
  // "Wrong colour" speaks of a card wherever it stands.
  if ((!clause.is_remark && count_in(terms, Cue::Wrong) > (has_moved ? 0 : 1)) || may_change_colour(terms, around) ||
      may_change_kind(terms, around) || may_add_card(clause, around) || may_add_target(clause, around) ||
      (has(terms, Cue::Swaps) && count_in(terms, is_seat) > 1) || may_name_hitter(terms, around)) {
    raise(Doubt::Grave, std::move(problem));
  } else if (has_game_word || aims_card || lists_players || goes_on_from_hit ||
             ((has_only(terms, is_seat) || std::ranges::all_of(terms, &Term::adds)) && !has_moved) ||
             (is_odd && (has_moved || (has_seat && unknown != terms.end()))) || (has(terms, is_colour) && has_moved)) {
    raise(Doubt::Real, std::move(problem));
  } else if (is_odd || has_seat || has(terms, Cue::Yes, Cue::No, Cue::Too, Word::Card)) {
    raise(Doubt::Slight, std::move(problem));
  }
}

void Leeways::end_clause(TermSpan terms, std::size_t moves) {
  for (const Term& term : terms) {
    // A mended slip has only one meaning, and a word that is passed over changes none of the others.
    const bool only_leads = term.narrates || (term.is(Word::Play) && !has(TermSpan(terms.data(), &term), is_verb));
    if ((term.guessed && !only_leads) || is_passed_over(term)) widen(Leeway::NoMove);
    if (term.guessed && !term.slip) widen(term.is(is_verb, is_kind) ? Leeway::AnyMove : Leeway::OtherPlayers);
    if (term.is(Cue::Oops, Cue::Correction, Cue::Wrong, Word::Undo)) widen_all(Leeway::AnyMove);
  }
  // A list of names is a remark as a whole, or not at all.
  if (moves > of_each_.size() + 2 && of_clause_ == Leeway::NoMove) of_clause_ = Leeway::None;
  if (moves == 0) return;
  if (moves <= of_each_.size()) of_each_[moves - 1] = std::max(of_each_[moves - 1], of_clause_);
  of_each_.resize(moves, std::exchange(of_clause_, Leeway::None));
}

std::vector<Leeway> Leeways::of_moves() const {
  std::vector<Leeway> all = of_each_;
  for (Leeway& own : all) own = std::max(own, of_all_);
  return all;
}

}  // namespace qalaa
