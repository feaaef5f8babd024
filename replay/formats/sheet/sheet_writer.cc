#include <fmt/format.h>

#include <limits>

#include "replay/core/settings.h"
#include "replay/formats/sheet/draft.h"
#include "replay/formats/sheet/sheet.h"
#include "replay/formats/sheet/spelling.h"

namespace qalaa {

std::string sheet_text(const Game& game, Language language, std::span<const Line> original) {
  const Spelling words(language);
  std::string text;
  const auto add = [&text](std::string_view key, std::string_view value, bool even_if_empty = false) {
    if (!value.empty() || even_if_empty) text += fmt::format("{}:{}{}\n", key, value.empty() ? "" : " ", value);
  };
  const auto quote_through = [&](std::uint32_t last) {
    for (; !original.empty() && original.front().number <= last; original = original.subspan(1)) {
      const Line& line = original.front();
      text += fmt::format("# {}| {}{}{}\n", line.number, line.sender, line.is_from_chat() ? ": " : "", line.text);
    }
  };
  if (!game.moves.empty()) quote_through(game.moves.front().line - 1);
  for (const Word key : {Word::Game, Word::Event, Word::Round, Word::Table, Word::Date}) {
    const std::string& label = game.*label_for(key);
    const bool reads_as_move = std::ranges::any_of(Lexicon().skim(tokens_of(label)),
                                                   [](const Piece& piece) { return piece.as<Action>() != nullptr; });
    add(words.heading(key), reads_as_move ? quoted_value(label) : written_value(label, Tidying::Label),
        key == Word::Game);
  }
  add(words.heading(Word::Rules), to_string(game.rules));
  for (const HouseRule& rule : game.rules.house_rules.all()) add(words.word(Word::HouseRule), rule.text);
  add(words.heading(Word::Colours), words.colour_names(game.colour_names));
  for (const auto& [key, value] : game.tags) {
    const bool is_heading = key == "expect" && !trimmed(value).empty();
    add(is_heading ? words.heading(Word::Expect) : quoted_value(key), written_value(value, Tidying::Name), true);
  }
  for (const Seat& seat : game.seats)
    add(words.heading(Word::Seat) + " " + words.player(seat.colour), Spelling::name(seat.name), true);
  for (const Seat& seat : game.seats)
    add(words.word(Word::Hand) + " " + words.player(seat.colour), words.cards(seat.hand));
  for (const Seat& seat : game.seats)
    add(words.word(Word::Castle) + " " + words.player(seat.colour), words.cards(seat.castle));

  std::size_t number = 0;
  for (const LoggedMove& logged : game.moves) {
    quote_through(logged.line);
    text += fmt::format("{}. {}{}{}\n", ++number, words.move(logged.move), logged.note.empty() ? "" : "  # ",
                        written_value(logged.note, Tidying::Note));
  }
  quote_through(std::numeric_limits<std::uint32_t>::max());
  add(words.heading(Word::Result), words.result(game.result));
  return text + "\n";
}

}  // namespace qalaa
