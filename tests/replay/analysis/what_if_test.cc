#include "replay/analysis/what_if/what_if.h"

#include <set>

#include "engine/legal_moves.h"
#include "replay/core/settings.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Assumed = Assumption::Type;

WhatIf changed(const std::string& moves, std::size_t place, const std::string& replacement = "") {
  const Game game = sheet(moves);
  const std::optional<TypedMove> typed =
      replacement.empty() ? std::nullopt : std::optional(TypedMove{.move = sheet(replacement).moves[0].move});
  return what_if({{place, typed}}, game, Timeline(game, game.rules)).value();
}

std::vector<std::size_t> assumed(const WhatIf& result, Assumed type) {
  std::vector<std::size_t> places;
  for (const Assumption& assumption : result.game.assumptions) {
    if (assumption.type == type) places.push_back(assumption.place);
  }
  return places;
}

TEST(WhatIf, AnAttackTakesItsAnswersAndItsHitWithIt) {
  const WhatIf result =
      changed("blue attack red\nred truce\nblue refuse\nblue hit base\nyellow attack green\nyellow hit safw", 1);
  EXPECT_THAT(assumed(result, Assumed::Dropped), ElementsAre(2, 3, 4));
  EXPECT_THAT(result.changed.scores[Colour::Red], ElementsAre(11));
  EXPECT_THAT(result.changed.scores[Colour::Green], ElementsAre(10));
  EXPECT_THAT(assumed(changed("blue attack red\nyellow salam\nblue hit base", 1, "blue salam"), Assumed::Dropped),
              ElementsAre(3));
}

TEST(WhatIf, TheSameAttackWithTheRightCardKeepsItsHit) {
  const WhatIf result = changed("blue attack red with green safw\nblue hit base", 1, "blue attack red");
  EXPECT_THAT(assumed(result, Assumed::Dropped), IsEmpty());
  EXPECT_EQ(result.conclusion, WinnerChange::Same);
}

TEST(WhatIf, WithoutItsDefenceAnAttackHitsACardThatNobodyCanName) {
  const WhatIf result = changed("blue attack red\nred defend\nyellow salam\nred develop", 2);
  EXPECT_THAT(assumed(result, Assumed::Unstopped), ElementsAre(1));
  EXPECT_THAT(result.changed.scores[Colour::Red], ElementsAre(8, 11, 12));
  EXPECT_EQ(result.conclusion, WinnerChange::CannotTell);
}

TEST(WhatIf, SharesOutTheCasesByTheCardsThatAHitMayTake) {
  // Red ends on 8, 11 or 12, as the hit takes its Base, one of two Naqsh feet, or one of two Safw feet.
  const ByColour<double> shares = changed("blue attack red\nred defend\nyellow salam\nred develop", 2).changed.shares;
  EXPECT_DOUBLE_EQ(shares[Colour::Red], 0.8);
  EXPECT_DOUBLE_EQ(shares[Colour::Blue], 0.6);
}

TEST(WhatIf, CountsThePointsOfAHouseRuleAndStopsAtAMoveThatOneBars) {
  const auto without_first = [](const std::string& rule, const std::string& moves) {
    Game game = sheet(moves);
    EXPECT_TRUE(add_house_rule(game.rules.house_rules, rule));
    return what_if({{1, std::nullopt}}, game, Timeline(game, game.rules)).value();
  };
  const WhatIf spared = without_first("add 3 if hit on me = 0", "blue attack red\nblue hit safw\nyellow salam");
  EXPECT_THAT(spared.as_played.scores[Colour::Red], ElementsAre(10));
  EXPECT_THAT(spared.changed.scores[Colour::Red], ElementsAre(14));
  const WhatIf barred = without_first("bar attack if develop = 0", "blue develop\nyellow attack red\nyellow hit safw");
  EXPECT_THAT(assumed(barred, Assumed::Unplayable), ElementsAre(2));
  EXPECT_EQ(barred.conclusion, WinnerChange::CannotTell);
}

