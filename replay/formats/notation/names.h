#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "replay/formats/notation/club_words.h"
#include "replay/formats/notation/vocabulary.h"
#include "replay/formats/text/values.h"

namespace qalaa {

struct NameMatch {
  Meaning meaning;
  std::size_t length = 1;    // In tokens.
  bool last_resort = false;  // The keyword that it looks like comes first.
  bool exact = false;        // As spelt before any folding.
  bool shared = false;       // Two seats have it.
};

// One game's names for its seats and colours.
class Names {
 public:
  // A quoted name is tried only where no keyword fits.
  void name_seat(Colour seat, const TypedValue& name, const ClubWords* club);
  void name_colour(Colour colour, const TypedValue& name);
  Names without_seats() const;

  // The longest name, or part of one, that starts at `first`.
  std::optional<NameMatch> longest(const Token& first, TokenSpan rest, bool is_keyword) const;
  // The one seat whose name this is the start or the possessive of, or is in the other alphabet. An initial that fits
  // no name is a colour's.
  std::optional<Colour> likened_to(const Token& token) const;
  // Whether no text made of keywords alone can hold any of these names.
  bool shun_keywords() const { return shun_keywords_; }
  const std::vector<std::string>& shown() const { return shown_; }

 private:
  struct Name {
    std::string spelt;
    std::string folded;
    Meaning meaning;
    bool quoted = false;
    bool part = false;
  };

  void add(TokenSpan tokens, const Meaning& meaning, bool quoted, bool part = false);
  void add(Name name);
  void add_parts(TokenSpan tokens, Colour seat);

  std::vector<Name> names_;
  std::vector<std::string> shown_;
  bool shun_keywords_ = true;
};

}  // namespace qalaa
