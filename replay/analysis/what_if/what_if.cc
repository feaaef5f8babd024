#include "replay/analysis/what_if/what_if.h"

#include <algorithm>
#include <set>

namespace qalaa {
namespace {

WhatIf::Ending ending_of(const Position& end, const Judgement& judgement, const Awards& awards) {
  return {judgement.scores, winners_of(end, judgement.scores), judgement.finished(), winning_shares(end, awards)};
}

// The longest run of moves that are still in their old order, by patience sorting.
std::vector<std::size_t> moves_in_order(const std::vector<ChangedGame::Played>& moves) {
  std::vector<std::size_t> tops;
  std::vector<std::size_t> below(moves.size());
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (moves[index].origin == 0) continue;
    auto pile =
        std::ranges::lower_bound(tops, moves[index].origin, {}, [&](std::size_t top) { return moves[top].origin; });
    if (pile != tops.begin()) below[index] = *std::prev(pile);
    if (pile == tops.end()) pile = tops.insert(pile, index);
    *pile = index;
  }
  for (std::size_t pile = tops.size(); pile-- > 1;) tops[pile - 1] = below[tops[pile]];
  return tops;
}

// Adds the edits that turn the log into the changed game, leaving as many moves as it can in their places.
// Returns where each move of the changed game then stands in the log; 0 if it is inserted.
std::vector<std::size_t> add_edits(const Game& log, WhatIf& result) {
  const std::vector<ChangedGame::Played>& moves = result.game.moves;
  std::vector<std::size_t> places;
  std::size_t place = 1;
  // Fills the log's places before `end_place` with the changed moves before `end_move`.
  const auto fill = [&](std::size_t end_place, std::size_t end_move) {
    for (; place < end_place; ++place) {
      if (log.moves[place - 1].struck) continue;
      if (places.size() == end_move) {
        result.edits.push_back({Decision::Type::Strike, place});
        continue;
      }
      const Move& move = moves[places.size()].move;
      if (move != log.moves[place - 1].move) result.edits.push_back({Decision::Type::Replace, place, move});
      places.push_back(place);
    }
    for (; places.size() < end_move; places.push_back(0))
      result.edits.push_back({Decision::Type::Insert, place, moves[places.size()].move});
  };
  for (const std::size_t index : moves_in_order(moves)) {
    fill(moves[index].origin, index);
    fill(moves[index].origin + 1, index + 1);
  }
  fill(log.moves.size() + 1, moves.size());
  return places;
}

Faults faults_gained(const Judgement& before, const Judgement& after, const std::vector<std::size_t>& places) {
  std::set<std::pair<std::size_t, Fault>> known;
  for (const Finding& finding : before.findings) known.emplace(finding.move, finding.fault);
  Faults gained;
  for (const Finding& finding : after.findings) {
    if (finding.move != 0 && !known.contains({places[finding.move - 1], finding.fault})) gained.insert(finding.fault);
  }
  return gained;
}

Game with_cards_shown(Game game, const Position& end) {
  for (Seat& seat : game.seats) {
    const Hand& hand = end.hands()[seat.colour];
    seat.hand.clear();
    for (const Arm arm : all_arms)
      std::fill_n(std::back_inserter(seat.hand), hand.shown[arm] + hand.traced[arm], card_of(arm));
    seat.hand.resize(static_cast<std::size_t>(end.rules().set_up.hand_size()));
  }
  return game;
}

}  // namespace

tl::expected<WhatIf, ImpossibleMove> what_if(const MoveChanges& changes, const Game& game, const Timeline& timeline) {
  tl::expected<ChangedGame, ImpossibleMove> replayed = changed_game(changes, game, timeline);
  if (!replayed) return tl::unexpected(replayed.error());
  Game changed{.seats = game.seats, .awarded = game.awarded};
  for (const ChangedGame::Played& each : replayed->moves) changed.moves.push_back({each.move});
  const Position& before = timeline.end();
  const Position after = Timeline(changed, before.rules()).end();
  const Judgement as_played = judge(game, before.rules());
  const Judgement as_changed = judge(changed, before.rules());
  WhatIf result{std::move(*replayed), ending_of(before, as_played, game.awarded),
                ending_of(after, as_changed, game.awarded)};
  const std::vector<std::size_t> places = add_edits(game, result);
  // A card that was played was held, though its move is taken out. Some duties rest on that.
  const Judgement with_hands = judge(with_cards_shown(std::move(changed), before), before.rules());
  result.new_faults = faults_gained(as_played, as_changed, places) |
                      (faults_gained(as_played, with_hands, places) & Faults{Fault::UndefendedHit, Fault::HouseRule});

  ColourSet touched = result.game.hit_otherwise;
  for (const Colour player : game.players()) {
    if (scores_of(before)[player] != scores_of(after)[player]) touched.insert(player);
    if (!game.awarded[player]) continue;
    result.game.assumptions.push_back(
        {touched.contains(player) ? Assumption::Type::AwardInDoubt : Assumption::Type::ScoreAwarded, 0, {player}});
  }
  // The table counted the game as it was played, so its count says nothing of a castle that the change touches.
  for (const Claim& claim : game.result) {
    const PossibleScores& score = result.changed.scores[claim.player];
    if ((touched.contains(claim.player) || result.changed.finished != result.as_played.finished) &&
        !game.awarded[claim.player] && (score.size() > 1 || score.front() != claim.points))
      result.outdated_claims.insert(claim.player);
  }
  result.could_go_on =
      result.new_faults.empty() && std::ranges::none_of(result.game.assumptions, &Assumption::leaves_doubt);
  result.conclusion = result.could_go_on
                          ? TwoEndings{before, after, result.game.hit_otherwise, game.awarded}.winner_change()
                          : WinnerChange::CannotTell;
  return result;
}

}  // namespace qalaa
