#include "replay/views/rule_sentences.h"

#include <array>
#include <cstdlib>

#include "engine/codes.h"
#include "replay/core/settings.h"

namespace qalaa {
namespace {

enum class HowMany : std::uint8_t { One, Several };

Phrase moves_phrase(const MovePattern& moves, HowMany how_many, const Texts& texts) {
  const std::string_view code = moves.action ? code_of(*moves.action) : "turn";
  Phrase noun = texts.phrase("house.several", code);
  if (how_many == HowMany::One) noun = moves.action ? texts.word(*moves.action) : texts.phrase("house.turn"_msg);
  Phrase on;
  if (const Action action = moves.action.value_or(Action::Attack); moves.on && is_answer(action)) {
    on = texts.phrase("house.offer", code_of(*moves.on));
  } else if (moves.on) {
    const bool helps = EnumSet{Action::Defend, Action::Truce, Action::Develop, Action::Gift}.contains(action);
    on = texts.phrase(helps ? "house.for"_msg : "house.on"_msg,
                      {{"castle", texts.phrase("house.castle", code_of(*moves.on))}});
  }
  return {sentences({noun.text, moves.by ? texts.phrase("house.by", code_of(*moves.by)).text : "", on.text})};
}

Phrase count_phrase(const CountTest& test, HowMany how_many, const Texts& texts) {
  Phrase moves = moves_phrase(test.counted, how_many, texts);
  if (!test.since) return moves;
  return texts.phrase("house.since"_msg, {{"moves", moves}, {"move", moves_phrase(*test.since, HowMany::One, texts)}});
}

Phrase tests_phrase(const HouseRule& rule, const Texts& texts) {
  static constexpr std::array relations{"house.less"_msg, "house.at-most"_msg, "house.equal"_msg, "house.at-least"_msg,
                                        "house.more"_msg};
  Phrase all;
  for (const CountTest& test : rule.tests) {
    const Phrase one = texts.phrase(relations[static_cast<std::size_t>(test.relation)],
                                    {{"moves", count_phrase(test, HowMany::Several, texts)}, {"number", test.number}});
    all = all.text.empty() ? one : texts.phrase("house.and"_msg, {{"tests", all}, {"test", one}});
  }
  return all;
}

}  // namespace

Phrase rule_sentence(const HouseRule& rule, const Texts& texts) {
  if (rule.form == HouseRule::Form::Bar) {
    const std::string bar =
        texts.say(rule.tests.empty() ? "house.bar"_msg : "house.bar-if"_msg,
                  {{"move", moves_phrase(rule.barred, HowMany::One, texts)}, {"tests", tests_phrase(rule, texts)}});
    return {sentences({bar, rule.barred.action == Action::Salam ? texts.say("house.salam-stays"_msg) : ""})};
  }
  const Phrase change =
      texts.phrase(rule.points < 0 ? "house.lose"_msg : "house.gain"_msg, {{"points", std::abs(rule.points)}});
  if (rule.form == HouseRule::Form::AddIf)
    return texts.phrase("house.add-if"_msg, {{"change", change}, {"tests", tests_phrase(rule, texts)}});
  return texts.phrase("house.add-per"_msg,
                      {{"change", change}, {"move", count_phrase(rule.tests.front(), HowMany::One, texts)}});
}

Phrase quoted_rule(const HouseRule& rule, const Texts& texts) {
  Phrase sentence = rule_sentence(rule, texts);
  if (sentence.text.ends_with('.')) sentence.text.pop_back();
  return texts.phrase("house.quoted"_msg, {{"sentence", sentence}});
}

Phrase difference_phrase(const RuleDifference& difference, const Texts& texts, Medium medium) {
  if (difference.house_rule) return quoted_rule(*difference.house_rule, texts);
  if (medium == Medium::Terminal) return texts.literal(difference.name);
  return texts.phrase("rules.setting"_msg, {{"title", texts.phrase("setting", difference.name)}});
}

std::vector<std::string> setting_sentences(const Rules& rules, const Texts& texts) {
  std::vector<std::string> lines;
  for (const auto& [setting, value] : changes_between({}, rules)) {
    lines.push_back(setting.is_option()
                        ? texts.phrase("option", setting.name).text
                        : texts.phrase("setting", setting.name).text + ": " + std::to_string(value) + ".");
  }
  return lines;
}

}  // namespace qalaa
