#include <fmt/format.h>

#include <algorithm>

#include "cli/render/page.h"
#include "cli/render/text_table.h"
#include "cli/commands/logs/templates.h"
#include "replay/core/settings.h"
#include "replay/formats/spreadsheet/csv.h"
#include "replay/formats/notation/draft.h"
#include "replay/formats/notation/spelling.h"
#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

// `markup` and then a rule to write on, which holds `filled`.
std::string form_line(std::string_view markup, std::string_view filled = "") {
  return element("p", "", std::string(markup) + " " + element("bdi", R"(class="blank")", markup_escaped(filled)));
}

}  // namespace

std::string sheet_template(const Game& game, const Texts& texts) {
  const Spelling words(texts.language());
  const auto comment = [&texts](MessageId id) { return indented(texts.say(id), "# "); };
  std::string text = comment("template.sheet.top"_msg);
  for (const Word key : {Word::Game, Word::Event, Word::Round, Word::Table, Word::Date})
    text += words.heading(key) + ": \n";
  if (game.rules != Rules{}) text += words.heading(Word::Rules) + ": " + to_string(game.rules) + "\n";
  text += "\n" + comment("template.sheet.seats"_msg);
  for (const Colour colour : game.players())
    text += fmt::format("{} {}: \n", words.heading(Word::Seat), words.player(colour));
  text += "\n" + comment("template.sheet.moves"_msg) + comment("template.key"_msg) + "\n\n\n";
  return text + comment("template.sheet.result"_msg) + words.heading(Word::Result) + ": \n";
}

std::string csv_template(Game game, const Texts& texts, char separator) {
  game.id = "1";
  return csv_header(texts.language(), separator) + csv_text(game, texts.language(), separator);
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
  if (game.rules != Rules{}) form += form_line(words.heading(Word::Rules) + ":", to_string(game.rules));
  form += element("div", lines > 48 ? R"(class="moves many")" : R"(class="moves")", moves);
  form += form_line(words.heading(Word::Result) + ":");
  for (const MessageId label :
       {"template.paper.signatures"_msg, "template.paper.fingerprint"_msg, "template.paper.arbiter"_msg})
    form += form_line(markup_escaped(texts.say(label)));
  form += element("p", R"(class="key")", markup_escaped(indented(texts.say("template.key"_msg), "# ")));
  return element("section", R"(class="form")", form);
}

std::string paper_template(const Game& game, const Texts& texts) {
  return filled_page("cli/commands/logs/paper.html", {{"form", paper_form(game, texts)}}, texts);
}

}  // namespace qalaa
