#include "replay/formats/prose/doubts.h"

namespace qalaa {
namespace {

bool is_foreign(const Term& term) { return term.is(Word::Unknown) || term.guessed; }

// Whether the words have nothing to talk about but the game.
bool is_bare(TermSpan terms) {
  return std::ranges::all_of(terms, [](const Term& term) {
    return term.adds || term.is_ordinal ||
           term.is(is_seat, is_card_word, is_narration, 2, Word::With, Word::To, Word::From, Word::Castle, Word::Own,
                   Word::OwnCastle, Word::Filler, Word::And, Word::Then, Word::Break, Word::Play, Word::Hand,
                   Action::Gift, Cue::Take, Cue::Be, Cue::By, Cue::But, Cue::Too, Cue::Twice, Cue::He, Cue::Him);
  });
}

// "It was red", "with a Kasr", "not a Kasr after all". Among players who go by their names, a colour is a card's.
bool names_another_card(TermSpan terms, const Surroundings& around) {
  const Move last = around.before.empty() ? Move{.action = Action::Pass} : around.before.back();
  const std::optional<Kind> shown = last.card ? last.card->kind : kind_for(last.action);
  const auto is_news = [&](const Term& term) {
    if (is_colour(term)) return !term.guessed && (around.has_names || has(terms, is_card_word, Cue::Be));
    const bool is_shown = shown && term.is(foot_of(*shown));
    const bool is_denied = has(TermSpan(terms.data(), &term), Cue::Not);
    return is_kind(term) && (is_denied ? is_shown && !has(terms, is_seat, is_verb) : !is_shown);
  };
  const bool lacks_card = around.next && around.next->action == Action::Hit && !around.next->card;
  return (std::ranges::any_of(terms, is_news) && !has(terms, Cue::State)) || (lacks_card && has(terms, is_kind, 2));
}

// One who has no part in the moves on either side, other than as their castle.
bool names_another_player(TermSpan terms, const Surroundings& around) {
  ColourSet named;
  for (const Colour seat : seats_in(terms)) named.insert(seat);
  for (const Move& move : around.before) named = named - ColourSet{move.castle.value_or(around.before.back().player)};
  if (!around.before.empty()) named.set(around.before.back().player, false);
  if (around.next) named = named - ColourSet{around.next->player, around.next->castle.value_or(around.next->player)};
  return !named.empty() && !has(terms, Cue::Not);
}

// "… and its twin", "Sara goes again", "Tom had seven cards".
bool tells_of_more(const ToldClause& clause, const Surroundings& around) {
  const TermSpan terms = clause.terms;
  const bool adds = (says_more(terms) || has(terms, Cue::Twice, Cue::Too)) && !has(terms, Word::Round, Word::Game);
  if (around.ends_hit && !has(terms, is_seat, Cue::Everybody, Cue::Not))
    return (adds && (says_more(terms) || !has(terms, Word::Unknown))) || has(terms, is_kind) ||
           (has(terms, Cue::Each) && !clause.joined) ||
           (clause.joined && (has(terms, Word::Card) || std::ranges::any_of(terms, is_foreign)));
  // "The third" alone heads a round.
  if (terms.size() == 1 && !terms[0].adds && says_more(terms)) return false;
  const std::size_t count = place_in(terms, is_number);
  const bool counts_cards = is_at(terms, count + 1, Word::Card) && has(terms, is_seat) && is_bare(terms.first(count));
  return !around.next && (counts_cards || (adds && is_bare(around.shares_sentence ? terms : around.sentence)));
}

// A whole game and its result show that each card was played or hit, but not its colour, who hit it, or a card too
// many. So words that name what the moves beside them do not are chatter only if something shows it: the mark of a
// question, a wish or a memory or, in a sentence with no move, a word that has nothing to do with the game.
bool may_hide_foul(const ToldClause& clause, const Surroundings& around) {
  const TermSpan terms = clause.terms;
  const bool is_beside_hit = around.next ? around.next->action == Action::Hit : around.ends_hit;
  if ((has(terms, Cue::Swaps) && count_in(terms, is_seat) > 1) ||
      (is_beside_hit && names_another_player(terms, around)))
    return true;
  const bool is_marked = has(around.sentence, Cue::Hedge, Cue::If, Cue::Elsewhen, Word::Unseen);
  if (is_marked && (clause.is_remark || !around.shares_sentence)) return false;
  if (count_in(terms, Cue::Wrong) > (around.shares_sentence || has(terms, is_seat) ? 0 : 1)) return true;
  if (!around.shares_sentence && (around.before.empty() || std::ranges::any_of(around.sentence, is_foreign)))
    return false;
  const bool goes_on = around.shares_sentence || (clause.joined && terms.size() == 1) ||
                       has(terms, Word::Card, Word::Castle) || terms.back().possessive;
  return names_another_card(terms, around) || tells_of_more(clause, around) ||
         (goes_on && is_bare(terms) && names_another_player(terms, around));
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
  const bool has_player = has(sentence, Named{is_hit ? before.attack().attacker : before.attack().castle}) ||
                          std::ranges::any_of(sentence, [](const Term& term) { return term.other && !is_seat(term); });
  if (has_card && has_player) return true;
  const int signs =
      int{has_card} + int{has_name} + int{has(sentence, Action::Defend, is_hit ? Action::Defend : Action::Hit)};
  return signs > 1 && (has_card || !is_hit) && !sentence.front().is(Cue::If, Cue::Hedge) &&
         (!has(sentence, Cue::Elsewhen) || (has_player && has(sentence, Action::Hit, Cue::Strike)));
}

}  // namespace

void Doubts::raise(Doubt level, std::optional<Problem> reason) {
  if (level < level_ || (level == level_ && reason_)) return;
  level_ = level;
  reason_ = std::move(reason);
}

void Doubts::weigh_words(TermSpan terms, bool has_foul) {
  for (const Term& term : terms) {
    if (is_passed_over(term)) raise(Doubt::Real, Problem{"told.passed-over"_msg, {{"word", term.wording}}});
    if (term.guessed)
      raise(term.slip && term.narrates ? Doubt::Slight : Doubt::Real,
            term.slip ? lexicon_->unknown(*term.token) : Problem{"words.two-readings"_msg});
    if (term.is(Cue::Oops, Cue::Correction, Word::Undo) || (term.is(Cue::Wrong) && !has_foul))
      raise(term.is(Cue::Wrong) ? Doubt::Grave : Doubt::Real, Problem{"told.unsure"_msg, {{"word", term.wording}}});
  }
}

void Doubts::weigh_sentence(TermSpan sentence, const Position& before, std::span<const TypedMove> moves) {
  if (may_tell_late_move(sentence, before, moves)) raise(Doubt::Grave, reason_);
}

void Doubts::weigh_unread(const ToldClause& clause, const Surroundings& around) {
  const bool has_moved = around.shares_sentence;
  const TermSpan terms = clause.terms;
  const auto unknown = std::ranges::find_if(terms, is_foreign);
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
  const bool goes_on_from_hit = around.ends_hit && clause.joined && !has_seat;
  if (may_hide_foul(clause, around)) {
    raise(Doubt::Grave, std::move(problem));
  } else if (has_game_word || aims_card || lists_players || goes_on_from_hit ||
             ((has_only(terms, is_seat) || std::ranges::all_of(terms, &Term::adds)) && !has_moved) ||
             (is_odd && (has_moved || (has_seat && unknown != terms.end()))) ||
             (has_moved && (has(terms, is_colour) || (clause.is_aside && has(terms, is_number))))) {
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
    if (term.is(Cue::Oops, Cue::Correction, Word::Undo)) widen_all(Leeway::AnyMove);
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
