#include "replay/formats/prose/grammar.h"

namespace qalaa {
namespace {

bool names_a_card(TermSpan terms) { return has(terms, is_kind, Word::Card, Word::Slot, Word::Foot); }

class DeedFinder {
 public:
  DeedFinder(const Position& position, bool follows_move, std::optional<Action> last_reaction)
      : position_(position), follows_move_(follows_move), last_reaction_(last_reaction) {}

  std::optional<Deed> deed_in(TermSpan terms) const {
    const std::size_t verb = place_in(terms, is_verb);
    if (verb == terms.size() ||
        (terms[verb].is(Cue::Throw) && has(terms, Kind::KasrFoot) && !has(terms, Cue::FaceDown, Action::Salam)))
      return deed_without_verb(terms);
    for (const Action answer : {Action::Refuse, Action::Accept}) {
      if (has(terms, answer) && !has(terms, Action::Gift))
        return Deed{answer, place_in(terms, answer), !position_.offer()};
    }
    // With no attack to stop, "peace" may be a Salam.
    if (has(terms, Action::Truce))
      return Deed{has(terms, Cue::Take) || (has(terms, Cue::Yes) && position_.offer()) ? Action::Accept : Action::Truce,
                  verb, !is_open() && terms[verb].everyday};
    // هدت is both "gave" and "knocked down".
    if (terms[verb].is(Action::Gift) && terms[verb].everyday && is_open() && has(terms, is_kind) &&
        !has(terms, is_seat))
      return Deed{Action::Hit, verb, true};
    // "Asks for a truce, and he gives it to her".
    const bool names_gift =
        std::ranges::any_of(terms, [](const Term& term) { return term.noun || is_card_word(term); });
    if (terms[verb].is(Action::Gift) && position_.offer() && follows_move_ && !names_gift &&
        count_in(terms, is_seat) == count_in(terms, Named{attack().attacker}))
      return Deed{Action::Accept, verb, true};
    if (has(terms, Action::Gift)) return Deed{Action::Gift, verb, has(terms, Action::Accept, Action::Refuse)};
    for (const Action action : {Action::Defend, Action::Salam, Action::Develop}) {
      const std::size_t word = place_in(terms, action);
      if (word == terms.size()) continue;
      const bool may_be_hit = action == Action::Salam && is_open() && names_a_card(terms) && !has(terms, Word::Card);
      if (!may_be_hit || terms[word].noun) return Deed{action, word, has(terms, Action::Pass)};
      // "Attacks Sara and bins a Safw".
      return Deed{follows_move_ && !has(terms, is_seat, Cue::He) ? Action::Hit : action, word, true};
    }
    return blow_in(terms, verb);
  }

 private:
  bool is_open() const { return position_.attack_state() == AttackState::Open; }
  const Attack& attack() const { return position_.attack(); }

  // Whether the last attack's player goes on against the same castle: "Sara defends, Tom hits her castle".
  bool presses_attack(TermSpan terms) const {
    if (position_.attack_state() == AttackState::None) return false;
    const std::vector<Colour> seats = seats_in(terms);
    if (seats.empty()) return follows_move_ && position_.attack_state() == AttackState::Hit && !has(terms, Cue::He);
    return seats == std::vector{attack().attacker} || seats == std::vector{attack().attacker, attack().castle};
  }

  // `is_plain` says that the verb can mean little else.
  bool tells_hit(TermSpan terms, bool is_plain) const {
    if (is_open() ? is_plain || has(terms, Cue::NotSeen) : is_plain && presses_attack(terms)) return true;
    return names_a_card(terms) && (is_plain || position_.attack_state() != AttackState::None || has(terms, is_kind));
  }

  // «راح على تركي نقش» is what Turki lost.
  bool tells_loss(TermSpan terms, const Term& verb) const {
    return verb.is(Action::Attack) && verb.everyday && verb.arabic() && is_open() && follows_move_ &&
           seats_in(terms) == std::vector{attack().castle} && is_kind(terms.back()) && !has(terms, Word::With);
  }

  // A hit or an attack, which share their verbs.
  std::optional<Deed> blow_in(TermSpan terms, std::size_t verb) const {
    const std::size_t hit = place_in(terms, Action::Hit, Cue::Take, Cue::Lose, Cue::Strike);
    if (hit < terms.size()) {
      const bool is_plain = terms[hit].is(Cue::Strike) || !terms[hit].everyday;
      // "She turned out to have a Kasr".
      if (has(terms, Kind::KasrFoot) && terms[hit].everyday && count_in(terms, is_kind) == 1 &&
          position_.rules().set_up.copies(Kind::KasrFoot) == 0)
        return is_open() || has(terms, is_seat) ? std::optional(Deed{Action::Defend, hit, true}) : std::nullopt;
      // The truce that is on offer is a Naqsh too.
      if (terms[hit].is(Cue::Take) && position_.offer() && has(terms, Kind::NaqshFoot) && !has(terms, Word::From))
        return Deed{Action::Accept, hit, true};
      if (tells_hit(terms, is_plain)) return Deed{Action::Hit, hit};
      if (is_plain && (has(terms.subspan(hit), is_seat) || has(terms, Cue::Him)))
        return Deed{Action::Attack, hit, true};
      if (terms[hit].is(Cue::Take) && position_.offer()) return Deed{Action::Accept, hit};
      if (!has(terms, Action::Attack) || (is_plain && terms[hit].is(Action::Hit)))
        return is_plain ? std::optional(Deed{Action::Hit, hit, true}) : std::nullopt;
    }
    return deed_of_other_verb(terms, verb);
  }

