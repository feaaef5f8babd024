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
    const auto is_alike = [&](Colour colour) {
      const Castle& first = one.shown_after(move).castle(colour);
      const Castle& second = other.shown_after(move).castle(colour);
      return first.developments() == second.developments() &&
             std::ranges::is_permutation(first.remains(), second.remains());
    };
    if (std::ranges::all_of(all_colours, is_alike)) continue;
    // A truce's card is placed by its answer, but it is the offer that the rules treat differently.
    const Step& step = one.step(move);
    return game.number_of(step.outcome.implied_answer || is_answer(step.outcome.move.action) ? step.offer_move : move);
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

  WinnerChange winner_change() const {
    // The same hits need not have taken the same cards.
    if (before_.rules().has(Option::BaseFallsLast) != after_.rules().has(Option::BaseFallsLast)) {
      const ColourSet winners = winners_of(before_);
      return !winners.empty() && winners == winners_of(after_) ? WinnerChange::Same : WinnerChange::CannotTell;
    }
    return TwoEndings{before_, after_, {}, game_.awarded}.winner_change();
  }

  bool may_differ() const {
    return may_lack_a_card_ ||
           std::ranges::any_of(excuses_,
                               [this](const auto& excuse) { return may_be_false(excuse.first, excuse.second); }) ||
           std::ranges::any_of(before_.players(), [this](Colour player) { return may_differ_for(player); }) ||
           (before_.hands().holders().empty() && scored_otherwise() && winner_change() != WinnerChange::Same);
  }

 private:
  void play(const Move& move) {
    const std::optional<Offer> offer = before_.offer();
    const Hands then = before_.hands();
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
                          std::ranges::count_if(game_.seat(player).hand, [](const auto& held) {
                            return held.has_value();
                          }) < before_.rules().set_up.hand_size());
    }
    // Where any colour will do in one of them, it matters which card it was.
    may_lack_a_card_ = may_lack_a_card_ || old_outcome.move.card != new_outcome.move.card;
    const Lack old_lack = old_outcome.excuse.value_or(Lack{});
    const Lack new_lack = new_outcome.excuse.value_or(Lack{});
    if (old_lack.arms == new_lack.arms) return;
    const Colour excused = old_outcome.excuse ? old_lack.player : new_lack.player;
    const ArmSet in_one = (old_lack.arms | new_lack.arms) - (old_lack.arms & new_lack.arms);
    excuses_.emplace_back(Lack{.arms = in_one, .player = excused},
                          old_outcome.hit_for ? before_.hands()[excused] : then[excused]);
  }

  bool may_be_false(const Lack& lack, const Hand& then) const {
    return std::ranges::any_of(lack.arms,
                               [&](Arm arm) { return before_.hands().may_have_held(lack.player, arm, then); });
  }

  bool may_differ_for(Colour player) const {
    const bool hits_differ = before_.castle(player).doubtful_hits() != after_.castle(player).doubtful_hits() ||
                             before_.castle(player).doubtful_slots() != after_.castle(player).doubtful_slots();
    return !game_.awarded[player] && std::ranges::any_of(before_.castle(player).remains(), [&](const Remains& remains) {
      return hits_differ || score_with(remains, before_, player) != score_with(remains, after_, player);
    });
  }

  bool scored_otherwise() const {
    return before_.rules().options - dispute_options != after_.rules().options - dispute_options;
  }

  const Game& game_;
  Position before_;
  Position after_;
  // The arms that only one set of rules needs a player to have been without, and their hand at the time.
  std::vector<std::pair<Lack, Hand>> excuses_;
  ByColour<ArmSet> lost_in_one_{};
  bool may_lack_a_card_ = false;
};

}  // namespace

Synopsis Synopsis::of(const Judgement& judgement, const Game& game) {
  Synopsis synopsis{std::string(code_of(judgement.verdict))};
  if (judgement.verdict == Verdict::Unreadable) return synopsis;
  for (const Finding& finding : judgement.findings)
    synopsis.findings.emplace_back(game.number_of(finding.move), code_of(finding.fault), code_of(finding.player));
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

WinnerChange change_of_named_winners(const Synopsis& before, const Synopsis& after) {
  if (!before.winners.empty() && !after.winners.empty())
    return before.winners == after.winners ? WinnerChange::Same : WinnerChange::Other;
  return before.winners == after.winners && before.scores == after.scores ? WinnerChange::Same
                                                                          : WinnerChange::CannotTell;
}

bool drop_outdated_awards(Game& game, const Rules& before, const Rules& after) {
  if (game.awarded == Awards{}) return true;
  const Awards awards = std::exchange(game.awarded, {});
  const Scores old_scores = judge(game, before).scores;
  const Scores new_scores = judge(game, after).scores;
  bool is_sure = true;
  for (const Colour player : game.players()) {
    const bool is_outdated = awards[player] && old_scores[player] != new_scores[player];
    if (is_outdated && old_scores[player].contains(*awards[player])) continue;
    game.awarded[player] = awards[player];
    is_sure = is_sure && !is_outdated;
  }
  return is_sure;
}

GameChange change_under(Game& game, const Rules& before, const Rules& after) {
  const bool has_sure_awards = drop_outdated_awards(game, before, after);
  const Judgement as_counted = judge(game, before);
  // A result alone does not show what other rules would have made of its game.
  if (game.moves.empty() && !game.result.empty())
    return {Synopsis::of(as_counted, game), Synopsis::of(as_counted, game), before != after};
  if (before != after) fix_obvious_cards(game, before);
  const auto judged_under = [&](const Rules& rules) {
    Judgement judgement = judge(game, rules);
    carry_over_claims(as_counted, judgement);
    return judgement;
  };
  const Judgement now = judged_under(after);
  GameChange change{Synopsis::of(as_counted, game), Synopsis::of(now, game)};
  if (change.before == change.after) {
    change.may_conceal_change = !has_sure_awards || may_conceal_change(game, before, after);
    return change;
  }

  // A change is responsible if it makes a difference alone, or if the others make another without it.
  const auto departs = [&](const Rules& rules, const Synopsis& from) {
    return !why_unplayable(rules) && Synopsis::of(judged_under(rules), game) != from;
  };
  const std::vector<RuleDifference> differences = differences_between(before, after);
  std::ranges::copy_if(differences, std::back_inserter(change.because), [&](const RuleDifference& difference) {
    return departs(difference.only_this, change.before) || departs(difference.all_but_this, change.after);
  });
  if (change.because.empty()) change.because = differences;

  change.first_move = first_castle_apart(game, before, after);
  if (const std::size_t move = first_finding_apart(change.before, change.after).value_or(0); move > 0)
    change.first_move = std::min(move, change.first_move.value_or(move));
  if (as_counted.finished() || now.finished()) change.winner = change_of_named_winners(change.before, change.after);
  if (change.winner == WinnerChange::CannotTell && as_counted.finished() && now.finished())
    change.winner = TwoReadings(game, before, after).winner_change();
  if (!has_sure_awards) change.winner = WinnerChange::CannotTell;
  return change;
}

Rules rules_for_table(const RuleChoice& choice, const Rules& own) {
  RuleChoice kept = choice;
  if (kept.replacement && kept.replacement->set_up.players == SetUp{}.players)
    kept.replacement->set_up.players = own.set_up.players;
  return kept.applied_to(own);
}

}  // namespace qalaa
