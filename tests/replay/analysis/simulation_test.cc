#include "replay/simulation/simulation.h"

#include "replay/verifier/judge.h"
#include "tests/kit/files.h"
#include "tests/kit/games.h"
#include "tests/kit/testing.h"

namespace qalaa::test {
namespace {

Figure figure_of(const Simulation& simulation, Measure measure) {
  const std::vector<Figure> figures = simulation.run(2, nullptr, [](std::uint64_t) {}).figures(simulation.lineup);
  return *std::ranges::find(figures, measure, &Figure::measure);
}

TEST(Simulation, EveryGameIsLegalUnderEveryMixOfOptions) {
  Match match;
  Game game;
  for (unsigned mix = 0; mix < 1U << all_options.size(); ++mix) {
    const Rules rules{EnumSet<Option, std::uint8_t>::from_bits(static_cast<std::uint8_t>(mix))};
    for (std::uint64_t number = 0; number < 8; ++number) {
      const bool searches = number == 0 && mix % 9 == 1;
      match.play({{{Bot::Random, Bot::Greedy, searches ? Bot::Search : Bot::Greedy, Bot::Random}}, true, mix}, rules,
                 number);
      match.write_to(game);
      ASSERT_EQ(judge(game, rules).verdict, Verdict::Legal) << game;
      hide_cards(game);
      ASSERT_EQ(judge(game, rules).verdict, Verdict::Legal) << game;
    }
  }
}

RC_GTEST_PROP(Simulation, EveryGameIsLegalWithAnyPoints, ()) {
  Match match;
  Game game;
  match.play({{{Bot::Greedy, Bot::Random, Bot::Greedy, Bot::Greedy}}, false, any_index(100'000)}, any_rules(), 0);
  match.write_to(game);
  RC_ASSERT(judge(game, game.rules).verdict == Verdict::Legal);
}

TEST(Simulation, GreedyBeatsThreeRandomBots) {
  EXPECT_GT(figure_of({{{{Bot::Greedy}}, true, 1}, 400}, Measure::WinsGreedy).before.value().low, 0.25);
}

TEST(Simulation, ComparingFindsAChangeOnlyWhereThereIsOne) {
  const Figure same = figure_of({{.seed = 1}, 500, {}, Rules{}}, Measure::AttacksDefended);
  EXPECT_EQ(same.difference.value().value, 0);
  EXPECT_FALSE(same.is_real);
  const Figure fewer =
      figure_of({{.seed = 1}, 500, {}, Rules{{Option::ProtectOwnCastleOnly}}}, Measure::AttacksDefended);
  EXPECT_LT(fewer.difference.value().high, 0);
  EXPECT_TRUE(fewer.is_real);
}

TEST(Estimates, MatchTheTextbookFormulas) {
  EXPECT_NEAR(share_of(31, 100).low, 0.2278, 1e-4);
  EXPECT_NEAR(share_of(31, 100).high, 0.4063, 1e-4);
  Ratio ratio;
  for (const std::int64_t value : {2, 4, 4, 4, 5, 5, 7, 9}) ratio.add(Observation{value, 1});
  EXPECT_NEAR(ratio.as_mean().value().high, 6.7875, 5e-3);
  EXPECT_NEAR(threshold_for(10), 2.81, 0.011);
}

TEST(Estimates, CoverTheTruthAbout95TimesIn100WhenTrialsComeInClumps) {
  Random random(1);
  int covered = 0;
  for (int run = 0; run < 1000; ++run) {
    Ratio ratio;
    for (int game = 0; game < 100; ++game) {
      const auto attacks = static_cast<std::int64_t>(1 + random.below(8));
      ratio.add(Observation{random.below(4) == 0 ? attacks : 0, attacks});
    }
    covered += ratio.as_share().value().low <= 0.25 && ratio.as_share().value().high >= 0.25 ? 1 : 0;
  }
  EXPECT_NEAR(covered, 950, 25);
}

}  // namespace
}  // namespace qalaa::test
