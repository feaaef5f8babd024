#include <fmt/format.h>

#include "cli/commands/logs/templates.h"
#include "cli/render/text_table.h"
#include "replay/core/settings.h"
#include "replay/formats/sheet/draft.h"
#include "replay/formats/sheet/spelling.h"
#include "replay/formats/spreadsheet/csv.h"

namespace qalaa {

std::string sheet_template(const Game& game, const Texts& texts) {
  const Spelling words(texts.language());
  const auto comment = [&texts](MessageId id) { return indented(texts.say(id), "# "); };
  std::string text = comment("template.sheet.top"_msg);
  for (const Word key : {Word::Game, Word::Event, Word::Round, Word::Table, Word::Date})
    text += words.heading(key) + ": \n";
  if (game.rules != Rules{}) text += words.heading(Word::Rules) + ": " + rules_cell(game.rules) + "\n";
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

}  // namespace qalaa
