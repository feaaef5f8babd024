#include "cli/commands/tournament/season_flags.h"
#include "cli/framework/command.h"
#include "replay/host/files.h"
#include "replay/host/folder_store.h"
#include "replay/tournament/changes/entries.h"
#include "replay/tournament/draw/players_file.h"
#include "replay/tournament/shown/standings_json.h"

namespace qalaa {
namespace {

class Init final : public Command {
 public:
  Init() : Command("init", Topic::Tournaments) {
    examples = {"qalaa init cup --players names.txt",
                "qalaa init cup --players entries.xlsx --system swiss --rounds 6"};
    flags.operand("FOLDER", "init.flag.folder"_msg, path_);
    flags.text("--players", "FILE", "init.flag.players"_msg, players_path_).required();
    flags.text("--name", "TEXT", "init.flag.name"_msg, settings_.name);
    flags.text("--date", "TEXT", "init.flag.date"_msg, settings_.date);
    flags.text("--name-column", "TEXT", "init.flag.name-column"_msg, columns_.name_column);
    flags.text("--club-column", "TEXT", "init.flag.club-column"_msg, columns_.club_column);
    flags.number("--rounds", "init.flag.rounds"_msg, settings_.rounds, 1, TournamentSettings::most_rounds);
    flags.choice("--system", "init.flag.system"_msg, {"rotation", "swiss"}, system_);
    flags.number("--seed", "init.flag.seed"_msg, settings_.seed, 0);
    flags.toggle("--tables-of-three", "init.flag.tables-of-three"_msg, settings_.tables_of_three);
    flags.toggle("--results-only", "init.flag.results-only"_msg, settings_.results_only);
    rules_.declare(flags);
    declare_points(flags, rules_, points_);
    reading_.declare(flags);
    format_.declare(flags);
  }

  ExitStatus run(Console& console) override {
    settings_.system = system_ == code_of(PairingSystem::Swiss) ? PairingSystem::Swiss : PairingSystem::Rotation;
    settings_.rules = rules_.rules();
    settings_.points = points_.value_or(PlacePoints());
    required(settings_.check());
    std::vector<Problem> warnings;
    std::vector<Row> rows =
        required(rows_of({required(open_file(players_path_)), players_path_}, reading_.options, warnings));
    const PlayersFile list = required(read_players(std::move(rows), players_path_, columns_));
    FolderStore store(path_);
    required(store.make_folder("").and_then(
        [&] { return start_tournament(store, list.players, settings_, reading_.options); }));
    required(store.make_folder(logs_folder));
    for (const Problem& warning : warnings) console.warn(warning);
    for (const Problem& warning : list.warnings) console.warn(warning);
    const Texts& texts = console.texts();
    if (format_.is_json()) {
      console.write_line(json_text({{"folder", path_},
                                    {"rounds", settings_.rounds},
                                    {"system", system_},
                                    {"players", players_json(list.players)}}));
    } else {
      console.write_line(texts.say("init.done"_msg, {{"folder", path_},
                                                     {"players", list.players.all().size()},
                                                     {"rounds", settings_.rounds},
                                                     {"command", texts.literal("qalaa pair " + path_)}}));
    }
    return ExitStatus::Fine;
  }

 private:
  std::string path_;
  std::string players_path_;
  ListOptions columns_;
  std::string system_{code_of(PairingSystem::Rotation)};
  TournamentSettings settings_;
  RuleFlags rules_;
  std::optional<PlacePoints> points_;
  ReadFlags reading_;
  FormatFlag format_;
};

}  // namespace

std::unique_ptr<Command> make_init_command() { return std::make_unique<Init>(); }

}  // namespace qalaa
