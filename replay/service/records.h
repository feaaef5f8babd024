// The records of one game: its logs, and the copies that its table sent after it was closed.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "replay/service/route.h"

namespace qalaa {

// Copies wait here, outside logs/, so that they change nothing until the arbiter adopts one.
inline constexpr std::string_view late_folder = "late";

struct GameRecord {
  enum class State : std::uint8_t { Counts, SetAside, Late };

  std::string reference;  // FILE@INDEX.
  std::string file;       // Its name in the store.
  State state{};
  LogEntry entry;  // Seated, with no decision applied.
};

// Those that count come first.
std::vector<GameRecord> records_of(const TournamentGame& game, const Tournament& tournament, const Store& store);

// The game that the route's * names.
Result<const TournamentGame*> game_named(const Call& call, const Tournament& tournament);
// The same for a round.
Result<std::size_t> round_named(const Call& call, const Tournament& tournament);

inline constexpr std::string_view upload_prefix = "upload-";
// The files of logs/ that came by the arbiter's page, each with the id, status and reference of its games.
std::map<std::string, Json> uploads_of(const Tournament& tournament);

Result<> move_file(Store& store, const std::string& from, const std::string& to);
// Files are named after their content, so sending one twice is harmless.
std::string short_digest(std::string_view bytes);

}  // namespace qalaa
