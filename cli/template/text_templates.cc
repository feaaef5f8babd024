#include <fmt/format.h>

#include "cli/output/page.h"
#include "cli/output/text_table.h"
#include "cli/template/templates.h"
#include "replay/formats/spreadsheet/csv.h"
#include "replay/notation/spelling.h"
#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

std::string headings(std::initializer_list<Word> columns, const Spelling& words) {
  std::string cells;
  for (const Word column : columns) cells += element("th", R"(scope="col")", words.heading(column));
  return element("tr", "", cells);
}

std::string blank_row(std::string_view first, std::size_t blanks) {
  std::string cells = element("th", R"(scope="row")", first);
  for (; blanks > 0; --blanks) cells += "<td></td>";
  return element("tr", "", cells);
}

}  // namespace

std::string sheet_template(const Texts& texts) {
  const Spelling words(texts.language());
  const auto comment = [&texts](MessageId id) { return indented(texts.say(id), "# "); };
  std::string text = comment("template.sheet.top"_msg);
  for (const Word key : {Word::Game, Word::Event, Word::Round, Word::Table, Word::Date})
    text += words.heading(key) + ": \n";
  text += "\n" + comment("template.sheet.seats"_msg);
  for (const Colour colour : all_colours)
    text += fmt::format("{} {}: \n", words.heading(Word::Seat), words.player(colour));
  text += "\n" + comment("template.sheet.moves"_msg) + comment("template.key"_msg) + "\n\n\n";
  return text + comment("template.sheet.result"_msg) + words.heading(Word::Result) + ": \n";
}

std::string csv_template(const Texts& texts, char separator) {
  return csv_header(texts.language(), separator) + csv_text({.id = "1"}, texts.language(), separator);
}

std::string paper_template(const Texts& texts) {
  constexpr int rows_in_a_column = 24;
  const Spelling words(texts.language());
  Slots slots;
  for (const Word key : {Word::Game, Word::Event, Word::Round, Word::Table, Word::Date})
    slots["labels"] += element("p", "", words.heading(key) + ":");
  for (int seat = 1; seat <= static_cast<int>(all_colours.size()); ++seat)
    slots["seats"] += blank_row(std::to_string(seat), 4);
  slots["move-headings"] = headings({Word::Move, Word::Player, Word::Action, Word::Castle, Word::Card}, words);
  for (int move = 1; move <= 2 * rows_in_a_column; ++move)
    slots[move <= rows_in_a_column ? "first-moves" : "last-moves"] += blank_row(std::to_string(move), 4);
  return filled_page("cli/template/paper.html", slots, texts);
}

}  // namespace qalaa
