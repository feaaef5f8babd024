#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <set>
#include "replay/formats/journal/journal_reader.h"
#include "replay/formats/journal/storage.h"

namespace qalaa {

// A journal open for recording.
class Journal {
 public:
  // Throws Failure.
  explicit Journal(std::unique_ptr<Storage> storage);

  // Those of the game to go on with, unless there is none or it is damaged.
  std::vector<Change> take_last_game() { return std::exchange(last_game_, {}); }
  // Those of the latest sound game of that id, read from the file again. Throws Failure.
  std::vector<Change> game_named(const std::string& id);
  // The damage and the torn record that opening found.
  const std::vector<Problem>& problems() const { return problems_; }

  // Returns once the change is on disk, or else has stored nothing. After a failed write the disk cannot be
  // trusted, and every later change is refused too.
  Result<> store(const Change& change, bool starts_game);
  bool is_sound() const { return !broken_ && storage_->is_unchanged(); }

 private:
  void append(JournalRecord record);
  void write(std::string_view bytes);

  std::unique_ptr<Storage> storage_;
  JournalEnd end_;
  std::vector<Change> last_game_;
  std::set<std::string> ids_;
  std::vector<Problem> problems_;
  std::optional<Problem> broken_;
};

}  // namespace qalaa
