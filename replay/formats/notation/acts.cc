// What a verb with several meanings does here. Only the sentence and the open attack decide.
#include <algorithm>

#include "replay/formats/notation/plain_details.h"
#include "replay/formats/notation/roles.h"

namespace qalaa {
namespace {

class ActFinder {
 public:
  ActFinder(const ToldClause& clause, const ToldClause* next, Roles& roles, const Scene& scene)
      : clause_(clause), next_(next), roles_(roles), scene_(scene) {}

  Result<ToldAct> find() {
    if (clause_.negated) return denied();
    if (!clause_.verb) return without_verb();
    const Piece& verb = *clause_.verb;
    if (const auto* action = verb.as<Action>()) return named(*action);
    switch (*verb.as<Word>()) {
      case Word::FaceDown: return ToldAct{Action::Salam};
      case Word::Throw: return thrown();
      case Word::Take: return taken();
      case Word::Lose: return lost();
      case Word::Strike: return struck();
      case Word::Lands: return landed();
      case Word::Yes:
      case Word::No: return answered(verb.is(Word::Yes) ? Action::Accept : Action::Refuse);
      case Word::Play:
        if (tells_card_hit()) return ToldAct{Action::Hit, Trust::Assumed};
        return clause_.repeats && !scene_.is_open() && !roles_.target() && !roles_.kind() ? without_verb() : played();
      default: return ToldAct{};
    }
  }

 private:
  bool is_waiting() const { return scene_.position.offer().has_value(); }
  const Attack& attack() const { return scene_.position.attack(); }
  bool may_be_attacker() const {
    return scene_.has_attack() && (roles_.doers.empty() || roles_.doers == std::vector{attack().attacker});
  }
  bool has_card() const {
    return std::ranges::any_of(roles_.details, [](const Piece& piece) {
      return piece.as<Kind>() != nullptr || piece.is_any(Word::Card, Word::Slot);
    });
  }
  bool next_is(auto... verbs) const { return next_ != nullptr && next_->verb && next_->verb->is_any(verbs...); }
  static Result<ToldAct> no_action() { return refusal("words.no-action"_msg); }

  Result<ToldAct> named(Action action) {
    const Piece& verb = *clause_.verb;
    const Trust trust = verb.is_listed ? Trust::Plain : Trust::Everyday;
    // "The attack is blocked" and "Sara's truce is refused" only recall what is open.
    if (action == Action::Attack && recalls_attack()) return ToldAct{};
    const bool by_offerer =
        is_waiting() && (roles_.doers.empty() || roles_.doers.front() == scene_.position.offer()->player);
    if (action == Action::Truce && by_offerer && next_is(Action::Accept, Action::Refuse, Word::Take) && next_->runs_on)
      return ToldAct{};
    // "Comes to the rescue and offers a truce".
    if (action == Action::Defend && !verb.is_listed && !has_card() && next_is(Action::Truce) && next_->linked &&
        next_->before.empty() && std::ranges::none_of(next_->after, is_person) && !roles_.doers.empty())
      return ToldAct{std::nullopt, Trust::Partial};
    if (is_gift_by_another_word(action)) return ToldAct{Action::Gift, Trust::Assumed};
    if (action == Action::Hit && roles_.target() && !has_card() && !(scene_.is_open() && may_be_attacker()) &&
        tells_outcome())
      return ToldAct{Action::Attack, Trust::Assumed};
    if (action == Action::Gift && !roles_.target() && scene_.is_open() && !roles_.doers.empty() && !may_be_attacker() &&
        !has_colour(roles_.details))
      return ToldAct{Action::Truce, Trust::Assumed};
    if (action == Action::Gift && !roles_.target() && says_own_castle())
      return ToldAct{Action::Develop, Trust::Assumed};
    if (action == Action::Hit && !verb.is_listed && is_waiting() && !has_card()) return no_action();
    const bool is_doubtful = may_be_victims_loss(action) || may_be_anothers(action) || is_stray_word(action);
    return ToldAct{action, is_doubtful ? Trust::Assumed : trust};
  }

  // A hit or an answer plays no card, so a whole game cannot show that its verb was meant as one. قبل is also "before".
  bool is_stray_word(Action action) const {
    if (is_answer(action)) return !is_waiting() && (!clause_.verb->is_listed || !scene_.is_open());
    return action == Action::Hit && !clause_.verb->is_listed && !scene_.is_open() && !has_card();
  }

  // The attacked player may well be the one who "turns over" or "discards" the card that was hit.
  bool may_be_victims_loss(Action action) const {
    return (action == Action::Hit || (action == Action::Salam && roles_.kind())) && scene_.is_open() &&
           roles_.doers == std::vector{attack().castle};
  }

