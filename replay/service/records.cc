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

std::string fate_of(const TournamentGame& game, const Tournament& tournament, const Texts& texts) {
  const Args id{{"game", game.id().empty() ? name_as_handed_in(game.file()) : std::string(game.id())}};
  if (game.status == Status::Counted)
    return sentences({texts.say("decide.counts"_msg, id), outcome_text(game, tournament, texts.language())});
  if (game.status == Status::Void) return texts.say("decide.void"_msg, id);
  return sentences(
      {texts.say("serve.still-pending"_msg, id), pending_text(game, tournament, texts.language(), Medium::Page)});
}

std::string record_version(const TournamentGame& game) {
  std::string seen(game.packed().bytes());
  for (const TournamentGame& log : game.logs()) seen += log.status == Status::Void ? "" : log.packed().bytes();
  return short_digest(seen);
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
