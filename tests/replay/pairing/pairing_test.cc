#include "replay/tournament/pairing/pairing.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "tests/support/games.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

Field field_of(std::size_t players, std::size_t rounds, std::uint64_t seed = 1) {
  Field field{.entrants = std::vector<Entrant>(players), .present = Group(players), .rounds = rounds, .seed = seed};
  std::iota(field.present.begin(), field.present.end(), std::size_t{0});
  return field;
}

// One round at a time, as an organiser asks for them.
std::vector<RoundDraw> played_out(Field field) {
  while (field.history.size() < field.rounds) field.history.push_back(rotation_plan(field).front());
  return field.history;
}

std::size_t clubmates_in(const RoundDraw& draw, const Field& field) {
  std::size_t pairs = 0;
  for (const Group& group : draw.tables) {
    for (const std::size_t one : group) {
      for (const std::size_t other : group)
        pairs += one < other && field.entrants[one].club == field.entrants[other].club ? 1U : 0U;
    }
  }
  return pairs;
}

TEST(Designs, SeatEverybodyOnceARoundAndNobodyTogetherTwice) {
  for (const auto& [tables, rounds] : std::vector<std::pair<std::size_t, std::size_t>>{
           {4, 5}, {5, 5}, {6, 7}, {7, 7}, {7, 9}, {8, 9}, {9, 9}, {10, 13}, {11, 11}, {16, 17}, {25, 25}, {32, 33}}) {
    const Field field = field_of(4 * tables, rounds);
    const std::vector<RoundDraw> design = known_design(tables, rounds);
    EXPECT_EQ(design.size(), rounds) << tables;
    EXPECT_EQ(repeats_of(field, design), 0U) << tables;
    for (const RoundDraw& draw : design) EXPECT_EQ(everybody_in(draw), field.present) << tables;
  }
}

TEST(Rotation, RepeatsNoMeetingWhereThatIsKnownToBePossible) {
  for (const auto& [players, rounds] : std::vector<std::pair<std::size_t, std::size_t>>{
           {16, 5}, {20, 5}, {24, 5}, {28, 7}, {32, 8}, {40, 8}, {64, 10}}) {
    const Field field = field_of(players, rounds, players);
    EXPECT_EQ(repeats_of(field, rotation_plan(field)), 0U) << players;
    EXPECT_FALSE(repeats_are_certain(field, rounds)) << players;
  }
}

TEST(Rotation, FollowsItsPlanFromRoundToRound) {
  const Field field = field_of(22, 4);
  EXPECT_EQ(played_out(field), rotation_plan(field));
  EXPECT_NE(rotation_plan(field_of(22, 4, 2)), rotation_plan(field));
}

TEST(Rotation, SearchesWhereNoDesignIsKnown) {
  for (const std::size_t table_size : {2U, 3U, 4U}) {
    Field field = field_of(12 * table_size, 5);
    field.table_size = table_size;
    EXPECT_EQ(repeats_of(field, rotation_plan(field)), 0U) << table_size;
  }
}

TEST(Rotation, KnowsWhenRepeatsAreCertainAndPutsThemLast) {
  EXPECT_TRUE(repeats_are_certain(field_of(12, 2), 2));
  EXPECT_FALSE(repeats_are_certain(field_of(12, 1), 1));
  const Field field = field_of(16, 6);
  EXPECT_TRUE(repeats_are_certain(field, 6));
  const std::vector<RoundDraw> plan = rotation_plan(field);
  EXPECT_EQ(repeats_of(field, std::span(plan).first(5)), 0U);
}

TEST(Rotation, KeepsClubsApartAndGivesEverybodyEachSeat) {
  Field field = field_of(20, 4);
  for (std::size_t player = 0; player < 20; ++player) field.entrants[player].club = 1 + (player / 2);
  const std::vector<RoundDraw> plan = rotation_plan(field);
  EXPECT_EQ(repeats_of(field, plan), 0U);
  std::set<std::pair<std::size_t, std::size_t>> seats;
  for (const RoundDraw& draw : plan) {
    EXPECT_EQ(clubmates_in(draw, field), 0U);
    for (const Group& group : draw.tables) {
      for (std::size_t seat = 0; seat < group.size(); ++seat) seats.emplace(group[seat], seat);
    }
  }
  EXPECT_EQ(seats.size(), 20U * 4);
}

TEST(Swiss, SeatsLikePointsTogetherAndGivesTheByeToTheLowest) {
  Field field = field_of(13, 3);
  for (std::size_t player = 0; player < 13; ++player) field.entrants[player].points = static_cast<std::int64_t>(player);
  RoundDraw draw = swiss_round(field);
  for (Group& group : draw.tables) std::ranges::sort(group);
  EXPECT_EQ(draw, (RoundDraw{{{9, 10, 11, 12}, {5, 6, 7, 8}, {1, 2, 3, 4}}, {0}}));
}

TEST(Swiss, GivesUpLikePointsBeforeItRepeatsAMeeting) {
  Field field = field_of(16, 2);
  for (std::size_t player = 0; player < 16; ++player)
    field.entrants[player].points = static_cast<std::int64_t>(player / 4) * 12'000;
  field.history.push_back(swiss_round(field));
  EXPECT_EQ(repeats_of(field, std::vector{swiss_round(field)}), 0U);
}

TEST(TableSizes, UseTablesOfThreeOnlyWhereTheySeatEverybody) {
  const Field threes{.tables_of_three = true};
  EXPECT_THAT(table_sizes(threes, 13), testing::ElementsAre(4, 3, 3, 3));
  EXPECT_THAT(table_sizes(threes, 6), testing::ElementsAre(3, 3));
  EXPECT_THAT(table_sizes(threes, 5), testing::ElementsAre(4));
  EXPECT_THAT(table_sizes(threes, 2), testing::IsEmpty());
  EXPECT_THAT(table_sizes({}, 11), testing::ElementsAre(4, 4));
}

RC_GTEST_PROP(Pairing, SeatsEverybodyOnceWithFairByesWhoeverComesAndGoes, ()) {
  Field field = field_of(5 + any_index(3), 1 + any_index(3), any_index(1000));
  field.table_size = one_in(4) ? 2 + any_index(2) : 4;
  field.tables_of_three = field.table_size == 4 && one_in(2);
  const bool is_swiss = one_in(2);
  std::vector<int> byes(field.entrants.size() + 3);
  for (std::size_t round = 0; round < 3; ++round) {
    for (Entrant& entrant : field.entrants) entrant.points += static_cast<std::int64_t>(any_index(4));
    const auto next = [&] { return is_swiss ? swiss_round(field) : rotation_plan(field).front(); };
    const RoundDraw draw = next();
    RC_ASSERT(round > 0 || draw == next());
    RC_ASSERT(everybody_in(draw) == field.present);
    RC_ASSERT(draw.byes.size() < field.table_size);
    for (const Group& group : draw.tables)
      RC_ASSERT(group.size() >= field.table_size - (field.tables_of_three ? 1 : 0));
    for (const std::size_t resting : draw.byes) {
      for (const Group& group : draw.tables)
        RC_ASSERT(std::ranges::all_of(group, [&](std::size_t player) { return byes[player] >= byes[resting]; }));
    }
    for (const std::size_t resting : draw.byes) ++byes[resting];

    field.history.push_back(draw);
    if (field.present.size() > 4 && one_in(3)) std::erase(field.present, any_of(field.present));
    if (one_in(3)) {
      field.present.push_back(field.entrants.size());
      field.entrants.push_back({any_index(3)});
    }
  }
}

}  // namespace
}  // namespace qalaa::test