TEST(WhatIf, WhereTheBaseFallsLastAHitThatGoesMayHaveTakenNothing) {
  const std::string moves = "rules: base_falls_last\nblue attack red\nblue hit\nyellow salam";
  const WhatIf result = changed(moves, 1);
  EXPECT_THAT(result.as_played.scores[Colour::Red], ElementsAre(9, 10, 11));
  EXPECT_THAT(result.changed.scores[Colour::Red], ElementsAre(11));
  EXPECT_EQ(result.conclusion, WinnerChange::CannotTell);
  EXPECT_EQ(changed(moves, 3).conclusion, WinnerChange::Same);
}

TEST(WhatIf, ALaterHitWhoseCardIsGoneTakesAnother) {
  const WhatIf result = changed("blue attack green\nblue hit naqsh\nyellow salam\nred attack green\nred hit base", 2,
                                "blue hit green base");
  EXPECT_THAT(assumed(result, Assumed::CardGone), ElementsAre(5));
  EXPECT_THAT(result.changed.scores[Colour::Green], ElementsAre(4, 5));
}

TEST(WhatIf, ARefusalStaysOneWhenTheMoveThatImpliedItGoes) {
  const std::string moves = "blue attack red\nyellow truce\nred defend\nyellow salam";
  EXPECT_THAT(changed(moves, 3).changed.scores[Colour::Blue], ElementsAre(11));
  const WhatIf without_hit = changed("blue attack red\nyellow truce\nblue hit base\nyellow salam", 3);
  EXPECT_THAT(assumed(without_hit, Assumed::Withdrawn), ElementsAre(1));
  EXPECT_THAT(without_hit.changed.scores[Colour::Blue], ElementsAre(11));
  EXPECT_THAT(without_hit.changed.scores[Colour::Red], ElementsAre(11));
}

TEST(WhatIf, AnUnknownScoreThatTheChangeLeavesAloneIsTheSameInBothGames) {
  EXPECT_EQ(changed("blue develop\nyellow attack blue\nyellow hit\nred salam", 4).conclusion, WinnerChange::Same);
  EXPECT_EQ(changed("blue develop\nyellow salam", 1).conclusion, WinnerChange::Other);
  EXPECT_EQ(changed("blue develop\nyellow attack blue\nyellow hit", 3, "yellow hit").conclusion,
            WinnerChange::CannotTell);
}

TEST(WhatIf, SaysWhenItAssumesThatACardWasHeld) {
  EXPECT_THAT(assumed(changed("blue salam", 1, "blue develop"), Assumed::CardHeld), ElementsAre(1));
  EXPECT_THAT(
      assumed(changed("hand blue: blue naqsh, ?, ?, ?, ?, ?\nblue salam", 1, "blue develop"), Assumed::CardHeld),
      IsEmpty());
}

TEST(WhatIf, CannotTellWhenTheLogShowsTheCardElsewhere) {
  const WhatIf result = changed("blue salam\nyellow gift blue\nred gift blue", 1, "blue develop");
  EXPECT_THAT(assumed(result, Assumed::Contradicted), ElementsAre(1));
  EXPECT_THAT(assumed(result, Assumed::Unplayable), ElementsAre(3));
  EXPECT_EQ(result.conclusion, WinnerChange::CannotTell);
}

// One castle with every layout and every choice of slots written out, and none of the engine's counting.
class CastleWorlds {
 public:
  using ScorePairs = std::set<std::pair<int, int>>;

  CastleWorlds(Colour colour, const Game& game, const ChangedGame& replayed)
      : colour_(colour), game_(game), replayed_(replayed) {
    const Timeline timeline(game, game.rules);
    for (std::size_t place = 1; place <= timeline.size(); ++place) {
      if (concerns(timeline.step(place).outcome.move)) played_[place] = timeline.step(place).outcome.move;
    }
    Position position = timeline.after(0);
    for (const ChangedGame::Played& each : replayed.moves) {
      const Move move = position.play(each.move).move;
      if (concerns(move)) changed_.push_back({move, each.origin});
    }
    position.close();
    beside_ = {timeline.end().castle(colour).developments(), position.castle(colour).developments()};
  }

