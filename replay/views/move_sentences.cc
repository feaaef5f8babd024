#include "replay/views/move_sentences.h"

#include <fmt/format.h>

namespace qalaa {
namespace {

std::string with_note(const Phrase& line, const LoggedMove& logged, const Texts& texts) {
  return logged.note.empty() ? line.text : texts.say("move.with-note"_msg, {{"move", line}, {"note", logged.note}});
}

}  // namespace

std::string move_label(std::size_t place, const Game& game) {
  return game.is_inserted(place) ? "+" : std::to_string(game.number_of(place));
}

std::string move_line(std::size_t number, const Timeline& timeline, const GameTexts& words, const Phrase& aside) {
  const LoggedMove& logged = words.game().moves[number - 1];
  Move move = logged.move;
  if (!logged.struck && takes_turn(move.action)) {
    const Move& played = timeline.step(number).outcome.move;
    move.action = played.action;
    move.castle = played.action == Action::Develop ? std::nullopt : played.castle;
  }
  Phrase line{sentences({words.move(move).text, aside.text})};
  if (logged.struck) line = words.phrase("move.set-aside"_msg, {{"move", line}});
  if (logged.replaced) line = words.phrase("move.as-corrected"_msg, {{"move", line}});
  if (words.game().is_inserted(number)) line = words.phrase("move.as-added"_msg, {{"move", line}});
  return with_note(line, logged, words);
}

std::string undone_text(const UndoneMove& undone, const GameTexts& words) {
  return with_note(words.phrase("move.struck"_msg, {{"move", words.move(undone.logged.move)}}), undone.logged, words);
}

std::string decision_text(const Decision& decision, const Texts& texts) {
  return fmt::format("{}: {}", texts.quote(decision.text).text, texts.quote(decision.reason).text);
}

}  // namespace qalaa
