#pragma once

#include <optional>
#include <string>
#include <vector>

#include "replay/formats/journal/journal.h"
#include "replay/formats/journal/recorder.h"
#include "replay/formats/store.h"
#include "replay/tournament/tournament.h"

namespace qalaa {

// The journal that a table's events go to, for the length of one request. Only an event that is stored touches it.
class TableJournal final : public LineReadingHost {
 public:
  // It is the table's own journal, unless the arbiter has set that aside: the table then goes on from what was chosen.
  static Result<std::unique_ptr<TableJournal>> open(Store& store, const TournamentGame& game,
                                                    const Tournament& tournament, std::int64_t unix_millis);
  TableJournal(Store& store, std::string name, std::int64_t unix_millis)
      : store_(store), name_(std::move(name)), unix_millis_(unix_millis) {}

  // It changes when the arbiter chooses another record.
  std::string record_name() const { return name_.substr(name_.find('/') + 1); }
  const std::vector<Change>& changes() const { return changes_; }
  bool is_closed() const { return is_closed_; }

  Result<> store(const Change& change, bool starts_game) override;
  std::int64_t unix_millis() override { return unix_millis_; }

 private:
  Result<> open_file();

  Store& store_;
  std::string name_;
  std::optional<Journal> journal_;  // None while there is no file.
  std::vector<Change> changes_;
  std::int64_t unix_millis_;
  bool is_closed_ = false;
};

// A whole journal of one game.
Result<std::string> journal_of(std::span<const Change> changes);

}  // namespace qalaa
