#include "replay/service/records.h"

#include <fmt/format.h>

#include "replay/tournament/shown/sentences.h"

namespace qalaa {

std::vector<GameRecord> records_of(const TournamentGame& game, const Tournament& tournament, const Store& store) {
  const Registry& registry = tournament.registry();
  std::vector<GameRecord> records;
  for (const TournamentGame& log : game.logs()) {
    std::string reference = registry.log_name(log.file(), log.index());
    std::string file = reference.substr(0, reference.rfind('@'));
    const auto state = log.status == Status::Void ? GameRecord::State::SetAside : GameRecord::State::Counts;
    records.push_back({std::move(reference), std::move(file), state, log.entry()});
  }
  for (const StoredFile& file : store.list(late_folder)) {
    if (!file.name.starts_with(fmt::format("{}/{}.", late_folder, game.id()))) continue;
    for (LogEntry& entry : entries_in(input_of(store, file.name).input, file.name)) {
      registry.seat(entry);
      records.push_back(
          {fmt::format("{}@{}", file.name, entry.index), file.name, GameRecord::State::Late, std::move(entry)});
    }
  }
  return records;
}

std::map<std::string, Json> uploads_of(const Tournament& tournament) {
  std::map<std::string, Json> uploads;
  for (const TournamentGame& game : tournament.games()) {
    for (const TournamentGame& log : game.logs()) {
      const std::string name = log.file().substr(tournament.registry().logs_path.size() + 1);
      // Version 1 stored a typed result as such a file.
      if (!name.starts_with(upload_prefix) && !name.starts_with(std::string(game.id()) + ".result-")) continue;
      uploads[name].push_back({{"id", game.id()},
                               {"status", code_of(log.status == Status::Void ? log.status : game.status)},
                               {"reference", tournament.registry().log_name(log.file(), log.index())}});
    }
  }
  return uploads;
}

}  // namespace qalaa
