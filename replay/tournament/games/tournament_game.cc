#include "replay/tournament/games/tournament_game.h"

#include <algorithm>

#include "replay/formats/text/values.h"

namespace qalaa {

TournamentGame::TournamentGame(const LogEntry& entry, const Registry& registry, Keep keep,
                               const TournamentGame* previous)
    : Appraisal(appraise(entry, registry)),
      index_(static_cast<std::uint32_t>(entry.index)),
      game_(entry.game),
      file_(previous != nullptr && previous->file() == entry.file ? previous->file_
                                                                  : std::make_shared<const std::string>(entry.file)) {
  if (keep == Keep::WholeLogs || !entry.readable() || !entry.decisions.empty())
    details_ = std::make_shared<const Details>(Details{std::make_shared<const LogEntry>(entry)});
}

std::size_t TournamentGame::round() const {
  return static_cast<std::size_t>(std::max<std::int64_t>(decimal_in(heading().round, 0).value_or(0), 0));
}

LogEntry TournamentGame::entry() const {
  return details_ && details_->whole ? *details_->whole : LogEntry{file(), index_, {}, game_.unpacked()};
}

Game TournamentGame::recorded() const {
  const LogEntry log = entry();
  return log.recorded ? *log.recorded : log.game;
}

std::vector<Problem> TournamentGame::warnings() const {
  return details_ && details_->whole ? details_->whole->warnings : std::vector<Problem>();
}

std::span<const TournamentGame> TournamentGame::logs() const {
  if (!sources().logs.empty() || file().empty()) return sources().logs;
  return {this, 1};
}

const TournamentGame::Sources& TournamentGame::sources() const {
  static const Sources none;
  return details_ ? details_->sources : none;
}

void TournamentGame::set_sources(Sources sources) {
  details_ = std::make_shared<const Details>(Details{details_ ? details_->whole : nullptr, std::move(sources)});
}

bool TournamentGame::is_settled() const {
  const auto settles_game = [](const Decision* decision) { return settles(*decision) && !moves_a_log(*decision); };
  return std::ranges::any_of(sources().decisions, settles_game) ||
         std::ranges::any_of(sources().stale, settles_game, &StaleDecision::decision);
}

}  // namespace qalaa
