#include "engine/legal_moves.h"

namespace qalaa {
void add_legal_turns(const Position& position, Colour player, MoveList& moves) {
  for (const Arm arm : position.hands().possible(player)) {
    const Card card = card_of(arm);
    if (card.kind == Kind::NaqshArm) {
      moves.push_back({player, card.colour == player ? Action::Develop : Action::Gift, card, card.colour});
    } else if (card.kind == Kind::SafwArm && position.may_attack(player, card.colour)) {
      moves.push_back({player, Action::Attack, card, card.colour});
    }
    moves.push_back({player, Action::Salam, card});
  }
}

void add_legal_reactions(const Position& position, Colour player, MoveList& moves) {
  if (!position.reaction_faults(player).empty()) return;
  const auto add_if_held = [&](Action action, Card card) {
    if (position.hands().may_hold(player, card)) moves.push_back({player, action, card});
  };
  const Attack& attack = position.attack();
  add_if_held(Action::Defend, defence_against(attack));
  if (attack.castle != attack.card_colour) add_if_held(Action::Defend, {attack.castle, Kind::KasrArm});
  add_if_held(Action::Truce, {position.truce_castle(), Kind::NaqshArm});
}

void add_legal_hits(const Position& position, MoveList& moves) {
  const Attack& attack = position.attack();
  if (position.bars_hit(attack)) return;
  const Castle& castle = position.castle(attack.castle);
  for (const Slot slot : all_slots) {
    const std::optional<Kind> known = castle.kind_in(slot);
    for (const Kind kind : castle_kinds) {
      if (known.value_or(kind) == kind && castle.may_lose(kind, slot)) {
        moves.push_back({attack.attacker, Action::Hit, Card{attack.castle, kind}, attack.castle, slot});
      }
    }
  }
  if (!position.rules().has(Option::DevelopmentsCanBeHit)) return;
  for (const Colour colour : all_colours) {
    if (castle.developments(colour) > 0) {
      moves.push_back({attack.attacker, Action::Hit, Card{colour, Kind::NaqshArm}, attack.castle});
    }
  }
}

MoveList legal_moves(const Position& position) {
  MoveList moves;
  switch (position.phase()) {
    case Phase::Turn:
      for (const Colour player : position.due()) add_legal_turns(position, player, moves);
      break;
    case Phase::Attack:
      for (const Colour player : position.seating()) add_legal_reactions(position, player, moves);
      add_legal_hits(position, moves);
      break;
    case Phase::Truce:
      moves.push_back({position.attack().attacker, Action::Accept});
      moves.push_back({position.attack().attacker, Action::Refuse});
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
