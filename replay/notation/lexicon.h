#pragma once

#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "replay/io/failure.h"
#include "replay/notation/vocabulary.h"
#include "replay/text/values.h"

namespace qalaa {

using Pieces = std::vector<Piece>;

// The vocabulary, with one game's names for its seats and colours. A name may also be a keyword, so a text
// can have several readings; it is understood only when all those that make sense agree.
class Lexicon {
 public:
  // A quoted name is tried only where no keyword fits.
  void name_seat(Colour seat, const TypedValue& name);
  void name_colour(Colour colour, const TypedValue& name);

  // `parse` makes a value from one reading, or throws Failure. So does this.
  template <class Parse>
  auto understand(TokenSpan tokens, Parse parse) const {
    std::optional<std::invoke_result_t<Parse, const Pieces&>> understood;
    std::optional<Failure> first_failure;
    int cost = 0;
    bool ambiguous = false;
    for (const Reading& reading : readings(tokens)) {
      if (understood && reading.cost > cost) break;
      try {
        auto value = parse(reading.pieces);
        ambiguous = ambiguous || (understood && !(*understood == value));
        understood = std::move(value);
        cost = reading.cost;
      } catch (const Failure& failure) {
        if (!first_failure) first_failure = failure;
      }
    }
    if (ambiguous) throw Failure("words.two-readings"_msg);
    if (!understood) throw Failure(first_failure.value().problem());
    return std::move(*understood);
  }

  // The seat of a text that is one colour or name. Throws Failure.
  Colour seat_in(TokenSpan tokens) const;
  // For the lines that give seats, in which "green" is the colour even if a player is called Green.
  Lexicon without_seats() const;
  // For each word that is known, its likeliest meaning. It never throws.
  Pieces skim(TokenSpan tokens) const;
  const std::vector<std::string>& names() const { return shown_; }

 private:
  struct Name {
    std::string spelt;
    std::string folded;
    Meaning meaning;
    bool quoted = false;
  };
  struct Reading {
    Pieces pieces{};
    int cost = 0;            // How many of its choices are a last resort.
    std::size_t length = 0;  // In tokens.
    bool shared = false;     // It uses a name that two seats have.
  };

  void add_name(const TypedValue& name, const Meaning& meaning);
  std::vector<Reading> readings(TokenSpan tokens) const;
  std::vector<Reading> choices_at(TokenSpan tokens) const;
  std::vector<Reading> choices_for(const Token& first, TokenSpan rest) const;
  std::optional<Reading> longest_name(const Token& first, TokenSpan rest, bool is_keyword) const;
  [[noreturn]] void fail_unknown(const Token& token) const;

  std::vector<Name> names_;
  std::vector<std::string> shown_;
};

}  // namespace qalaa
