#include "cli/commands/tournament/season_flags.h"
#include "cli/commands/tournament/standings_text.h"
#include "cli/framework/command.h"
#include "cli/render/json_list.h"
#include "replay/tournament/shown/standings_json.h"

namespace qalaa {
namespace {

void write_text(const Season& season, Console& console) {
  const Texts& texts = console.texts();
  const Tournament& first = *season.events()[0].tournament;
  if (season.events().size() == 1 && first.draw() != nullptr && !first.draw()->settings().name.empty()) {
    const std::string date = first.is_final() ? first.date() : "";
    console.write_line(console.style()(
        Tone::Strong, texts.listing({texts.quote(first.draw()->settings().name), texts.quote(date)}).text));
  }
  console.write(standings_state(season, texts) + "\n\n");
  console.write(standings_table(season, texts, console.style()));
  console.write(standings_remarks(season, texts, console.style()));
}

void write_json(const Season& season, Console& console) {
  JsonListWriter players(console, "players");
  if (season.events().size() == 1) {
    const Tournament& tournament = *season.events()[0].tournament;
    for (const Standing& row : tournament.table()) players.write(JsonListWriter::item(player_json(row, tournament)));
    players.close(remarks_json(tournament, console.texts(), Audience::Arbiter));
    return;
  }
  Json json = standings_json(season, console.texts(), Audience::Arbiter);
  for (const Json& row : json["players"]) players.write(JsonListWriter::item(row));
  json.erase("players");
  players.close(json);
}

// A table alone cannot say that it is provisional, so standard error does.
void write_csv(const Season& season, Console& console) {
  console.write(standings_csv(season, console.texts()));
  if (const std::string remarks = standings_remarks(season, console.texts(), Style()); !remarks.empty())
    console.note(remarks.substr(0, remarks.find_last_not_of('\n') + 1));
}

}  // namespace

void standings_command(Command& command) {
  command.topic = Topic::Tournaments;
  command.examples = {"qalaa standings cup/", "qalaa standings spring/ summer/ autumn/ --best 2",
                      "qalaa standings cup/ --decisions tournament.decisions --points 5,3,1,0 --format csv"};
  auto& events = command.flags.add<SeasonFlags>();
  events.declare_ranking(command.flags);
  const auto& format = command.flags.add<FormatFlag>("csv");
  command.run = [&](Console& console) {
    const Season season = events.read(console, Keep::Summaries);
    if (format.is_json()) {
      write_json(season, console);
    } else if (format.name == "csv") {
      write_csv(season, console);
    } else {
      write_text(season, console);
    }
    return status_of(season);
  };
}

}  // namespace qalaa
