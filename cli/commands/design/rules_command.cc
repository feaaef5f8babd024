// The rules in force and the meaning of each finding, for people and for scripts.
#include <fmt/format.h>

#include "cli/commands/logs/text_report.h"
#include "cli/framework/command.h"
#include "cli/framework/log_flags.h"
#include "cli/render/cli_files.h"
#include "cli/render/text_table.h"
#include "engine/codes.h"
#include "engine/faults.h"
#include "replay/analysis/rule_book/clauses.h"
#include "replay/core/list_of.h"
#include "replay/core/unicode.h"
#include "replay/formats/open_log.h"
#include "replay/formats/protobuf/decoder.h"
#include "replay/views/game_json.h"
#include "replay/views/json.h"
#include "replay/views/rule_sentences.h"

namespace qalaa {
namespace {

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

// The real verifier's report on fixtures/findings/CODE.txtpb.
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

std::string rule_book_text(const Rules& rules, const Texts& texts, const Style& style) {
  std::string text = paragraph(texts.say("rules.introduction"_msg));
  if (rules != Rules{}) text += "\n" + paragraph(texts.say("rules.departures"_msg));
  text += clauses_text(rules, texts, style);
  if (!rules.house_rules.empty())
    text += fmt::format("\n{}\n", style(Tone::Strong, texts.say("rules.house-rules"_msg)));
  for (const HouseRule& rule : rules.house_rules.all())
    text += hanging("* ", 2, rule_sentence(rule, texts).text) + hanging("       ", 7, texts.literal(rule.text).text);
  text += fmt::format("\n{}\n", style(Tone::Strong, texts.say("rules.options"_msg)));
  for (const Setting& setting : all_settings()) {
    const std::string value = rules_json(rules)[setting.name].dump();
    text += fmt::format("  {}\n", texts.literal(fmt::format("{}={}", setting.name, value)).text);
    text += hanging("       ", 7, texts.phrase("option", setting.name).text);
  }
  TextTable findings(texts.language());
  for (const Fault fault : every_fault)
    findings.add({texts.literal(code_of(fault)).text, texts.phrase("fault", code_of(fault)).text});
  return fmt::format("{}\n{}\n{}", text, style(Tone::Strong, texts.say("rules.findings"_msg)), findings.render("  "));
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

std::vector<std::string> fault_codes() {
  return list_of(every_fault, [](Fault fault) { return std::string(code_of(fault)); });
}

Fault fault_named(const std::string& code) {
  for (const Fault fault : every_fault) {
    if (code_of(fault) == code) return fault;
  }
  throw Failure("rules.unknown-code"_msg, {{"code", code}, {"nearest", nearest(code, fault_codes()).value_or("")}});
}

}  // namespace

void rules_command(Command& command) {
  command.topic = Topic::Judging;
  command.examples = {"qalaa rules", "qalaa rules wrong-colour", "qalaa rules --set must_defend=true",
                      "qalaa rules --rules teams.rules --lang ar"};
  auto& fault = command.flags.keep<std::optional<Fault>>();
  command.flags
      .operands("CODE", "rules.flag.code"_msg, [&fault](const std::string& code) { fault = fault_named(code); })
      .choices = fault_codes();
  const auto& edition = command.flags.add<RuleFlags>();
  const auto& format = command.flags.add<FormatFlag>();
  command.run = [&](Console& console) {
    const Rules rules = edition.rules();
    const Texts& texts = console.texts();
    if (format.is_json()) {
      console.write_line(
          json_text(fault ? fault_json(*fault, texts) : rule_book_json(rules, texts), JsonLayout::Indented));
    } else {
      console.write(fault ? fault_text(*fault, texts, console.style()) : rule_book_text(rules, texts, console.style()));
    }
    return ExitStatus::Fine;
  };
}

}  // namespace qalaa