  ScorePairs scores() {
    const std::vector<std::optional<Card>>& recorded = game_.seat(colour_).castle;
    const auto fits = [](const std::optional<Card>& card, Kind kind) { return !card || card->kind == kind; };
    for (bool more = true; more; more = std::ranges::next_permutation(layout_).found) {
      if (recorded.empty() || std::ranges::equal(recorded, layout_, fits)) play(played_.begin(), {});
    }
    return pairs_;
  }

 private:
  using Slots = std::set<std::size_t>;

  bool concerns(const Move& move) const {
    return move.action == Action::Hit && move.castle == colour_ && !(move.card && is_arm(move.card->kind));
  }
  Slots targets(const Move& hit, const Slots& gone) const {
    Slots slots;
    for (std::size_t slot = 0; slot < layout_.size(); ++slot) {
      if (!gone.contains(slot) && (!hit.slot || hit.slot == every_slot[slot]) &&
          (!hit.card || hit.card->kind == layout_[slot]))
        slots.insert(slot);
    }
    return slots;
  }
  static Slots with(Slots slots, std::size_t slot) {
    slots.insert(slot);
    return slots;
  }
  int score(const Slots& gone, int beside) const {
    int total = beside * game_.rules.points.naqsh;
    for (const std::size_t slot : targets({}, gone)) total += game_.rules.points.of(layout_[slot]);
    return total;
  }
  void play(std::map<std::size_t, Move>::const_iterator hit, const Slots& gone) {
    if (hit == played_.end()) {
      replay(0, {}, score(gone, beside_.first));
      return;
    }
    for (const std::size_t slot : targets(hit->second, gone)) {
      taken_by_[hit->first] = slot;
      play(std::next(hit), with(gone, slot));
    }
  }
  // A hit that stays takes the card that it took; failing that, what the log says of it; failing that, any.
  void replay(std::size_t index, const Slots& gone, int old_score) {
    if (index == changed_.size()) {
      pairs_.emplace(old_score, score(gone, beside_.second));
      return;
    }
    const auto& [move, origin] = changed_[index];
    Slots slots = targets(move, gone);
    if (played_.contains(origin) && !replayed_.changes.contains(origin)) {
      slots = gone.contains(taken_by_[origin]) ? targets(played_[origin], gone) : Slots{taken_by_[origin]};
      if (slots.empty() || (!played_[origin].card && gone.contains(taken_by_[origin]))) slots = targets({}, gone);
    }
    for (const std::size_t slot : slots) replay(index + 1, with(gone, slot), old_score);
  }

  Colour colour_;
  const Game& game_;
  const ChangedGame& replayed_;
  std::array<Kind, 5> layout_{Kind::Base, Kind::NaqshFoot, Kind::NaqshFoot, Kind::SafwFoot, Kind::SafwFoot};
  std::map<std::size_t, Move> played_;
  std::vector<ChangedGame::Played> changed_;
  std::map<std::size_t, std::size_t> taken_by_;
  std::pair<int, int> beside_;
  ScorePairs pairs_;
};

ColourSet highest_of(const ByColour<int>& scores) {
  ColourSet best;
  for (const Colour player : all_colours) best.set(player, scores[player] == std::ranges::max(scores.values));
  return best;
}

void check_every_ending(const WhatIf& result, const ByColour<CastleWorlds::ScorePairs>& pairs, std::size_t seat,
                        ByColour<int>& before, ByColour<int>& after) {
  if (seat == all_colours.size()) {
    RC_ASSERT(result.as_played.leaders.empty() || result.as_played.leaders == highest_of(before));
    RC_ASSERT(result.changed.leaders.empty() || result.changed.leaders == highest_of(after));
    RC_ASSERT(result.conclusion !=
              (highest_of(before) == highest_of(after) ? WinnerChange::Other : WinnerChange::Same));
    return;
  }
  const Colour colour = all_colours[seat];
  for (const auto& pair : pairs[colour]) {
    std::tie(before[colour], after[colour]) = pair;
    RC_ASSERT(result.changed.scores[colour].contains(pair.second));
    check_every_ending(result, pairs, seat + 1, before, after);
  }
}

