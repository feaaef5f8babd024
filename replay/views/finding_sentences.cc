#include "replay/views/finding_sentences.h"

#include "engine/codes.h"
#include "replay/core/list_of.h"
#include "replay/views/rule_sentences.h"

namespace qalaa {
namespace {

// Puts one finding's typed facts into words.
class Sentences {
 public:
  Sentences(const Explanation& explanation, const Timeline& timeline, const GameTexts& words)
      : explanation_(explanation), finding_(explanation.finding), words_(words), rules_(timeline.end().rules()) {
    if (finding_.move == 0) return;
    outcome_ = timeline.step(finding_.move).outcome;
    met_ = timeline.step(finding_.move).met();
  }

  std::string rule() const {
    const Action action = outcome_.move.action == Action::Gift ? Action::Develop : outcome_.move.action;
    std::string key(code_of(finding_.fault));
    if (finding_.fault == Fault::WrongCard || finding_.fault == Fault::WrongColour ||
        finding_.fault == Fault::WrongPlayer) {
      key.append(".").append(is_answer(action) ? "answer" : code_of(action));
    }
    return words_.say("finding.rule"_msg, {{"rule", words_.phrase("rule", key, set_up_args())},
                                           {"clause", words_.literal(explanation_.clause.number)},
                                           {"basis", words_.phrase("basis", code_of(explanation_.clause.basis))}});
  }

  std::string facts() const {
    return std::visit([this](const auto& facts) { return describe(facts); }, explanation_.facts);
  }

  std::string advice() const { return sentences({what_was_legal(), option_that_allows()}); }

 private:
  // The player whom the finding concerns, who need not be at fault.
  Phrase subject() const { return words_.player(finding_.player); }

  std::size_t number(std::size_t place) const { return words_.game().number_of(place); }

  Args set_up_args() const {
    return {{"hand", cards_of_kinds(arm_kinds, rules_.set_up, words_)},
            {"castle", cards_of_kinds(every_castle_kind, rules_.set_up, words_)},
            {"count", rules_.set_up.hand_size()}};
  }

  std::string describe(std::monostate /*none*/) const {
    if (finding_.fault == Fault::HandEmpty)
      return words_.say("facts.hand-empty"_msg, {{"player", subject()}, {"count", rules_.set_up.hand_size()}});
    if (finding_.fault != Fault::BadCastle) return {};
    return words_.say("facts.bad-castle"_msg,
                      {{"player", subject()}, {"cards", words_.cards(words_.game().seat(finding_.player).castle)}});
  }

  std::string describe(const DealFault& fault) const {
    Args args{{"player", subject()}, {"count", words_.game().seat(fault.player).hand.size()}};
    if (!fault.card) return words_.say("facts.hand-size"_msg, args);
    args.emplace_back("card", *fault.card);
    args.emplace_back("copies", rules_.set_up.copies(fault.card->kind));
    return words_.say(fault.reason == DealFault::Reason::NotAnArm ? "facts.not-an-arm"_msg : "facts.extra-copy"_msg,
                      args);
  }

  std::string describe(const TurnFacts& facts) const {
    return sentences({words_.say("facts.turn"_msg, {{"player", words_.one_of(words_.players(facts.due))}}),
                      facts.turn_was_lost ? words_.say("facts.turn-was-lost"_msg, {{"player", subject()}}) : ""});
  }

  std::string describe(const CardFacts& facts) const {
    // A turn's own line already shows both the castle and the card.
    if (!facts.needed_colour || (takes_turn(outcome_.move.action) && finding_.fault == Fault::WrongColour)) return {};
    return words_.say("facts.card-needed"_msg,
                      {{"needed", Card{*facts.needed_colour, facts.needed_kind}}, {"played", facts.played}});
  }

