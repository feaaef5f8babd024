#include "replay/tournament/audit/audit.h"

#include <cmath>

#include "replay/tournament/audit/chance.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<AuditedGame> repeated(const std::string& moves, std::size_t times) {
  return {times, audited(sheet(moves), {{0, 1, 2, 3}})};
}

double share_reaching(std::span<const RandomDraw> draws, int total) {
  if (draws.empty()) return total <= 0 ? 1 : 0;
  double share = 0;
  for (const int value : draws.front().possible) share += share_reaching(draws.subspan(1), total - value);
  return share / static_cast<double>(draws.front().possible.size());
}

RC_GTEST_PROP(Chance, IsTheShareOfAllOutcomesThatReachTheTotal, ()) {
  std::vector<RandomDraw> draws(any_index(6));
  int total = 0;
  for (RandomDraw& draw : draws) {
    draw.possible.resize(1 + any_index(4));
    for (int& value : draw.possible) value = static_cast<int>(any_index(9)) - 4;
    total += draw.seen = any_of(draw.possible);
  }
  RC_ASSERT(std::abs(chance_of_total(draws) - share_reaching(draws, total)) < 1e-12);
  RC_ASSERT(least_chance(draws) <= chance_of_total(draws) + 1e-12);
}

TEST(Chance, OfVeryManyDrawsIsNeverTooSmall) {
  std::vector<RandomDraw> draws(most_exact_draws, {0, {0, 0, 0, 0, 1}});
  for (RandomDraw& draw : std::span(draws).first(140)) draw.seen = 1;
  const double exact = chance_of_total(draws);
  draws.push_back({0, {0}});
  EXPECT_GT(chance_of_total(draws), exact);
  EXPECT_LT(chance_of_total(draws), 20 * exact);
}

TEST(Chance, IsCorrectedOnlyForTestsThatCouldSucceed) {
  EXPECT_EQ(correction_for({0.001, 0.001, 0.001, 0.5, 1}, 0.025), 3U);
  EXPECT_EQ(correction_for({0.01, 0.01, 0.01, 0.01, 0.01}, 0.025), 3U);
}

TEST(BaseHits, GoByTheCardsThenStanding) {
  const Detected found =
      base_hits_in(repeated("blue attack red\nblue hit safw\nyellow attack red\nyellow hit base", 4));
  ASSERT_EQ(found.signals.size(), 1U);
  EXPECT_THAT(found.signals[0].players, ElementsAre(1));
  EXPECT_DOUBLE_EQ(found.signals[0].chance, std::pow(0.25, 4));
  EXPECT_DOUBLE_EQ(found.signals[0].corrected_chance, std::pow(0.25, 4) * 4);
  EXPECT_THAT(found.signals[0].leads[3].moves, ElementsAre(4));
}

TEST(BaseHits, AreNotRaisedByAScorerWhoNamesOnlyTheBase) {
  std::vector<AuditedGame> games = repeated("blue attack red\nblue hit", 40);
  std::ranges::copy(repeated("blue attack red\nblue hit base", 10), std::back_inserter(games));
  EXPECT_THAT(base_hits_in(games).signals, IsEmpty());
}

TEST(BaseHits, LeaveOutOnesOwnCastle) {
  EXPECT_THAT(base_hits_in(repeated("rules: self_attack\nblue attack blue\nblue hit base", 9)).signals, IsEmpty());
}

TEST(Favours, NameThePairWhoFeedEachOtherAndNobodyElse) {
  const Detected found = favours_in(repeated("blue gift red\nyellow salam\nred gift blue\ngreen salam", 6));
  ASSERT_EQ(found.signals.size(), 1U);
  EXPECT_THAT(found.signals[0].players, ElementsAre(0, 2));
  EXPECT_DOUBLE_EQ(found.signals[0].chance, std::pow(6.0, -6));
  EXPECT_THAT(found.signals[0].leads[0].moves, ElementsAre(1, 3));
}

TEST(Favours, AreNotRaisedByPartnersOrByWhatEverybodyDoes) {
  EXPECT_THAT(favours_in(repeated("rules: teams\nblue gift red\nyellow salam\nred gift blue", 20)).signals, IsEmpty());
  const std::string all_give_to_the_same_two =
      "rules: naqsh_arms=3\nblue gift red\nyellow gift red\nred gift blue\ngreen gift red\nblue salam\nyellow gift "
      "blue\nred salam\ngreen gift blue";
  const std::vector<AuditedGame> games = repeated(all_give_to_the_same_two, 20);
  EXPECT_THAT(favours_in(games).signals, IsEmpty());
}

}  // namespace
}  // namespace qalaa::test
