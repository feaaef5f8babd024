#include "replay/tournament/tournament.h"

#include <algorithm>

#include "replay/journal/fingerprint.h"
#include "replay/tournament/copies.h"
#include "replay/verifier/judge.h"

namespace qalaa {
namespace {

using Type = Decision::Type;

// With no id to go by, only a whole game's worth of the same moves shows that two logs are one game.
constexpr std::size_t fewest_telling_moves = 20;
constexpr std::size_t most_lookalikes = 16;

std::optional<int> settled_score(Colour player, const Game& game, const PossibleScores& possible) {
  if (possible.size() == 1) return possible.front();
  std::optional<int> claimed;
  for (const Claim& claim : game.result) {
    if (claim.player != player) continue;
    if (!possible.contains(claim.points) || claimed.value_or(claim.points) != claim.points) return std::nullopt;
    claimed = claim.points;
  }
  return claimed;
}

}  // namespace

std::string_view code_of(Status status) {
  constexpr std::array codes{"counted", "void", "illegal", "unfinished", "unreadable", "conflict", "unknown-score"};
  return codes.at(static_cast<std::size_t>(status));
}

void Tournament::add(LogEntry entry) {
  Bout::Log log{entry.file, entry.index, with_fingerprints_ && entry.readable() ? fingerprint(entry.game) : ""};
  entry.game.rules = rules_.applied_to(entry.game.rules);
  entry.wire = std::string();
  // A log that is void or unreadable stands alone, so that it neither spoils a sound copy nor hides behind one.
  if (!entry.readable() || has_decision(entry, Type::Void)) {
    bouts_.push_back({std::move(entry), {std::move(log)}});
    return;
  }
  const std::string outline = outline_key(entry.game);
  const std::string id = name_key(entry.game.id);
  Bout* bout = same_game(entry, outline);
  if (bout != nullptr) {
    join(std::move(entry), *bout);
  } else {
    bout = &bouts_.emplace_back(Bout{std::move(entry)});
    if (outline.size() >= fewest_telling_moves) by_outline_[outline].push_back(bout);
  }
  bout->logs.push_back(std::move(log));
  if (!id.empty()) by_id_.emplace(id, bout);
}

Bout* Tournament::same_game(const LogEntry& entry, const std::string& outline) {
  const Game& game = entry.game;
  if (const auto named = by_id_.find(name_key(game.id)); named != by_id_.end()) return named->second;
  const auto lookalikes = by_outline_.find(outline);
  if (lookalikes == by_outline_.end()) return nullptr;
  for (Bout* bout : std::span(lookalikes->second).last(std::min(most_lookalikes, lookalikes->second.size()))) {
    const Game& other = bout->entry.game;
    const auto may_be_same = [&](const std::string Game::* label) {
      return (game.*label).empty() || (other.*label).empty() || game.*label == other.*label;
    };
    if (std::ranges::all_of(std::array{&Game::id, &Game::round, &Game::table}, may_be_same) &&
        !first_disagreement(other, game, decisions_))
      return bout;
  }
  return nullptr;
}

void Tournament::join(LogEntry entry, Bout& bout) const {
  if (const std::optional<std::size_t> move = first_disagreement(bout.entry.game, entry.game, decisions_)) {
    if (bout.rivals.empty()) bout.parts_at = *move;
    bout.rivals.push_back(std::move(entry));
    return;
  }
  if (detail_of(entry.game) > detail_of(bout.entry.game)) std::swap(entry, bout.entry);
  complete_from(entry.game, bout.entry.game);
  for (const Decision* decision : entry.decisions) {
    if (std::ranges::find(bout.entry.decisions, decision) == bout.entry.decisions.end())
      bout.entry.decisions.push_back(decision);
  }
}

void Tournament::judge_all() {
  for (Bout& bout : bouts_) judge_bout(bout);
}

void Tournament::judge_bout(Bout& bout) const {
  const LogEntry& entry = bout.entry;
  if (!entry.readable() || has_decision(entry, Type::Void)) {
    bout.status = has_decision(entry, Type::Void) ? Status::Void : Status::Unreadable;
    bout.shares_id = by_id_.contains(name_key(entry.game.id));
    return;
  }
  Judgement judgement = judge(entry.game, entry.game.rules);
  bout.findings = std::move(judgement.findings);
  bout.possible = judgement.scores;
  for (const Colour player : all_colours)
    bout.scores[player] = settled_score(player, entry.game, judgement.scores[player]);
  for (const Decision* decision : entry.decisions) {
    const std::optional<Colour> seat =
        decision->type == Type::Forfeit ? decisions_.seat_of(*decision, entry.game) : std::nullopt;
    if (seat) bout.forfeited.insert(*seat);
  }
  if (!bout.rivals.empty()) {
    bout.status = Status::Conflict;
  } else if (judgement.verdict != Verdict::Legal && !is_settled(entry)) {
    bout.status = judgement.verdict == Verdict::Illegal ? Status::Illegal : Status::Unfinished;
  } else if (std::ranges::count(bout.scores.values, std::optional<int>()) > 0) {
    bout.status = Status::UnknownScore;
  }
}

}  // namespace qalaa
