#include "replay/session/live_game.h"
#include <algorithm>
#include <utility>
#include "replay/core/fit.h"
#include "replay/core/overloaded.h"
#include "replay/verifier/judge.h"
#include "replay/views/replay_json.h"

namespace qalaa {

GameDetails GameDetails::of(Game game) {
  game.moves.clear();
  game.undone.clear();
  return {std::move(game)};
}

LiveGame::LiveGame(std::span<const Change> changes) : changes_(changes.begin(), changes.end()) {
  for (const Change& change : changes) change_game(change);
  replay();
  new_findings();
}

Result<> LiveGame::admits(const Change& change) const {
  if (!started() && !std::holds_alternative<GameDetails>(change)) return refusal("event.no-game"_msg);
  if (std::holds_alternative<Undo>(change) && game_.moves.empty()) return refusal("event.nothing-to-undo"_msg);
  if (game_.moves.size() + game_.undone.size() == max_game_moves || changes_.size() == 2 * max_game_moves)
    return refusal("event.too-many"_msg, {{"most", max_game_moves}});
  if (const auto* logged = std::get_if<LoggedMove>(&change))
    return check_fit(logged->move, game_.moves.size() + 1, game_.seated(), game_.rules.set_up);
  const auto* details = std::get_if<GameDetails>(&change);
  if (details == nullptr) return {};
  Game changed = details->game;
  changed.moves = game_.moves;
  return check_fit(changed, changed.rules);
}

std::vector<Finding> LiveGame::apply(Change change) {
  const std::vector<Claim> claims = game_.result;
  change_game(change);
  const Change& made = changes_.emplace_back(std::move(change));
  if (const auto* logged = std::get_if<LoggedMove>(&made)) {
    const Outcome outcome = position_.play(logged->move);
    if (game_.moves.size() <= most_moves_explained) return new_findings();
    std::vector<Finding> findings;
    for (const Fault fault : outcome.faults) findings.push_back({fault, game_.moves.size(), logged->move.player});
    return findings;
  }
  replay();
  // A new count is answered in full, even where it repeats a mistake.
  if (claims != game_.result)
    std::erase_if(reported_, [](const Finding& finding) { return finding.fault == Fault::WrongScore; });
  const std::vector<Finding> findings = new_findings();
  return std::holds_alternative<Undo>(made) ? std::vector<Finding>() : findings;
}

void LiveGame::change_game(const Change& change) {
  std::visit(Overloaded{[this](const GameDetails& set_up) {
                          Game next = set_up.game;
                          next.moves = std::move(game_.moves);
                          next.undone = std::move(game_.undone);
                          game_ = std::move(next);
                        },
                        [this](const LoggedMove& logged) { game_.moves.push_back(logged); },
                        [this](const Undo&) { game_.undo_last_move(); }},
             change);
}

void LiveGame::replay() {
  position_ = opening_of(game_, game_.rules).position;
  for (const LoggedMove& logged : game_.moves) position_.play(logged.move);
}

std::vector<Finding> LiveGame::new_findings() {
  if (game_.moves.size() > most_moves_explained) return {};
  std::vector<Finding> findings = judge(game_, game_.rules, Record::Live).findings;
  const std::vector<Finding> earlier = std::exchange(reported_, findings);
  std::erase_if(findings, [&](const Finding& finding) { return std::ranges::count(earlier, finding) > 0; });
  return findings;
}

std::vector<Claim> corrected(std::vector<Claim> claims, std::span<const Claim> later) {
  ColourSet players;
  for (const Claim& claim : later) players.insert(claim.player);
  std::erase_if(claims, [players](const Claim& claim) { return players.contains(claim.player); });
  claims.insert(claims.end(), later.begin(), later.end());
  return claims;
}

}  // namespace qalaa
