#include "replay/analysis/what_if.h"

#include <algorithm>
#include <set>

namespace qalaa {
namespace {

// The faults of a move that answers something which is no longer there.
constexpr Faults dangling{Fault::NothingToStop,    Fault::NoTruceOffered, Fault::HitAfterDefence, Fault::HitAfterTruce,
                          Fault::HitWithoutAttack, Fault::WrongCastle,    Fault::WrongPlayer};

bool is_same_attack(const Position& position, const Timeline& timeline, std::size_t number) {
  const Position& original = timeline.after(number);
  return position.attack_state() == AttackState::Open && position.attack().attacker == original.attack().attacker &&
         position.attack().castle == original.attack().castle;
}

// Drops what hung on the move, and returns the number of the next turn.
std::size_t settle_exchange(const Timeline& timeline, std::size_t number, Position& position, WhatIf& result) {
  const bool attack_gone =
      timeline.step(number).outcome.move.action == Action::Attack && !is_same_attack(position, timeline, number);
  std::size_t next_turn = timeline.size() + 1;
  for (std::size_t later = number + 1; later <= timeline.size(); ++later) {
    LoggedMove& logged = result.game.moves[later - 1];
    const Step& step = timeline.step(later);
    if (logged.struck || logged.move.action == Action::Pass) continue;
    if (takes_turn(logged.move.action)) next_turn = std::min(next_turn, later);
    const bool in_exchange = later < next_turn;
    const bool hangs = attack_gone
                           ? step.attack_move == number && !takes_turn(logged.move.action)
                           : in_exchange && !((position.check(logged.move) - step.outcome.faults) & dangling).empty();
    if (hangs) {
      logged.struck = true;
      result.dropped.push_back(later);
    } else if (in_exchange) {
      position.play(logged.move);
    }
  }
  return next_turn;
}

bool had_late_hit(const Timeline& timeline, const WhatIf& result, std::size_t attack_move) {
  for (std::size_t number = attack_move + 1; number <= timeline.size(); ++number) {
    const Step& step = timeline.step(number);
    if (step.outcome.late && step.attack_move == attack_move && !result.game.moves[number - 1].struck) return true;
  }
  return false;
}

// The scores that a castle may have in the two games together. Where the change leaves its hidden cards
// alone, whatever they were in one game they were in the other.
std::vector<std::pair<int, int>> score_pairs(const Castle& before, const Castle& after, const Points& points) {
  const PossibleScores old_scores = before.scores(points);
  const PossibleScores new_scores = after.scores(points);
  const bool same_hits =
      before.cards_lost() == after.cards_lost() && before.slots_hit() == after.slots_hit() &&
      old_scores.size() == new_scores.size() &&
      std::ranges::all_of(castle_kinds, [&](Kind kind) { return before.named_lost(kind) == after.named_lost(kind); });
  std::vector<std::pair<int, int>> pairs;
  for (std::size_t one = 0; one < old_scores.size(); ++one) {
    for (std::size_t other = 0; other < new_scores.size(); ++other) {
      if (!same_hits || one == other) pairs.emplace_back(old_scores[one], new_scores[other]);
    }
  }
  return pairs;
}

WhatIf::Conclusion conclude(const Position& before, const Position& after) {
  ByColour<std::vector<std::pair<int, int>>> pairs;
  std::size_t cases = 1;
  for (const Colour colour : all_colours)
    cases *= (pairs[colour] = score_pairs(before.castle(colour), after.castle(colour), before.rules().points)).size();
  std::set<bool> changes;
  for (std::size_t number = 0; number < cases && changes.size() < 2; ++number) {
    Scores old_scores;
    Scores new_scores;
    for (std::size_t rest = number; const Colour colour : all_colours) {
      const auto& [old_score, new_score] =
          pairs[colour][std::exchange(rest, rest / pairs[colour].size()) % pairs[colour].size()];
      old_scores[colour].push_back(old_score);
      new_scores[colour].push_back(new_score);
    }
    changes.insert(winners_of(old_scores) != winners_of(new_scores));
  }
  if (changes.size() > 1) return WhatIf::Conclusion::CannotTell;
  return changes.contains(true) ? WhatIf::Conclusion::OtherWinner : WhatIf::Conclusion::SameWinner;
}

}  // namespace

std::string_view code_of(WhatIf::Conclusion conclusion) {
  constexpr std::array codes{"same-winner", "other-winner", "cannot-tell"};
  return codes.at(static_cast<std::size_t>(conclusion));
}

Faults replacement_faults(const Timeline& timeline, std::size_t number, const Move& replacement) {
  const Step& step = timeline.step(number);
  const Faults inherited = step.outcome.faults &
                           (replacement.player == step.outcome.move.player ? Faults{Fault::OutOfTurn, Fault::HitMissing}
                                                                           : Faults{Fault::HitMissing});
  return step.before.check(replacement) - inherited;
}

WhatIf what_if(const Game& game, const Timeline& timeline, std::size_t number, const std::optional<Move>& replacement) {
  WhatIf result{game};
  std::vector<LoggedMove>& moves = result.game.moves;
  const Step& step = timeline.step(number);
  Position position = step.before;
  moves[number - 1] = {replacement.value_or(game.moves[number - 1].move), !replacement};
  if (replacement) position.play(*replacement);
  const std::size_t next_turn = settle_exchange(timeline, number, position, result);

  const bool new_attack =
      replacement && replacement->action == Action::Attack && !is_same_attack(position, timeline, number);
  const bool was_stopped = is_reaction(step.outcome.move.action) || is_answer(step.outcome.move.action) ||
                           (replacement && step.outcome.move.action == Action::Hit);
  if (position.phase() == Phase::Attack &&
      (new_attack || (was_stopped && !had_late_hit(timeline, result, step.attack_move)))) {
    result.assumed_hit = position.attack().castle;
    moves.insert(moves.begin() + static_cast<std::ptrdiff_t>(next_turn - 1),
                 LoggedMove{Move{position.attack().attacker, Action::Hit, {}, result.assumed_hit}});
  }

  const Timeline changed(result.game, position.rules());
  constexpr Faults about_cards{Fault::CardNotHeld, Fault::CardNotInCastle, Fault::HandEmpty};
  for (std::size_t later = next_turn; later <= timeline.size(); ++later) {
    const Faults faults =
        changed.step(later + (result.assumed_hit ? 1 : 0)).outcome.faults - timeline.step(later).outcome.faults;
    if (!(faults & about_cards).empty()) result.newly_illegal.push_back(later);
  }
  result.scores = scores_of(changed.end());
  result.conclusion = conclude(timeline.end(), changed.end());
  return result;
}

}  // namespace qalaa