  std::string describe(const NotHeldFacts& facts) const {
    using Reason = NotHeldFacts::Reason;
    std::vector<Phrase> copies;
    copies.reserve(facts.copies.size());
    for (const NotHeldFacts::Copy& copy : facts.copies) {
      copies.push_back(words_.phrase(copy.move == 0 ? "facts.copy-dealt"_msg : "facts.copy-shown"_msg,
                                     {{"player", words_.player(copy.holder)}, {"move", number(copy.move)}}));
    }
    const Args args{{"player", subject()},
                    {"card", facts.card},
                    {"copies", words_.all_of(copies)},
                    {"count", rules_.set_up.copies(facts.card.kind)}};
    const std::string inferred = facts.inferred ? words_.say("facts.card-inferred"_msg, args) : "";
    if (facts.reason == Reason::NoneOfTheKind)
      return words_.say("facts.none-of-the-kind"_msg, {{"player", subject()}, {"kind", facts.card.kind}});
    if (facts.reason == Reason::NeverInAHand) return words_.say("facts.never-in-a-hand"_msg, args);
    if (facts.reason == Reason::NotInTheDeck)
      return sentences({inferred, words_.say("facts.not-in-the-deck"_msg, args)});
    if (facts.reason == Reason::CopiesElsewhere)
      return sentences({inferred, words_.say("facts.copies-elsewhere"_msg, args)});
    return sentences({inferred, words_.say("facts.hand-accounted-for"_msg, args),
                      copies.empty() ? "" : words_.say("facts.known-copies"_msg, args)});
  }

  std::string describe(const AttackFacts& facts) const {
    const Args args{{"attacker", words_.player(facts.attack.attacker)},
                    {"castle", facts.attack.castle},
                    {"player", subject()},
                    {"card", defence_against(facts.attack)}};
    if (finding_.fault == Fault::UndefendedHit)
      return words_.say(
          rules_.has(Option::AnyColourDefends) ? "facts.could-have-defended-any"_msg : "facts.could-have-defended"_msg,
          args);
    if (finding_.fault == Fault::NoTruceOffered) return words_.say("facts.no-offer"_msg);
    switch (outcome_.hit_for ? AttackState::Open : facts.state) {
      case AttackState::None: return words_.say("facts.no-attack"_msg);
      case AttackState::Open: return words_.say("facts.attack-open"_msg, args);
      case AttackState::Defended: return words_.say("facts.attack-defended"_msg, args);
      case AttackState::BoughtOff: return words_.say("facts.attack-bought-off"_msg, args);
      case AttackState::Hit: break;
    }
    return words_.say("facts.attack-has-hit"_msg, args);
  }

  std::string describe(const MissingHitFacts& facts) const {
    const Args args{{"turn", number(facts.next_turn)}, {"hit", number(facts.late_hit)}};
    if (facts.late_hit != 0) return words_.say("facts.hit-late"_msg, args);
    return words_.say(facts.next_turn != 0 ? "facts.hit-forgotten"_msg : "facts.hit-never"_msg, args);
  }

  std::string describe(const NotInCastleFacts& facts) const {
    const Move& hit = outcome_.move;
    const Args args{{"castle", hit.castle.value_or(Colour{})},
                    {"card", hit.card.value_or(Card{})},
                    {"slot", hit.slot ? number_of(*hit.slot) : 0},
                    {"kind", facts.in_slot.value_or(Kind{})}};
    switch (facts.reason) {
      case Miss::DevelopmentsAreSafe: return words_.say("facts.developments-are-safe"_msg);
      case Miss::NoSuchDevelopment:
        return words_.say(hit.slot ? "facts.development-has-no-slot"_msg : "facts.no-such-development"_msg, args);
      case Miss::NotOfThisCastle: return words_.say("facts.not-of-this-castle"_msg, args);
      case Miss::SlotAlreadyHit: return words_.say("facts.slot-already-hit"_msg, args);
      case Miss::SlotHoldsAnother: return words_.say("facts.slot-holds-another"_msg, args);
      case Miss::NoneStanding: break;
    }
    return words_.say("facts.none-standing"_msg, args);
  }

