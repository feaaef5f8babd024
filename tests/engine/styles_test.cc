// Each bot makes the rarer moves where they pay, and not where they do not.
#include "engine/bots.h"
#include "engine/sampling.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

// What blue does in some games against greedy players.
struct Conduct {
  int gifts_to_red = 0;
  int gifts_to_others = 0;
  int refusals = 0;
  int protects_red = 0;
  int protects_others = 0;
  int hits = 0;
  int bases_hit = 0;

  void note(const Move& move, Colour castle) {
    if (move.action == Action::Gift) ++(castle == Colour::Red ? gifts_to_red : gifts_to_others);
    if (is_reaction(move.action)) ++(castle == Colour::Red ? protects_red : protects_others);
    if (move.action == Action::Refuse) ++refusals;
    if (move.action == Action::Hit) ++hits;
    if (move.action == Action::Hit && move.card->kind == Kind::Base) ++bases_hit;
  }
};

Conduct conduct_of(Bot bot, const Rules& rules, std::uint64_t games = 60) {
  Conduct conduct;
  for (std::uint64_t game = 0; game < games; ++game) {
    Random random(game);
    std::vector<Move> record;
    Table table(DealtCards::shuffled(rules.set_up, all_colours, random).opening(rules), &record);
    play_to_the_end(table, {{bot, Bot::Greedy, Bot::Greedy, Bot::Greedy}}, random);
    Colour castle{};
    for (const Move& move : record) {
      castle = move.castle.value_or(castle);
      if (move.player == Colour::Blue && castle != Colour::Blue) conduct.note(move, castle);
    }
  }
  return conduct;
}

TEST(Styles, HelpTheirPartnerAndNobodyElse) {
  for (const Bot bot : {Bot::Greedy, Bot::Balanced}) {
    const Conduct conduct = conduct_of(bot, Rules().set(Option::Teams));
    EXPECT_GT(conduct.gifts_to_red, 10);
    EXPECT_GT(conduct.protects_red, 5);
    EXPECT_EQ(conduct.gifts_to_others + conduct.protects_others, 0);
  }
}

TEST(Styles, GiveWhenAGiftEarnsEnough) {
  for (const Bot bot : {Bot::Greedy, Bot::Balanced}) {
    EXPECT_EQ(conduct_of(bot, {}).gifts_to_others, 0);
    EXPECT_GT(conduct_of(bot, {.points = {.gift = 3}}).gifts_to_others, 20);
  }
}

TEST(Styles, RefuseATruceAndProtectOthersWhenHitsEarnEnough) {
  for (const Bot bot : {Bot::Greedy, Bot::Balanced}) {
    const Conduct conduct = conduct_of(bot, {.points = {.hit = 8}});
    EXPECT_GT(conduct.refusals, 0);
    EXPECT_GT(conduct.protects_others, 5);
  }
}

TEST(Styles, DifferUnderTheStandardRules) {
  const Conduct generous = conduct_of(Bot::Generous, {});
  EXPECT_GT(generous.gifts_to_others, 0);
  EXPECT_GT(generous.protects_others, 0);
  EXPECT_GT(conduct_of(Bot::Aggressive, {}).refusals, 3 + conduct_of(Bot::Balanced, {}).refusals);
}

TEST(Seer, FindsTheBase) {
  const Conduct conduct =
      conduct_of(Bot::Seer, {.set_up = {.players = 2, .naqsh_arms = 0, .safw_arms = 1, .kasr_arms = 0}}, 20);
  EXPECT_GT(conduct.hits, 3);
  EXPECT_EQ(conduct.bases_hit, conduct.hits);
}

}  // namespace
}  // namespace qalaa::test
