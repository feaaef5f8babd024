#include "cli/commands/design/scenario_report.h"

#include <fmt/format.h>

#include "cli/render/text_table.h"
#include "engine/codes.h"
#include "replay/core/overloaded.h"
#include "replay/views/game_json.h"
#include "replay/views/game_texts.h"

namespace qalaa {
namespace {

Phrase findings_phrase(const std::set<FaultAt>& findings, const Texts& texts) {
  std::vector<Phrase> items;
  items.reserve(findings.size());
  for (const auto& [move, fault] : findings)
    items.push_back(texts.phrase("test.finding"_msg, {{"code", texts.literal(code_of(fault))}, {"move", move}}));
  return items.empty() ? texts.phrase("test.no-findings"_msg) : texts.listing(items);
}

// What was compared, what was expected and what was got.
std::vector<std::string> mismatch_row(const Mismatch& mismatch, const GameTexts& words) {
  using Row = std::vector<std::string>;
  return std::visit(
      Overloaded{[&](const OtherVerdict& verdict) -> Row {
                   return {words.say("test.verdict"_msg), words.phrase("verdict", code_of(verdict.expected)).text,
                           words.phrase("verdict", code_of(verdict.got)).text};
                 },
                 [&](const OtherFindings& findings) -> Row {
                   return {words.say("test.findings"_msg), findings_phrase(findings.expected, words).text,
                           findings_phrase(findings.got, words).text};
                 },
                 [&](const OtherScore& score) -> Row {
                   return {words.say("test.score"_msg, {{"player", words.player(score.player)}}),
                           std::to_string(score.expected), words.score(score.got).text};
                 },
                 [&](const OtherWinners& winners) -> Row {
                   return {words.say("test.winners"_msg), words.all_of(words.players(winners.expected)).text,
                           winners.got.empty() ? words.say("test.no-winner"_msg)
                                               : words.all_of(words.players(winners.got)).text};
                 }},
      mismatch);
}

std::string mismatches_text(const CheckedScenario& scenario, const Texts& texts) {
  if (scenario.mismatches.empty()) return "";
  const GameTexts words(texts.language(), scenario.entry.game);
  TextTable table(texts.language(), {Align::Start, Align::Start, Align::Start});
  table.add({"", texts.say("test.expected"_msg), texts.say("test.got"_msg)});
  for (const Mismatch& mismatch : scenario.mismatches) table.add(mismatch_row(mismatch, words));
  return table.render("  ");
}

std::string errors_of(const CheckedScenario& scenario, const Texts& texts) {
  std::string text;
  for (const Problem& error : scenario.errors) text += (text.empty() ? "" : "\n") + texts.problem(error);
  return text;
}

Json findings_list(const std::set<FaultAt>& findings) {
  Json list = Json::array();
  for (const auto& [move, fault] : findings) list.push_back({{"code", code_of(fault)}, {"move", move}});
  return list;
}

Json mismatch_json(const Mismatch& mismatch, const Game& game) {
  return std::visit(
      Overloaded{[](const OtherVerdict& verdict) -> Json {
                   return {{"item", "verdict"}, {"expected", code_of(verdict.expected)}, {"got", code_of(verdict.got)}};
                 },
                 [](const OtherFindings& findings) -> Json {
                   return {{"item", "findings"},
                           {"expected", findings_list(findings.expected)},
                           {"got", findings_list(findings.got)}};
                 },
                 [](const OtherScore& score) -> Json {
                   return {{"item", "score"},
                           {"player", code_of(score.player)},
                           {"expected", score.expected},
                           {"got", score.got.size() == 1 ? Json(score.got.front()) : Json()},
                           {"possible", std::vector(score.got.begin(), score.got.end())}};
                 },
                 [&game](const OtherWinners& winners) -> Json {
                   return {{"item", "winners"},
                           {"expected", players_json(winners.expected, game)},
                           {"got", players_json(winners.got, game)}};
                 }},
      mismatch);
}

Json codes_list(Faults faults) {
  Json codes = Json::array();
  for (const Fault fault : faults) codes.push_back(code_of(fault));
  return codes;
}

MessageId outcome_of(const CheckedScenario& scenario) {
  if (!scenario.errors.empty()) return "test.unchecked"_msg;
  return scenario.passed() ? "test.passed"_msg : "test.failed"_msg;
}

}  // namespace

std::string scenario_text(const CheckedScenario& scenario, const Texts& texts, const Style& style) {
  return fmt::format("{}: {}\n{}", title_of(scenario.entry, texts).text,
                     style(scenario.passed() ? Tone::Good : Tone::Bad, texts.say(outcome_of(scenario))),
                     mismatches_text(scenario, texts));
}

Json scenario_json(const CheckedScenario& scenario, const Texts& texts) {
  const LogEntry& entry = scenario.entry;
  Json object{{"file", entry.file},
              {"index", entry.index},
              {"id", entry.game.id},
              {"passed", scenario.passed()},
              {"differences", Json::array()}};
  for (const Mismatch& mismatch : scenario.mismatches)
    object["differences"].push_back(mismatch_json(mismatch, entry.game));
  if (!scenario.errors.empty()) object["error"] = errors_of(scenario, texts);
  return object;
}

JunitCase scenario_case(const CheckedScenario& scenario, const Texts& texts) {
  JunitCase test = case_for(scenario.entry);
  if (scenario.passed()) return test;
  const bool checked = scenario.errors.empty();
  test.result = checked ? JunitCase::Result::Failed : JunitCase::Result::Error;
  test.type = checked ? "difference" : "unreadable";
  test.message = texts.say(outcome_of(scenario));
  test.details = mismatches_text(scenario, texts) + errors_of(scenario, texts);
  return test;
}

std::string coverage_text(const Coverage& coverage, const Texts& texts) {
  std::vector<Phrase> missing;
  for (const Fault fault : coverage.missing()) missing.push_back(texts.literal(code_of(fault)));
  const std::string counts = texts.say("test.coverage"_msg, {{"shown", (coverage.possible & coverage.shown).size()},
                                                             {"possible", coverage.possible.size()}});
  return wrapped(
      sentences({counts, missing.empty() ? "" : texts.say("test.missing"_msg, {{"codes", texts.listing(missing)}})}),
      page_width);
}

Json coverage_json(const Coverage& coverage) {
  return {{"shown", codes_list(coverage.shown)}, {"missing", codes_list(coverage.missing())}};
}

}  // namespace qalaa
