#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "replay/formats/journal/journal_reader.h"

namespace qalaa {

// The file under a journal. Tests put one here that fails and forgets as a disk does.
class Storage : public Interface {
 public:
  virtual Result<Input> read() = 0;
  virtual Result<> append(std::string_view bytes) = 0;
  virtual Result<> truncate(std::uint64_t size) = 0;
  // Returns once the bytes, and the file's entry in its folder, would outlast a power cut.
  virtual Result<> sync() = 0;
  // Whether the file is still there, with nothing in it but what was read or written through this.
  virtual bool is_unchanged() const { return true; }
};

// The bytes must outlive it.
std::unique_ptr<Storage> storage_in(std::string& bytes);

// A journal open for recording.
class Journal {
 public:
  static Result<Journal> open(std::unique_ptr<Storage> storage);

  // Those of the game to go on with, unless there is none or it is damaged.
  std::vector<Change> take_last_game() { return std::exchange(last_game_, {}); }
  // Those of the latest sound game of that id, read from the file again.
  Result<std::vector<Change>> game_named(const std::string& id);
  // The damage and the torn record that opening found.
  const std::vector<Problem>& problems() const { return problems_; }

  // What a recorder needs to label later games after a restart. It is stored with each game's details.
  const std::string& shared_labels() const { return end_.shared_labels; }
  void share_labels(std::string lines) { end_.shared_labels = std::move(lines); }

  // Returns once the change is on disk, or else has stored nothing. After a failed write the disk cannot be
  // trusted, and every later change is refused too.
  Result<> store(const Change& change, bool starts_game);
  bool is_sound() const { return !broken_ && storage_->is_unchanged(); }

 private:
  Result<> read(Input input);
  Result<> mend_end();
  Result<> append(JournalRecord record);
  Result<> write(std::string_view bytes);

  std::unique_ptr<Storage> storage_;
  JournalEnd end_;
  std::vector<Change> last_game_;
  std::set<std::string> ids_;
  // The games after the one last asked for, which a client that sends its whole record again asks for next.
  std::map<std::string, std::vector<Change>> read_ahead_;
  std::vector<Problem> problems_;
  std::optional<Problem> broken_;
};

}  // namespace qalaa
