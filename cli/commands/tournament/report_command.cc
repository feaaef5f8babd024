#include <algorithm>

#include "cli/commands/tournament/season_flags.h"
#include "cli/framework/command.h"
#include "cli/framework/destination.h"
#include "replay/service/report/report_page.h"

namespace qalaa {

void report_command(Command& command) {
  command.topic = Topic::Tournaments;
  command.examples = {"qalaa report cup/ -o tournament.html", "qalaa report --public --lang ar cup/ -o players.html"};
  auto& events = command.flags.add<SeasonFlags>();
  events.declare_ranking(command.flags);
  const auto& output = command.flags.add<Destination>("OUT.html", "report.flag.output"_msg);
  auto& title = command.flags.keep<std::string>();
  command.flags.text("--title", "TEXT", "report.flag.title"_msg, title);
  const bool& for_public = command.flags.toggle("--public", "report.flag.public"_msg);
  command.run = [&](Console& console) {
    OutputFile file = output.open(Product::Page, console, events.inputs());
    const Season season = events.read(console, Keep::WholeLogs);
    const Tournament& tournament = *season.events()[0].tournament;
    const auto is_readable = [](const TournamentGame& game) { return game.entry().readable(); };
    if (tournament.draw() == nullptr && std::ranges::none_of(tournament.games(), is_readable))
      throw Failure({.id = "report.no-games"_msg, .file = output.path});
    file.write(report_page(season, title, for_public ? Audience::Public : Audience::Arbiter, console.texts()));
    file.finish();
    if (output.path != "-") console.note(console.texts().say("report.done"_msg, {{"file", output.path}}));
    if (!report_has_script()) console.note(console.texts().say("report.no-script"_msg));
    return status_of(season);
  };
}

}  // namespace qalaa