void check_in_every_world(const MoveChanges& changes, const Game& game, const Timeline& timeline) {
  const tl::expected<WhatIf, ImpossibleMove> result = what_if(changes, game, timeline);
  if (!result || !assumed(*result, Assumed::Contradicted).empty()) return;
  ByColour<CastleWorlds::ScorePairs> pairs;
  for (const Colour colour : all_colours) pairs[colour] = CastleWorlds(colour, game, result->game).scores();
  ByColour<int> before;
  ByColour<int> after;
  check_every_ending(*result, pairs, 0, before, after);
}

std::optional<TypedMove> any_change_at(std::size_t place, const Timeline& timeline) {
  const MoveList moves = legal_moves(timeline.step(place).met());
  if (moves.empty() || one_in(4)) return std::nullopt;
  Move move = any_of(moves);
  if (move.action == Action::Hit && one_in(2)) move.slot.reset();
  if (move.action == Action::Hit && one_in(3)) move.card.reset();
  return TypedMove{.move = move};
}

RC_GTEST_PROP(WhatIf, HoldsInEveryLayoutAndForEveryCardThatAHitMayTake, ()) {
  const Game game = with_cards_hidden(any_legal_game(any_rules()));
  const Timeline timeline(game, game.rules);
  RC_PRE(judge(game, game.rules).findings.empty());
  for (const Hit& hit : judge(game, game.rules).hits)
    check_in_every_world({{hit.move, any_change_at(hit.move, timeline)}}, game, timeline);
  MoveChanges changes;
  for (int count = 0; count < 3; ++count) {
    const std::size_t place = 1 + any_index(timeline.size());
    changes[place] = any_change_at(place, timeline);
    check_in_every_world(changes, game, timeline);
  }
}

RC_GTEST_PROP(WhatIf, OfAnyEditionAgreesWithWhatTheTrueCardsShow, ()) {
  const Game whole = any_legal_game(one_in(2) ? any_edition() : any_design());
  Game game = whole;
  hide_cards(game);
  for (LoggedMove& logged : game.moves) {
    if (logged.move.slot && one_in(2)) logged.move.card.reset();
    if (one_in(2)) logged.move.slot.reset();
  }
  const Timeline timeline(whole, whole.rules);
  const std::size_t place = 1 + any_index(timeline.size());
  const MoveChanges changes{{place, any_change_at(place, timeline)}};
  const WhatIf truth = what_if(changes, whole, timeline).value();
  const WhatIf told = what_if(changes, game, Timeline(game, game.rules)).value();
  RC_PRE(truth.new_faults.empty() && assumed(truth, Assumed::Unplayable).empty());
  RC_PRE(assumed(told, Assumed::Unplayable).empty());
  // Where the log has no slots, a later hit is known by its card alone, and may find the other copy.
  RC_PRE(assumed(truth, Assumed::CardGone).empty());
  for (const Colour player : game.players()) {
    for (const int score : truth.changed.scores[player]) RC_ASSERT(told.changed.scores[player].contains(score));
  }
  RC_ASSERT(told.conclusion == WinnerChange::CannotTell || told.conclusion == truth.conclusion);
}

RC_GTEST_PROP(WhatIf, TakesACardForHeldInSilenceOnlyIfTheTrueDealHadIt, ()) {
  const Game whole = any_legal_game(any_rules());
  Game game = whole;
  for (Seat& seat : game.seats) seat.hand.resize(one_in(2) ? seat.hand.size() : 0);
  for (LoggedMove& logged : game.moves) {
    if (logged.move.action == Action::Salam && one_in(2)) logged.move.card.reset();
  }
  const Timeline timeline(game, game.rules);
  const std::size_t place = 1 + any_index(timeline.size());
  const Position truth = Timeline(whole, whole.rules).step(place).met();
  for (const Move& move : legal_moves(timeline.step(place).met())) {
    if (!plays_card(move.action)) continue;
    const WhatIf result = what_if({{place, TypedMove{.move = move}}}, game, timeline).value();
    const bool held = truth.hands().may_hold(move.player, *move.card);
    RC_ASSERT(!held || assumed(result, Assumed::Contradicted).empty());
    RC_ASSERT(held || !assumed(result, Assumed::Contradicted).empty() || !assumed(result, Assumed::CardHeld).empty());
  }
}

}  // namespace
}  // namespace qalaa::test
