#pragma once

#include <string>

#include "replay/core/game.h"
#include "replay/formats/sheet/vocabulary.h"

namespace qalaa {

// Writes the parts of a game in the score sheet's words, so that each has exactly one reading.
class Spelling {
 public:
  explicit Spelling(Language language) : language_(language) {}

  // With the article, in Arabic.
  std::string heading(Word word) const;
  std::string word(const Meaning& meaning) const { return spelling(meaning, language_); }
  std::string player(Colour colour) const;
  std::string castle(Colour colour) const;
  std::string card(Card card) const;
  std::string cards(RecordedCards cards) const;
  std::string move(const Move& move) const;
  std::string result(const std::vector<Claim>& claims) const;
  std::string colour_names(const std::vector<std::string>& names) const;
  static std::string name(const std::string& name);
  std::string joined(const std::vector<std::string>& items) const;

 private:
  bool arabic() const { return language_ == Language::Arabic; }

  Language language_;
};

}  // namespace qalaa
