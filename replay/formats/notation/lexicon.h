#pragma once

#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "engine/static_vector.h"
#include "replay/host/failure.h"
#include "replay/formats/notation/club_words.h"
#include "replay/formats/notation/names.h"

namespace qalaa {

// One way to take every word of a text.
struct Reading {
  Pieces pieces{};
  int cost = 0;  // How many of its choices are a last resort.
};

// The vocabulary, with a club's words and one game's names. A word may have several meanings, so a text can have
// several readings.
class Lexicon {
 public:
  static constexpr std::size_t most_readings = 64;
  static constexpr std::size_t most_tokens = 4096;

  explicit Lexicon(std::shared_ptr<const ClubWords> club = {}) : club_(std::move(club)) {}

  void name_seat(Colour seat, const TypedValue& name) { names_.name_seat(seat, name, club_.get()); }
  void name_colour(Colour colour, const TypedValue& name) { names_.name_colour(colour, name); }

  // The one place that decides between a reading and a question. `parse` makes a Result from the pieces of one
  // reading; the text is understood only when all the likeliest readings that make sense agree.
  template <class Parse, class Parsed = std::invoke_result_t<Parse, Pieces>>
  Parsed understand(TokenSpan tokens, Parse parse) const {
    Result<FirstReading> first = first_reading(tokens);
    if (!first) return tl::unexpected(std::move(first.error()));
    Parsed understood = parse(std::move(first->pieces));
    if (!first->has_equal && (understood || !first->has_other)) return understood;

    Result<std::vector<Reading>> others = readings(tokens);
    if (!others) return tl::unexpected(std::move(others.error()));
    int cost = others->front().cost;
    for (Reading& reading : std::span(*others).subspan(1)) {
      if (understood && reading.cost > cost) break;
      Parsed value = parse(std::exchange(reading.pieces, {}));
      if (!value) continue;
      if (understood && !(*understood == *value)) return refusal("words.two-readings"_msg);
      if (!understood) understood = std::move(value);
      cost = reading.cost;
    }
    return understood;
  }

  // The seat of a text that is one colour or name.
  Result<Colour> seat_named(TokenSpan tokens) const;

  // For the lines that give seats, in which "green" is the colour even if a player is called Green.
  Lexicon without_seats() const;
  // For each keyword or name, its meanings. Everyday words and unknown ones are passed over.
  Pieces skim(TokenSpan tokens) const;
  // The likeliest meaning of every word.
  Pieces likeliest(TokenSpan tokens) const;
  // What to say of a word that has no meaning.
  Problem unknown(std::string_view word) const;
  // The colour, kind, action or name that a word is a slip for.
  std::optional<Suggestion> slip_for(std::string_view word) const;
  // Whether a word is too likely such a slip to be passed over.
  bool is_likely_slip(std::string_view word) const;

  const std::vector<std::string>& names() const { return names_.shown(); }
  // Whether a text made of keywords alone, without "player", means here what it means in any game.
  bool keeps_keywords() const { return names_.shun_keywords() && !club_; }

 private:
  // One way to take the next word or words.
  struct Choice {
    StaticVector<Piece, 5> pieces{};
    std::size_t length = 1;  // In tokens.
    int cost = 0;
    bool shared = false;  // It is a name that two seats have.
  };
  using Choices = StaticVector<Choice, 4>;
  enum class Way : std::uint8_t { Whole, Stem, Likeness };
  struct FirstReading {
    Pieces pieces{};
    bool has_other = false;
    bool has_equal = false;  // Another is as likely.
  };

  Result<FirstReading> first_reading(TokenSpan tokens) const;
  // The likeliest first.
  Result<std::vector<Reading>> readings(TokenSpan tokens) const;
  // Never none, and the likeliest first.
  void choose(TokenSpan tokens, Choices& choices) const;
  void choose_word(const Token& token, TokenSpan rest, Choices& choices) const;
  bool is_object_next(TokenSpan rest) const;
  void choose_whole(const Token& first, TokenSpan rest, Choices& choices) const;
  void choose_stem(const Token& first, Choices& choices) const;
  void choose_after_prefix(Way way, const Token& first, TokenSpan rest, Choices& choices) const;
  void choose_by(Way way, const Token& first, TokenSpan rest, Choices& choices) const;
  void offer_likeness(const Token& token, Choices& choices) const;
  static void offer_each(const WordEntry* entry, bool phrases, const Token& first, TokenSpan rest, int& cost,
                         Choices& choices);
  static void offer(Choices& choices, const Piece& piece, std::size_t length, int cost);

  std::shared_ptr<const ClubWords> club_;
  Names names_;
};

}  // namespace qalaa