  // An attack, a pass or a card thrown away.
  Deed deed_of_other_verb(TermSpan terms, std::size_t verb) const {
    const bool has_card = names_a_card(terms);
    if (tells_loss(terms, terms[verb])) return Deed{Action::Hit, verb, true};
    // "Meets the attack with a Kasr".
    if (terms[verb].noun && is_open() && has(terms, Kind::KasrFoot)) return Deed{Action::Defend, verb, true};
    if (has(terms, Action::Attack)) return Deed{Action::Attack, place_in(terms, Action::Attack)};
    if (has(terms, Action::Pass)) return Deed{has_card ? Action::Gift : Action::Pass, verb, has_card};
    return Deed{Action::Salam, verb, !has(terms, Cue::FaceDown) && has(terms, is_kind)};
  }

  // "Says yes", "plays a kasr", "adds to his castle"; or a card beside a verb that is not known.
  std::optional<Deed> deed_without_verb(TermSpan terms) const {
    const std::size_t verb =
        std::min(place_in(terms, Word::Play, Cue::Throw, Word::Unknown, is_kind), terms.size() - 1);
    const bool is_odd = has(terms, Word::Unknown);
    const bool is_played = has(terms, Word::Play, Cue::Throw);
    if (position_.offer() && has(terms, Cue::Yes, Cue::No) && !is_odd &&
        (is_played || has(terms, is_seat, Cue::He) || follows_move_))
      return Deed{has(terms, Cue::No) ? Action::Refuse : Action::Accept, place_in(terms, Cue::Yes, Cue::No)};
    if (!has(terms, is_kind)) return is_played && !is_odd ? deed_left_unsaid(terms, verb) : std::nullopt;
    if (!has(terms, Kind::KasrFoot)) return deed_of_card(terms, verb);
    if (!is_played && !has(terms, is_seat)) return std::nullopt;
    return Deed{Action::Defend, verb, is_odd || has(terms, Cue::Throw) || !is_played};
  }

  // "Adds one to her own", "makes one to Sara", "offers another".
  std::optional<Deed> deed_left_unsaid(TermSpan terms, std::size_t verb) const {
    const TermSpan object = terms.subspan(verb + 1);
    if (is_open() && last_reaction_ == Action::Truce && !terms[verb].everyday) return Deed{Action::Truce, verb, true};
    if (has(object, Word::Castle, Word::OwnCastle, Word::Own) && has(object, Word::To, Word::From, Word::Card))
      return Deed{Action::Develop, verb, true};
    const bool is_given = has(object, Word::Card) && has(object, Word::To) && has(object, is_seat);
    return is_given && !is_open() ? std::optional(Deed{Action::Gift, verb, true}) : std::nullopt;
  }

  // A Safw, a Naqsh or the Base, which was either played or hit.
  std::optional<Deed> deed_of_card(TermSpan terms, std::size_t verb) const {
    const std::vector<Colour> seats = seats_in(terms);
    const bool is_played = has(terms, Word::Play, Cue::Throw);
    const bool by_attacker = position_.attack_state() != AttackState::None &&
                             (seats.empty() ? is_open() && follows_move_ : seats.front() == attack().attacker);
    const bool names_castle = has(terms, Word::Castle, Word::OwnCastle);
    const bool may_build = names_castle && has(terms, Kind::NaqshFoot) && !is_open();
    if ((!is_played && !may_build) || has(terms, Kind::Base) ||
        ((is_kind(terms[verb]) || terms[verb].has_object) && by_attacker && is_open())) {
      const bool of_victim = is_open() && seats == std::vector{attack().castle} && follows_move_;
      if (by_attacker || of_victim) return Deed{Action::Hit, verb, true};
      if (seats.size() < 2 || has(terms, Kind::Base)) return std::nullopt;
    }
    if (has(terms, Kind::SafwFoot)) return Deed{Action::Attack, verb, !is_played};
    if (is_open()) return Deed{Action::Truce, verb, true};
    const bool is_given =
        (seats.size() > 1 && has(terms.subspan(verb), is_seat)) || (terms[verb].has_object && !names_castle);
    // In "puts a yellow Naqsh on her castle", the colour need not be the castle's.
    const bool is_unsure = !is_played || (names_castle ? is_given && has(terms, Word::Own) : seats.size() < 2);
    return Deed{is_given && !has(terms, Word::OwnCastle) ? Action::Gift : Action::Develop, verb, is_unsure};
  }

  const Position& position_;
  bool follows_move_;
  std::optional<Action> last_reaction_;
};

}  // namespace

std::optional<Deed> deed_in(TermSpan clause, const Position& position, bool follows_move,
                            std::optional<Action> last_reaction) {
  return DeedFinder(position, follows_move, last_reaction).deed_in(clause);
}

}  // namespace qalaa
