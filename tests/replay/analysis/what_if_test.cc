#include "replay/analysis/what_if.h"

#include "replay/analysis/seat_view.h"
#include "tests/kit/files.h"
#include "tests/kit/games.h"
#include "tests/kit/testing.h"

namespace qalaa::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Conclusion = WhatIf::Conclusion;

WhatIf changed(const std::string& moves, std::size_t number, const std::string& replacement = "") {
  const Game game = sheet(moves);
  return what_if(game, Timeline(game, game.rules), number,
                 replacement.empty() ? std::nullopt : std::optional(sheet(replacement).moves[0].move));
}

TEST(WhatIf, AnAttackTakesItsAnswersAndItsHitWithIt) {
  const WhatIf result =
      changed("blue attack red\nred truce\nblue refuse\nblue hit base\nyellow attack green\nyellow hit safw", 1);
  EXPECT_THAT(result.dropped, ElementsAre(2, 3, 4));
  EXPECT_THAT(result.scores[Colour::Red], ElementsAre(11));
  EXPECT_THAT(result.scores[Colour::Green], ElementsAre(10));
  EXPECT_THAT(changed("blue attack red\nyellow salam\nblue hit base", 1, "blue salam").dropped, ElementsAre(3));
}

TEST(WhatIf, TheSameAttackWithTheRightCardKeepsItsHit) {
  const WhatIf result = changed("blue attack red with green safw\nblue hit base", 1, "blue attack red");
  EXPECT_THAT(result.dropped, IsEmpty());
  EXPECT_EQ(result.conclusion, Conclusion::SameWinner);
}

TEST(WhatIf, WithoutItsDefenceAnAttackHitsACardThatNobodyCanName) {
  const WhatIf result = changed("blue attack red\nred defend\nyellow salam\nred develop", 2);
  EXPECT_EQ(result.assumed_hit, Colour::Red);
  EXPECT_THAT(result.scores[Colour::Red], ElementsAre(8, 11, 12));
  EXPECT_EQ(result.conclusion, Conclusion::CannotTell);
}

TEST(WhatIf, AnUnknownScoreThatTheChangeLeavesAloneIsTheSameInBothGames) {
  EXPECT_EQ(changed("blue develop\nyellow attack blue\nyellow hit\nred salam", 4).conclusion, Conclusion::SameWinner);
  EXPECT_EQ(changed("blue develop\nyellow salam", 1).conclusion, Conclusion::OtherWinner);
}

TEST(WhatIf, SaysWhenALaterMoveLosesItsCard) {
  EXPECT_THAT(changed("blue salam\nyellow gift blue\nred gift blue", 1, "blue develop").newly_illegal, ElementsAre(3));
}

RC_GTEST_PROP(SeatView, ShowsOnlyWhatWasReallyThere, ()) {
  const Game whole = any_legal_game(any_rules());
  Game game = whole;
  for (Seat& seat : game.seats) seat = one_in(2) ? seat : Seat{seat.colour};
  for (LoggedMove& logged : game.moves) {
    if (logged.move.action == Action::Salam || (logged.move.slot && one_in(3))) logged.move.card.reset();
    if (one_in(2)) logged.move.slot.reset();
  }
  const Timeline truth(whole, whole.rules);
  const Timeline record(game, game.rules);
  const std::size_t moves = any_index(game.moves.size() + 1);
  for (const Colour player : all_colours) {
    ArmCounts held = truth.after(moves).hands()[player].traced;
    for (const ShownCard& shown : hand_view(game, record.after(moves), record.end(), player)) {
      if (!shown.card) continue;
      RC_ASSERT(held[arm_of(*shown.card)] > 0);
      held.remove(arm_of(*shown.card));
    }
    const CastleView view = castle_view(record.after(moves), player);
    const Castle& castle = truth.after(moves).castle(player);
    RC_ASSERT(std::ranges::count(view.cards, true, &ShownCard::destroyed) == castle.cards_lost());
    for (const Kind kind : castle_kinds) {
      const auto count = [&](bool destroyed) {
        return std::ranges::count_if(view.cards, [&](const ShownCard& shown) {
          return shown.card == Card{player, kind} && shown.destroyed == destroyed;
        });
      };
      RC_ASSERT(count(true) <= castle.named_lost(kind) && count(false) <= copies_of(kind) - castle.named_lost(kind));
    }
  }
}

}  // namespace
}  // namespace qalaa::test