  bool may_be_anothers(Action action) const {
    return action == Action::Defend && clause_.verb->has(Trait::Receives) && roles_.target();
  }

  // "Passes Tom a naqsh".
  bool is_gift_by_another_word(Action action) const {
    if (scene_.is_open() || !roles_.target()) return false;
    if (action == Action::Pass) return roles_.kind() == Kind::NaqshFoot;
    return action == Action::Hit && clause_.verb->has(Trait::AlsoGives) &&
           roles_.kind().value_or(Kind::NaqshFoot) == Kind::NaqshFoot;
  }

  bool recalls_attack() const {
    const bool is_thing = clause_.verb->noun || (clause_.has_helper && scene_.is_open());
    return is_thing && (scene_.is_open() || roles_.doers.empty()) && may_be_attacker() && !roles_.target();
  }

  // "A naqsh goes", and جت في الأساس: nobody plays a Base.
  bool tells_card_hit() const {
    if (!scene_.is_open() || !roles_.doers.empty() || !roles_.kind()) return false;
    return roles_.kind() == Kind::Base || (clause_.verb->has(Trait::Goes) && clause_.after.empty());
  }

  // "Tom hits Sara and she blocks" can only be an attack.
  bool tells_outcome() const {
    return next_is(Action::Hit, Action::Defend, Action::Truce, Word::Take, Word::Lose) ||
           (next_ != nullptr && !next_->verb && !next_->before.empty());
  }
  bool says_own_castle() const {
    // "Adds to his".
    if (roles_.details.size() == 2 && roles_.details[0].is(Word::To) && roles_.details[1].is(Word::Own)) return true;
    return std::ranges::any_of(roles_.details,
                               [](const Piece& piece) { return piece.is_any(Word::OwnCastle, Word::Castle); });
  }

  Result<ToldAct> denied() const {
    if (!clause_.verb) {
      if (clause_.unknown && is_waiting()) return no_action();
      // "Tries to block but cannot" takes back what it said.
      return ToldAct{std::nullopt, clause_.unknown && scene_.is_open() ? Trust::Partial : Trust::Assumed};
    }
    const Piece& verb = *clause_.verb;
    if (verb.is_any(Action::Accept, Word::Yes)) return ToldAct{Action::Refuse};
    if (is_waiting() && may_be_attacker() && verb.is_any(Action::Truce, Word::Take, Word::Play, Word::Lands))
      return ToldAct{Action::Refuse, Trust::Assumed};
    if (verb.is(Action::Refuse)) return no_action();
    return ToldAct{std::nullopt, verb.is_any(Action::Defend, Action::Truce, Word::Play, Action::Hit, Word::Take)
                                     ? Trust::Plain
                                     : Trust::Assumed};
  }

  Result<ToldAct> without_verb() {
    const bool may_repeat =
        scene_.last && (scene_.last->action == Action::Salam || scene_.last->action == Action::Develop);
    // "Same for Sara", and "Salam from Tom, then from Sara".
    const bool is_from = clause_.linked && may_repeat && roles_.details.size() == 2 && roles_.details[0].is(Word::From);
    if ((clause_.repeats || is_from) && roles_.doers.empty() && roles_.target() && !has_card()) {
      roles_.doers = {*roles_.target()};
      roles_.details.clear();
    }
    // "Does the same with his".
    if (clause_.repeats && may_repeat && !roles_.target() && !roles_.kind()) roles_.details.clear();
    if (clause_.repeats && may_repeat && (!roles_.doers.empty() || roles_.group) && roles_.details.empty())
      return ToldAct{scene_.last->action, Trust::Everyday};
    if (clause_.linked && may_repeat && !clause_.unknown && (!roles_.doers.empty() || roles_.group) &&
        roles_.details.empty())
      return ToldAct{scene_.last->action, Trust::Assumed};
    if (roles_.kind() && roles_.kind() != Kind::KasrFoot && scene_.is_open() && may_be_attacker())
      return ToldAct{Action::Hit, Trust::Assumed};
    if (roles_.kind() && !clause_.unknown && (!roles_.doers.empty() || roles_.by_pronoun)) return played();
    // "Mei hurries over and blocks".
    if (!roles_.kind() && !roles_.target() && next_is(Action::Defend, Action::Truce) && next_->linked &&
        next_->before.empty())
      return ToldAct{std::nullopt, Trust::Partial};
    // A remark may stand beside the moves, but during an attack one about a player may be a truce.
    const bool has_person = !roles_.doers.empty() || roles_.by_pronoun || roles_.target() || roles_.group;
    const bool is_between_two = clause_.unknown && roles_.doers.size() + (roles_.target() ? 1U : 0U) > 1;
    if (roles_.kind() || is_between_two || (has_person && (scene_.is_open() || clause_.repeats))) return no_action();
    return ToldAct{std::nullopt, has_person || clause_.unknown ? Trust::Partial : Trust::Plain};
  }

