#include "replay/tournament/changes/entries.h"

#include "replay/formats/text/values.h"
#include "replay/tournament/draw/players_file.h"

namespace qalaa {

Result<> start_tournament(Store& store, const PlayerList& players, const TournamentSettings& settings,
                          const ReadOptions& reading) {
  const Result<Store::Lock> lock = settings.check().and_then([&] { return store.lock_writers(); });
  if (!lock) return tl::unexpected(lock.error());
  if (store.has(settings_file) || store.has(round_file(1)))
    return refusal_in(store.path_of(""), {.id = "init.exists"_msg, .kind = ProblemKind::Conflict});
  const std::string list = players_text(players);
  if (store.has(players_file)) {
    std::vector<Problem> ignored;
    const Result<PlayersFile> there = stored_players(input_of(store, players_file), reading, ignored);
    if (!there || players_text(there->players) != list)
      return refusal_in(store.path_of(players_file), {"init.other-players"_msg});
  }
  const auto add = [&store](const char* name, const std::string& text) {
    return store.has(name) ? Result<>() : store.write(name, text);
  };
  // The settings are what makes it a tournament, so they come last.
  return add(players_file, list).and_then([&] { return add(decisions_file, ""); }).and_then([&] {
    return add(settings_file, settings_text(settings));
  });
}

Result<ListedPlayer> add_player(TournamentFolder& folder, const std::string& name, const std::string& club) {
  Store& store = folder.store();
  const Result<Store::Lock> lock = store.lock_writers();
  const Result<Snapshot> tournament = lock.and_then([&](const auto&) { return folder.current(); });
  if (!tournament) return tl::unexpected(tournament.error());
  const ListedPlayer player{read_value(name, Tidying::Name).text, read_value(club, Tidying::Name).text};
  const Draw& draw = *(*tournament)->draw();
  if (const auto known = draw.player_named(player.name); known && !draw.players().find(player.name))
    return refusal("players.is-alias"_msg, {{"name", player.name}, {"other", draw.name_of(*known)}});
  std::vector<Problem> ignored;
  return store.read(players_file)
      .and_then([&](const std::string& bytes) {
        return with_player_appended(bytes, store.path_of(players_file), player, folder.options());
      })
      .and_then([&](const std::string& bytes) { return store.write(players_file, bytes); })
      .and_then([&] { return stored_players(input_of(store, players_file), folder.options(), ignored); })
      .map([](const PlayersFile& list) { return list.players.all().back(); });
}

}  // namespace qalaa
