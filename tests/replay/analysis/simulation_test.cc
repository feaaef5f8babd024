#include "replay/analysis/simulation/simulation.h"

#include "replay/analysis/simulation/slips.h"
#include "replay/host/run_study.h"
#include "replay/verifier/judge.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

Figure figure_of(const Simulation& simulation, Measure measure) {
  const std::vector<Figure> figures = run_simulation(simulation, 2, nullptr, [](std::uint64_t) {}).front().figures;
  return *std::ranges::find(figures, measure, &Figure::measure);
}

TEST(Simulation, EveryGameIsLegalUnderEveryMixOfOptions) {
  Match match;
  Game game;
  for (unsigned mix = 0; mix < 1U << dispute_options.size(); ++mix) {
    const Rules rules{EnumSet<Option>::from_bits(mix)};
    for (std::uint64_t number = 0; number < 4; ++number) {
      match.play({{{Bot::Random, Bot::Greedy, all_styles[number % 3], Bot::Random}}, true, mix}, rules, number);
      match.write_to(game);
      ASSERT_EQ(judge(game, rules).verdict, Verdict::Legal) << game;
      hide_cards(game);
      ASSERT_EQ(judge(game, rules).verdict, Verdict::Legal) << game;
    }
  }
}

// Every setting at a value of its own, and now and then at its highest.
Rules edition_from(Random& random) {
  for (;;) {
    Rules rules;
    for (const Setting& setting : all_settings()) {
      const auto [least, most] = setting.range;
      const int values = 1 + std::min(most - least, 5);
      const int value = least + static_cast<int>(random.below(static_cast<std::size_t>(values)));
      setting.set_in(rules, random.below(12) == 0 ? most : value);
    }
    if (!why_unplayable(rules)) return rules;
  }
}

TEST(Simulation, EveryGameOfAnyEditionIsLegalAndASlipInItIsFoundOnce) {
  Random random(1);
  Match match;
  Game game;
  for (std::uint64_t number = 0; number < 300; ++number) {
    const Bot searcher = std::array{Bot::Search, Bot::Spy, Bot::Seer}[number % 3];
    const Lineup lineup{{{number < 3 ? searcher : random.pick(all_styles), Bot::Random, Bot::Greedy, Bot::Generous}},
                        true};
    match.play(lineup, edition_from(random), number);
    match.write_to(game);
    const Judgement judgement = judge(game, game.rules);
    ASSERT_EQ(judgement.verdict, Verdict::Legal) << game;
    ASSERT_EQ(judgement.winners, match.winners()) << game;
    ASSERT_TRUE(match.stands_under(game.rules)) << game;
    const Finding slip = inject_any_slip(game, random);
    ASSERT_EQ(judge(game, game.rules).findings, std::vector{slip}) << game;
  }
}

RC_GTEST_PROP(Simulation, UnderHouseRulesIsLegalAndIsMeasuredAsItsLogIs, ()) {
  Match match;
  Game game;
  match.play({{{Bot::Balanced, Bot::Random, Bot::Greedy, Bot::Generous}}, true}, any_design(), any_index(100));
  match.write_to(game);
  RC_ASSERT(judge(game, game.rules).verdict == Verdict::Legal);
  const Observations played = observe(match.end(), match.moves(), match.scores());
  std::erase_if(game.moves, [](const LoggedMove& logged) { return is_answer(logged.move.action); });
  const Observations recorded = observe(game);
  for (std::size_t index = 0; index < measure_count; ++index) {
    RC_ASSERT(recorded.values[index].part == played.values[index].part);
    RC_ASSERT(recorded.values[index].whole == played.values[index].whole);
  }
}

TEST(Simulation, BotsGoAfterThePointsOfAHouseRule) {
  Rules rules;
  ASSERT_TRUE(add_house_rule(rules.house_rules, "add 5 per gift by me"));
  for (const Bot bot : {Bot::Greedy, Bot::Balanced})
    EXPECT_GT(figure_of({{{{bot, bot, bot, bot}}}, 40, {}, {rules}}, Measure::GiftShare).difference.value().low, 0.05);
}

TEST(Simulation, GreedyBeatsThreeRandomBots) {
  EXPECT_GT(figure_of({{{{Bot::Greedy}}, true, 1}, 400}, Measure::WinsEntrant1).before.value().low, 0.25);
}

TEST(Simulation, ComparingFindsAChangeOnlyWhereThereIsOne) {
  const Figure same = figure_of({{.seed = 1}, 500, {}, {Rules{}}}, Measure::AttacksDefended);
  EXPECT_EQ(same.difference.value().value, 0);
  EXPECT_FALSE(same.is_real);
  const Figure fewer =
      figure_of({{.seed = 1}, 500, {}, {Rules{{Option::ProtectOwnCastleOnly}}}}, Measure::AttacksDefended);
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
