#include "replay/formats/chat/game_words.h"

#include <algorithm>
#include <vector>

#include "replay/formats/sheet/vocabulary.h"

namespace qalaa {
namespace {

using WordMeanings = std::vector<std::optional<Meaning>>;

WordMeanings meanings_in(std::string_view text) {
  WordMeanings meanings;
  for (const Token& token : tokens_of(text)) meanings.push_back(sole_keyword({&token, 1}));
  return meanings;
}

template <class Type>
bool is_a(const std::optional<Meaning>& meaning) {
  return meaning && std::holds_alternative<Type>(*meaning);
}

bool is_among(const std::optional<Meaning>& meaning, std::initializer_list<Word> words) {
  return is_a<Word>(meaning) && std::ranges::find(words, std::get<Word>(*meaning)) != words.end();
}

bool is_label_word(const std::optional<Meaning>& meaning) {
  return is_among(meaning, {Word::Event, Word::Round, Word::Table, Word::Date, Word::Rules, Word::Colours});
}

}  // namespace

bool has_game_word(std::string_view text) {
  return std::ranges::any_of(meanings_in(text), [](const std::optional<Meaning>& meaning) {
    return is_a<Action>(meaning) || is_a<Colour>(meaning) || is_a<Kind>(meaning) ||
           is_among(meaning, {Word::Card, Word::Castle, Word::OwnCastle, Word::Slot, Word::Undo});
  });
}

bool may_tell_of_play(std::string_view text) {
  const WordMeanings meanings = meanings_in(text);
  return meanings.size() > 1 && std::ranges::any_of(meanings, is_a<Action>);
}

bool has_colour_and_action(std::string_view text) {
  const WordMeanings meanings = meanings_in(text);
  return std::ranges::any_of(meanings, is_a<Action>) && std::ranges::any_of(meanings, is_a<Colour>);
}

bool is_sheet_key(std::string_view text) {
  const WordMeanings meanings = meanings_in(text);
  if (meanings.size() == 2)
    return is_among(meanings.front(), {Word::Seat, Word::Hand}) || is_a<Colour>(meanings.back());
  return meanings.size() == 1 && (is_label_word(meanings.front()) || is_a<Colour>(meanings.front()) ||
                                  is_among(meanings.front(), {Word::Game, Word::Result, Word::Note}));
}

bool is_label_line(std::string_view text) {
  const std::size_t colon = text.find(':');
  return colon != std::string_view::npos && is_label_word(sole_keyword(tokens_of(text.substr(0, colon))));
}

}  // namespace qalaa
