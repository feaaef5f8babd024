#include "engine/sampling.h"

#include <algorithm>

namespace qalaa {
namespace {

using Layout = std::array<Kind, castle_size>;

constexpr Layout five_cards{Kind::Base, Kind::NaqshFoot, Kind::NaqshFoot, Kind::SafwFoot, Kind::SafwFoot};

Castle castle_of(Colour colour, const Layout& layout) {
  std::array<std::optional<Card>, castle_size> cards;
  std::ranges::transform(layout, cards.begin(), [colour](Kind kind) { return Card{colour, kind}; });
  return Castle::laid_out(colour, cards).value();
}

// The card that each unseen discard was. Nothing, if that leaves the player a Kasr arm that hindsight forbids.
std::optional<Arms> draw_discards(Colour player, const Hand& known, ArmCounts held, const Hindsight& hindsight,
                                  Random& random) {
  const Arm own_kasr = arm_of({player, Kind::KasrArm});
  const int deadline = hindsight.unseen_before_hit(player).value_or(hand_size + 1);
  if (deadline <= known.gone_unseen && held[own_kasr] > deadline) return std::nullopt;
  Arms discards;
  for (int discard = 1; discard <= known.gone_unseen; ++discard) {
    ArmCounts candidates = held;
    for (const Arm arm : held.present()) {
      if (known.outlasted(arm) >= discard) candidates.remove(arm);
    }
    const bool kasr_is_due = deadline <= known.gone_unseen && held[own_kasr] > std::max(0, deadline - discard);
    discards.push_back(kasr_is_due ? own_kasr : random.pick(listed(candidates)));
    held.remove(discards.back());
  }
  return discards;
}

std::optional<Hands> draw_hands(const Hands& known, const Hindsight& hindsight, Random& random) {
  Arms spare = listed(known.untraced());
  random.shuffle(spare);
  std::size_t dealt = 0;
  Hands hands;
  for (const Colour player : all_colours) {
    ArmCounts held = known[player].traced;
    for (int place = 0; place < known[player].untraced(); ++place) held.add(spare[dealt++]);
    const std::optional<Arms> discards = draw_discards(player, known[player], held, hindsight, random);
    if (!discards) return std::nullopt;
    for (const Arm arm : listed(held)) hands.deal(player, arm);
    for (const Arm arm : listed(known[player].shown)) {
      hands.deal(player, arm);
      hands.play(player, arm);
    }
    for (const Arm arm : *discards) hands.play(player, arm);
  }
  return hands;
}

// Shuffles, destroys slots at random, and keeps the result only if it agrees with the record.
std::optional<Castle> draw_castle(Colour colour, const Castle& known, Random& random) {
  Layout layout = five_cards;
  random.shuffle(layout);
  for (std::size_t place = 0; place < layout.size(); ++place) {
    if (known.kind_in(all_slots[place]).value_or(layout[place]) != layout[place]) return std::nullopt;
  }
  Castle castle = castle_of(colour, layout);
  for (const Slot slot : known.slots_hit()) castle.lose(std::nullopt, slot);
  while (castle.cards_lost() < known.cards_lost()) castle.lose(std::nullopt, random.pick(all_slots));
  for (const Kind kind : castle_kinds) {
    if (castle.named_lost(kind) < known.named_lost(kind)) return std::nullopt;
  }
  for (const Colour arm : all_colours) {
    for (int count = 0; count < known.developments(arm); ++count) castle.add_development(arm);
  }
  return castle;
}

}  // namespace

Cards Cards::shuffled(Random& random) {
  Arms deck = listed(ArmCounts::whole_deck());
  random.shuffle(deck);
  Cards cards;
  const Arm* next = deck.begin();
  for (const Colour player : all_colours) {
    std::copy_n(std::exchange(next, next + hand_size), hand_size, cards.hands[player].begin());
    random.shuffle(cards.layouts[player] = five_cards);
  }
  return cards;
}

Position Cards::opening(const Rules& rules, const Seating& seating) const {
  Hands dealt;
  ByColour<Castle> castles;
  for (const Colour player : all_colours) {
    for (const Arm arm : hands[player]) dealt.deal(player, arm);
    castles[player] = castle_of(player, layouts[player]);
  }
  return Position(rules, seating, dealt, castles);
}

Position sample_world(const Position& known, const Hindsight& hindsight, Random& random) {
  // Hindsight that no deal satisfies must not make this endless.
  constexpr int most_attempts = 10'000;
  std::optional<Hands> hands;
  for (int attempt = 0; !hands; ++attempt)
    hands = draw_hands(known.hands(), attempt < most_attempts ? hindsight : Hindsight(), random);
  ByColour<Castle> castles;
  for (const Colour colour : all_colours) {
    std::optional<Castle> castle;
    while (!castle) castle = draw_castle(colour, known.castle(colour), random);
    castles[colour] = *castle;
  }
  return known.with_cards(*hands, castles);
}

}  // namespace qalaa
