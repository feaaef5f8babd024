#include "replay/tournament/organiser.h"

#include <algorithm>
#include <filesystem>

#include "replay/core/unicode.h"
#include "replay/tournament/pairing/pairing.h"
#include "replay/formats/text/lines.h"
#include "replay/formats/text/values.h"
#include "replay/tournament/attempt.h"
#include "replay/tournament/files/text_file.h"

namespace qalaa {
namespace {

FolderLock lock_tournament(const std::string& path) {
  if (!is_tournament(path)) throw Failure({.id = "folder.not-a-tournament"_msg, .file = path});
  return FolderLock(path);
}

// The round of the seating that a game or a log belongs to, or 0.
std::size_t round_of(const Bout& bout, const TournamentFolder& folder) {
  const SeatedTable* table = folder.table(bout.id());
  return table == nullptr ? 0 : table->round;
}

void require_redoable(const Cup& cup) {
  const TournamentFolder& folder = *cup.folder();
  if (folder.rounds().empty()) throw Failure("pair.nothing-to-redo"_msg);
  for (const Bout& bout : cup.bouts()) {
    if (round_of(bout, folder) != folder.rounds().size()) continue;
    if (!bout.file().empty()) throw Failure({.id = "pair.round-has-log"_msg, .file = bout.file()});
    // It would come to be about other players.
    if (!bout.decisions().empty())
      throw Failure({"pair.round-has-decision"_msg, {}, bout.decisions()[0]->place, folder.decisions_path()});
  }
}

void require_settled(const Cup& cup, std::size_t last_round) {
  std::vector<const Bout*> open = cup.pending();
  std::erase_if(open, [&](const Bout* bout) {
    const std::size_t round = round_of(*bout, *cup.folder());
    return round != 0 && round != last_round;
  });
  if (open.empty() || last_round == 0) return;
  throw Failure("pair.round-open"_msg,
                {{"round", last_round}, {"count", open.size()}, {"game", reference_to(*open[0], cup.decisions())}});
}

Field field_for(std::size_t number, const Cup& cup) {
  const TournamentFolder& folder = *cup.folder();
  const TournamentSettings& settings = folder.settings;
  Field field{.table_size = settings.table_size(),
              .tables_of_three = settings.tables_of_three,
              .rounds = settings.rounds,
              .seed = static_cast<std::uint64_t>(settings.seed)};
  std::unordered_map<std::string, std::size_t> clubs{{"", 0}};
  for (const ListedPlayer& player : folder.players.all()) {
    const Standing& row = cup.row_of(field.entrants.size());
    Entrant entrant{clubs.try_emplace(name_key(player.club), clubs.size()).first->second, row.parts, row.score};
    // A round that is seated again gives its byes afresh.
    for (const RoundRecord& record : row.rounds) entrant.points -= record.round == number ? record.parts : 0;
    if (!row.disqualified && (row.withdrawn == 0 || row.withdrawn > number)) field.present.push_back(row.player);
    field.entrants.push_back(entrant);
  }
  for (const Round& round : std::span(folder.rounds()).first(number - 1)) {
    RoundDraw& draw = field.history.emplace_back(RoundDraw{{}, round.byes});
    for (const SeatedTable& table : round.tables) draw.tables.push_back(table.players);
  }
  return field;
}

Seated seat_round(const std::string& path, const SeatingOptions& options) {
  const FolderLock lock = lock_tournament(path);
  LiveCup live(path, options.reading);
  const Cup& cup = *required(live.current());
  const TournamentFolder& folder = *cup.folder();
  if (options.redo) require_redoable(cup);
  const std::size_t number = folder.rounds().size() + (options.redo ? 0 : 1);
  if (number > TournamentSettings::most_rounds)
    throw Failure("pair.too-many-rounds"_msg, {{"most", TournamentSettings::most_rounds}});
  const bool is_swiss = folder.settings.system == PairingSystem::Swiss;
  if (is_swiss && !options.anyway && !options.redo) require_settled(cup, number - 1);
  const Field field = field_for(number, cup);
  if (table_sizes(field, field.present.size()).empty())
    throw Failure("pair.too-few-players"_msg, {{"players", field.present.size()}, {"seats", field.table_size}});

  const std::vector<RoundDraw> plan = is_swiss ? std::vector{swiss_round(field)} : rotation_plan(field);
  Round round{number, {}, plan[0].byes};
  for (const Group& players : plan[0].tables)
    round.tables.push_back({table_id(number, round.tables.size() + 1), number, round.tables.size() + 1, players});
  make_folder(folder.rounds_path());
  store_file(folder.round_path(number), round_text(round, folder.players, folder.settings));
  return {required(open_tournament(path)), number,
          repeats_of(field, plan) - repeats_of(field, std::span(plan).first(1)),
          repeats_are_certain(field, plan.size())};
}

std::vector<Decided::Change> changes_between(const Cup& before, const Cup& after) {
  const auto figures = [](const Standing& row) {
    return std::tuple(row.rank, row.games, row.parts, row.score, row.wins);
  };
  std::vector<Decided::Change> changes;
  for (const Standing& row : after.table()) {
    if (figures(row) == figures(before.row_of(row.player))) continue;
    Decided::Change& change = changes.emplace_back(Decided::Change{after.name_of(row), before.row_of(row.player), row});
    change.before.rounds.clear();
    change.after.rounds.clear();
  }
  return changes;
}

Decision checked_line(std::string_view line) {
  if (line.size() > max_line_bytes / 2 || line.find_first_of("\r\n") != std::string_view::npos ||
      !is_valid_utf8(line) || line.starts_with('#'))
    throw Failure("decide.not-one-line"_msg);
  return required(parse_decision(line));
}

Decided add_decision_line(const std::string& path, std::string_view line, bool trial, const ReadOptions& reading) {
  Decided decided{checked_line(line), {}, std::make_shared<LiveCup>(path, reading)};
  const FolderLock lock = lock_tournament(path);
  const std::string file = FolderPaths{path}.decisions_path();
  const std::string text = (is_there(file) ? text_of_file(file) : "") + std::string(line) + "\n";
  const auto number = static_cast<std::uint32_t>(std::ranges::count(text, '\n'));
  decided.live->suppose(text);
  const Result<const Cup*> after = decided.live->current();
  // The line is not in the file, so its place there would mislead.
  if (!after && after.error().file == file && after.error().place.line == number)
    throw Failure(after.error().id, after.error().args);
  decided.cup = required(after);
  const Decision& added = decided.cup->decisions().all().back();
  for (const Decision& earlier : decided.cup->decisions().all()) {
    if (&earlier != &added && earlier.text == added.text && earlier.reason == added.reason)
      throw Failure("decide.already"_msg, {{"line", earlier.place.line}});
  }
  decided.decision = added;
  for (const Bout& bout : decided.cup->bouts()) {
    if (std::ranges::count(bout.decisions(), &added) > 0) decided.games.push_back(&bout);
  }
  LiveCup before(path, reading);
  if (const Result<const Cup*> cup = before.current(); cup && (*cup)->table().size() == decided.cup->table().size())
    decided.changes = changes_between(**cup, *decided.cup);
  if (!trial) store_file(file, text);
  return decided;
}

}  // namespace

Result<PlayersFile> start_tournament(const std::string& path, const std::string& players_path,
                                     const TournamentSettings& settings, const ReadOptions& reading) {
  return attempt([&] {
    const FolderPaths paths{path};
    const auto require_new = [&] {
      if (is_tournament(path) || is_there(paths.round_path(1))) throw Failure({.id = "init.exists"_msg, .file = path});
    };
    require_new();
    required(settings.check());
    PlayersFile file = required(read_players(players_path, reading));
    make_folder(path);
    const FolderLock lock(path);
    require_new();
    std::error_code ignored;
    const std::string list = players_text(file.players);
    if (!is_there(paths.players_path())) {
      store_file(paths.players_path(), list);
    } else if (!std::filesystem::equivalent(players_path, paths.players_path(), ignored) &&
               players_text(required(read_players(paths.players_path())).players) != list) {
      throw Failure({.id = "init.other-players"_msg, .file = paths.players_path()});
    }
    make_folder(paths.logs_path());
    if (!is_there(paths.decisions_path())) store_file(paths.decisions_path(), "");
    // This is what makes it a tournament, so it comes last.
    store_file(paths.settings_path(), settings_text(settings));
    return file;
  });
}

Result<> add_player(const std::string& path, const std::string& name, const std::string& club) {
  return attempt([&] {
    const FolderLock lock = lock_tournament(path);
    TournamentFolder folder = required(open_tournament(path));
    const ListedPlayer player{read_value(name, Tidying::Name).text, read_value(club, Tidying::Name).text};
    required(folder.players.add(player));
    store_file(folder.players_path(), players_text_with(folder.players_path(), player));
  });
}

Result<Seated> seat_next_round(const std::string& path, const SeatingOptions& options) {
  return attempt([&] { return seat_round(path, options); });
}

Result<Decided> decide(const std::string& path, std::string_view line, bool trial, const ReadOptions& reading) {
  return attempt([&] { return add_decision_line(path, trimmed(line), trial, reading); });
}

}  // namespace qalaa
