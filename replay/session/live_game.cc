#include "replay/session/live_game.h"

#include <algorithm>
#include <utility>

#include "engine/codes.h"
#include "replay/core/fit.h"
#include "replay/verifier/judge.h"
#include "replay/views/replay_json.h"
#include "replay/views/texts.h"

namespace qalaa {
namespace {

std::span<const LoggedMove> moves_added_by(const Change& change) {
  if (const auto* logged = std::get_if<LoggedMove>(&change)) return {logged, 1};
  const auto* amend = std::get_if<Amend>(&change);
  return amend == nullptr ? std::span<const LoggedMove>() : amend->moves;
}

// Keeps the findings with their moves, which an amendment numbers anew.
void renumber(std::vector<Finding>& findings, const Amend& amend) {
  std::erase_if(findings, [&](const Finding& finding) {
    return finding.move >= amend.at && finding.move < amend.at + amend.remove;
  });
  for (Finding& finding : findings) {
    if (finding.move >= amend.at) finding.move = finding.move - amend.remove + amend.moves.size();
  }
}

}  // namespace

LiveGame::LiveGame(std::span<const Change> changes) : changes_(changes.begin(), changes.end()) {
  for (const Change& change : changes) make_change(change, game_);
  play_from(0);
  new_findings();
}

Result<> LiveGame::admits(const Change& change) const {
  if (!started() && !std::holds_alternative<GameDetails>(change)) return refusal("event.no-game"_msg);
  if (std::holds_alternative<Undo>(change) && game_.moves.empty()) return refusal("event.nothing-to-undo"_msg);
  const auto* amend = std::get_if<Amend>(&change);
  if (amend != nullptr && !amend->fits(game_))
    return refusal("event.no-such-move"_msg, {{"played", game_.moves.size()}});
  const std::span<const LoggedMove> added = moves_added_by(change);
  if (game_.moves.size() + game_.undone.size() + added.size() > max_game_moves || changes_.size() == 2 * max_game_moves)
    return refusal("event.too-many"_msg, {{"most", max_game_moves}});
  std::size_t number = amend == nullptr ? game_.moves.size() + 1 : amend->at;
  for (const LoggedMove& logged : added) {
    if (Result<> fit = check_fit(logged.move, number++, game_.seated(), game_.rules.set_up); !fit) return fit;
  }
  const auto* details = std::get_if<GameDetails>(&change);
  if (details == nullptr) return {};
  Game changed = details->game;
  changed.moves = game_.moves;
  return check_fit(changed, changed.rules);
}

std::vector<Finding> LiveGame::apply(Change change) {
  const std::vector<Claim> claims = game_.result;
  std::size_t first_changed = std::holds_alternative<GameDetails>(change) ? 0 : game_.moves.size() + 1;
  if (const auto* amend = std::get_if<Amend>(&change)) {
    first_changed = amend->at;
    renumber(reported_, *amend);
  }
  const Change& made = changes_.emplace_back(change);
  make_change(std::move(change), game_);
  const Faults faults = play_from(first_changed);
  // A new count is answered in full, even where it repeats a mistake.
  if (claims != game_.result)
    std::erase_if(reported_, [](const Finding& finding) { return finding.fault == Fault::WrongScore; });
  std::vector<Finding> findings = new_findings();
  if (is_overlong(game_) && std::holds_alternative<LoggedMove>(made)) {
    for (const Fault fault : faults) findings.push_back({fault, game_.moves.size(), game_.moves.back().move.player});
  }
  return std::holds_alternative<Undo>(made) ? std::vector<Finding>() : findings;
}

// Gives the faults of the last move that it played. Move 0 is the opening.
Faults LiveGame::play_from(std::size_t move) {
  while (positions_.size() > std::min(move, game_.moves.size() + 1)) positions_.pop_back();
  if (positions_.empty()) positions_.push_back(opening_of(game_, game_.rules).position);
  Faults faults;
  for (const LoggedMove& logged : std::span(game_.moves).subspan(positions_.size() - 1))
    faults = positions_.emplace_back(position()).play(logged.move).faults;
  return faults;
}

std::vector<Finding> LiveGame::new_findings() {
  if (is_overlong(game_)) return {};
  std::vector<Finding> findings = judge(game_, game_.rules, Record::Live).findings;
  const std::vector<Finding> earlier = std::exchange(reported_, findings);
  std::erase_if(findings, [&](const Finding& finding) { return std::ranges::count(earlier, finding) > 0; });
  return findings;
}

bool is_overlong(const Game& game) { return game.moves.size() > most_moves_explained; }

Json live_findings_json(std::span<const Finding> findings, const Game& game, Language language) {
  if (!is_overlong(game)) return findings_json(findings, game, Audience::Table, language, Record::Live);
  Json list = Json::array();
  for (const Finding& finding : findings) {
    const std::string title = Texts(language).phrase("fault", code_of(finding.fault)).text;
    list.push_back({{"code", code_of(finding.fault)},
                    {"move", finding.move},
                    {"player", code_of(finding.player)},
                    {"message", title + "."},
                    {"title", title}});
  }
  return list;
}

std::vector<Claim> corrected(std::vector<Claim> claims, std::span<const Claim> later) {
  ColourSet players;
  for (const Claim& claim : later) players.insert(claim.player);
  std::erase_if(claims, [players](const Claim& claim) { return players.contains(claim.player); });
  claims.insert(claims.end(), later.begin(), later.end());
  return claims;
}

}  // namespace qalaa
