#include "replay/analysis/what_if/what_if.h"

#include <algorithm>

namespace qalaa {
namespace {

Game game_along(const Course& course, const Game& played) {
  Game game{.seats = played.seats};
  game.moves.reserve(course.moves.size());
  for (const Course::Played& each : course.moves) game.moves.push_back({each.move});
  return game;
}

WhatIf::Result result_of(const Position& end, const Game& game) {
  const Scores scores = scores_with(game.awarded, end);
  return {scores, winners_of(end, scores), end.hands().holders().empty()};
}

std::vector<Finding> findings_gained(const Judgement& before, const Judgement& after, const Amended& amended) {
  std::vector<Faults> known;
  for (const Finding& finding : before.findings) {
    known.resize(std::max(known.size(), finding.move + 1));
    known[finding.move].insert(finding.fault);
  }
  std::vector<Finding> gained;
  for (Finding finding : after.findings) {
    if (finding.move == 0) continue;
    finding.move = amended.places[finding.move - 1];
    if (finding.move >= known.size() || !known[finding.move].contains(finding.fault)) gained.push_back(finding);
  }
  return gained;
}

// The table counted the game as it was played, so its count says nothing of a castle that the change touches.
ColourSet claims_outdated(const Game& game, const WhatIf& what_if) {
  ColourSet outdated;
  for (const Claim& claim : game.result) {
    const PossibleScores& score = what_if.changed.scores[claim.player];
    const bool touched = score != what_if.as_played.scores[claim.player] ||
                         what_if.changed.finished != what_if.as_played.finished ||
                         what_if.course.hit_otherwise.contains(claim.player);
    if (touched && !game.awarded[claim.player] && (score.size() > 1 || score.front() != claim.points))
      outdated.insert(claim.player);
  }
  return outdated;
}

void weigh_awards(const Game& game, const Position& before, const Position& after, Course& course) {
  for (const Colour player : game.players()) {
    if (!game.awarded[player]) continue;
    const bool touched = course.hit_otherwise.contains(player) || scores_of(before)[player] != scores_of(after)[player];
    course.assumptions.push_back(
        {touched ? Assumption::Type::AwardInDoubt : Assumption::Type::ScoreAwarded, 0, {player}});
  }
}

}  // namespace

tl::expected<WhatIf, ImpossibleMove> what_if(const MoveChanges& changes, const Game& game, const Timeline& timeline) {
  tl::expected<Course, ImpossibleMove> course = course_with(changes, game, timeline);
  if (!course) return tl::unexpected(course.error());
  const Position& before = timeline.end();
  const Game changed = game_along(*course, game);
  const Position after = Timeline(changed, before.rules()).end();
  weigh_awards(game, before, after, *course);

  Amended amended = amended_to(*course, game);
  WhatIf result{std::move(*course), result_of(before, game), result_of(after, game)};
  result.new_findings = findings_gained(judge(game, before.rules()), judge(changed, before.rules()), amended);
  result.amendments = std::move(amended.amendments);
  result.outdated_claims = claims_outdated(game, result);
  const bool in_doubt =
      !result.new_findings.empty() || std::ranges::any_of(result.course.assumptions, &Assumption::leaves_doubt);
  result.conclusion = in_doubt ? WinnerChange::CannotTell
                               : TwoEndings{before, after, result.course.hit_otherwise, game.awarded}.winner_change();
  return result;
}

}  // namespace qalaa
