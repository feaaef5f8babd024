// The records of one game: its logs, and the copies that its table sent after it was closed.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "replay/formats/text/values.h"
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

// Answers about the game that the route's * names.
template <Result<Json> (*Handler)(const TournamentGame&, const Tournament&, const Call&)>
Result<Json> about_a_game(const Call& call) {
  return call.tournament().and_then([&call](const Snapshot& now) -> Result<Json> {
    if (const TournamentGame* game = now->find(call.name)) return Handler(*game, *now, call);
    return refusal(ProblemKind::Missing, "serve.no-such-game"_msg, {{"id", call.name}});
  });
}

// The same for a round.
template <Result<Json> (*Handler)(std::size_t, const Draw&, const Call&)>
Result<Json> about_a_round(const Call& call) {
  return call.tournament().and_then([&call](const Snapshot& now) -> Result<Json> {
    for (const Round& round : now->rounds()) {
      if (call.name == std::to_string(round.number)) return Handler(round.number, *now->draw(), call);
    }
    return refusal(ProblemKind::Missing, "serve.no-such-round"_msg, {{"round", call.name}});
  });
}

// What becomes of a game, in a sentence.
std::string fate_of(const TournamentGame& game, const Tournament& tournament, const Texts& texts);

// It changes with the game, and with each log that counts for it. A request to decide may give the one that the
// arbiter saw, and is refused if the record is another by now.
std::string record_version(const TournamentGame& game);

// The files of logs/ that came by the arbiter's page, each with the id, status and reference of its games.
std::map<std::string, Json> uploads_of(const Tournament& tournament);

// Files are named after their content, so sending one twice is harmless.
inline std::string short_digest(std::string_view bytes) { return hex_digest(bytes, 12); }

}  // namespace qalaa
