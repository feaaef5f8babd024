#include "replay/service/report/report_page.h"

#include <fmt/format.h>

#include <algorithm>

#include "replay/core/embedded.h"
#include "replay/service/report/game_list.h"
#include "replay/tournament/shown/standings_json.h"
#include "replay/views/html.h"
#include "replay/views/safe_text.h"

namespace qalaa {

// What web/report/Report.cmake has bundled.
std::span<const EmbeddedFile> report_files();

namespace {

std::string markup_of(const Json& value) {
  if (value.is_string()) return markup_escaped(value.get_ref<const std::string&>());
  return value.is_null() ? "–" : fmt::format("{:g}", value.get<double>());
}

// A name or a number, which must not reorder what stands around it.
std::string apart(const Json& value) { return element("bdi", "", markup_of(value)); }

// A list, or one text.
std::string paragraphs(const Json& lines) {
  std::string markup;
  for (const Json& line : lines) markup += element("p", "", markup_of(line));
  return markup;
}

std::string section(std::string_view id, MessageId heading, const std::string& inside, const Texts& texts) {
  if (inside.empty()) return {};
  return element("section", fmt::format(R"(id="{}")", id), element("h2", "", markup_of(texts.say(heading))) + inside);
}

struct Column {
  MessageId heading;
  const char* key;  // In a player's row, or among its figures.
};

std::string players_table(const Json& players, std::initializer_list<Column> columns, const Texts& texts) {
  std::string headings;
  for (const Column& column : columns) headings += element("th", "", markup_of(texts.say(column.heading)));
  std::string rows;
  for (const Json& player : players) {
    std::string cells;
    for (const auto& [heading, key] : columns)
      cells += element("td", "", apart(player.contains(key) ? player[key] : player["figures"][key]));
    rows += element("tr", "", cells) + "\n";
  }
  return element("table", "", element("thead", "", element("tr", "", headings)) + element("tbody", "", rows));
}

std::string standings_markup(const Json& standings, const Texts& texts) {
  const std::string state = standings["provisional"] == true ? paragraphs(texts.say("page.provisional"_msg)) : "";
  const bool has_cut = !standings["players"].empty() && !standings["players"][0].value("cut", Json()).is_null();
  const std::string table = players_table(standings["players"],
                                          {{"column.rank"_msg, "rank"},
                                           {"column.name"_msg, "name"},
                                           {"column.points"_msg, "points"},
                                           {"column.score"_msg, "score"},
                                           {"column.wins"_msg, "wins"},
                                           {"column.games"_msg, "games"}},
                                          texts);
  return section("standings", standings["final"] == true ? "page.final"_msg : "page.standings"_msg,
                 state + table + (has_cut ? paragraphs(texts.say("standings.cut-key"_msg)) : ""), texts);
}

std::string game_markup(const Json& game, const WrittenMoves& moves, const Texts& texts) {
  std::string seats;
  for (const Json& seat : game["seats"])
    seats += fmt::format("{}{} {}", seats.empty() ? "" : " · ", apart(seat["name"]), markup_of(seat["score"]));
  std::string markup = element("h4", "", apart(game["title"])) + element("p", "", seats) + paragraphs(game["outcome"]) +
                       paragraphs(game["effects"]) + paragraphs(game.value("remarks", Json()));
  for (const Json& finding : game.value("findings", Json()))
    markup += element("p", "", element("b", "", markup_of(finding["heading"])) + " " + markup_of(finding["message"]));
  if (game.contains("pending"))
    markup += paragraphs(game["pending"]["message"]) + paragraphs(game["pending"]["settle_with"]);
  if (const auto written = moves.find(game["anchor"]); written != moves.end() && !written->second.empty()) {
    markup += element("details", "",
                      element("summary", "", markup_of(texts.say("page.moves"_msg))) + paragraphs(written->second) +
                          paragraphs(game.value("fingerprints", Json())));
  }
  return element("article", fmt::format(R"(id="game={}")", markup_of(game["anchor"])), markup) + "\n";
}

// The report in words, for where no script runs, as in an iPhone's preview. The script replaces it.
// It is made from the script's own data, so it shows nothing that the script would not.
std::string plain_page(const Json& report, const WrittenMoves& moves, const Texts& texts) {
  std::string games;
  for (const Json& round : report["rounds"]) {
    games += element("h3", "", apart(round["heading"]));
    for (const Json& game : round["games"]) games += game_markup(game, moves, texts);
    for (const Json& player : round["byes"])
      games += paragraphs(texts.say("page.bye"_msg, {{"player", player.get<std::string>()}}));
  }
  const std::string figures = players_table(report["standings"]["players"],
                                            {{"column.name"_msg, "name"},
                                             {"page.attacks"_msg, "attack"},
                                             {"page.defences"_msg, "defend"},
                                             {"page.truces"_msg, "truce"},
                                             {"page.gifts"_msg, "gift"},
                                             {"page.fouls"_msg, "foul"}},
                                            texts);
  const MessageId copy = report["for_arbiter"] == true ? "page.for-arbiter"_msg : "page.for-players"_msg;
  return element("main", R"(class="plain-page")",
                 element("h1", "", apart(report["title"])) +
                     paragraphs(sentences({texts.say(copy), texts.say("page.no-script"_msg)})) +
                     standings_markup(report["standings"], texts) +
                     section("attention", "page.attention"_msg, paragraphs(report["notices"]), texts) +
                     section("decisions", "page.decisions"_msg, paragraphs(report["decisions"]), texts) +
                     section("games", "page.games"_msg, games, texts) +
                     section("players", "page.figures"_msg, figures, texts));
}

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
  ListedGames games = listed_games(season, audience, texts);
  Json standings = standings_json(season, texts, audience);
  for (Json& player : standings["players"]) {
    const std::string name = player["name"];
    for (const char* deed : {"attack", "defend", "truce", "gift", "foul"})
      player["figures"][deed] = games.deeds[{name, deed}];
  }

  Json report = object_with_room(8);
  report["title"] = heading;
  report["for_arbiter"] = audience == Audience::Arbiter;
  report["decisions"] = report["notices"] = Json::array();
  for (const Json& decision : standings["decisions"])
    report["decisions"].push_back(line_about(decision, decision_shown(decision, texts), texts));
  for (const Json& notice : standings["warnings"])
    report["notices"].push_back(line_about(notice, notice["message"], texts));
  report["standings"] = std::move(standings);
  report["rounds"] = std::move(games.rounds);

  std::string body = element("div", R"(id="page")", plain_page(report, games.written_moves, texts));
  if (report_has_script()) {
    body += element("script", R"(type="application/json" id="data")", json_text(report)) + "\n";
    body += element("script", R"(type="application/json" id="pool")", games.replays) + "\n";
    body += "<!-- Preact, which the script includes:\n" + bundled("LICENSE") + "-->\n";
    body += element("script", "", bundled("report.js"));
  }
  return html_page(heading, bundled("report.css") + bundled("plain.css"), body, texts);
}

}  // namespace qalaa
