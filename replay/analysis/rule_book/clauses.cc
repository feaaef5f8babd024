#include "replay/analysis/rule_book/clauses.h"

#include <algorithm>

#include "engine/codes.h"
#include "replay/views/game_json.h"
#include "replay/views/game_texts.h"
#include "replay/views/rule_sentences.h"

namespace qalaa {
namespace {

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

}  // namespace

std::vector<RuleChange> changes_to(const Clause& clause, const Rules& rules) {
  std::vector<RuleChange> changes = changes_between({}, rules);
  std::erase_if(changes, [&clause](const RuleChange& change) { return !change.setting.changes(clause.number); });
  return changes;
}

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

Json rule_book_json(const Rules& rules, const Texts& texts) {
  Json book{{"rules", rules_json(rules)}};
  for (const Clause& clause : all_clauses()) {
    Json changed_by = Json::array();
    for (const RuleChange& change : changes_to(clause, rules)) changed_by.push_back(change.setting.name);
    book["clauses"].push_back({{"clause", clause.number},
                               {"basis", code_of(basis_of(clause, rules))},
                               {"text", clause_text(clause, rules, texts).text},
                               {"section", texts.phrase("clause", clause.number.substr(0, 1)).text},
                               {"changed_by", changed_by}});
  }
  for (const Setting& setting : all_settings())
    book["options"].push_back({{"name", setting.name},
                               {"text", texts.phrase("option", setting.name).text},
                               {"clause", setting.clauses.front()},
                               {"least", setting.range.least},
                               {"most", setting.range.most},
                               {"standard", setting.standard_in(rules)},
                               {"changed", setting.departs_in(rules)}});
  book["house_rules"] = Json::array();
  for (const HouseRule& rule : rules.house_rules.all())
    book["house_rules"].push_back({{"rule", rule.text}, {"text", rule_sentence(rule, texts).text}});
  for (const Fault fault : every_fault)
    book["findings"].push_back({{"code", code_of(fault)}, {"title", texts.phrase("fault", code_of(fault)).text}});
  return book;
}

}  // namespace qalaa
