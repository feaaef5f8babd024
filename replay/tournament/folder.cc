#include "replay/tournament/folder.h"

#include <algorithm>
#include <set>

#include "engine/codes.h"
#include "replay/tournament/attempt.h"
#include "replay/tournament/files/players_file.h"
#include "replay/tournament/files/text_file.h"
#include "replay/tournament/names.h"

namespace qalaa {
namespace {

TournamentFolder read_folder(const std::string& path) {
  TournamentFolder folder;
  folder.path = path;
  folder.settings = required(read_settings(folder.settings_path()));
  folder.players = required(read_players(folder.players_path())).players;
  for (std::size_t number = 1; number <= TournamentSettings::most_rounds; ++number) {
    if (!is_there(folder.round_path(number))) continue;
    const std::size_t due = folder.rounds().size() + 1;
    if (number != due)
      throw Failure({.id = "round.gone"_msg, .args = {{"later", number}}, .file = folder.round_path(due)});
    folder.add_round(required(read_round(folder.round_path(number), number, folder.players, folder.settings)));
  }
  return folder;
}

}  // namespace

std::vector<std::string> FolderPaths::state_files() const {
  std::vector<std::string> files{settings_path(), players_path(), decisions_path()};
  for (std::size_t round = 1; is_there(round_path(round)); ++round) files.push_back(round_path(round));
  return files;
}

void TournamentFolder::add_round(Round round) {
  for (std::size_t index = 0; index < round.tables.size(); ++index) {
    std::vector<std::size_t> seated = round.tables[index].players;
    std::ranges::sort(seated);
    by_players_.emplace(std::move(seated), TablePlace(rounds_.size(), index));
    by_id_.emplace(name_key(round.tables[index].id), TablePlace(rounds_.size(), index));
  }
  rounds_.push_back(std::move(round));
}

const SeatedTable* TournamentFolder::table(std::string_view id) const {
  const auto found = by_id_.find(name_key(id));
  return found == by_id_.end() ? nullptr : &rounds_[found->second.first].tables[found->second.second];
}

const SeatedTable* TournamentFolder::table_of(std::vector<std::size_t> seated) const {
  std::ranges::sort(seated);
  if (by_players_.count(seated) != 1) return nullptr;
  const auto [round, index] = by_players_.find(seated)->second;
  return &rounds_[round].tables[index];
}

Rules TournamentFolder::rules_for(std::size_t seats) const {
  Rules rules = settings.rules;
  if (!rules.has(Option::Teams)) rules.set_up.players = static_cast<decltype(rules.set_up.players)>(seats);
  return rules;
}

Game TournamentFolder::starting_game(const SeatedTable& seated) const {
  Game game{.id = seated.id, .seats = {}, .rules = rules_for(seated.players.size()), .event = settings.name};
  game.round = std::to_string(seated.round);
  game.table = std::to_string(seated.number);
  for (const std::size_t player : seated.players)
    game.seats.push_back({all_colours[game.seats.size()], name_of(player)});
  return game;
}

std::optional<Game> TournamentFolder::starting_game(std::string_view id) const {
  const SeatedTable* seated = table(id);
  return seated == nullptr ? std::nullopt : std::optional(starting_game(*seated));
}

bool is_tournament(const std::string& path) { return !path.empty() && is_there(FolderPaths{path}.settings_path()); }

Result<TournamentFolder> open_tournament(const std::string& path) {
  if (!is_tournament(path)) return tl::unexpected(Problem{.id = "folder.not-a-tournament"_msg, .file = path});
  return attempt([&path] { return read_folder(path); });
}

Result<std::shared_ptr<const TournamentFolder>> tournament_among(const std::vector<std::string>& paths) {
  const auto first = std::ranges::find_if(paths, is_tournament);
  if (first == paths.end()) return nullptr;
  if (const auto other = std::find_if(std::next(first), paths.end(), is_tournament); other != paths.end())
    return refusal("folder.two-tournaments"_msg, {{"one", *first}, {"other", *other}});
  return open_tournament(*first).map(
      [](TournamentFolder folder) { return std::make_shared<const TournamentFolder>(std::move(folder)); });
}

std::vector<LogFile> find_tournament_logs(const std::vector<std::string>& paths, const ReadOptions& options) {
  const auto tournament = std::ranges::find_if(paths, is_tournament);
  if (tournament == paths.end()) return find_logs(paths, options);
  const std::string logs = FolderPaths{*tournament}.logs_path();
  std::vector<std::string> searched = paths;
  std::ranges::replace(searched, *tournament, logs);
  if (!is_there(logs)) std::erase(searched, logs);
  std::vector<LogFile> files = find_logs(searched, options);
  std::erase_if(files, [&logs](const LogFile& file) {
    return file.path == logs && file.problem && file.problem->id == "file.no-logs-in-folder"_msg;
  });
  return files;
}

ReadOptions with_seating(ReadOptions options, std::shared_ptr<const TournamentFolder> folder) {
  if (!folder) return options;
  options.seating = [seated = std::move(folder)](std::string_view id) { return seated->starting_game(id); };
  return options;
}

std::size_t repeats_in(const TournamentFolder& folder, std::size_t number) {
  std::vector<std::size_t> table_now(folder.players.all().size());
  for (const SeatedTable& table : folder.rounds()[number - 1].tables) {
    for (const std::size_t player : table.players) table_now[player] = table.number;
  }
  std::set<std::pair<std::size_t, std::size_t>> again;
  for (const Round& round : std::span(folder.rounds()).first(number - 1)) {
    for (const SeatedTable& table : round.tables) {
      for (const std::size_t one : table.players) {
        for (const std::size_t other : table.players) {
          if (one < other && table_now[one] != 0 && table_now[one] == table_now[other]) again.emplace(one, other);
        }
      }
    }
  }
  return again.size();
}

Json round_json(const TournamentFolder& folder, std::size_t number) {
  const Round& round = folder.rounds()[number - 1];
  Json json{
      {"round", number}, {"repeats", repeats_in(folder, number)}, {"byes", Json::array()}, {"tables", Json::array()}};
  for (const std::size_t player : round.byes) json["byes"].push_back(folder.name_of(player));
  for (const SeatedTable& table : round.tables) {
    Json seats = Json::array();
    for (const std::size_t player : table.players)
      seats.push_back({{"colour", code_of(all_colours[seats.size()])}, {"name", folder.name_of(player)}});
    json["tables"].push_back({{"id", table.id}, {"table", table.number}, {"seats", std::move(seats)}});
  }
  return json;
}

}  // namespace qalaa
