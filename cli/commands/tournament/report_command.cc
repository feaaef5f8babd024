#include <algorithm>

#include "cli/commands/tournament/season_flags.h"
#include "cli/framework/command.h"
#include "cli/framework/destination.h"
#include "replay/service/report/report_page.h"

namespace qalaa {
namespace {

class Report final : public Command {
 public:
  Report() : Command("report", Topic::Tournaments) {
    examples = {"qalaa report cup/ -o tournament.html", "qalaa report --public --lang ar cup/ -o players.html"};
    season_.declare(flags);
    season_.declare_ranking(flags);
    output_.declare(flags, "OUT.html", "report.flag.output"_msg).required();
    flags.text("--title", "TEXT", "report.flag.title"_msg, title_);
    flags.toggle("--public", "report.flag.public"_msg, is_public_);
  }

  ExitStatus run(Console& console) override {
    OutputFile file = output_.open(Product::Page, console, season_.inputs());
    const Season season = season_.read(console, Keep::WholeLogs);
    const Tournament& tournament = *season.events()[0].tournament;
    const auto is_readable = [](const TournamentGame& game) { return game.entry().readable(); };
    if (tournament.draw() == nullptr && std::ranges::none_of(tournament.games(), is_readable))
      throw Failure({.id = "report.no-games"_msg, .file = output_.path});
    file.write(report_page(season, title_, is_public_ ? Audience::Public : Audience::Arbiter, console.texts()));
    file.finish();
    if (output_.path != "-") console.note(console.texts().say("report.done"_msg, {{"file", output_.path}}));
    if (!report_has_script()) console.note(console.texts().say("report.no-script"_msg));
    return status_of(season);
  }

 private:
  SeasonFlags season_;
  Destination output_;
  std::string title_;
  bool is_public_ = false;
};

}  // namespace

std::unique_ptr<Command> make_report_command() { return std::make_unique<Report>(); }

}  // namespace qalaa
