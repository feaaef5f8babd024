#include "cli/commands/tournament/season_flags.h"
#include "cli/framework/command.h"
#include "replay/host/files.h"
#include "replay/host/folder_store.h"
#include "replay/tournament/changes/entries.h"
#include "replay/tournament/draw/players_file.h"
#include "replay/tournament/shown/standings_json.h"

namespace qalaa {

void init_command(Command& command) {
  command.topic = Topic::Tournaments;
  command.examples = {"qalaa init cup --players names.txt",
                      "qalaa init cup --players entries.xlsx --system swiss --rounds 6"};
  Flags& flags = command.flags;
  auto& players_path = flags.keep<std::string>();
  auto& columns = flags.keep<ListOptions>();
  auto& system = flags.keep(std::string(code_of(PairingSystem::Rotation)));
  auto& settings = flags.keep<TournamentSettings>();
  const std::string& path = flags.operand("FOLDER", "init.flag.folder"_msg);
  flags.text("--players", "FILE", "init.flag.players"_msg, players_path).required();
  flags.text("--name", "TEXT", "init.flag.name"_msg, settings.name);
  flags.text("--date", "TEXT", "init.flag.date"_msg, settings.date);
  flags.text("--name-column", "TEXT", "init.flag.name-column"_msg, columns.name_column);
  flags.text("--club-column", "TEXT", "init.flag.club-column"_msg, columns.club_column);
  flags.number("--rounds", "init.flag.rounds"_msg, settings.rounds, 1, TournamentSettings::most_rounds);
  flags.choice("--system", "init.flag.system"_msg, {"rotation", "swiss"}, system);
  flags.number("--seed", "init.flag.seed"_msg, settings.seed, 0);
  flags.toggle("--tables-of-three", "init.flag.tables-of-three"_msg, settings.tables_of_three);
  flags.toggle("--results-only", "init.flag.results-only"_msg, settings.results_only);
  const auto& rules = flags.add<RuleFlags>();
  auto& points = flags.keep<std::optional<PlacePoints>>();
  declare_points(flags, rules, points);
  const auto& reading = flags.add<ReadFlags>();
  const auto& format = flags.add<FormatFlag>();
  command.run = [&](Console& console) {
    settings.system = system == code_of(PairingSystem::Swiss) ? PairingSystem::Swiss : PairingSystem::Rotation;
    settings.rules = rules.rules();
    settings.points = points.value_or(PlacePoints());
    required(settings.check());
    std::vector<Problem> warnings;
    std::vector<Row> rows =
        required(rows_of({required(open_file(players_path)), players_path}, reading.options, warnings));
    const PlayersFile list = required(read_players(std::move(rows), players_path, columns));
    FolderStore store(path);
    required(store.make_folder("").and_then(
        [&] { return start_tournament(store, list.players, settings, reading.options); }));
    required(store.make_folder(logs_folder));
    for (const Problem& warning : warnings) console.warn(warning);
    for (const Problem& warning : list.warnings) console.warn(warning);
    const Texts& texts = console.texts();
    if (format.is_json()) {
      console.write_line(json_text({{"folder", path},
                                    {"rounds", settings.rounds},
                                    {"system", system},
                                    {"players", players_json(list.players)}}));
    } else {
      console.write_line(texts.say("init.done"_msg, {{"folder", path},
                                                     {"players", list.players.all().size()},
                                                     {"rounds", settings.rounds},
                                                     {"command", texts.literal("qalaa pair " + path)}}));
    }
    return ExitStatus::Fine;
  };
}

}  // namespace qalaa
