#include "engine/sampling.h"

#include <algorithm>
#include <iterator>

namespace qalaa {
namespace {

using Layout = DealtCards::Layout;

Layout shuffled_layout(const SetUp& set_up, Random& random) {
  Layout layout;
  for (const Kind kind : every_castle_kind) {
    for (int copy = 0; copy < set_up.copies(kind); ++copy) layout.push_back(kind);
  }
  random.shuffle(layout);
  return layout;
}

Castle castle_of(Colour colour, const Layout& layout, const SetUp& set_up) {
  StaticVector<std::optional<Card>, largest_castle> cards;
  for (const Kind kind : layout) cards.push_back(Card{colour, kind});
  return Castle::laid_out(colour, cards, set_up).value();
}

// The card that each unseen discard was. Nothing, if that leaves the player a Kasr arm that hindsight forbids.
std::optional<Arms> draw_discards(Colour player, const Hand& known, ArmCounts held, const Hindsight& hindsight,
                                  Random& random) {
  const Arm own_kasr = arm_of({player, Kind::KasrArm});
  const int deadline = hindsight.unseen_before(player, own_kasr).value_or(largest_hand + 1);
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

using Unshown = ByColour<Hindsight::Unshown>;

// Evenly, for a simple hindsight. Nothing, if this shuffle does not fit it.
std::optional<Unshown> shuffle_unshown(const Position& position, const Hindsight& hindsight, Random& random) {
  const Hands& known = position.hands();
  Arms spare = listed(known.untraced());
  random.shuffle(spare);
  std::size_t dealt = 0;
  Unshown cards;
  for (const Colour player : position.seated()) {
    ArmCounts all = known[player].traced;
    for (int place = 0; place < known[player].untraced(); ++place) all.add(spare[dealt++]);
    const std::optional<Arms> discards = draw_discards(player, known[player], all, hindsight, random);
    if (!discards) return std::nullopt;
    for (const Arm arm : *discards) cards[player].discarded.add(arm);
    cards[player].held = all - cards[player].discarded;
  }
  return cards;
}

Hands draw_hands(const Position& position, const Hindsight& hindsight, Random& random) {
  // Hindsight that no deal satisfies must not make this endless.
  constexpr int most_attempts = 10'000;
  std::optional<Unshown> cards = hindsight.is_simple() ? std::nullopt : hindsight.draw(position.hands(), random);
  for (int attempt = 0; !cards; ++attempt)
    cards = shuffle_unshown(position, attempt < most_attempts ? hindsight : Hindsight(), random);
  Hands hands(position.rules().set_up, position.seated());
  for (const Colour player : position.seated()) {
    const ArmCounts gone = position.hands()[player].shown + (*cards)[player].discarded;
    hands.deal(player, (*cards)[player].held + gone);
    for (const Arm arm : listed(gone)) hands.play(player, arm);
  }
  return hands;
}

// Under base_falls_last, a hit that finds the Base takes it only when it stands alone.
void hit_in_doubt(Castle& castle, Slot slot) {
  if (castle.kind_in(slot) != Kind::Base || castle.cards_standing() == 1) castle.lose(std::nullopt, slot);
}

// Shuffles, destroys slots at random, and keeps the result only if it agrees with the record.
std::optional<Castle> draw_castle(Colour colour, const Castle& known, const SetUp& set_up, Random& random) {
  const Layout layout = shuffled_layout(set_up, random);
  for (std::size_t place = 0; place < layout.size(); ++place) {
    if (known.kind_in(every_slot[place]).value_or(layout[place]) != layout[place]) return std::nullopt;
  }
  Castle castle = castle_of(colour, layout, set_up);
  for (const Slot slot : known.slots_hit()) castle.lose(std::nullopt, slot);
  while (castle.cards_lost() < known.cards_lost()) castle.lose(std::nullopt, random.pick(set_up.slots()));
  for (const Slot slot : known.doubtful_slots()) {
    if (castle.slots_hit().contains(slot)) return std::nullopt;
    hit_in_doubt(castle, slot);
  }
  for (int hits = known.doubtful_hits(); hits > 0 && castle.cards_standing() > 0;) {
    const Slot slot = random.pick(set_up.slots());
    if (castle.slots_hit().contains(slot)) continue;
    hit_in_doubt(castle, slot);
    --hits;
  }
  if (!known.remains().contains(castle.remains().front())) return std::nullopt;
  for (const Kind kind : every_castle_kind) {
    if (castle.named_lost(kind) < known.named_lost(kind)) return std::nullopt;
  }
  for (const Colour arm : all_colours) {
    for (int count = 0; count < known.developments(arm); ++count) castle.add_development(arm);
  }
  return castle;
}

}  // namespace

DealtCards DealtCards::shuffled(const SetUp& set_up, const Seating& seating, Random& random) {
  const ColourSet seated = first_seats(seating, set_up.players);
  Arms deck = listed(ArmCounts::dealt_in(set_up, seated));
  random.shuffle(deck);
  DealtCards cards;
  std::size_t dealt = 0;
  for (const Colour player : seated) {
    for (int place = 0; place < set_up.hand_size(); ++place) cards.hands[player].push_back(deck[dealt++]);
    cards.layouts[player] = shuffled_layout(set_up, random);
  }
  return cards;
}

Position DealtCards::opening(const Rules& rules, const Seating& seating) const {
  Hands dealt(rules.set_up, first_seats(seating, rules.set_up.players));
  ByColour<Castle> castles;
  for (const Colour player : all_colours) {
    for (const Arm arm : hands[player]) dealt.deal(player, arm);
    castles[player] = castle_of(player, layouts[player], rules.set_up);
  }
  return Position(rules, seating, dealt, castles);
}

Position sample_world(const Position& known, const Hindsight& hindsight, Random& random) {
  const Hands hands = draw_hands(known, hindsight, random);
  ByColour<Castle> castles = known.castles();
  for (const Colour colour : known.seated()) {
    std::optional<Castle> castle;
    while (!castle) castle = draw_castle(colour, known.castle(colour), known.rules().set_up, random);
    castles[colour] = *castle;
  }
  return known.with_cards(hands, castles);
}

}  // namespace qalaa
