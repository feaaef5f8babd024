#include "replay/analysis/scenario/expectation.h"

#include <algorithm>

#include "engine/codes.h"
#include "replay/core/unicode.h"
#include "replay/formats/sheet/draft.h"
#include "replay/formats/text/values.h"
#include "replay/views/texts.h"

namespace qalaa {
namespace {

constexpr const char* expect_tag = "expect";
constexpr auto words_for_at =
    std::to_array<std::string_view>({"at", "at move", "في", "في الحركة", "عند", "عند الحركة"});
constexpr auto words_for_winner = std::to_array<std::string_view>(
    {"winner", "winners", "فائز", "فائزة", "الفائز", "الفائزة", "الفائزان", "الفائزون"});

std::string key_of(TokenSpan tokens) {
  std::string key;
  for (const Token& token : tokens) key += token.folded;
  return key;
}

bool is_among(std::span<const std::string_view> words, TokenSpan tokens) {
  return std::ranges::find(words, key_of(tokens), folded_key) != words.end();
}

std::optional<Verdict> verdict_in(TokenSpan tokens) {
  for (const Verdict verdict : all_verdicts) {
    for (const Language language : all_languages) {
      if (folded_key(Texts(language).phrase("verdict", code_of(verdict)).text) == key_of(tokens)) return verdict;
    }
  }
  return std::nullopt;
}

std::optional<Fault> fault_in(TokenSpan tokens) {
  for (const Fault fault : every_fault) {
    if (folded_key(code_of(fault)) == key_of(tokens)) return fault;
  }
  return std::nullopt;
}

std::string nearest_code(TokenSpan tokens) {
  std::vector<std::string> codes;
  codes.reserve(every_fault.size());
  for (const Fault fault : every_fault) codes.emplace_back(code_of(fault));
  return nearest(key_of(tokens), codes).value_or("");
}

// The words before a closing "at".
std::optional<TokenSpan> before_at(TokenSpan tokens) {
  for (std::size_t length = 1; length <= 2 && length < tokens.size(); ++length) {
    if (is_among(words_for_at, tokens.last(length))) return tokens.first(tokens.size() - length);
  }
  return std::nullopt;
}

class ItemReader {
 public:
  ItemReader(const Game& game, Expectation& expectation) : game_(game), expectation_(expectation), names_(game) {}

  Result<> read(std::string_view item) {
    const Tokens all = tokens_of(item);
    const TokenSpan tokens(all);
    if (tokens.empty()) return refusal("expect.bad-item"_msg, {{"item", item}});
    if (const std::optional<Verdict> verdict = verdict_in(tokens)) {
      if (expectation_.verdict.value_or(*verdict) != *verdict) return refusal("expect.two-verdicts"_msg);
      expectation_.verdict = verdict;
      return {};
    }
    const bool names_winner = is_among(words_for_winner, tokens.first(1));
    if (const std::optional<Colour> winner = names_winner ? player_in(tokens.subspan(1)) : std::nullopt) {
      expectation_.winners.insert(*winner);
      return {};
    }
    const bool ends_in_number = tokens.size() > 1 && tokens.back().type == Token::Type::Number;
    if (ends_in_number && tokens.back().number >= 0)
      return read_numbered(item, tokens.first(tokens.size() - 1), tokens.back().number);
    if (const std::optional<Fault> fault = fault_in(tokens))
      return refusal("expect.no-move"_msg, {{"code", code_of(*fault)}});
    return refusal(names_winner ? "expect.no-player"_msg : "expect.bad-item"_msg, {{"item", item}});
  }

 private:
  Result<> read_numbered(std::string_view item, TokenSpan words, int number) {
    if (const std::optional<Colour> player = player_in(words)) {
      expectation_.scores.push_back({*player, number});
      return {};
    }
    const std::optional<TokenSpan> code = before_at(words);
    if (const std::optional<Fault> fault = fault_in(code.value_or(words))) {
      expectation_.findings.insert({static_cast<std::size_t>(number), *fault});
      return {};
    }
    if (code) return refusal("expect.unknown-code"_msg, {{"item", item}, {"nearest", nearest_code(*code)}});
    return refusal("expect.no-player"_msg, {{"item", item}});
  }

  std::optional<Colour> player_in(TokenSpan tokens) const {
    const Result<Colour> seat = names_.lexicon().seat_named(tokens);
    return seat && game_.players().contains(*seat) ? std::optional(*seat) : std::nullopt;
  }

  const Game& game_;
  Expectation& expectation_;
  Draft names_;  // It knows the game's players and colours as a score sheet would.
};

}  // namespace

bool is_scenario(const Game& game) { return game.tags.contains(expect_tag); }

Result<Expectation> expectation_of(const Game& game) {
  const std::vector<std::string_view> items = list_items(game.tags.at(expect_tag));
  if (items.empty()) return refusal("expect.empty"_msg);
  Expectation expectation;
  ItemReader reader(game, expectation);
  for (const std::string_view item : items) {
    if (const Result<> read = reader.read(trimmed(item)); !read) return tl::unexpected(read.error());
  }
  return expectation;
}

}  // namespace qalaa
