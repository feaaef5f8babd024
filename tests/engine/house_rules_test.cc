#include "engine/house_rules.h"

#include <set>

#include "replay/core/settings.h"
#include "replay/verifier/judge.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

Rules with_house_rule(Rules rules, const std::string& text) {
  rules.house_rules = rules.house_rules.with(parse_house_rule(text).value());
  return rules;
}

RC_GTEST_PROP(HouseRule, ReadsBackInAnySpacingAndCase, ()) {
  const std::string text = any_house_rule(true);
  std::string shouted = " ";
  for (const char letter : text)
    shouted += letter == ' ' ? " \t" : std::string(1, static_cast<char>(std::toupper(letter)));
  RC_ASSERT(canonical_text(parse_house_rule(shouted).value()) == text);
}

TEST(HouseRule, TakesWhatKeyboardsGive) {
  EXPECT_EQ(parse_house_rule("add −١ if hit on me≥2  # a comment").value().text, "add -1 if hit on me>=2");
}

TEST(HouseRule, AMistakeHasItsPlace) {
  using Reason = HouseRuleError::Reason;
  for (const auto& [text, reason, offset] : std::vector<std::tuple<std::string, Reason, std::size_t>>{
           {"", Reason::Unexpected, 0},
           {"bar hit", Reason::Unexpected, 4},
           {"bar turn", Reason::Unexpected, 4},
           {"bar salam if pass > 1", Reason::Unexpected, 13},
           {"bar salam if salam => 1", Reason::Unexpected, 19},
           {"bar salam if salam > -1", Reason::OutOfRange, 21},
           {"bar salam if salam by target > 1", Reason::NoTarget, 22},
           {"add 1 per hit on target", Reason::NoTarget, 17},
           {"add 1001 per hit", Reason::OutOfRange, 4},
           {"add 1 per hit > 2", Reason::Unexpected, 14},
           {"add 1 if hit", Reason::Unexpected, 12},
           {"bar gift" + std::string(193, ' '), Reason::TooLong, 0}}) {
    const auto error = std::get<HouseRuleError>(read_house_rule(text));
    EXPECT_EQ(error.reason, reason) << text;
    EXPECT_EQ(error.offset, offset) << text;
  }
}

RC_GTEST_PROP(HouseRule, AgreesWithTheSettingThatSaysTheSame, ()) {
  const Rules plain = any_rules();
  Game game = any_legal_game(plain);
  if (one_in(2)) game = with_cards_hidden(game);
  Rules by_settings = plain;
  by_settings.set(Option::NoGifts).points.hit = 2;
  by_settings.points.gift = 3;
  Rules by_house = plain;
  for (const char* text : {"bar gift", "add 2 per hit by me", "add 3 per gift by me"})
    by_house = with_house_rule(by_house, text);
  Judgement expected = judge(game, by_settings);
  for (Finding& finding : expected.findings) {
    if (finding.fault == Fault::GiftBarred) finding.fault = Fault::HouseRule;
  }
  const Judgement got = judge(game, by_house);
  RC_ASSERT(got.findings == expected.findings);
  RC_ASSERT(got.scores == expected.scores);
  RC_ASSERT(got.winners == expected.winners);
}

TEST(HouseRule, ABarredSalamIsAFindingOnlyOnceTheLogProvesAnotherTurn) {
  Game game = game_of({{Colour::Blue, Action::Salam}}, with_house_rule({}, "bar salam if turn = 0"));
  for (const Colour player : {Colour::Yellow, Colour::Red, Colour::Green})
    game.moves.push_back({{player, Action::Salam}});
  EXPECT_TRUE(judge(game, game.rules).findings.empty());
  game.moves.push_back({{Colour::Blue, Action::Develop}});
  EXPECT_EQ(judge(game, game.rules).findings, (std::vector<Finding>{{Fault::HouseRule, 1, Colour::Blue}}));
}

TEST(HouseRule, ABarredDefenceIsNotOwed) {
  const Game game = games_in("rules: must_defend\nblue attack red\nblue hit\nyellow attack red\nred defend\n").at(0);
  const auto is_owed = [&game](const Rules& rules) {
    return std::ranges::count(judge(game, rules).findings, Fault::UndefendedHit, &Finding::fault) > 0;
  };
  EXPECT_TRUE(is_owed(game.rules));
  EXPECT_FALSE(is_owed(with_house_rule(game.rules, "bar defend")));
}

using Slots = std::vector<std::optional<Kind>>;

std::set<Slots> ruins_after(const std::set<Slots>& ruins, std::optional<Kind> kind, std::optional<Slot> slot) {
  std::set<Slots> after;
  for (const Slots& ruin : ruins) {
    for (std::size_t place = 0; place < ruin.size(); ++place) {
      if (!ruin[place] || (kind && kind != ruin[place]) || (slot && slot != every_slot[place])) continue;
      Slots hit = ruin;
      if (ruin[place] != Kind::Base || std::ranges::count_if(ruin, &std::optional<Kind>::has_value) == 1)
        hit[place].reset();
      after.insert(hit);
    }
  }
  return after;
}

// Every layout, and every slot that each hit may have found.
RC_GTEST_PROP(BaseFallsLast, LeavesExactlyWhatSomeLayoutDoes, ()) {
  const SetUp set_up{.naqsh_feet = static_cast<int>(any_index(3)), .safw_feet = static_cast<int>(any_index(3))};
  Slots layout;
  for (const Kind kind : every_castle_kind)
    layout.insert(layout.end(), static_cast<std::size_t>(set_up.copies(kind)), kind);
  std::set<Slots> ruins{layout};
  while (std::ranges::next_permutation(layout).found) ruins.insert(layout);
  Castle castle(set_up);
  castle.let_base_fall_last();
  for (int hits = 0; hits < 9; ++hits) {
    const auto kind = one_in(3) ? std::optional(every_castle_kind[any_index(3)]) : std::nullopt;
    const auto slot = one_in(2) ? std::optional(any_of(set_up.slots())) : std::nullopt;
    const std::set<Slots> after = ruins_after(ruins, kind, slot);
    RC_ASSERT(castle.lose(kind, slot) == !after.empty());
    if (!after.empty()) ruins = after;
    std::vector<Remains> expected;
    for (const Slots& ruin : ruins) {
      Remains remains;
      for (const Kind each : every_castle_kind)
        remains[each] = static_cast<std::uint8_t>(std::ranges::count(ruin, std::optional(each)));
      if (std::ranges::count(expected, remains) == 0) expected.push_back(remains);
    }
    RC_ASSERT(std::ranges::is_permutation(castle.remains(), expected));
  }
}

}  // namespace
}  // namespace qalaa::test
