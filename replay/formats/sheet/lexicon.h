// Turns tokens into meanings, with one game's names for its seats and colours.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "replay/core/problem.h"
#include "replay/formats/sheet/club_words.h"
#include "replay/formats/sheet/vocabulary.h"
#include "replay/formats/text/recall.h"
#include "replay/formats/text/values.h"

namespace qalaa {

// A word, a name or a wording; or a particle that is attached to one.
struct Piece : Sense {
  const Token* token = nullptr;  // Its first.
  const Token* last = nullptr;
  std::optional<Meaning> other{};  // The keyword that a name also is, or the name that a keyword nearly is.
  bool other_is_name = false;
  bool shared = false;       // Two seats have this name.
  bool last_resort = false;  // It is spelt as a keyword, and is a name only if nothing else will do.
  bool is_object = false;    // A name in the form that it has as the object of a verb.

  std::string_view typed() const { return token->typed; }
  bool arabic() const { return is_arabic(token->folded); }
};
// They point into their tokens.
using Pieces = std::vector<Piece>;

class Lexicon {
 public:
  explicit Lexicon(std::shared_ptr<const ClubWords> club = {}) : club_(std::move(club)) {}

  // A quoted name never hides a keyword.
  void name_seat(Colour seat, const TypedValue& name);
  void nickname_seat(Colour seat, std::string_view nickname);
  void name_colour(Colour colour, const TypedValue& name);
  Lexicon without_seats() const;

  // Names come before the table's words, and the longest first. Any other word is Word::Unknown.
  Pieces pieces(TokenSpan tokens, const WordTable& table = keywords()) const;
  // Only those that are known, and both meanings of one that has two.
  Pieces skim(TokenSpan tokens) const;
  // What `parse` makes of the keywords and names. Where a name is also a keyword both are tried, and must not differ.
  template <class Parse>
  auto understand(TokenSpan tokens, Parse parse, const WordTable& table = keywords()) const
      -> decltype(parse(Pieces()));
  Result<Colour> seat_named(TokenSpan tokens) const;

  // The seats' names and their parts.
  std::vector<Spelt> names() const;
  // Says that the word is not known, and which is nearest.
  Problem unknown(const Token& token) const;
  // Whether keywords mean here what they do in any game.
  bool keeps_keywords() const { return !hides_keywords_ && !club_; }
  // A file says the same things again and again, so each thread remembers what `read` made of a text, whoever is named
  // in it. Each call site has a memory of its own.
  template <class Read>
  auto recall(std::string_view text, Read read) const -> decltype(read());

 private:
  struct Name {
    std::string spelt;  // Without spaces, so that عبدالله is عبد الله.
    std::string folded;
    Meaning meaning;
    std::size_t words = 1;
    bool quoted = false;
    bool part = false;
    bool needs_capital = false;  // It is a colour otherwise.
    bool is_object = false;
  };
  struct Found {
    Piece piece;
    std::size_t length = 1;  // In tokens.
  };
  struct FoundName {
    std::optional<Found> name;
    bool is_as_spelt = false;
    bool is_quoted = false;
  };

  // Copies the text with a mark in place of each whole name, so that it is the same for any players.
  void anonymise(std::string_view text, std::string& copy) const;
  // A part of a name has no mark, or has another seat's, and means somebody else in the next game.
  bool marks_every_name(std::string_view copy, std::string_view text) const;
  void add(TokenSpan tokens, const Meaning& meaning, bool quoted, bool part);
  std::optional<WordTable::Match> wording(std::string_view start, TokenSpan rest, const WordTable& table) const;
  FoundName find_name(std::string_view start, TokenSpan tokens, const std::optional<WordTable::Match>& word,
                      bool follows_attack) const;
  std::optional<Found> find(std::string_view start, TokenSpan tokens, const WordTable& table,
                            bool follows_attack) const;
  std::size_t add_pieces(TokenSpan tokens, const WordTable& table, Pieces& pieces) const;
  Result<std::vector<Pieces>> readings(TokenSpan tokens, const WordTable& table) const;

  std::shared_ptr<const ClubWords> club_;
  std::vector<Name> names_;
  ByColour<std::string> whole_names_{};
  bool hides_keywords_ = false;
};

// A way to take an Arabic word as particles that are written as one word with the rest.
struct Prefixed {
  std::vector<Word> particles;
  std::string rest;
};
std::vector<Prefixed> prefixed_readings(std::string_view folded);

template <class Read>
auto Lexicon::recall(std::string_view text, Read read) const -> decltype(read()) {
  thread_local Recall<typename decltype(read())::value_type> known;
  thread_local std::string key;
  if (!keeps_keywords()) return read();
  anonymise(text, key);
  if (const auto* value = known.find(key)) return *value;
  auto value = read();
  if (value && marks_every_name(key, text)) known.keep(key, *value);
  return value;
}

template <class Parse>
auto Lexicon::understand(TokenSpan tokens, Parse parse, const WordTable& table) const -> decltype(parse(Pieces())) {
  Result<std::vector<Pieces>> all = readings(tokens, table);
  if (!all) return tl::unexpected(std::move(all.error()));
  auto result = parse(std::move(all->front()));
  for (Pieces& pieces : std::span(*all).subspan(1)) {
    if (result && std::ranges::any_of(pieces, &Piece::last_resort)) continue;
    auto other = parse(std::move(pieces));
    if (other && result && !(*other == *result)) return refusal("words.two-readings"_msg);
    if (other) result = std::move(other);
  }
  return result;
}

}  // namespace qalaa
