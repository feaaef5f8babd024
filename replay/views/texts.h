#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "replay/core/language.h"
#include "replay/core/message.h"
#include "replay/core/problem.h"

namespace qalaa {

// Those that are not empty, as one paragraph.
std::string sentences(std::initializer_list<std::string_view> parts);

// Puts messages into one language. Everything that it returns is safe to print. It is cheap to copy.
class Texts {
 public:
  // `colour_names` is what a deck calls its colours, if it has its own names. It must outlive this.
  explicit Texts(Language language, std::span<const std::string> colour_names = {})
      : language_(language), colour_names_(colour_names) {}

  Language language() const { return language_; }

  std::string say(MessageId id, const Args& args = {}) const;
  // For a message that goes into another, or is chosen by a code: phrase("verdict", code_of(verdict)).
  Phrase phrase(MessageId id, const Args& args = {}) const { return {say(id, args)}; }
  Phrase phrase(std::string_view family, std::string_view code, const Args& args = {}) const;

  // A name, id, path or note of the user's.
  Phrase quote(std::string_view text) const;
  // A flag, code, clause number or range of numbers.
  Phrase literal(std::string_view text) const;
  // One value, as a placeholder would show it. `form` is what follows the colon in "{colour:castle}".
  Phrase word(const Arg::Value& value, std::string_view form = {}) const;

  Phrase all_of(const std::vector<Phrase>& items) const;   // "a, b and c"
  Phrase one_of(const std::vector<Phrase>& items) const;   // "a, b or c"
  Phrase listing(const std::vector<Phrase>& items) const;  // "a, b, c"

  // "tab Round 1, line 7", or nothing.
  Phrase place(const Place& place) const;
  // The file if it has one, the place, the message, and on a second line the text at that place.
  std::string problem(const Problem& problem) const;

 private:
  std::string fill(std::string_view pattern, const Args& args) const;
  Phrase colour_word(Colour colour, std::string_view form) const;
  Phrase card_word(Card card, std::string_view form) const;
  Phrase joined(const std::vector<Phrase>& items, MessageId joint, MessageId last_joint) const;

  Language language_;
  std::span<const std::string> colour_names_;
};

}  // namespace qalaa
