#include "engine/position.h"

#include <cassert>

namespace qalaa {
namespace {

// Fills in the obvious card, or checks the one recorded against it.
void require_card(Outcome& outcome, Card needed) {
  std::optional<Card>& card = outcome.move.card;
  if (!card) {
    card = needed;
    return;
  }
  if (card->kind != needed.kind) outcome.faults.insert(Fault::WrongCard);
  if (card->colour != needed.colour) outcome.faults.insert(Fault::WrongColour);
}

// With no attack open there is no right colour, and so no obvious card.
void require_kind(Outcome& outcome, Kind needed) {
  if (outcome.move.card && outcome.move.card->kind != needed) outcome.faults.insert(Fault::WrongCard);
}

Colour target_of(const Move& move) {
  if (move.castle) return *move.castle;
  return move.action == Action::Develop || !move.card ? move.player : move.card->colour;
}

Fault fault_of_stray_hit(AttackState state) {
  if (state == AttackState::Defended) return Fault::HitAfterDefence;
  return state == AttackState::BoughtOff ? Fault::HitAfterTruce : Fault::HitWithoutAttack;
}

}  // namespace

// Inlining its parts keeps the outcome in registers, and every verified move comes through here.
[[gnu::flatten]] Outcome Position::play(const Move& move) {
  assert(!lacks_target(move));
  Outcome outcome{.move = move};
  if (offer_) {
    outcome.implied_answer = answer_implied_by(move);
    if (outcome.implied_answer) answer_truce(*outcome.implied_answer);
  }
  const bool hand_empty = !hands_.holders().contains(move.player) && plays_card(move.action);
  switch (move.action) {
    case Action::Attack:
    case Action::Develop:
    case Action::Gift:
    case Action::Salam: take_turn(outcome); break;
    case Action::Defend: defend(outcome); break;
    case Action::Truce: offer_truce(outcome); break;
    case Action::Accept:
    case Action::Refuse: answer(outcome); break;
    case Action::Hit: hit(outcome); break;
    case Action::Pass: pass(outcome); break;
  }
  if (hand_empty) outcome.faults = (outcome.faults & Faults{Fault::HitMissing}) | Faults{Fault::HandEmpty};
  assert(hands_.accounts_for_every_arm());
  return outcome;
}

std::optional<Action> Position::answer_implied_by(const Move& move) const {
  if (!offer_ || is_answer(move.action) || move.action == Action::Pass || is_late_hit(move)) return std::nullopt;
  return takes_turn(move.action) || !may_refuse() ? Action::Accept : Action::Refuse;
}

void Position::answer_truce(Action answer, Colour player) {
  if (!offer_) return;
  const Offer offer = *offer_;
  offer_.reset();
  counts_.add(rules_.house_rules, {answer, player, offer.player});
  const bool open = attack_state_ == AttackState::Open;
  if (answer == Action::Refuse) {
    if (open && rules_.has(Option::RefusalIsFinal)) attack_.must_hit = true;
    if (!rules_.has(Option::RefusedTruceIsLost)) return;
  } else if (offer.castle) {
    castles_[*offer.castle].add_development(offer.arm ? card_of(*offer.arm).colour : *offer.castle);
    lay_beside(*offer.castle, offer.player, offer.arm);
  }
  charge_reaction(offer.player);
  spend(offer.player, offer.arm);
  if (open && answer == Action::Accept) attack_state_ = AttackState::BoughtOff;
}

Faults Position::close() {
  answer_truce(Action::Accept);
  return owes_hit() && hands_.holders().empty() ? Faults{Fault::HitMissing} : Faults{};
}

ColourSet Position::side_of(Colour player) const {
  return {player, rules_.has(Option::Teams) ? order_.after(order_.after(player)) : player};
}

Card Position::card_to_react(Action reaction) const {
  return reaction == Action::Defend ? defence_against(attack_) : Card{truce_castle(), Kind::NaqshArm};
}

Faults Position::reaction_faults(Colour player) const {
  if (attack_state_ != AttackState::Open) return {Fault::NothingToStop};
  Faults faults;
  if (attack_.must_hit) faults.insert(Fault::RefusalWasFinal);
  if (player == attack_.attacker) {
    faults.insert(Fault::OwnAttack);
  } else if (player != attack_.castle && rules_.has(Option::ProtectOwnCastleOnly)) {
    faults.insert(Fault::NotYourCastle);
  }
  return faults;
}

std::optional<Miss> Position::why_missed(const Move& hit) const {
  const Castle& castle = castles_[*hit.castle];
  const std::optional<Kind> kind = hit.card ? std::optional(hit.card->kind) : std::nullopt;
  if (kind == Kind::NaqshArm) {
    if (!may_hit_developments()) return Miss::DevelopmentsAreSafe;
    if (hit.slot || castle.developments(hit.card->colour) == 0) return Miss::NoSuchDevelopment;
    return std::nullopt;
  }
  if (kind && (hit.card->colour != *hit.castle || !castle.is_built_with(*kind))) return Miss::NotOfThisCastle;
  if (hit.slot && castle.slots_hit().contains(*hit.slot)) return Miss::SlotAlreadyHit;
  if (hit.slot && kind && castle.kind_in(*hit.slot).value_or(*kind) != *kind) return Miss::SlotHoldsAnother;
  return castle.may_lose(kind, hit.slot) ? std::nullopt : std::optional(Miss::NoneStanding);
}

ArmSet Position::defences(const Attack& attack) const {
  if (attack.card_unseen || rules_.has(Option::AnyColourDefends)) return arms_of(Kind::KasrArm);
  return {arm_of(defence_against(attack))};
}

[[gnu::noinline]] ArmSet Position::arms_for_turn(Colour player) const {
  ArmSet arms;
  for (const Colour castle : seated_) {
    if (may_develop(player, castle)) arms.insert(arm_of({castle, Kind::NaqshArm}));
    if (may_attack(player, castle))
      arms = arms |
             (rules_.has(Option::AnyColourAttacks) ? arms_of(Kind::SafwArm) : ArmSet{arm_of({castle, Kind::SafwArm})});
  }
  return arms;
}

[[gnu::noinline]] bool Position::is_defence_owed(const Attack& attack) const {
  const bool right_colour = attack.card_colour == attack.castle || rules_.has(Option::AnyColourAttacks);
  const bool card_known = !attack.card_unseen || rules_.has(Option::AnyColourDefends);
  return right_colour && card_known && attack.attacker != attack.castle && !attack.must_hit &&
         !bar_on({Action::Defend, attack.castle, attack.castle});
}

// Under base_falls_last, the record may leave it open whether a card stands. Then none is said to.
[[gnu::noinline]] bool Position::has_card_to_take() const {
  const Castle& castle = castles_[attack_.castle];
  return (may_hit_developments() && castle.developments() > 0) || !castle.remains().contains({});
}

[[gnu::noinline]] void Position::let_bases_fall_last() {
  for (Castle& castle : castles_.values) castle.let_base_fall_last();
}

ColourSet Position::sure_defenders(const Attack& attack, const Hands& then) const {
  ColourSet holders;
  if (rules_.has(Option::AnyColourDefends)) {
    for (const Colour player : seated_) holders.set(player, hands_.refutes(then.lack(player, defences(attack))));
  } else if (!attack.card_unseen) {
    for (const Colour player : all_colours)
      holders.set(player, hands_.must_have_held(player, arm_of(defence_against(attack)), then[player]));
  }
  return holders - ColourSet{attack.attacker};
}

ColourSet Position::possible_defenders(const Attack& attack, const Hands& then) const {
  ColourSet holders;
  for (const Arm arm : defences(attack)) {
    for (const Colour player : all_colours) {
      if (hands_.may_have_held(player, arm, then[player])) holders.insert(player);
    }
  }
  return holders - ColourSet{attack.attacker};
}

Position Position::with_cards(const Hands& hands, const ByColour<Castle>& castles) const {
  Position position = *this;
  position.hands_ = hands;
  position.castles_ = castles;
  if (rules_.has(Option::BaseFallsLast)) position.let_bases_fall_last();
  return position;
}

void Position::take_turn(Outcome& outcome) {
  const Colour player = outcome.move.player;
  overdue_.reset();
  if (owes_hit()) {
    outcome.faults.insert(Fault::HitMissing);
    overdue_ = attack_;
  }
  attack_ = {};
  attack_state_ = AttackState::None;

  if (!hands_.holders().contains(player)) {
    order_.take_without_cards(player);
  } else if (!order_.take(player, hands_.holders())) {
    outcome.faults.insert(Fault::OutOfTurn);
  }
  outcome.move.slot.reset();
  if (outcome.move.action == Action::Salam) {
    salam(outcome);
  } else {
    aim_turn(outcome);
  }
}

void Position::salam(Outcome& outcome) {
  const Colour player = outcome.move.player;
  outcome.move.castle.reset();
  if (rules_.house_rules.empty()) [[likely]] {
    spend(player, arm_in_hand(outcome));
    return;
  }
  const CountedMove counted{Action::Salam, player};
  outcome.barred_by = bar_on(counted);
  if (outcome.barred_by) outcome.excuse = hands_.lack(player, arms_for_turn(player));
  counts_.add(rules_.house_rules, counted);
  spend(player, arm_in_hand(outcome));
  if (outcome.excuse && hands_.refutes(Lack(*outcome.excuse))) outcome.faults.insert(Fault::HouseRule);
}

// Holds the move to the house rules, and then counts it for them.
void Position::count(Outcome& outcome, std::optional<Colour> on) {
  if (rules_.house_rules.empty()) [[likely]]
    return;
  const CountedMove counted{outcome.move.action, outcome.move.player, on};
  outcome.barred_by = bar_on(counted);
  if (outcome.barred_by) outcome.faults.insert(Fault::HouseRule);
  counts_.add(rules_.house_rules, counted);
}

// With no card named there is no obvious one, so the card counts as unseen.
void Position::require_any_colour(Outcome& outcome, Kind needed) const {
  require_kind(outcome, needed);
  if (!outcome.move.card && (hands_.possible(outcome.move.player) & arms_of(needed)).empty())
    outcome.faults.insert(Fault::CardNotHeld);
}

// An attack, a development or a gift reaches the castle named, whatever is wrong with its card.
void Position::aim_turn(Outcome& outcome) {
  Move& move = outcome.move;
  const Colour castle = target_of(move);
  const Colour card_colour = move.card ? move.card->colour : castle;
  move.castle = castle;
  if (move.action == Action::Attack) {
    if (rules_.has(Option::AnyColourAttacks)) {
      require_any_colour(outcome, Kind::SafwArm);
    } else {
      require_card(outcome, {castle, Kind::SafwArm});
    }
    if (castle == move.player && !rules_.has(Option::SelfAttack)) outcome.faults.insert(Fault::SelfAttack);
    attack_ = {.attacker = move.player, .castle = castle, .card_colour = card_colour, .card_unseen = !move.card};
    attack_state_ = AttackState::Open;
    spend(move.player, arm_in_hand(outcome));
  } else {
    require_card(outcome, {castle, Kind::NaqshArm});
    move.action = castle == move.player ? Action::Develop : Action::Gift;
    if (castle != move.player && rules_.has(Option::NoGifts)) outcome.faults.insert(Fault::GiftBarred);
    earned_[move.player] += castle == move.player ? 0 : rules_.points.gift;
    castles_[castle].add_development(card_colour);
    const std::optional<Arm> arm = arm_in_hand(outcome);
    lay_beside(castle, move.player, arm);
    spend(move.player, arm);
  }
  count(outcome, castle);
}

void Position::defend(Outcome& outcome) {
  Move& move = outcome.move;
  move = {move.player, move.action, move.card};
  outcome.faults = reaction_faults(move.player);
  const bool open = attack_state_ == AttackState::Open;
  if (open && defences(attack_) == arms_of(Kind::KasrArm)) {
    require_any_colour(outcome, Kind::KasrArm);
  } else if (open && rules_.has(Option::AnyColourAttacks)) {
    require_card(outcome, card_to_react(Action::Defend));
  } else if (open) {
    // After an attack in the wrong colour, the castle's colour is as good as the card's.
    const Card for_card = card_to_react(Action::Defend);
    const Card for_castle{attack_.castle, Kind::KasrArm};
    const bool castle_fits = move.card ? move.card->colour == attack_.castle : hands_.may_hold(move.player, for_castle);
    const bool either_fits =
        !move.card && castle_fits && for_card != for_castle && hands_.may_hold(move.player, for_card);
    if (!either_fits) require_card(outcome, castle_fits ? for_castle : for_card);
  } else {
    require_kind(outcome, Kind::KasrArm);
  }
  count(outcome, attacked());
  charge_reaction(move.player);
  spend(move.player, arm_in_hand(outcome));
  if (open) attack_state_ = AttackState::Defended;
}

void Position::offer_truce(Outcome& outcome) {
  Move& move = outcome.move;
  move = {move.player, move.action, move.card};
  outcome.faults = reaction_faults(move.player);
  if (attack_state_ == AttackState::Open) {
    require_card(outcome, card_to_react(Action::Truce));
  } else {
    require_kind(outcome, Kind::NaqshArm);
  }
  count(outcome, attacked());
  Offer offer{move.player, arm_in_hand(outcome)};
  if (attack_state_ != AttackState::None) {
    offer.castle = truce_castle();
  } else if (move.card) {
    offer.castle = move.card->colour;
  }
  if (offer.arm) hands_.offer(move.player, *offer.arm);
  offer_ = offer;
}

void Position::answer(Outcome& outcome) {
  Move& move = outcome.move;
  move = {move.player, move.action};
  if (!offer_) {
    outcome.faults.insert(Fault::NoTruceOffered);
    count(outcome, std::nullopt);
    return;
  }
  if (attack_state_ == AttackState::Open && move.player != attack_.attacker) outcome.faults.insert(Fault::WrongPlayer);
  if (move.action == Action::Refuse && !may_refuse()) outcome.faults.insert(Fault::TruceRefused);
  answer_truce(move.action, move.player);
}

void Position::hit(Outcome& outcome) {
  Move& move = outcome.move;
  outcome.late = is_late_hit(move);
  if (outcome.late) {
    outcome.hit_for = overdue_;
    overdue_.reset();
  } else if (attack_state_ == AttackState::Open) {
    outcome.hit_for = attack_;
  }
  if (!move.castle && move.card) move.castle = move.card->colour;
  if (!move.castle && attack_state_ != AttackState::None && !outcome.late) move.castle = attack_.castle;

  if (const std::optional<Attack>& attack = outcome.hit_for) {
    if (!move.castle) move.castle = attack->castle;
    if (move.player != attack->attacker) outcome.faults.insert(Fault::WrongPlayer);
    if (move.castle != attack->castle) outcome.faults.insert(Fault::WrongCastle);
    if (obliges_defence(*attack)) outcome.excuse = hands_.lack(attack->castle, defences(*attack));
    if (outcome.excuse && hands_.refutes(Lack(*outcome.excuse))) outcome.faults.insert(Fault::UndefendedHit);
    const bool barred = move.card && move.card->kind == Kind::NaqshArm && !may_hit_developments();
    if (!destroy(move) || barred) outcome.faults.insert(Fault::CardNotInCastle);
    earned_[attack->attacker] += rules_.points.hit;
  } else {
    outcome.faults.insert(fault_of_stray_hit(attack_state_));
    if (destroy(move)) earned_[move.player] += rules_.points.hit;
  }
  count(outcome, move.castle);
  if (!outcome.late && attack_state_ != AttackState::None) attack_state_ = AttackState::Hit;
}

void Position::pass(Outcome& outcome) {
  const Colour player = outcome.move.player;
  outcome.move = {player, Action::Pass};
  if (phase() == Phase::Turn && attack_state_ != AttackState::Open && order_.pass(player, hands_.holders()))
    outcome.faults.insert(Fault::PassWithCards);
}

// A hit that fits the open attack as well as the overdue one is for the open attack.
bool Position::is_late_hit(const Move& move) const {
  if (!overdue_ || move.action != Action::Hit) return false;
  const auto fits = [&move](const Attack& attack) {
    return move.player == attack.attacker &&
           move.castle.value_or(move.card ? move.card->colour : attack.castle) == attack.castle;
  };
  return fits(*overdue_) && !(attack_state_ == AttackState::Open && fits(attack_));
}

// Returns whether the card hit was there to be destroyed.
bool Position::destroy(const Move& hit) {
  if (!hit.castle) return false;
  Castle& castle = castles_[*hit.castle];
  if (!hit.card) return castle.lose(std::nullopt, hit.slot);
  if (hit.card->kind != Kind::NaqshArm) return hit.card->colour == *hit.castle && castle.lose(hit.card->kind, hit.slot);
  if (hit.slot || !castle.lose_development(hit.card->colour)) return false;
  take_from_beside(*hit.castle, hit.card->colour);
  return true;
}

// The arm that the move shows. A card that cannot be in the hand counts as an unseen one.
std::optional<Arm> Position::arm_in_hand(Outcome& outcome) const {
  const Move& move = outcome.move;
  if (!move.card) return std::nullopt;
  if (hands_.may_hold(move.player, *move.card)) return arm_of(*move.card);
  outcome.faults.insert(Fault::CardNotHeld);
  return std::nullopt;
}

void Position::spend(Colour player, std::optional<Arm> arm) {
  if (arm) {
    hands_.play(player, *arm);
  } else if (hands_.holders().contains(player)) {
    hands_.play_unseen(player);
  }
}

// The card has yet to leave the player's hand.
void Position::lay_beside(Colour castle, Colour player, std::optional<Arm> arm) {
  if (arm) {
    beside_[castle].seen.add(*arm);
  } else if (hands_.holders().contains(player)) {
    ++beside_[castle].unseen;
  }
}

void Position::take_from_beside(Colour castle, Colour card_colour) {
  CardsBeside& cards = beside_[castle];
  for (const Kind kind : arm_kinds) {
    if (const Arm arm = arm_of({card_colour, kind}); cards.seen[arm] > 0) {
      cards.seen.remove(arm);
      return;
    }
  }
  if (cards.unseen > 0) --cards.unseen;
}

void Position::charge_reaction(Colour player) {
  if (!rules_.has(Option::ReactionCostsTurn) || !hands_.holders().contains(player)) return;
  if (attack_state_ == AttackState::Open) {
    order_.lose_turn(player);
  } else {
    order_.maybe_lose_turn(player);
  }
}

}  // namespace qalaa
