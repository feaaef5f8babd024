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

Ruling Ruling::of(const Judgement& judgement) {
  Ruling ruling{std::string(code_of(judgement.verdict))};
  if (judgement.verdict == Verdict::Unreadable) return ruling;
  for (const Finding& finding : judgement.findings)
    ruling.findings.emplace_back(finding.move, code_of(finding.fault), code_of(finding.player));
  std::ranges::sort(ruling.findings);
  for (const Colour player : all_colours)
    ruling.scores[player].assign(judgement.scores[player].begin(), judgement.scores[player].end());
  ruling.winners = judgement.winners;
  return ruling;
}

std::optional<std::size_t> first_finding_apart(const Ruling& before, const Ruling& after) {
  std::vector<Ruling::Mark> apart;
  std::ranges::set_symmetric_difference(before.findings, after.findings, std::back_inserter(apart));
  if (apart.empty()) return std::nullopt;
  const auto at_a_move = std::ranges::find_if(apart, [](const Ruling::Mark& mark) { return std::get<0>(mark) > 0; });
  return at_a_move == apart.end() ? 0 : std::get<0>(*at_a_move);
}

void fix_obvious_cards(Game& game, const Rules& rules) {
  Position position = opening_of(game, rules).position;
  for (LoggedMove& logged : game.moves) {
    if (logged.set_aside) continue;
    const Outcome outcome = position.play(logged.move);
    if (plays_card(logged.move.action)) logged.move.card = outcome.move.card;
  }
}

Cause cause_of_change(const Game& game, const Rules& before, const Rules& after) {
  const auto ruling_under = [&game](const Rules& rules) { return Ruling::of(judge(game, rules)); };
  const Ruling old_ruling = ruling_under(before);
  const Ruling new_ruling = ruling_under(after);
  const std::vector<RuleChange> changes = changes_between(before, after);

  // A change is responsible if it makes a difference alone, or if the others make another without it.
  Cause cause;
  for (const RuleChange& change : changes) {
    const RuleChange undone{change.setting, change.setting.value_in(before)};
    if (ruling_under(RuleChoice{before, {change}}.applied_to({})) != old_ruling ||
        ruling_under(RuleChoice{after, {undone}}.applied_to({})) != new_ruling) {
      cause.settings.push_back(change.setting);
    }
  }
  if (cause.settings.empty()) std::ranges::transform(changes, std::back_inserter(cause.settings), &RuleChange::setting);

  cause.move = first_castle_apart(game, before, after);
  if (const std::size_t move = first_finding_apart(old_ruling, new_ruling).value_or(0); move > 0)
    cause.move = std::min(move, cause.move.value_or(move));
  return cause;
}

}  // namespace qalaa
