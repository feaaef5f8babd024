#include "replay/verifier/evidence.h"

#include <algorithm>

namespace qalaa {
namespace {

constexpr std::size_t most_moves_behind_a_score = 12;

void add_earlier(const std::vector<std::size_t>& moves, std::size_t number, std::vector<std::size_t>& rests_on) {
  std::ranges::copy_if(moves, std::back_inserter(rests_on), [number](std::size_t move) { return move < number; });
}

CardFacts card_facts(const Position& position, const Move& move) {
  CardFacts facts{move.card.value_or(Card{}), kind_for(move.action).value_or(Kind{}), move.castle};
  if (is_reaction(move.action) && position.attack_state() == AttackState::Open) {
    facts.needed_colour = position.card_to_react(move.action).colour;
    if (move.action == Action::Defend && position.defences(position.attack()).size() > 1) facts.needed_colour.reset();
  }
  if (move.action == Action::Attack && position.rules().has(Option::AnyColourAttacks)) facts.needed_colour.reset();
  return facts;
}

NotInCastleFacts not_in_castle(const Position& position, const Move& hit) {
  return {position.why_missed(hit).value(), hit.slot ? position.castle(*hit.castle).kind_in(*hit.slot) : std::nullopt};
}

HouseRuleFacts house_rule_facts(const Position& position, const Outcome& outcome) {
  const HouseRules& rules = position.rules().house_rules;
  const Move& move = outcome.move;
  const std::optional<Colour> target = is_reaction(move.action) ? position.attacked() : move.castle;
  return {rules.all()[*outcome.barred_by], position.counts().of_rule(rules, *outcome.barred_by, move.player, target)};
}

}  // namespace

Evidence::Evidence(const Game& game, const Timeline& timeline, const Judgement& judgement)
    : game_(game), timeline_(timeline), judgement_(judgement) {
  for (std::size_t number = 1; number <= timeline.size(); ++number) index_move(number);
}

void Evidence::index_move(std::size_t number) {
  const Step& step = timeline_.step(number);
  const Position met = step.met();
  const Position& after = timeline_.shown_after(number);
  const Move& move = step.outcome.move;
  // A truce's card moves when it is answered, but it is the offer that names the card.
  const std::size_t cause = is_answer(move.action) ? step.offer_move : number;
  for (const Colour colour : all_colours) {
    if (met.hands()[colour].size < step.before.hands()[colour].size) spent_by_[colour].push_back(step.offer_move);
    if (after.hands()[colour].size < met.hands()[colour].size) spent_by_[colour].push_back(cause);
    if (after.castle(colour).cards_lost() > met.castle(colour).cards_lost()) hits_on_[colour].push_back(number);
    if (scored_by_[colour].size() < most_moves_behind_a_score) {
      if (met.castle(colour) != step.before.castle(colour)) scored_by_[colour].push_back(step.offer_move);
      if (after.castle(colour) != met.castle(colour)) scored_by_[colour].push_back(cause);
    }
  }
  const bool held = !step.outcome.faults.contains(Fault::CardNotHeld);
  if (plays_card(move.action) && move.card && held && after.hands()[move.player] != met.hands()[move.player]) {
    shown_by_[move.player].push_back(number);
  }
}

void Evidence::gather(Explanation& explanation) const {
  const Finding& finding = explanation.finding;
  Moves& rests_on = explanation.rests_on;
  if (finding.fault == Fault::BadDeal) {
    explanation.facts = timeline_.opening().bad_deal.value_or(DealFault{});
  } else if (finding.fault == Fault::WrongScore) {
    explanation.facts = ScoreFacts{game_.result[finding.claim].points, judgement_.scores[finding.player]};
    rests_on = scored_by_[finding.player];
  } else if (finding.move > 0) {
    gather_for_move(timeline_.step(finding.move), explanation);
  }
  std::erase_if(rests_on, [&](std::size_t move) { return move == 0 || move == finding.move; });
  std::ranges::sort(rests_on);
  rests_on.erase(std::unique(rests_on.begin(), rests_on.end()), rests_on.end());
}

void Evidence::gather_for_move(const Step& step, Explanation& explanation) const {
  const Finding& finding = explanation.finding;
  const Position met = step.met();
  const Move& move = step.outcome.move;
  const AttackFacts attack{step.outcome.hit_for.value_or(met.attack()), met.attack_state()};
  Moves& rests_on = explanation.rests_on;
  switch (finding.fault) {
    case Fault::HandEmpty: add_earlier(spent_by_[move.player], finding.move, rests_on); break;
    case Fault::OutOfTurn:
    case Fault::PassWithCards:
      explanation.facts = TurnFacts{met.due(), met.order().turns_owed(move.player) > 0};
      rests_on = {step.last_turn};
      break;
    case Fault::WrongCard:
    case Fault::WrongColour:
      explanation.facts = card_facts(met, move);
      if (is_reaction(move.action)) rests_on = {step.attack_move};
      break;
    case Fault::CardNotHeld: explanation.facts = not_held(finding.move, rests_on); break;
    case Fault::HitMissing: {
      const MissingHitFacts facts = missing_hit(finding.move);
      explanation.facts = facts;
      rests_on = {facts.next_turn, facts.late_hit};
      break;
    }
    case Fault::CardNotInCastle:
      explanation.facts = not_in_castle(met, move);
      add_earlier(hits_on_[move.castle.value_or(Colour{})], finding.move, rests_on);
      rests_on.push_back(step.attack_move);
      break;
    case Fault::UndefendedHit:
      explanation.facts = attack;
      rests_on = {step.attack_move};
      add_later_proof(finding.move, *step.outcome.excuse, rests_on);
      break;
    case Fault::NothingToStop:
    case Fault::NoTruceOffered:
    case Fault::HitAfterDefence:
    case Fault::HitAfterTruce:
    case Fault::HitWithoutAttack:
    case Fault::OwnAttack:
    case Fault::NotYourCastle:
    case Fault::WrongPlayer:
    case Fault::WrongCastle:
      explanation.facts = attack;
      rests_on = {step.attack_move == 0 ? step.last_turn : step.attack_move};
      if (!step.outcome.late) rests_on.push_back(step.closing_move);
      if (step.offer_move > step.last_turn && (is_answer(move.action) || attack.state == AttackState::BoughtOff))
        rests_on.push_back(step.offer_move);
      break;
    case Fault::TruceRefused: rests_on = {step.offer_move}; break;
    case Fault::RefusalWasFinal:
      explanation.facts = RefusalFacts{step.refused_move, is_answer(game_.moves[step.refusal_move - 1].move.action)};
      rests_on = {step.attack_move, step.refused_move, step.refusal_move};
      break;
    case Fault::HouseRule:
      explanation.facts = house_rule_facts(met, step.outcome);
      if (step.outcome.excuse) add_later_proof(finding.move, *step.outcome.excuse, rests_on);
      break;
    case Fault::GiftBarred:
    case Fault::SelfAttack:
    case Fault::BadDeal:
    case Fault::BadCastle:
    case Fault::WrongScore: break;
  }
}

// The later moves that showed one of the cards that the player had to be without.
void Evidence::add_later_proof(std::size_t number, const Lack& lack, Moves& rests_on) const {
  for (const std::size_t shown : shown_by_[lack.player]) {
    if (shown > number && std::ranges::any_of(lack.arms, [&](Arm arm) { return shows(shown, card_of(arm)); }))
      rests_on.push_back(shown);
  }
}

NotHeldFacts Evidence::not_held(std::size_t number, Moves& rests_on) const {
  using Reason = NotHeldFacts::Reason;
  const Step& step = timeline_.step(number);
  const Move& move = step.outcome.move;
  NotHeldFacts facts{Reason::NeverInAHand, move.card.value_or(Card{}), !game_.moves[number - 1].move.card};
  if (!move.card) return {Reason::NoneOfTheKind, {move.player, kind_for(move.action).value_or(Kind{})}};
  if (!is_arm(facts.card.kind)) return facts;
  if (step.before.hands().deck()[arm_of(facts.card)] == 0) return {Reason::NotInTheDeck, facts.card, facts.inferred};

  facts.copies = copies_before(number, facts.card);
  for (const NotHeldFacts::Copy& copy : facts.copies) rests_on.push_back(copy.move);
  const Position met = step.met();
  const Arm arm = arm_of(facts.card);
  const bool elsewhere = met.hands().untraced()[arm] == 0 && met.hands()[move.player].traced[arm] == 0;
  facts.reason = elsewhere ? Reason::CopiesElsewhere : Reason::HandAccountedFor;
  if (!elsewhere) {
    add_earlier(spent_by_[move.player], number, rests_on);
    add_earlier(shown_by_[move.player], number, rests_on);
  }
  return facts;
}

// Each copy that the record has placed, at the latest move that showed it.
std::vector<NotHeldFacts::Copy> Evidence::copies_before(std::size_t number, Card card) const {
  const Position met = timeline_.step(number).met();
  const Arm arm = arm_of(card);
  std::vector<NotHeldFacts::Copy> copies;
  for (const Colour holder : met.players()) {
    const Hand& hand = met.hands()[holder];
    std::size_t last_played = 0;
    for (const std::size_t spent : spent_by_[holder]) {
      if (spent >= number || !shows(spent, card)) continue;
      copies.push_back({holder, spent});
      last_played = spent;
    }
    std::size_t offered = 0;
    for (const std::size_t shown : shown_by_[holder]) {
      if (shown > last_played && shown < number && shows(shown, card)) offered = shown;
    }
    for (int copy = 0; copy < hand.traced[arm]; ++copy) copies.push_back({holder, copy == 0 ? offered : 0});
  }
  std::ranges::stable_sort(copies, {}, &NotHeldFacts::Copy::move);
  return copies;
}

MissingHitFacts Evidence::missing_hit(std::size_t attack_move) const {
  MissingHitFacts facts{timeline_.after(attack_move).attack()};
  for (std::size_t number = attack_move + 1; number <= timeline_.size(); ++number) {
    const Step& step = timeline_.step(number);
    if (step.outcome.late && step.attack_move == attack_move) facts.late_hit = number;
    if (game_.moves[number - 1].struck || !takes_turn(step.outcome.move.action)) continue;
    if (facts.next_turn != 0) break;
    facts.next_turn = number;
  }
  return facts;
}

bool Evidence::shows(std::size_t number, Card card) const {
  const Outcome& outcome = timeline_.step(number).outcome;
  return outcome.move.card == card && !outcome.faults.contains(Fault::CardNotHeld);
}

}  // namespace qalaa
