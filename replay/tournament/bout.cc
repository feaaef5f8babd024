#include "replay/tournament/bout.h"

#include <algorithm>

#include "replay/formats/journal/fingerprint.h"
#include "replay/tournament/copies.h"

namespace qalaa {
namespace {

std::uint32_t outline_of(const Game& game) {
  // With no id to go by, only a whole game's worth of the same moves shows that two logs are one game.
  const SetUp& set_up = game.rules.set_up;
  const int fewest_telling_moves = std::max(set_up.players * set_up.hand_size() * 5 / 6, 10);
  const std::string key = outline_key(game);
  return std::ssize(key) < fewest_telling_moves ? 0 : static_cast<std::uint32_t>(std::hash<std::string>()(key)) | 1U;
}

std::string fingerprint_as_recorded(const LogEntry& log) {
  if (!log.readable()) return {};
  return log.recorded_fingerprint.empty() ? fingerprint(log.game) : log.recorded_fingerprint;
}

}  // namespace

Bout::Bout(const LogEntry& log, const Decisions& decisions, Keep keep, const Bout* previous)
    : Appraisal(appraise(log, decisions)),
      outline_(log.readable() && status != Status::Void ? outline_of(log.game) : 0),
      index_(log.index),
      game_(log.game),
      file_(previous != nullptr && previous->file() == log.file ? previous->file_
                                                                : std::make_shared<const std::string>(log.file)) {
  if (!log.decisions.empty()) own_details().decisions = log.decisions;
  if (!log.readable()) own_details().errors = {log.errors.front()};
  if (keep != Keep::WholeLogs) return;
  own_details().whole = std::make_shared<const LogEntry>(log);
  if (!log.file.empty()) details_->logs = {{log.file, log.index, fingerprint_as_recorded(log)}};
}

LogEntry Bout::entry() const {
  if (is_whole()) return *details_->whole;
  LogEntry log{file(), index_, {}, game_.unpacked()};
  if (details_) {
    log.errors = details_->errors;
    log.decisions = details_->decisions;
  }
  return log;
}

std::span<const Decision* const> Bout::decisions() const {
  if (!details_) return {};
  return details_->decisions;
}

std::vector<Bout::Log> Bout::logs() const {
  if (details_ && !details_->logs.empty()) return details_->logs;
  if (file().empty()) return {};
  return {{file(), index_}};
}

std::span<const Bout> Bout::rivals() const {
  if (!details_) return {};
  return details_->rivals;
}

void Bout::join(const Bout& copy, const Decisions& decisions) {
  if (own_details().logs.empty()) details_->logs = logs();
  details_->logs.push_back(copy.logs().front());
  LogEntry fuller = entry();
  LogEntry other = copy.entry();
  if (const std::optional<std::size_t> move = first_disagreement(fuller.game, other.game, decisions)) {
    if (details_->rivals.empty()) details_->parts_at = fuller.game.number_of(*move);
    details_->rivals.push_back(copy);
  } else {
    if (detail_of(other.game) > detail_of(fuller.game)) std::swap(fuller, other);
    complete_from(other.game, fuller.game);
    // Both lists are in the order of the decisions' file.
    std::vector<const Decision*> all;
    std::ranges::set_union(fuller.decisions, other.decisions, std::back_inserter(all));
    fuller.decisions = std::move(all);
    Details gathered = std::move(*details_);
    *this = Bout(fuller, decisions, gathered.whole ? Keep::WholeLogs : Keep::Summaries, this);
    own_details().logs = std::move(gathered.logs);
    details_->rivals = std::move(gathered.rivals);
    details_->parts_at = gathered.parts_at;
  }
  if (details_->rivals.empty()) return;
  // Which record is true is not known, so neither blames anybody.
  status = Status::Conflict;
  fouls = {};
  winners = {};
}

Bout::Details& Bout::own_details() {
  if (details_.use_count() != 1)
    details_ = details_ ? std::make_shared<Details>(*details_) : std::make_shared<Details>();
  return *details_;
}

}  // namespace qalaa
