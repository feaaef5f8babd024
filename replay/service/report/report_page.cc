#include "replay/service/report/report_page.h"

#include <algorithm>

#include "replay/core/embedded.h"
#include "replay/service/report/game_list.h"
#include "replay/service/report/plain_page.h"
#include "replay/tournament/shown/standings_json.h"
#include "replay/views/html.h"
#include "replay/views/safe_text.h"

namespace qalaa {

// What web/report/Report.cmake has bundled.
std::span<const EmbeddedFile> report_files();

namespace {

std::string bundled(std::string_view name) {
  const auto file = std::ranges::find(report_files(), name, &EmbeddedFile::name);
  return std::string(file == report_files().end() ? "" : file->content);
}

std::string title_for(const Season& season, std::string_view title, const Texts& texts) {
  if (title.empty() && season.events().size() > 1) return texts.say("page.season"_msg);
  const Tournament& tournament = *season.events().front().tournament;
  if (title.empty() && tournament.draw() != nullptr) title = tournament.draw()->settings().name;
  for (const TournamentGame& game : tournament.games()) {
    if (title.empty()) title = game.heading().event;
  }
  return title.empty() ? texts.say("page.title"_msg) : printable(title);
}

// In a season, each comes after the name of its tournament.
std::string line_about(const Json& item, const std::string& line, const Texts& texts) {
  return item.contains("event") ? texts.quote(item["event"].get<std::string>()).text + ": " + line : line;
}

}  // namespace

bool report_has_script() { return !bundled("report.js").empty(); }

std::string report_page(const Season& season, std::string_view title, Audience audience, const Texts& texts) {
  const std::string heading = title_for(season, title, texts);
  GameList games(season, audience, texts);
  Json standings = standings_json(season, texts, audience);
  for (Json& player : standings["players"]) player["figures"] = games.figures_of(player["name"]);

  Json report = object_with_room(8);
  report["title"] = heading;
  report["for_arbiter"] = audience == Audience::Arbiter;
  report["decisions"] = report["notices"] = Json::array();
  for (const Json& decision : standings["decisions"])
    report["decisions"].push_back(line_about(decision, decision_shown(decision, texts), texts));
  for (const Json& notice : standings["warnings"])
    report["notices"].push_back(line_about(notice, notice["message"], texts));
  report["standings"] = std::move(standings);
  report["rounds"] = games.take_rounds();

  std::string body = element("div", R"(id="page")", plain_page(report, games.written_moves(), texts));
  if (report_has_script()) {
    body += element("script", R"(type="application/json" id="data")", json_text(report)) + "\n";
    body += element("script", R"(type="application/json" id="pool")", games.replays().text()) + "\n";
    body += "<!-- Preact, which the script includes:\n" + bundled("LICENSE") + "-->\n";
    body += element("script", "", bundled("report.js"));
  }
  return html_page(heading, bundled("report.css") + bundled("plain.css"), body, texts);
}

}  // namespace qalaa
