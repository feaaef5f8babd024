// What a change of rules does to one recorded game.
#pragma once

#include <optional>
#include <tuple>
#include <vector>

#include "replay/analysis/what_if/endings.h"
#include "replay/core/game.h"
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

  static Synopsis of(const Judgement& judgement);
  bool operator==(const Synopsis&) const = default;
};

// The first move at which their findings differ, with 0 for the set-up and the result.
std::optional<std::size_t> first_finding_apart(const Synopsis& before, const Synopsis& after);

// Writes in each card that the log leaves as obvious, as those rules have it.
void fix_obvious_cards(Game& game, const Rules& rules);

// The table counted its scores under the old rules, so a claim is as right or as wrong as it was under those.
void carry_over_claims(const Judgement& before, Judgement& after);
void carry_over_claims(const JudgedGame& before, JudgedGame& after);

// The rest take a game that has its obvious cards fixed, and two sets of rules with one set-up.

// Of a game that is judged the same under both: whether some cards that fit the log would show a difference.
bool may_conceal_change(const Game& game, const Rules& before, const Rules& after);
// Of a game that is finished under both.
WinnerChange winner_change(const Game& game, const Rules& before, const Rules& after);

struct Cause {
  std::vector<Setting> settings;    // Those whose change matters to this game.
  std::optional<std::size_t> move;  // The first that is affected; none if only the scoring is.
};

// Of a game that is judged differently under the two.
Cause cause_of_change(const Game& game, const Rules& before, const Rules& after);

}  // namespace qalaa
