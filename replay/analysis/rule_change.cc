#include "replay/analysis/rule_change.h"

#include <algorithm>

#include "engine/codes.h"
#include "replay/verifier/judge.h"
#include "replay/verifier/timeline.h"

namespace qalaa {
namespace {

std::optional<std::size_t> first_castle_apart(const Game& game, const Rules& before, const Rules& after) {
  const Timeline one(game, before);
  const Timeline other(game, after);
  for (std::size_t move = 1; move <= one.size(); ++move) {
    if (one.shown_after(move).castles() == other.shown_after(move).castles()) continue;
    // A truce's card is placed by its answer, but it is the offer that the rules treat differently.
    const Step& step = one.step(move);
    return step.outcome.implied_answer || is_answer(step.outcome.move.action) ? step.offer_move : move;
  }
  return std::nullopt;
}

}  // namespace

Assessment Assessment::of(const Judgement& judgement) {
  Assessment assessment{std::string(code_of(judgement.verdict))};
  if (judgement.verdict == Verdict::Unreadable) return assessment;
  for (const Finding& finding : judgement.findings)
    assessment.findings.emplace_back(finding.move, code_of(finding.fault), code_of(finding.player));
  std::ranges::sort(assessment.findings);
  for (const Colour player : all_colours)
    assessment.scores[player].assign(judgement.scores[player].begin(), judgement.scores[player].end());
  assessment.winners = judgement.winners;
  return assessment;
}

std::optional<std::size_t> first_finding_apart(const Assessment& before, const Assessment& after) {
  std::vector<Assessment::Mark> apart;
  std::ranges::set_symmetric_difference(before.findings, after.findings, std::back_inserter(apart));
  if (apart.empty()) return std::nullopt;
  const auto at_a_move =
      std::ranges::find_if(apart, [](const Assessment::Mark& mark) { return std::get<0>(mark) > 0; });
  return at_a_move == apart.end() ? 0 : std::get<0>(*at_a_move);
}

void fix_obvious_cards(Game& game, const Rules& rules) {
  Position position = opening_of(game, rules).position;
  for (LoggedMove& logged : game.moves) {
    if (logged.struck) continue;
    const Outcome outcome = position.play(logged.move);
    if (plays_card(logged.move.action)) logged.move.card = outcome.move.card;
  }
}

Cause cause_of_change(const Game& game, const Rules& before, const Rules& after) {
  const auto assessment_under = [&game](const Rules& rules) { return Assessment::of(judge(game, rules)); };
  const Assessment old_assessment = assessment_under(before);
  const Assessment new_assessment = assessment_under(after);
  const std::vector<RuleChange> changes = changes_between(before, after);

  // A change is responsible if it makes a difference alone, or if the others make another without it.
  Cause cause;
  for (const RuleChange& change : changes) {
    const RuleChange undone{change.setting, change.setting.value_in(before)};
    if (assessment_under(RuleChoice{before, {change}}.applied_to({})) != old_assessment ||
        assessment_under(RuleChoice{after, {undone}}.applied_to({})) != new_assessment) {
      cause.settings.push_back(change.setting);
    }
  }
  if (cause.settings.empty()) std::ranges::transform(changes, std::back_inserter(cause.settings), &RuleChange::setting);

  cause.move = first_castle_apart(game, before, after);
  if (const std::size_t move = first_finding_apart(old_assessment, new_assessment).value_or(0); move > 0)
    cause.move = std::min(move, cause.move.value_or(move));
  return cause;
}

}  // namespace qalaa