  // The card says what was done with it.
  Result<ToldAct> played() const {
    const std::optional<Kind> kind = roles_.kind();
    const std::optional<Colour> target = roles_.target();
    const bool is_reacting = scene_.is_open() && (roles_.doers.empty() || !may_be_attacker());
    if (kind == Kind::KasrFoot && (is_reacting || (clause_.verb && !scene_.is_open())))
      return ToldAct{Action::Defend, is_reacting ? Trust::Everyday : Trust::Assumed};
    if (kind == Kind::SafwFoot && (target || has_colour(roles_.details)))
      return ToldAct{Action::Attack, Trust::Assumed};
    if (kind == Kind::NaqshFoot && is_reacting) return ToldAct{Action::Truce, Trust::Assumed};
    if (kind == Kind::NaqshFoot && target && roles_.doers != std::vector{*target})
      return ToldAct{Action::Gift, Trust::Assumed};
    if ((kind == Kind::NaqshFoot || (!kind && says_own_castle() && !target)) && !scene_.is_open())
      return ToldAct{Action::Develop, Trust::Assumed};
    // "Tom tries Sara, who blocks", and "Sara offers again".
    if (!kind && target && !scene_.is_open() && tells_outcome()) return ToldAct{Action::Attack, Trust::Assumed};
    if (!kind && is_reacting && scene_.last->action == Action::Refuse && !clause_.unknown &&
        !next_is(Action::Defend, Action::Truce))
      return ToldAct{Action::Truce, Trust::Assumed};
    // "Mei steps in, and blocks".
    if (!kind && clause_.verb && next_ != nullptr && next_->verb && next_->before.empty()) return ToldAct{};
    return no_action();
  }

  Result<ToldAct> landed() const {
    // "It works" and "it fails" may each be the answer to a truce.
    if (is_waiting()) return no_action();
    return roles_.kind() ? ToldAct{Action::Hit, Trust::Assumed} : ToldAct{};
  }

  Result<ToldAct> thrown() const {
    if (roles_.kind() && (scene_.is_open() || roles_.target() || says_own_castle())) return played();
    if (roles_.target()) return no_action();
    return ToldAct{Action::Salam, Trust::Everyday};
  }

  Result<ToldAct> taken() {
    if (is_waiting() && may_be_attacker() && !roles_.kind()) return ToldAct{Action::Accept, Trust::Assumed};
    if (has_card()) return ToldAct{Action::Hit, may_be_attacker() ? Trust::Everyday : Trust::Assumed};
    return no_action();
  }

  Result<ToldAct> lost() {
    if (!has_card() && !(scene_.is_open() && roles_.doers == std::vector{attack().castle})) return no_action();
    for (const Colour victim : std::exchange(roles_.doers, {})) {
      if (!scene_.has_attack() || victim != attack().attacker)
        roles_.details.insert(roles_.details.begin(), {Named{victim}});
    }
    return ToldAct{Action::Hit, Trust::Assumed};
  }

  Result<ToldAct> struck() const {
    const bool is_attacking = scene_.is_open() && may_be_attacker();
    const bool has_weapon =
        std::ranges::any_of(roles_.details, [](const Piece& piece) { return piece.is(Word::With); });
    return ToldAct{is_attacking || (roles_.kind() && !has_weapon) ? Action::Hit : Action::Attack, Trust::Assumed};
  }

  Result<ToldAct> answered(Action answer) const {
    const bool has_speaker = !roles_.doers.empty() || roles_.by_pronoun || clause_.has_helper;
    // "Has no naqsh" answers nothing.
    if (is_waiting() && roles_.kind()) return no_action();
    if (is_waiting()) return ToldAct{answer, has_speaker ? Trust::Everyday : Trust::Assumed};
    if (has_speaker) return no_action();
    return ToldAct{std::nullopt, answer == Action::Refuse ? Trust::Assumed : Trust::Plain};
  }

  const ToldClause& clause_;
  const ToldClause* next_;
  Roles& roles_;
  const Scene& scene_;
};

}  // namespace

Result<ToldAct> act_of(const ToldClause& clause, const ToldClause* next, Roles& roles, const Scene& scene) {
  return ActFinder(clause, next, roles, scene).find();
}

}  // namespace qalaa
