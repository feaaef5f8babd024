#include "replay/formats/prose/grammar.h"

#include <array>

#include "replay/formats/text/tokens.h"

namespace qalaa {
namespace {

enum class Role : std::uint8_t { Agent, Target, Before, After };

// Whether these words lead to the one who made the move, as in "Sara got an attack from Tom" and سلام لتوم.
bool marks_doer(TermSpan words, Action action, int subjects) {
  const Term& last = words.back();
  if (last.is(Word::To)) return is_own(action) && subjects == 0;
  const bool names_attack = is_at(words, words.size() - 2, Action::Attack) && words[words.size() - 2].noun;
  return last.is(Word::From) && !is_one_of(last.typed(), {"at", "in", "في"}) && action != Action::Hit &&
         (subjects == 0 || action != Action::Attack || names_attack);
}

Role role_of(TermSpan terms, std::size_t index, std::size_t verb, Action action) {
  const Term& person = terms[index];
  if (person.is_object && index == verb + 1) return Role::Target;
  const std::size_t marker = back_over(terms, index, Word::Filler, Word::Player, Cue::Idle, Cue::Each);
  const Term* before = marker > 0 ? &terms[marker - 1] : nullptr;
  const bool is_hit = action == Action::Hit;
  // A marker before the one who takes a turn belongs to other words, as in "for Tom then attacks" and بالأول.
  const bool is_fronted = marker == index && before != nullptr && !before->everyday && terms[verb].arabic() &&
                          need_target.contains(action) && has(terms.subspan(verb), is_seat);
  const int subjects = count_in(terms.first(verb), is_seat);
  if (index < verb && takes_turn(action) && !is_fronted && (subjects == 1 || !need_target.contains(action)))
    return Role::Before;
  if (before != nullptr) {
    if (action == Action::Defend && before->is(Action::Attack)) return Role::Target;
    if (before->is(Cue::By) || (index > verb && marks_doer(terms.first(marker), action, subjects))) return Role::Agent;
    if (before->is(Word::To, Word::Against, Word::With, Word::Castle) || (is_hit && before->is(Word::From, is_kind)))
      return Role::Target;
  }
  // قلعته هو الحمراء is "his own castle, the red one".
  if (is_colour(person) && is_at(terms, back_over(terms, index, Cue::He) - 1, Word::OwnCastle) && person.arabic())
    return Role::Target;
  const bool owns_castle = is_at(terms, index + 1, Word::Castle) && !terms[index + 1].arabic();
  if ((person.possessive || owns_castle) && (is_hit || index > verb)) return Role::Target;
  return index < verb ? Role::Before : Role::After;
}

// "Sara is attacked" and "Sara loses a safw" name the one who suffers first.
bool tells_of_victim(TermSpan terms, std::size_t verb, Action action) {
  const Term& word = terms[verb];
  if (word.is(Cue::Lose) || (word.is(Cue::Take) && action == Action::Gift)) return true;
  const bool has_victim =
      need_target.contains(action) || action == Action::Hit || action == Action::Defend || is_answer(action);
  const std::size_t helper = back_over(terms, verb, Cue::Idle, Cue::Too, Word::Then) - 1;
  return has_victim && !word.arabic() && !word.noun && !word.token->folded.ends_with("ing") &&
         is_at(terms, helper, Cue::Be);
}

void place_people(TermSpan terms, std::size_t verb, Action action, Roles& roles) {
  // In "Tom offers Sara a truce", Sara comes after the verb.
  const std::size_t first = place_in(terms, is_seat);
  const std::size_t pivot = std::min(verb, first + place_in(terms.subspan(first), Word::Play));
  std::vector<Colour> before;
  std::vector<Colour> after;
  // In the order of Role.
  const std::array lists{&roles.players, &roles.targets, &before, &after};
  for (std::size_t index = 0; index < terms.size(); ++index) {
    if (!is_seat(terms[index]) || is_card_colour(terms, index)) continue;
    const Role role = role_of(terms, index, pivot, action);
    const bool is_bare_colour = role == Role::After && is_colour(terms[index]) && !before.empty();
    // A bare colour on a defence or a truce is the card's, as on a score sheet.
    if (is_bare_colour && is_reaction(action)) {
      roles.card.colour = terms[index].seat();
      roles.is_unsure = true;
      continue;
    }
    // "Develops yellow" and "attacks blue safw green" do not say whose colour it is.
    if (is_bare_colour && (action == Action::Develop || is_kind(terms[index - 1]))) roles.is_unsure = true;
    lists.at(static_cast<std::size_t>(role))->push_back(*terms[index].seat());
  }
  const Term& word = terms[verb];
  const bool is_aimed = need_target.contains(action);
  const bool points_back = word.has_object || has(terms, Cue::Him) || terms.back().is(Word::OwnCastle);
  if (tells_of_victim(terms, verb, action) || !roles.players.empty()) {
    after.insert(after.end(), before.begin(), before.end());
  } else if (word.arabic() && !before.empty() && after.size() == 1 && points_back && action != Action::Gift) {
    // سارة هاجمها توم.
    roles.players = std::exchange(after, before);
    roles.is_unsure = true;
  } else if (before.empty() && word.arabic() && !after.empty() &&
             (!is_aimed || after.size() > 1 || !roles.targets.empty() || points_back)) {
    roles.players = {after.front()};
    after.erase(after.begin());
  } else if (is_aimed && before.size() == 2 && after.empty() && roles.targets.empty() &&
             !has(terms, Word::And, Word::Break, Word::Then)) {
    // "Tom thanks Sara with a gift".
    roles.players = {before.front()};
    after = {before.back()};
    roles.is_unsure = true;
  } else {
    roles.players = before;
    // بدر أهداه أحمد may be either's gift.
    roles.is_unsure = roles.is_unsure || (word.has_object && word.typed().ends_with("ه") && is_aimed && !after.empty());
  }
  roles.targets.insert(roles.targets.end(), after.begin(), after.end());
  roles.targets.erase(std::unique(roles.targets.begin(), roles.targets.end()), roles.targets.end());
}

// "One of the two" is one.
bool follows_one_of(TermSpan terms, std::size_t index) {
  const std::size_t before = back_over(terms, index, Word::Filler, Word::Own, Word::From) - 1;
  return is_at(terms, before, Word::Card) && terms[before].everyday;
}

// "The naqshes" and "the naqsh cards" are several, and "one of his naqshes" and "another of them" are not.
bool names_several(TermSpan terms, std::size_t index) {
  const auto is_one = [](const Term& term) {
    return (term.is(Word::Card, 1) && !term.plural) || term.token->folded == "another";
  };
  return terms[index].plural && std::ranges::none_of(terms.first(index), is_one) &&
         (is_kind(terms[index]) || is_at(terms, index - 1, is_kind) || is_at(terms, index + 1, is_kind));
}

// Returns whether the number is a slot's or a round's.
bool place_number(TermSpan terms, std::size_t index, Roles& roles) {
  const int number = *terms[index].as<int>();
  const auto is_beside = [&](auto... words) {
    return is_at(terms, index - 1, words...) || is_at(terms, index + 1, words...);
  };
  if (is_beside(Word::Slot) && number >= 1 && number <= largest_castle) {
    roles.slot = static_cast<Slot>(number);
    return true;
  }
  if (is_ordinal_word(terms[index]) || follows_one_of(terms, index) ||
      is_beside(Word::Round, Word::Move, Word::Table, Word::Game))
    return true;
  roles.is_two = roles.is_two || number == 2;
  return false;
}

// Whether an odd word may say which card it was: it is near a colour or a kind, or far from every keyword.
bool may_describe_card(const Term& term) {
  const auto edits_to = [&term](auto is_wanted) { return nearest_word(*term.token, is_wanted).edits; };
  const auto is_of_card = [](const Meaning& word) { return Sense{word}.is(is_colour, is_kind); };
  const bool is_odd = term.is(Word::Unknown, Word::Round);
  if (is_odd && edits_to([](const Meaning&) { return true; }) > 1) return true;
  return (is_odd || term.slip) && !term.is(is_seat, is_kind) && edits_to(is_of_card) <= (term.arabic() ? 2 : 1);
}

void place_card(TermSpan terms, std::size_t index, std::size_t verb, Roles& roles) {
  const Term& term = terms[index];
  const std::size_t adjective = term.arabic() ? index + 1 : index - 1;
  // "Rd" is short for a round, but not before a card.
  if (adjective != verb && adjective < terms.size() && may_describe_card(terms[adjective]) &&
      (is_kind(term) || has(terms, Word::With, is_colour)))
    roles.hides_card = true;
  // The same card in the other language, or in brackets, is no second one.
  const auto translates = [&term](const Term& other) {
    return other.is(term.meaning) &&
           (other.arabic() != term.arabic() || (term.token->opens_bracket && term.last->closes_bracket));
  };
  if (is_kind(term) && std::ranges::none_of(terms.first(index), translates)) roles.kinds.push_back(*term.as<Kind>());
}

}  // namespace

Roles roles_in(TermSpan terms, std::size_t verb, Action action) {
  Roles roles;
  place_people(terms, verb, action, roles);
  for (std::size_t index = 0; index < terms.size(); ++index) {
    const Term& term = terms[index];
    if (is_card_colour(terms, index)) {
      roles.hides_card = roles.hides_card || (roles.card.colour && roles.card.colour != term.seat());
      roles.card.colour = term.seat();
    }
    if (term.is(Cue::Everybody, Cue::Others) && (!is_own(action) || is_at(terms, index - 1, Word::And)))
      roles.is_unsure = true;
    if (term.is(Word::Arm, Word::Foot)) roles.card.limb = *term.as<Word>();
    // "The last two cards are Tom's Salam and Sara's" counts them all.
    const bool counts_all = index < verb && !has(terms.first(index), is_seat) && has(terms, Cue::Be);
    if (is_number(term) && !counts_all && !place_number(terms, index, roles)) roles.is_unsure = true;
    if ((term.is(Cue::Twice) && !follows_one_of(terms, index)) || names_several(terms, index) ||
        (term.is(Cue::Each) && term.token == term.last &&
         (action == Action::Hit || (roles.players.size() == 1 && is_at(terms, index + 1, Word::Card)))))
      roles.is_two = true;
    if (is_kind(term) || term.is(Word::Card)) place_card(terms, index, verb, roles);
  }
  // Among names a colour is a card's, and an odd word beside it may be that card.
  if (has(terms, is_colour) && has(terms, is_seat_name) && has(terms, Word::Unknown) && roles.kinds.empty())
    roles.hides_card = true;
  if (!roles.kinds.empty()) roles.card.kind = roles.kinds.front();
  if (!roles.card.kind || roles.card.kind == Kind::Base) roles.card.limb.reset();
  return roles;
}

}  // namespace qalaa
