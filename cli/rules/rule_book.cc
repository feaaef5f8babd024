#include "cli/rules/rule_book.h"

#include <fmt/format.h>

#include "cli/output/cli_files.h"
#include "cli/output/text_table.h"
#include "cli/verify/text_report.h"
#include "engine/codes.h"
#include "replay/archive/open_log.h"
#include "replay/formats/protobuf/decoder.h"
#include "replay/views/game_json.h"

namespace qalaa {
namespace {

Phrase clause_text(const Clause& clause, const Rules& rules, const Texts& texts) {
  const Points& points = rules.points;
  return texts.phrase("clause", clause.number, {{"base", points.base}, {"naqsh", points.naqsh}, {"safw", points.safw}});
}

Basis basis_of(const Clause& clause, const Rules& rules) {
  return clause.number == "8.1" && rules.points != Points{} ? Basis::Option : clause.basis;
}

std::vector<Option> options_changing(const Clause& clause, const Rules& rules) {
  std::vector<Option> options;
  for (const Option option : rules.options) {
    if (changes(option, clause)) options.push_back(option);
  }
  return options;
}

std::string hanging(std::string_view head, std::size_t indent, std::string_view text) {
  return fmt::format("  {}{}\n", head, wrapped(text, page_width - indent, std::string(indent, ' ')));
}

std::string clauses_text(const Rules& rules, const Texts& texts, const Style& style) {
  std::string text;
  char section = 0;
  for (const Clause& clause : all_clauses()) {
    if (std::exchange(section, clause.number.front()) != clause.number.front()) {
      text += fmt::format("\n{}\n", style(Tone::Strong, texts.phrase("clause", clause.number.substr(0, 1)).text));
    }
    text += hanging(texts.literal(clause.number).text + "  ", 7,
                    fmt::format("{} [{}]", clause_text(clause, rules, texts).text,
                                texts.phrase("basis", code_of(basis_of(clause, rules))).text));
    for (const Option option : options_changing(clause, rules)) {
      const Args args{{"option", code_of(option)}, {"effect", texts.phrase("option", code_of(option))}};
      text += hanging("     ", 7, style(Tone::Warning, texts.say("rules.changed-by"_msg, args)));
    }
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
  std::string text =
      wrapped(texts.say("rules.introduction"_msg), page_width) + "\n" + clauses_text(rules, texts, style);
  text += fmt::format("\n{}\n", style(Tone::Strong, texts.say("rules.options"_msg)));
  for (const Setting& setting : all_settings()) {
    const std::string value = rules_json(rules)[setting.name].dump();
    text += fmt::format("  {}\n", texts.literal(fmt::format("{}={}", setting.name, value)).text);
    text += hanging("     ", 7, texts.phrase("option", setting.name).text);
  }
  TextTable findings(texts.language(), {Align::Start, Align::Start});
  for (const Fault fault : all_faults)
    findings.add({texts.literal(code_of(fault)).text, texts.phrase("fault", code_of(fault)).text});
  return fmt::format("{}\n{}\n{}", text, style(Tone::Strong, texts.say("rules.findings"_msg)), findings.render("  "));
}

Json rule_book_json(const Rules& rules, const Texts& texts) {
  Json book{{"rules", rules_json(rules)}};
  for (const Clause& clause : all_clauses()) {
    Json changed_by = Json::array();
    for (const Option option : options_changing(clause, rules)) changed_by.push_back(code_of(option));
    book["clauses"].push_back({{"clause", clause.number},
                               {"basis", code_of(basis_of(clause, rules))},
                               {"text", clause_text(clause, rules, texts).text},
                               {"changed_by", changed_by}});
  }
  for (const Setting& setting : all_settings())
    book["options"].push_back({{"name", setting.name}, {"text", texts.phrase("option", setting.name).text}});
  for (const Fault fault : all_faults)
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
