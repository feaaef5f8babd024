#include "cli/commands/tournament/round_views.h"

#include <map>

#include "cli/render/page.h"
#include "cli/render/text_table.h"
#include "cli/commands/logs/templates.h"
#include "replay/tournament/names.h"
#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

using TextRow = std::vector<std::string>;

std::string round_title(const TournamentFolder& folder, std::size_t number, const Texts& texts) {
  return texts.listing({texts.quote(folder.settings.name), texts.phrase("pair.title"_msg, {{"round", number}})}).text;
}

// The first row is the heading.
std::vector<TextRow> rows_by_table(const TournamentFolder& folder, const Round& round, const Texts& texts) {
  std::vector<TextRow> rows{{texts.say("pair.table"_msg), texts.say("pair.game"_msg)}};
  for (const Colour colour : std::span(all_colours).first(folder.settings.table_size()))
    rows[0].push_back(texts.word(colour).text);
  for (const SeatedTable& table : round.tables) {
    TextRow cells{std::to_string(table.number), texts.literal(table.id).text};
    for (const std::size_t player : table.players) cells.push_back(texts.quote(folder.name_of(player)).text);
    cells.resize(rows[0].size());
    rows.push_back(std::move(cells));
  }
  return rows;
}

std::vector<TextRow> rows_by_name(const TournamentFolder& folder, const Round& round, const Texts& texts) {
  std::map<std::string, TextRow> by_key;
  const auto add = [&](std::size_t player, const std::string& table, const std::string& seat) {
    by_key[name_key(folder.name_of(player))] = {texts.quote(folder.name_of(player)).text, table, seat};
  };
  for (const SeatedTable& table : round.tables) {
    for (std::size_t seat = 0; seat < table.players.size(); ++seat)
      add(table.players[seat], std::to_string(table.number), texts.word(all_colours[seat]).text);
  }
  for (const std::size_t player : round.byes) add(player, texts.say("standings.bye"_msg), "");
  std::vector<TextRow> rows{{texts.say("column.name"_msg), texts.say("pair.table"_msg), texts.say("pair.seat"_msg)}};
  for (auto& [key, cells] : by_key) rows.push_back(std::move(cells));
  return rows;
}

std::string byes_sentence(const TournamentFolder& folder, const Round& round, const Texts& texts) {
  std::vector<Phrase> names;
  names.reserve(round.byes.size());
  for (const std::size_t player : round.byes) names.push_back(texts.quote(folder.name_of(player)));
  return names.empty() ? "" : texts.say("pair.byes"_msg, {{"names", texts.all_of(names)}});
}

std::string table_markup(const std::vector<TextRow>& rows) {
  std::string heading;
  for (const std::string& cell : rows[0]) heading += element("th", R"(scope="col")", markup_escaped(cell));
  std::string body;
  for (const TextRow& row : std::span(rows).subspan(1)) {
    std::string cells = element("th", R"(scope="row")", markup_escaped(row[0]));
    for (const std::string& cell : std::span(row).subspan(1)) cells += element("td", "", markup_escaped(cell));
    body += element("tr", "", cells) + "\n";
  }
  return element("table", "", element("thead", "", element("tr", "", heading)) + element("tbody", "", body));
}

}  // namespace

std::string round_listing(const TournamentFolder& folder, std::size_t number, const Texts& texts, const Style& style) {
  const Round& round = folder.rounds()[number - 1];
  std::vector<TextRow> rows = rows_by_table(folder, round, texts);
  for (std::string& cell : rows[0]) cell = style(Tone::Strong, cell);
  std::vector<Align> columns(rows[0].size(), Align::Start);
  columns[0] = Align::End;
  TextTable table(texts.language(), std::move(columns));
  for (TextRow& row : rows) table.add(std::move(row));
  const std::size_t repeats = repeats_in(folder, number);
  const std::string meetings =
      texts.say(repeats == 0 ? "pair.no-repeats"_msg : "pair.repeats"_msg, {{"repeats", repeats}});
  const std::string remarks = sentences({byes_sentence(folder, round, texts), number == 1 ? "" : meetings});
  return style(Tone::Strong, round_title(folder, number, texts)) + "\n\n" + table.render() +
         (remarks.empty() ? "" : "\n" + remarks + "\n");
}

std::string round_page(const TournamentFolder& folder, std::size_t number, const Texts& texts) {
  const Round& round = folder.rounds()[number - 1];
  std::string forms;
  for (const SeatedTable& table : round.tables) forms += paper_form(folder.starting_game(table), texts);
  return filled_page("cli/commands/tournament/round.html",
                     {{"title", markup_escaped(round_title(folder, number, texts))},
                      {"names", table_markup(rows_by_name(folder, round, texts))},
                      {"tables", table_markup(rows_by_table(folder, round, texts))},
                      {"byes", markup_escaped(byes_sentence(folder, round, texts))},
                      {"forms", std::move(forms)}},
                     texts);
}

}  // namespace qalaa
