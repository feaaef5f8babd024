#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "replay/journal/journal_reader.h"
#include "replay/journal/storage.h"

namespace qalaa {

// A journal open for recording. Each change is on disk when its call returns. A call that throws Failure has
// stored nothing, and after it the disk cannot be trusted: every later one throws too.
class Journal {
 public:
  explicit Journal(std::unique_ptr<Storage> storage);

  // The game to go on with, unless there is none or it is damaged.
  const std::optional<Game>& last_game() const { return last_game_; }
  // The damage and the torn record that opening found.
  const std::vector<Problem>& problems() const { return problems_; }
  // Whether the current game would still be within its limits with a change of this size.
  bool has_room(std::size_t bytes) const;

  void start_game(const Game& game);
  // Stores all of the game but its moves.
  void set_up(const Game& game);
  void add_move(const LoggedMove& move);
  void undo(std::int64_t unix_millis);

 private:
  void append(JournalRecord record);
  void store(std::string_view bytes);

  std::unique_ptr<Storage> storage_;
  JournalEnd end_;
  std::optional<Game> last_game_;
  std::vector<Problem> problems_;
  std::optional<Problem> broken_;
};

}  // namespace qalaa
