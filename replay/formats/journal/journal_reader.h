#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include <utility>
#include "replay/formats/journal/frames.h"
#include "replay/formats/reader.h"
#include "replay/session/change.h"

namespace qalaa {

// Where a writer has to go on from.
struct JournalEnd {
  std::uint64_t offset = 0;  // Before any torn record.
  std::string link = first_link();
  std::string torn{};
  std::uint32_t game = 0;
  std::uint32_t records = 0;  // Of that game.
  std::uint32_t previous_game_records = 0;
  std::size_t set_up_bytes = 0;
  std::size_t move_bytes = 0;
  std::string shared_labels{};
};

// Reads a journal's games. Damage makes the games that it may have touched unreadable, and no others.
class JournalReader final : public LogReader {
 public:
  enum class Keep : std::uint8_t { WholeGames, Changes };

  explicit JournalReader(Input input, Keep keep = Keep::WholeGames);

  bool next(LogEntry& entry) override;
  // Under Keep::Changes: those that made the last entry, if it is readable.
  std::vector<Change> take_changes() { return std::exchange(changes_, {}); }
  // Once next() has returned false.
  const JournalEnd& end() const { return end_; }

 private:
  // A record, whose moves are decoded with all the game's others.
  struct Step {
    JournalRecord::Type type{};
    std::uint32_t moves = 0;
    std::uint32_t at = 0;
    std::uint32_t remove = 0;
    std::string set_up{};  // Only under Keep::Changes.
  };

  struct OpenGame {
    std::uint64_t offset = 0;
    std::string set_up{};
    std::string moves{};
    std::vector<Step> steps{};
    std::optional<Problem> error{};
    std::optional<Problem> warning{};
  };

  void read_record();
  std::optional<FramedRecord> record_here();
  void skip_damage();
  void admit(const JournalRecord& record, std::uint64_t offset);
  void apply(const JournalRecord& record);
  void finish_file();
  void hand_over(const OpenGame& game, LogEntry& entry);

  Input input_;
  Keep keep_;
  std::vector<Change> changes_;
  JournalEnd end_;
  std::optional<OpenGame> open_;
  std::optional<Problem> damage_;  // Seen since the last sound record.
  std::deque<OpenGame> ready_;
  bool finished_ = false;
};

}  // namespace qalaa
