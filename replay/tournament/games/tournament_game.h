#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "replay/tournament/decisions/carry_out.h"
#include "replay/tournament/games/appraisal.h"
#include "replay/tournament/games/packed_game.h"

namespace qalaa {

// How much of each log a tournament remembers.
enum class Keep : std::uint8_t {
  Summaries,
  WholeLogs,  // With their notes, warnings, line numbers and fingerprints.
};

// One game of a tournament, judged, however many logs of it were handed in. It is small, and cheap to copy.
class TournamentGame : public Appraisal {
 public:
  static constexpr std::uint32_t nobody = std::numeric_limits<std::uint32_t>::max();

  // What a game was made from. It is empty for a game that is one log with no decision.
  struct Sources {
    std::vector<TournamentGame> logs{};  // Each as it was recorded. One that was set aside is void.
    std::vector<const Decision*> decisions{};
    std::vector<StaleDecision> stale{};
    // For a conflict: the first of `logs` that disagrees with the game, and the move where it does, or 0.
    std::size_t rival = 0;
    std::size_t parts_at = 0;
  };

  // The entry has been seated. A game that was read just before it from the same file shares its memory.
  TournamentGame(const LogEntry& entry, const Registry& registry, Keep keep, const TournamentGame* previous = nullptr);

  std::string_view id() const { return heading().id; }
  PackedGame::Heading heading() const { return packed().heading(); }
  PackedGame packed() const { return PackedGame(std::string_view(block_->games).substr(start_, size_)); }
  // The number of its round, or 0 if that is not known.
  std::size_t round() const;
  // Empty if it has no log that counts.
  const std::string& file() const { return block_->file; }
  std::uint64_t index() const { return index_; }
  // The log that says most, with what the others add, as it was judged.
  LogEntry entry() const;
  // The same before any decision.
  Game recorded() const;
  // The reader's, if whole logs are kept.
  std::vector<Problem> warnings() const;

  // Every log of it as it was recorded, those that disagree or were set aside included.
  std::span<const TournamentGame> logs() const;
  const Sources& sources() const;
  void set_sources(Sources sources);
  // Those that hold and those that are stale, in the order of their file.
  std::vector<const Decision*> all_decisions() const;
  // Whether the decision has had its effect on the game: it is not stale, and no `result` overrules it.
  bool follows(const Decision& decision) const;
  // Whether the arbiter has said what becomes of it, even if the record has changed since.
  bool is_settled() const;

  // In the roster of the tournament that holds this; `nobody` for a name that is not listed, or a game that is void.
  ByColour<std::uint32_t> players{{nobody, nobody, nobody, nobody}};
  bool shares_id = false;    // It is unreadable, and a readable log has its id.
  bool is_filed_by_players;  // As LogEntry has it.

 private:
  // One allocation for many games of a file. A game that has more than its packed bytes has a block to itself.
  struct Block {
    std::string file;
    std::string games{};  // It never grows past its first capacity, so views of it last.
    std::shared_ptr<const LogEntry> whole{};
    std::unique_ptr<const Sources> sources{};
  };

  std::uint32_t index_;
  std::uint32_t own_heading_;
  std::uint32_t start_ = 0;
  std::uint32_t size_ = 0;
  std::shared_ptr<Block> block_;
};

// Whether its seats are taken to be those that were played, and not a slip of the scorer's.
inline bool has_trusted_seats(const TournamentGame& game) {
  return is_sound(game.status) && game.status != Status::WrongPlayers && !game.misseated;
}

// Whether a log that is filed under the game is of other players than it counts for, as under a typed result.
inline bool has_other_players(const TournamentGame& log, const TournamentGame& game) {
  return log.status == Status::WrongPlayers &&
         !std::ranges::is_permutation(log.heading().names.values, game.heading().names.values);
}

}  // namespace qalaa
