// What a change of rules does to one recorded game.
#pragma once

#include <optional>
#include <tuple>
#include <vector>

#include "replay/analysis/what_if/endings.h"
#include "replay/core/game.h"
#include "replay/core/rule_difference.h"
#include "replay/core/settings.h"
#include "replay/verifier/judged_game.h"

namespace qalaa {

// The parts of a judgement that say what happened, without any words.
struct Synopsis {
  using Mark = std::tuple<std::size_t, std::string, std::string>;  // A finding's move, code and player.

  std::string verdict;
  std::vector<Mark> findings{};  // Sorted.
  ByColour<std::vector<int>> scores{};
  ColourSet winners{};

  static Synopsis of(const Judgement& judgement, const Game& game);
  bool operator==(const Synopsis&) const = default;
};

// The first move at which their findings differ, with 0 for the set-up and the result.
std::optional<std::size_t> first_finding_apart(const Synopsis& before, const Synopsis& after);

// Writes in each card that the log leaves as obvious, as those rules have it.
void fix_obvious_cards(Game& game, const Rules& rules);

// The table counted its scores under the old rules, so a claim is as right or as wrong as it was under those.
void carry_over_claims(const Judgement& before, Judgement& after);
void carry_over_claims(const JudgedGame& before, JudgedGame& after);

// Without the cards, only named winners can be compared.
WinnerChange change_of_named_winners(const Synopsis& before, const Synopsis& after);
// Of a game that is judged the same under two sets of rules with one set-up: whether some cards that fit the log would
// show a difference.
bool may_conceal_change(const Game& game, const Rules& before, const Rules& after);

// One game, before and after.
struct GameChange {
  Synopsis before;
  Synopsis after;
  bool may_conceal_change = false;
  WinnerChange winner = WinnerChange::Same;
  std::vector<RuleDifference> because{};
  std::optional<std::size_t> first_move{};  // The first that is affected; none if only the scoring is.
};

// Takes out each score that the arbiter set for a castle which the two rules score differently, since it was counted
// under the old ones. One that the moves cannot give has to stay, and then it returns false.
bool drop_outdated_awards(Game& game, const Rules& before, const Rules& after);

// The game must fit both sets of rules. Its obvious cards are fixed under the old ones, and its outdated
// awards are dropped.
GameChange change_under(Game& game, const Rules& before, const Rules& after);

// Rules that replace a game's own leave a smaller table its players, unless they name another number.
Rules rules_for_table(const RuleChoice& choice, const Rules& own);

}  // namespace qalaa
