#include "replay/analysis/scenario/scenario.h"

#include <algorithm>

#include "engine/clauses.h"
#include "engine/codes.h"
#include "replay/core/list_of.h"
#include "replay/core/unicode.h"
#include "replay/formats/sheet/draft.h"
#include "replay/formats/text/values.h"
#include "replay/views/game_json.h"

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

// The words before a closing "at".
std::optional<TokenSpan> before_at(TokenSpan tokens) {
  for (std::size_t length = 1; length <= 2 && length < tokens.size(); ++length) {
    if (is_among(words_for_at, tokens.last(length))) return tokens.first(tokens.size() - length);
  }
  return std::nullopt;
}

// The draft knows the game's players and colours as a score sheet would.
std::optional<Colour> player_in(TokenSpan tokens, const Draft& names) {
  const Result<Colour> seat = names.lexicon().seat_named(tokens);
  return seat && names.game().players().contains(*seat) ? std::optional(*seat) : std::nullopt;
}

Result<> read_numbered(std::string_view item, TokenSpan words, int number, const Draft& names, Expectation& expected) {
  if (const std::optional<Colour> player = player_in(words, names)) {
    expected.scores.push_back({*player, number});
    return {};
  }
  const std::optional<TokenSpan> code = before_at(words);
  if (const std::optional<Fault> fault = fault_in(code.value_or(words))) {
    expected.findings.insert({static_cast<std::size_t>(number), *fault});
    return {};
  }
  if (!code) return refusal("expect.no-player"_msg, {{"item", item}});
  const auto codes = list_of(every_fault, [](Fault fault) { return std::string(code_of(fault)); });
  return refusal("expect.unknown-code"_msg, {{"item", item}, {"nearest", nearest(key_of(*code), codes).value_or("")}});
}

Result<> read_item(std::string_view item, const Draft& names, Expectation& expected) {
  const Tokens all = tokens_of(item);
  const TokenSpan tokens(all);
  if (tokens.empty()) return refusal("expect.bad-item"_msg, {{"item", item}});
  if (const std::optional<Verdict> verdict = verdict_in(tokens)) {
    if (expected.verdict.value_or(*verdict) != *verdict) return refusal("expect.two-verdicts"_msg);
    expected.verdict = verdict;
    return {};
  }
  const bool names_winner = is_among(words_for_winner, tokens.first(1));
  if (const std::optional<Colour> winner = names_winner ? player_in(tokens.subspan(1), names) : std::nullopt) {
    expected.winners.insert(*winner);
    return {};
  }
  const bool ends_in_number = tokens.size() > 1 && tokens.back().type == Token::Type::Number;
  if (ends_in_number && tokens.back().number >= 0)
    return read_numbered(item, tokens.first(tokens.size() - 1), tokens.back().number, names, expected);
  if (const std::optional<Fault> fault = fault_in(tokens))
    return refusal("expect.no-move"_msg, {{"code", code_of(*fault)}});
  return refusal(names_winner ? "expect.no-player"_msg : "expect.bad-item"_msg, {{"item", item}});
}

Mismatch other_verdict(Verdict expected, Verdict got, const Texts& texts) {
  return {{texts.say("test.verdict"_msg), texts.phrase("verdict", code_of(expected)).text,
           texts.phrase("verdict", code_of(got)).text},
          {{"item", "verdict"}, {"expected", code_of(expected)}, {"got", code_of(got)}}};
}

Mismatch other_findings(const std::set<FaultAt>& expected, const std::set<FaultAt>& got, const Texts& texts) {
  const auto in_words = [&texts](const std::set<FaultAt>& findings) {
    const auto each = list_of(findings, [&texts](FaultAt one) {
      return texts.phrase("test.finding"_msg, {{"code", texts.literal(code_of(one.fault))}, {"move", one.move}});
    });
    return each.empty() ? texts.say("test.no-findings"_msg) : texts.listing(each).text;
  };
  const auto as_json = [](FaultAt one) { return Json{{"code", code_of(one.fault)}, {"move", one.move}}; };
  return {{texts.say("test.findings"_msg), in_words(expected), in_words(got)},
          {{"item", "findings"}, {"expected", list_of(expected, as_json)}, {"got", list_of(got, as_json)}}};
}

Mismatch other_score(const Claim& expected, const PossibleScores& got, const GameTexts& words) {
  return {{words.say("test.score"_msg, {{"player", words.player(expected.player)}}), std::to_string(expected.points),
           words.score(got).text},
          {{"item", "score"},
           {"player", code_of(expected.player)},
           {"expected", expected.points},
           {"got", got.size() == 1 ? Json(got.front()) : Json()},
           {"possible", std::vector(got.begin(), got.end())}}};
}

// `got` is nobody, if the log does not settle it.
Mismatch other_winners(ColourSet expected, ColourSet got, const GameTexts& words) {
  return {{words.say("test.winners"_msg), words.all_of(words.players(expected)).text,
           got.empty() ? words.say("test.no-winner"_msg) : words.all_of(words.players(got)).text},
          {{"item", "winners"},
           {"expected", players_json(expected, words.game())},
           {"got", players_json(got, words.game())}}};
}

}  // namespace

bool is_scenario(const Game& game) { return game.tags.contains(expect_tag); }

Result<Expectation> expectation_of(const Game& game) {
  const std::vector<std::string_view> items = list_items(game.tags.at(expect_tag));
  if (items.empty()) return refusal("expect.empty"_msg);
  Expectation expectation;
  const Draft names(game);
  for (const std::string_view item : items) {
    if (const Result<> read = read_item(trimmed(item), names, expectation); !read) return tl::unexpected(read.error());
  }
  // Nothing else can be checked of a game that is not read.
  if (expectation.verdict == Verdict::Unreadable && items.size() > 1) return refusal("expect.unreadable-alone"_msg);
  return expectation;
}

std::vector<Mismatch> mismatches_of(const Expectation& expected, const Judgement& judgement, const GameTexts& words) {
  std::vector<Mismatch> mismatches;
  const bool is_unreadable = judgement.verdict == Verdict::Unreadable;
  if (expected.verdict ? expected.verdict != judgement.verdict : is_unreadable)
    mismatches.push_back(other_verdict(expected.verdict.value_or(Verdict::Legal), judgement.verdict, words));
  if (is_unreadable) return mismatches;

  std::set<FaultAt> findings;
  for (const Finding& finding : judgement.findings) findings.insert({finding.move, finding.fault});
  // A bare "illegal" could never hold if it also meant that there are no findings.
  const bool any_will_do = expected.verdict == Verdict::Illegal && expected.findings.empty();
  if (!any_will_do && findings != expected.findings)
    mismatches.push_back(other_findings(expected.findings, findings, words));
  for (const Claim& score : expected.scores) {
    const PossibleScores& got = judgement.scores[score.player];
    if (got.size() != 1 || got.front() != score.points) mismatches.push_back(other_score(score, got, words));
  }
  if (!expected.winners.empty() && expected.winners != judgement.winners)
    mismatches.push_back(other_winners(expected.winners, judgement.winners, words));
  return mismatches;
}

void Coverage::add(const Rules& rules, const Judgement& judgement) {
  for (const Fault fault : every_fault) {
    if (can_occur(fault, rules)) possible.insert(fault);
  }
  for (const Finding& finding : judgement.findings) shown.insert(finding.fault);
}

}  // namespace qalaa