  std::string describe(const RefusalFacts& facts) const {
    return words_.say(facts.recorded ? "facts.refusal-recorded"_msg : "facts.refusal-implied"_msg,
                      {{"move", number(facts.offer)}});
  }

  std::string describe(const HouseRuleFacts& facts) const {
    const auto counts = list_of(facts.counts, [this](int count) { return words_.word(count); });
    const Args args{
        {"sentence", rule_sentence(facts.rule, words_)}, {"player", subject()}, {"counts", words_.all_of(counts)}};
    return sentences({words_.say("facts.house-rule"_msg, args),
                      counts.empty() ? "" : words_.say("facts.house-counts"_msg, args),
                      outcome_.excuse ? words_.say("facts.had-another-turn"_msg, args) : ""});
  }

  std::string describe(const ScoreFacts& facts) const {
    return words_.say("facts.score"_msg,
                      {{"player", subject()}, {"claimed", facts.claimed}, {"score", words_.score(facts.possible)}});
  }

  std::string what_was_legal() const {
    if (finding_.move == 0) return finding_.fault == Fault::WrongScore ? "" : words_.say("advice.not-recorded"_msg);
    if (finding_.fault == Fault::PassWithCards) return words_.say("advice.salam"_msg);
    const auto* not_held = std::get_if<NotHeldFacts>(&explanation_.facts);
    if (not_held != nullptr && !not_held->copies.empty()) return words_.say("advice.earlier-player"_msg);

    // Another use of the card is worth naming only if the player had the card, and the turn.
    const Faults about_the_card{Fault::WrongCard, Fault::WrongColour, Fault::SelfAttack, Fault::GiftBarred};
    const Move& move = outcome_.move;
    const Faults faults = outcome_.faults - Faults{Fault::HitMissing};
    if (!takes_turn(move.action) || !move.card || !about_the_card.contains(finding_.fault) ||
        !(faults - about_the_card).empty())
      return {};
    const Args args{{"castle", move.card->colour}};
    if (move.card->kind == Kind::NaqshArm && met_->may_develop(move.player, move.card->colour))
      return words_.say("advice.naqsh"_msg, args);
    if (move.card->kind == Kind::SafwArm && met_->may_attack(move.player, move.card->colour))
      return words_.say("advice.attack"_msg, args);
    const bool only_salam = !is_arm(move.card->kind) || !met_->arms_for_turn(move.player).contains(arm_of(*move.card));
    return only_salam && !met_->bar_on({Action::Salam, move.player}) ? words_.say("advice.only-salam"_msg, args) : "";
  }

  std::string option_that_allows() const {
    if (!explanation_.allowed_by) return {};
    const RuleChange& change = *explanation_.allowed_by;
    const Args args{{"title", words_.phrase("setting", change.setting.name)}, {"option", change.setting.name}};
    if (change.setting.departs_in(rules_)) return words_.say("advice.without-option"_msg, args);
    return finding_.fault == Fault::HouseRule ? "" : words_.say("advice.with-option"_msg, args);
  }

  const Explanation& explanation_;
  const Finding& finding_;
  const GameTexts& words_;
  const Rules& rules_;
  Outcome outcome_;
  std::optional<Position> met_;
};

}  // namespace

std::string FindingSentences::message() const { return sentences({rule, facts, advice}); }

Phrase place_in_game(const Finding& finding, const GameTexts& words) {
  if (finding.move > 0) return words.move_at(finding.move);
  return words.phrase(finding.fault == Fault::WrongScore ? "place.result"_msg : "place.set-up"_msg);
}

FindingSentences sentences_for(const Explanation& explanation, const Timeline& timeline, const GameTexts& words) {
  const Sentences finding(explanation, timeline, words);
  return {finding.rule(), finding.facts(), finding.advice()};
}

}  // namespace qalaa
