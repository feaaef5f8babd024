#include "replay/formats/chat/game_words.h"

#include <vector>

#include "replay/formats/sheet/vocabulary.h"

namespace qalaa {
namespace {

std::vector<Sense> senses_in(std::string_view text) {
  std::vector<Sense> senses;
  for (const Token& token : tokens_of(text)) senses.push_back(sense_of({&token, 1}));
  return senses;
}

}  // namespace

bool has_game_word(std::string_view text) {
  return has(senses_in(text), is_action, is_colour, is_kind, Word::Card, Word::Castle, Word::OwnCastle, Word::Slot,
             Word::Undo);
}

bool may_tell_of_play(std::string_view text) {
  const std::vector<Sense> words = senses_in(text);
  return words.size() > 1 && has(words, is_action);
}

bool has_colour_and_action(std::string_view text) {
  const std::vector<Sense> words = senses_in(text);
  return has(words, is_action) && has(words, is_colour);
}

bool is_sheet_key(std::string_view text) {
  const std::vector<Sense> words = senses_in(text);
  if (words.size() == 2) return words.front().is(Word::Seat, Word::Hand) || is_colour(words.back());
  return words.size() == 1 && has(words, is_colour, Word::Game, Word::Event, Word::Round, Word::Table, Word::Date,
                                  Word::Rules, Word::Colours, Word::Result, Word::Note);
}

}  // namespace qalaa
