#include "replay/tournament/shown/round_sheets.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "replay/core/settings.h"
#include "replay/formats/sheet/draft.h"
#include "replay/formats/sheet/spelling.h"
#include "replay/views/html.h"
#include "replay/views/rule_sentences.h"
#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

// `markup` and then a rule to write on, which holds `filled`.
std::string form_line(std::string_view markup, std::string_view filled = "") {
  return element("p", "", std::string(markup) + " " + text_element("bdi", R"(class="blank")", filled));
}

// The headings keep their codes, so that the form can be typed in. These are for the players.
std::string rules_in_words(const Rules& rules, const Texts& texts) {
  std::string lines;
  for (const std::string& sentence : setting_sentences(rules, texts)) lines += sentence + " ";
  for (const HouseRule& rule : rules.house_rules.all()) lines += rule_sentence(rule, texts).text + " ";
  return lines.empty() ? "" : lines + "\n";
}

std::string paper_form(const Game& game, const Texts& texts) {
  const Spelling words(texts.language());
  std::string labels;
  for (const Word key : {Word::Game, Word::Event, Word::Round, Word::Table, Word::Date})
    labels += form_line(words.heading(key) + ":", game.*label_for(key));
  std::string seats = element("p", R"(class="key")", "# " + markup_escaped(texts.say("template.paper.seats"_msg)));
  for (const Seat& seat : game.seats) {
    const std::string colour =
        seat.name.empty() ? element("span", R"(class="blank colour")", "") : words.player(seat.colour);
    seats += form_line(words.heading(Word::Seat) + " " + colour + ":", seat.name);
  }
  // A turn that is an attack takes a line or two more.
  const int lines = std::clamp(2 * game.rules.set_up.players * game.rules.set_up.hand_size(), 24, 72);
  std::string moves;
  for (int move = 1; move <= lines; ++move) moves += form_line(fmt::format("{}.", move));

  std::string form = element("h1", "", "# " + markup_escaped(texts.say("template.paper.title"_msg)));
  form += element("div", R"(class="top")", element("div", "", labels) + element("div", "", seats));
  if (const std::string rules = to_string(game.rules); !rules.empty())
    form += form_line(words.heading(Word::Rules) + ":", rules);
  for (const HouseRule& rule : game.rules.house_rules.all())
    form += form_line(markup_escaped(texts.say("pair.house-rule"_msg)), rule.text);
  form += element("div", lines > 48 ? R"(class="moves many")" : R"(class="moves")", moves);
  form += form_line(words.heading(Word::Result) + ":");
  for (const MessageId label :
       {"template.paper.signatures"_msg, "template.paper.fingerprint"_msg, "template.paper.arbiter"_msg})
    form += form_line(markup_escaped(texts.say(label)));
  std::string key = "# ";
  for (const char byte : rules_in_words(game.rules, texts) + texts.say("template.key"_msg))
    key += byte == '\n' ? "\n# " : std::string(1, byte);
  form += text_element("p", R"(class="key")", key);
  return element("section", R"(class="form")", form);
}

std::vector<TextRow> rows_by_name(const Draw& draw, const Round& round, const Texts& texts) {
  std::map<std::string, TextRow> by_key;
  const auto add = [&](std::size_t player, const std::string& table, const std::string& seat) {
    by_key[name_key(draw.name_of(player))] = {texts.quote(draw.name_of(player)).text, table, seat};
  };
  for (const SeatedTable& table : round.tables) {
    for (std::size_t seat = 0; seat < table.players.size(); ++seat)
      add(table.players[seat], std::to_string(table.number), texts.word(all_colours[seat]).text);
  }
  for (const std::size_t player : round.byes) {
    if (draw.attends(player, round.number)) add(player, texts.say("standings.bye"_msg), "");
  }
  std::vector<TextRow> rows{{texts.say("column.name"_msg), texts.say("pair.table"_msg), texts.say("pair.seat"_msg)}};
  for (auto& [key, cells] : by_key) rows.push_back(std::move(cells));
  return rows;
}

std::string table_markup(const std::vector<TextRow>& rows) {
  std::string heading;
  for (const std::string& cell : rows[0]) heading += text_element("th", R"(scope="col")", cell);
  std::string body;
  for (const TextRow& row : std::span(rows).subspan(1)) {
    std::string cells = text_element("th", R"(scope="row")", row[0]);
    for (const std::string& cell : std::span(row).subspan(1)) cells += text_element("td", "", cell);
    body += element("tr", "", cells) + "\n";
  }
  return element("table", "", element("thead", "", element("tr", "", heading)) + element("tbody", "", body));
}

}  // namespace

std::string round_title(const Draw& draw, const Round& round, const Texts& texts) {
  const Args args{{"round", round.number}, {"players", round.cut}};
  return texts
      .listing({texts.quote(draw.settings().name),
                texts.phrase(round.cut == 0 ? "pair.title"_msg : "pair.title-of-cut"_msg, args)})
      .text;
}

std::vector<TextRow> rows_by_table(const Draw& draw, const Round& round, const Texts& texts) {
  std::vector<TextRow> rows{{texts.say("pair.table"_msg), texts.say("pair.game"_msg)}};
  for (const Colour colour : std::span(all_colours).first(draw.settings().table_size()))
    rows[0].push_back(texts.word(colour).text);
  for (const SeatedTable& table : round.tables) {
    TextRow cells{std::to_string(table.number), texts.literal(table.id).text};
    for (const std::size_t player : table.players) cells.push_back(texts.quote(draw.name_of(player)).text);
    cells.resize(rows[0].size());
    rows.push_back(std::move(cells));
  }
  return rows;
}

std::string byes_sentence(const Draw& draw, const Round& round, const Texts& texts) {
  std::vector<Phrase> names;
  for (const std::size_t player : round.byes) {
    if (draw.attends(player, round.number)) names.push_back(texts.quote(draw.name_of(player)));
  }
  return names.empty() ? "" : texts.say("pair.byes"_msg, {{"names", texts.all_of(names)}});
}

std::string round_page(const Draw& draw, std::size_t number, const Texts& texts) {
  const Round& round = draw.rounds()[number - 1];
  const std::string title = round_title(draw, round, texts);
  const auto wall = [&](MessageId heading, const std::string& markup) {
    return element("section", R"(class="wall")",
                   text_element("h1", "", title) + text_element("h2", "", texts.say(heading)) + markup);
  };
  std::string body = wall("pair.by-name"_msg, table_markup(rows_by_name(draw, round, texts))) +
                     wall("pair.by-table"_msg, table_markup(rows_by_table(draw, round, texts)) +
                                                   text_element("p", "", byes_sentence(draw, round, texts)));
  for (const SeatedTable& table : round.tables) body += paper_form(draw.starting_game(table), texts);
  return html_page(title, paper_files()[0].content, body, texts);
}

std::string paper_template(const Game& game, const Texts& texts) {
  return html_page(texts.say("template.paper.title"_msg), paper_files()[0].content, paper_form(game, texts), texts);
}

}  // namespace qalaa
