#include "replay/tournament/games/tournament_game.h"

#include <algorithm>

#include "replay/formats/text/values.h"

namespace qalaa {

TournamentGame::TournamentGame(const LogEntry& entry, const Registry& registry, Keep keep,
                               const TournamentGame* previous)
    : Appraisal(appraise(entry, registry)),
      is_filed_by_players(entry.is_filed_by_players),
      index_(static_cast<std::uint32_t>(entry.index)),
      own_heading_(entry.own_heading) {
  constexpr std::size_t largest_block = 1U << 16U;
  const std::string bytes = PackedGame::pack(entry.game);
  const bool is_whole = keep == Keep::WholeLogs || !entry.readable() || !entry.decisions.empty();
  const Block* shared = previous != nullptr && !is_whole ? previous->block_.get() : nullptr;
  if (shared != nullptr && (shared->file != entry.file || shared->whole || shared->sources)) shared = nullptr;
  if (shared != nullptr && shared->games.size() + bytes.size() <= shared->games.capacity()) {
    block_ = previous->block_;
  } else {
    block_ = std::make_shared<Block>(Block{entry.file});
    if (shared != nullptr) block_->games.reserve(std::min(2 * shared->games.capacity(), largest_block));
    if (is_whole) block_->whole = std::make_shared<const LogEntry>(entry);
  }
  start_ = static_cast<std::uint32_t>(block_->games.size());
  size_ = static_cast<std::uint32_t>(bytes.size());
  block_->games += bytes;
}

std::size_t TournamentGame::round() const {
  return static_cast<std::size_t>(std::max<std::int64_t>(decimal_in(heading().round, 0).value_or(0), 0));
}

LogEntry TournamentGame::entry() const {
  if (block_->whole) return *block_->whole;
  return {.file = file(), .index = index_, .place = {}, .game = packed().unpacked(), .own_heading = own_heading_};
}

Game TournamentGame::recorded() const {
  const LogEntry log = entry();
  return log.recorded ? *log.recorded : log.game;
}

std::vector<Problem> TournamentGame::warnings() const {
  return block_->whole ? block_->whole->warnings : std::vector<Problem>();
}

std::span<const TournamentGame> TournamentGame::logs() const {
  if (!sources().logs.empty() || file().empty()) return sources().logs;
  return {this, 1};
}

const TournamentGame::Sources& TournamentGame::sources() const {
  static const Sources none;
  return block_->sources ? *block_->sources : none;
}

void TournamentGame::set_sources(Sources sources) {
  block_ = std::make_shared<Block>(
      Block{file(), std::string(packed().bytes()), block_->whole, std::make_unique<const Sources>(std::move(sources))});
  start_ = 0;
}

std::vector<const Decision*> TournamentGame::all_decisions() const {
  std::vector<const Decision*> decisions = sources().decisions;
  for (const StaleDecision& stale : sources().stale) decisions.push_back(stale.decision);
  return joined(std::move(decisions), {});
}

bool TournamentGame::follows(const Decision& decision) const {
  return block_->whole && std::ranges::count(block_->whole->decisions, &decision) > 0;
}

bool TournamentGame::is_settled() const {
  return std::ranges::any_of(all_decisions(), [](const Decision* one) { return settles(*one) && !moves_a_log(*one); });
}

}  // namespace qalaa
