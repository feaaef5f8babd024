#include "cli/commands/design/rule_book.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/render/cli_files.h"
#include "cli/render/text_table.h"
#include "cli/commands/logs/text_report.h"
#include "engine/codes.h"
#include "replay/formats/open_log.h"
#include "replay/formats/protobuf/decoder.h"
#include "replay/views/game_json.h"

namespace qalaa {
namespace {

// The departures that change this clause.
std::vector<RuleChange> changes_to(const Clause& clause, const Rules& rules) {
  std::vector<RuleChange> changes = changes_between({}, rules);
  std::erase_if(changes, [&clause](const RuleChange& change) { return !change.setting.changes(clause.number); });
  return changes;
}

Phrase set_up_text(const Clause& clause, const SetUp& set_up, const Texts& texts) {
  const bool feet_play = clause.number == "1.2" && set_up.kasr_feet > 0;
  const bool some_boxed = clause.number == "1.1" && set_up.players < 4;
  const Args args{{"count", set_up.players},
                  {"castle", cards_of_kinds(every_castle_kind, set_up, texts)},
                  {"kasr", cards_of_kinds(std::array{Kind::KasrFoot}, set_up, texts)},
                  {"arms", cards_of_kinds(arm_kinds, set_up, texts)},
                  {"deck", set_up.players * set_up.hand_size()},
                  {"hand", set_up.hand_size()}};
  if (feet_play) return texts.phrase("rules.kasr-feet-play"_msg, args);
  return {sentences(
      {texts.phrase("edition-clause", clause.number, args).text, some_boxed ? texts.say("rules.boxed"_msg) : ""})};
}

// With the numbers of these rules. What an option changes is said beneath it.
Phrase clause_text(const Clause& clause, const Rules& rules, const Texts& texts) {
  if (clause.number.starts_with("1.") && rules.set_up != SetUp{}) return set_up_text(clause, rules.set_up, texts);
  const Points& points = rules.points;
  const Args args{{"base", points.base},
                  {"naqsh", points.naqsh},
                  {"safw", points.safw},
                  {"kasr", points.kasr},
                  {"development", points.of(Kind::NaqshArm)},
                  {"hit", points.hit},
                  {"gift", points.gift}};
  const auto said_if = [&](bool applies, MessageId id) { return applies ? texts.say(id, args) : ""; };
  const bool feet_apart = clause.number.starts_with("8.") && points.of(Kind::NaqshArm) != points.naqsh;
  const bool scoring = clause.number == "8.1";
  return {sentences({texts.phrase(feet_apart ? "edition-clause" : "clause", clause.number, args).text,
                     said_if(scoring && rules.set_up.kasr_feet > 0, "rules.kasr-scores"_msg),
                     said_if(scoring && points.hit > 0, "rules.hit-earns"_msg),
                     said_if(scoring && points.gift > 0, "rules.gift-earns"_msg)})};
}

Basis basis_of(const Clause& clause, const Rules& rules) {
  const auto rewrites_it = [](const RuleChange& change) { return !change.setting.is_option(); };
  return std::ranges::any_of(changes_to(clause, rules), rewrites_it) ? Basis::Option : clause.basis;
}

std::string departure_text(const RuleChange& change, const Rules& rules, const Texts& texts) {
  const Setting& setting = change.setting;
  if (!setting.is_option())
    return texts.say("rules.set-by"_msg, {{"change", to_string(change)}, {"standard", setting.standard_in(rules)}});
  return texts.say("rules.changed-by"_msg,
                   {{"option", setting.name}, {"effect", texts.phrase("option", setting.name)}});
}

std::string hanging(std::string_view head, std::size_t indent, std::string_view text) {
  return fmt::format("{}{}\n", head, wrapped(text, page_width - indent, std::string(indent, ' ')));
}

std::string clauses_text(const Rules& rules, const Texts& texts, const Style& style) {
  std::string text;
  char section = 0;
  for (const Clause& clause : all_clauses()) {
    if (std::exchange(section, clause.number.front()) != clause.number.front()) {
      text += fmt::format("\n{}\n", style(Tone::Strong, texts.phrase("clause", clause.number.substr(0, 1)).text));
    }
    const std::vector<RuleChange> changes = changes_to(clause, rules);
    text += hanging((changes.empty() ? "  " : "* ") + texts.literal(clause.number).text + "  ", 7,
                    fmt::format("{} [{}]", clause_text(clause, rules, texts).text,
                                texts.phrase("basis", code_of(basis_of(clause, rules))).text));
    for (const RuleChange& change : changes)
      text += hanging("       ", 7, style(Tone::Warning, departure_text(change, rules, texts)));
  }
  return text;
}

std::string example_of(Fault fault, Language language, const Style& style) {
  const std::string name = fmt::format("fixtures/findings/{}.txtpb", code_of(fault));
  LogEntry entry;
  open_log(Input::from_bytes(std::string(content_of(cli_files(), name))), name)->next(entry);
  decode(entry);
  // Colours read well in every language, where the sample's names would not.
  for (Seat& seat : entry.game.seats) seat.name.clear();
  const JudgedGame judged(entry, entry.game.rules);
  return finding_text(judged.explanations.at(0), judged.timeline.value(), GameTexts(language, entry.game), style);
}

}  // namespace

std::string rule_book_text(const Rules& rules, const Texts& texts, const Style& style) {
  std::string text = wrapped(texts.say("rules.introduction"_msg), page_width) + "\n";
  if (rules != Rules{}) text += "\n" + wrapped(texts.say("rules.departures"_msg), page_width) + "\n";
  text += clauses_text(rules, texts, style);
  text += fmt::format("\n{}\n", style(Tone::Strong, texts.say("rules.options"_msg)));
  for (const Setting& setting : all_settings()) {
    const std::string value = rules_json(rules)[setting.name].dump();
    text += fmt::format("  {}\n", texts.literal(fmt::format("{}={}", setting.name, value)).text);
    text += hanging("       ", 7, texts.phrase("option", setting.name).text);
  }
  TextTable findings(texts.language(), {Align::Start, Align::Start});
  for (const Fault fault : every_fault)
    findings.add({texts.literal(code_of(fault)).text, texts.phrase("fault", code_of(fault)).text});
  return fmt::format("{}\n{}\n{}", text, style(Tone::Strong, texts.say("rules.findings"_msg)), findings.render("  "));
}

Json rule_book_json(const Rules& rules, const Texts& texts) {
  Json book{{"rules", rules_json(rules)}};
  for (const Clause& clause : all_clauses()) {
    Json changed_by = Json::array();
    for (const RuleChange& change : changes_to(clause, rules)) changed_by.push_back(change.setting.name);
    book["clauses"].push_back({{"clause", clause.number},
                               {"basis", code_of(basis_of(clause, rules))},
                               {"text", clause_text(clause, rules, texts).text},
                               {"changed_by", changed_by}});
  }
  for (const Setting& setting : all_settings())
    book["options"].push_back({{"name", setting.name},
                               {"text", texts.phrase("option", setting.name).text},
                               {"clause", setting.clauses.front()},
                               {"least", setting.range.least},
                               {"most", setting.range.most},
                               {"changed", setting.departs_in(rules)}});
  for (const Fault fault : every_fault)
    book["findings"].push_back({{"code", code_of(fault)}, {"title", texts.phrase("fault", code_of(fault)).text}});
  return book;
}

std::string fault_text(Fault fault, const Texts& texts, const Style& style) {
  return fmt::format("{}: {}\n\n{}\n\n{}\n{}", style(Tone::Strong, texts.literal(code_of(fault)).text),
                     texts.phrase("fault", code_of(fault)).text,
                     wrapped(texts.phrase("about", code_of(fault)).text, page_width),
                     texts.say("help.examples"_msg, {{"count", 1}}), example_of(fault, texts.language(), style));
}

Json fault_json(Fault fault, const Texts& texts) {
  return {{"code", code_of(fault)},
          {"title", texts.phrase("fault", code_of(fault)).text},
          {"explanation", texts.phrase("about", code_of(fault)).text},
          {"example", example_of(fault, texts.language(), Style())}};
}

}  // namespace qalaa
