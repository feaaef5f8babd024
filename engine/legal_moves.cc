#include "engine/legal_moves.h"

namespace qalaa {

void add_legal_turns(const Position& position, Colour player, MoveList& moves) {
  std::optional<Lack> excuse;
  if (position.bar_on({Action::Salam, player})) excuse = position.hands().lack(player, position.arms_for_turn(player));
  const auto may_discard = [&](Arm arm) {
    Hands after = position.hands();
    after.play(player, arm);
    return !after.refutes(*excuse);
  };
  for (const Arm arm : position.hands().possible(player)) {
    const Card card = card_of(arm);
    if (card.kind == kind_for(Action::Gift) && position.may_develop(player, card.colour)) {
      moves.push_back({player, card.colour == player ? Action::Develop : Action::Gift, card, card.colour});
    } else if (card.kind == kind_for(Action::Attack)) {
      const bool any_castle = position.rules().has(Option::AnyColourAttacks);
      for (const Colour castle : any_castle ? position.seated() : ColourSet{card.colour}) {
        if (position.may_attack(player, castle)) moves.push_back({player, Action::Attack, card, castle});
      }
    }
    if (!excuse || may_discard(arm)) moves.push_back({player, Action::Salam, card});
  }
}

void add_legal_reactions(const Position& position, Colour player, MoveList& moves) {
  if (!position.reaction_faults(player).empty()) return;
  const Attack& attack = position.attack();
  const auto add_if_held = [&](Action action, Card card) {
    if (position.hands().may_hold(player, card) && !position.bar_on({action, player, attack.castle}))
      moves.push_back({player, action, card});
  };
  ArmSet defences = position.defences(attack);
  // After an attack in the wrong colour, the castle's colour is as good as the card's.
  if (!position.rules().has(Option::AnyColourAttacks)) defences.insert(arm_of({attack.castle, Kind::KasrArm}));
  for (const Arm arm : defences) add_if_held(Action::Defend, card_of(arm));
  add_if_held(Action::Truce, position.card_to_react(Action::Truce));
}

void add_legal_hits(const Position& position, MoveList& moves) {
  const Attack& attack = position.attack();
  if (position.bars_hit(attack)) return;
  const auto add_if_there = [&](Card card, std::optional<Slot> slot) {
    const Move hit{attack.attacker, Action::Hit, card, attack.castle, slot};
    if (!position.why_missed(hit)) moves.push_back(hit);
  };
  for (const Slot slot : position.rules().set_up.slots()) {
    // Bots play with every layout known, and need not try each kind.
    if (const std::optional<Kind> known = position.castle(attack.castle).kind_in(slot)) {
      add_if_there({attack.castle, *known}, slot);
      continue;
    }
    for (const Kind kind : every_castle_kind) add_if_there({attack.castle, kind}, slot);
  }
  for (const Colour colour : position.seated()) add_if_there({colour, Kind::NaqshArm}, std::nullopt);
}

MoveList legal_moves(const Position& position) {
  if (position.has_stray_offer()) {
    Position settled = position;
    settled.answer_truce(Action::Accept);
    return legal_moves(settled);
  }
  MoveList moves;
  switch (position.phase()) {
    case Phase::Turn:
    case Phase::Attack:
      for (const Colour player : position.players()) add_legal_reactions(position, player, moves);
      if (position.owes_hit()) {
        add_legal_hits(position, moves);
      } else {
        for (const Colour player : position.due()) add_legal_turns(position, player, moves);
      }
      break;
    case Phase::Truce:
      moves.push_back({position.attack().attacker, Action::Accept});
      if (position.may_refuse()) moves.push_back({position.attack().attacker, Action::Refuse});
      break;
    case Phase::Over: break;
  }
  return moves;
}

StaticVector<Move, 1 + all_colours.size()> distinct_hits(const Position& position) {
  const Attack& attack = position.attack();
  StaticVector<Move, 1 + all_colours.size()> hits;
  hits.push_back({attack.attacker, Action::Hit, {}, attack.castle});
  for (const Colour colour : all_colours) {
    if (position.castle(attack.castle).developments(colour) > 0)
      hits.push_back({attack.attacker, Action::Hit, Card{colour, Kind::NaqshArm}, attack.castle});
  }
  return hits;
}

}  // namespace qalaa
