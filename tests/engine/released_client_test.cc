// A client of the headers as version 1.0 installed them. It uses nothing newer, and is never to be adapted.
#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

#include "engine/codes.h"
#include "engine/deal.h"
#include "engine/outlook.h"
#include "engine/sampling.h"
#include "engine/scoring.h"

namespace qalaa::released_client {
namespace {

static_assert(std::is_same_v<decltype(Rules::options), EnumSet<Option, std::uint8_t>>);
static_assert(std::is_same_v<Seating, std::array<Colour, 4>>);
static_assert(std::is_same_v<decltype(Cards::hands), ByColour<std::array<Arm, 6>>>);
static_assert(std::is_same_v<decltype(Cards::layouts), ByColour<std::array<Kind, 5>>>);
static_assert(std::is_trivially_copyable_v<Position>);
static_assert(all_options.size() == 7 && all_faults.size() == 22 && castle_kinds.size() == 3 && all_slots.size() == 5);
static_assert(hand_size == 6 && castle_size == 5 && copies_of(Kind::KasrFoot) == 2 &&
              !stands_in_castle(Kind::KasrFoot));
static_assert(static_cast<int>(Option::MustDefend) == 6 && static_cast<int>(Fault::WrongScore) == 21);
static_assert(Rules{{Option::SelfAttack}, {7, 3, 1}}.points.of(Kind::NaqshArm) == 3);

TEST(ReleasedClient, BuildsRulesAsItDid) {
  Rules rules;
  EnumSet<Option, std::uint8_t>& options = rules.options;
  for (const Option option : all_options) options.insert(option);
  EXPECT_EQ(options.bits(), 0x7F);
  EXPECT_TRUE(rules == Rules{options} && rules.has(Option::MustDefend));
  EXPECT_EQ(code_of(all_options.back()), "must_defend");
  EXPECT_EQ(code_of(all_faults.back()), "wrong-score");
  EXPECT_TRUE(changes(Option::ProtectOwnCastleOnly, clause_allowing(Action::Truce)));
}

TEST(ReleasedClient, PlaysAndScoresAsItDid) {
  Position position({{}, {7, 3, 1}}, all_colours, read_deal(all_colours, {}).hands, {});
  position.play({Colour::Blue, Action::Develop});
  position.play({Colour::Yellow, Action::Attack, {}, Colour::Red});
  EXPECT_TRUE(position.attack() == (Attack{Colour::Yellow, Colour::Red, Colour::Red}));
  const StaticVector<Move, 80> moves = legal_moves(position);
  EXPECT_EQ(moves.size(), 21U);
  position.play({Colour::Yellow, Action::Hit});
  const StaticVector<int, 5> red = position.castle(Colour::Red).scores(position.rules().points);
  EXPECT_EQ(std::vector(red.begin(), red.end()), (std::vector{8, 12, 14}));
  EXPECT_TRUE(winners_of(scores_of(position)) == ColourSet{Colour::Blue});
  EXPECT_FALSE(Castle().may_lose(Kind::KasrFoot, std::nullopt));
  EXPECT_TRUE(outlook_of(Position({}, all_colours, {})).players[Colour::Red] == (Prospect{4, 15, true, false}));
}

TEST(ReleasedClient, GetsTheSameCardsFromASeed) {
  Random random(1);
  const Cards cards = Cards::shuffled(random);
  const StaticVector<Arm, 24> hand = listed(cards.opening({}).hands()[Colour::Green].traced);
  std::string dealt;
  for (const Arm arm : hand) dealt += code_of(card_of(arm)) + ", ";
  EXPECT_EQ(dealt + std::string(code_of(cards.layouts[Colour::Green][0])),
            "blue safw arm, blue safw arm, red safw arm, green safw arm, blue kasr arm, red kasr arm, base");
}

}  // namespace
}  // namespace qalaa::released_client
