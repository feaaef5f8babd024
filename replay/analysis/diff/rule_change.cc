#include "replay/analysis/diff/rule_change.h"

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

bool is_about_a_claim(const Finding& finding) { return finding.fault == Fault::WrongScore; }

// One game under two sets of rules, move by move.
class TwoReadings {
 public:
  TwoReadings(const Game& game, const Rules& before, const Rules& after)
      : game_(game), before_(opening_of(game, before).position), after_(opening_of(game, after).position) {
    for (const LoggedMove& logged : game.moves) {
      if (!logged.struck) play(logged.move);
    }
    before_.close();
    after_.close();
  }

  WinnerChange winner_change() const { return TwoEndings{before_, after_, {}, game_.awarded}.winner_change(); }

  bool may_differ() const {
    return may_lack_a_card_ ||
           std::ranges::any_of(before_.players(), [this](Colour player) { return may_differ_for(player); }) ||
           (before_.hands().holders().empty() && scored_otherwise() && winner_change() != WinnerChange::Same);
  }

 private:
  void play(const Move& move) {
    const std::optional<Offer> offer = before_.offer();
    const Outcome old_outcome = before_.play(move);
    const Outcome new_outcome = after_.play(move);
    const Colour player = move.player;
    if (offer && offer->arm && before_.hands()[offer->player].size != after_.hands()[offer->player].size)
      lost_in_one_[offer->player].insert(*offer->arm);
    // A card that one set of rules takes from a hand may be the very one that is played later.
    if (plays_card(move.action) && !lost_in_one_[player].empty()) {
      const std::optional<Card>& card = old_outcome.move.card;
      may_lack_a_card_ = may_lack_a_card_ || !card ||
                         (is_arm(card->kind) && lost_in_one_[player].contains(arm_of(*card)) &&
                          std::ranges::count_if(game_.seat(player).hand, &std::optional<Card>::has_value) <
                              before_.rules().set_up.hand_size());
    }
    // Cards only leave a hand, so the first such hit on a castle is the likeliest to be a fault.
    const std::optional<Attack>& attack = old_outcome.hit_for;
    if (attack && new_outcome.hit_for && !hand_when_hit_[attack->castle] &&
        before_.obliges_defence(*attack) != after_.obliges_defence(*new_outcome.hit_for))
      hand_when_hit_[attack->castle] = before_.hands()[attack->castle];
  }

  bool may_differ_for(Colour player) const {
    if (hand_when_hit_[player] &&
        before_.hands().may_have_held(player, arm_of({player, Kind::KasrArm}), *hand_when_hit_[player]))
      return true;
    return !game_.awarded[player] && std::ranges::any_of(before_.castle(player).remains(), [&](const Remains& remains) {
      return score_with(remains, before_, player) != score_with(remains, after_, player);
    });
  }

  bool scored_otherwise() const {
    return before_.rules().options - dispute_options != after_.rules().options - dispute_options;
  }

  const Game& game_;
  Position before_;
  Position after_;
  ByColour<std::optional<Hand>> hand_when_hit_{};  // At a hit that only one set of rules obliges them to stop.
  ByColour<ArmSet> lost_in_one_{};
  bool may_lack_a_card_ = false;
};

}  // namespace

Synopsis Synopsis::of(const Judgement& judgement) {
  Synopsis synopsis{std::string(code_of(judgement.verdict))};
  if (judgement.verdict == Verdict::Unreadable) return synopsis;
  for (const Finding& finding : judgement.findings)
    synopsis.findings.emplace_back(finding.move, code_of(finding.fault), code_of(finding.player));
  std::ranges::sort(synopsis.findings);
  for (const Colour player : all_colours)
    synopsis.scores[player].assign(judgement.scores[player].begin(), judgement.scores[player].end());
  synopsis.winners = judgement.winners;
  return synopsis;
}

std::optional<std::size_t> first_finding_apart(const Synopsis& before, const Synopsis& after) {
  std::vector<Synopsis::Mark> apart;
  std::ranges::set_symmetric_difference(before.findings, after.findings, std::back_inserter(apart));
  if (apart.empty()) return std::nullopt;
  const auto at_a_move = std::ranges::find_if(apart, [](const Synopsis::Mark& mark) { return std::get<0>(mark) > 0; });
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

void carry_over_claims(const Judgement& before, Judgement& after) {
  std::erase_if(after.findings, is_about_a_claim);
  if (after.finished()) std::ranges::copy_if(before.findings, std::back_inserter(after.findings), is_about_a_claim);
  after.verdict = after.finished() ? Verdict::Legal : Verdict::Unfinished;
  if (!after.findings.empty()) after.verdict = Verdict::Illegal;
}

void carry_over_claims(const JudgedGame& before, JudgedGame& after) {
  carry_over_claims(before.judgement, after.judgement);
  std::erase_if(after.explanations,
                [](const Explanation& explanation) { return is_about_a_claim(explanation.finding); });
  if (!after.judgement.finished()) return;
  std::ranges::copy_if(before.explanations, std::back_inserter(after.explanations), is_about_a_claim,
                       &Explanation::finding);
  if (!after.timeline && !after.explanations.empty()) after.timeline.emplace(after.entry.game, after.rules);
}

bool may_conceal_change(const Game& game, const Rules& before, const Rules& after) {
  return before != after && TwoReadings(game, before, after).may_differ();
}

WinnerChange winner_change(const Game& game, const Rules& before, const Rules& after) {
  return TwoReadings(game, before, after).winner_change();
}

Cause cause_of_change(const Game& game, const Rules& before, const Rules& after) {
  const Judgement as_counted = judge(game, before);
  const auto synopsis_under = [&](const Rules& rules) {
    Judgement judgement = judge(game, rules);
    carry_over_claims(as_counted, judgement);
    return Synopsis::of(judgement);
  };
  const Synopsis old_synopsis = Synopsis::of(as_counted);
  const Synopsis new_synopsis = synopsis_under(after);
  const std::vector<RuleChange> changes = changes_between(before, after);

  // A change is responsible if it makes a difference alone, or if the others make another without it.
  Cause cause;
  for (const RuleChange& change : changes) {
    const RuleChange undone{change.setting, change.setting.value_in(before)};
    if (synopsis_under(RuleChoice{before, {change}}.applied_to({})) != old_synopsis ||
        synopsis_under(RuleChoice{after, {undone}}.applied_to({})) != new_synopsis) {
      cause.settings.push_back(change.setting);
    }
  }
  if (cause.settings.empty()) std::ranges::transform(changes, std::back_inserter(cause.settings), &RuleChange::setting);

  cause.move = first_castle_apart(game, before, after);
  if (const std::size_t move = first_finding_apart(old_synopsis, new_synopsis).value_or(0); move > 0)
    cause.move = std::min(move, cause.move.value_or(move));
  return cause;
}

}  // namespace qalaa
