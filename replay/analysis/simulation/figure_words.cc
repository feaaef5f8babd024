#include "replay/analysis/simulation/figure_words.h"

#include <fmt/format.h>

#include <algorithm>

#include "replay/analysis/simulation/figures.h"
#include "replay/core/list_of.h"
#include "replay/views/game_texts.h"
#include "replay/views/rule_sentences.h"

namespace qalaa {
namespace {

// "31.0% with balanced, 2.0% with generous"
Phrase use_by_trial(const Study& study, std::size_t rule, const Texts& texts) {
  return texts.listing(list_of(study.trials, [&](const Trial& trial) {
    Phrase share = percent(study.uses_in(trial)[rule].share(), texts);
    if (study.trials.size() == 1) return share;
    return texts.phrase("simulate.with-bots"_msg,
                        {{"amount", share}, {"bots", lineup_name(study, trial.lineup, texts)}});
  }));
}

}  // namespace

std::string figure_name(const Figure& figure, const Texts& texts) {
  return texts.phrase("figure", code_of(figure.measure), {{"bot", figure.bot}}).text;
}

Phrase amount_of(const Figure& figure, double value, const Texts& texts) {
  return figure.is_share() ? percent(value, texts) : texts.literal(fmt::format("{:.2f}", value));
}

Phrase signed_amount_of(const Figure& figure, double value, const Texts& texts) {
  return texts.literal(fmt::format("{:+.2f}", figure.is_share() ? 100 * value : value));
}

std::string interval_of(const Figure& figure, const Estimate& estimate, AmountWords wording, const Texts& texts) {
  return fmt::format("({})", texts.say("range"_msg, {{"low", wording(figure, estimate.low, texts)},
                                                     {"high", wording(figure, estimate.high, texts)}}));
}

Json estimate_json(const std::optional<Estimate>& estimate) {
  Json object;
  for (const auto& [key, part] :
       {std::pair("value", &Estimate::value), {"low", &Estimate::low}, {"high", &Estimate::high}}) {
    object[key] = estimate ? Json(rounded(*estimate.*part)) : Json();
  }
  return object;
}

Phrase lineup_name(const Study& study, const Lineup& lineup, const Texts& texts) {
  std::vector<std::string> names = lineup.names(study.plan.players());
  if (std::ranges::count(names, names.front()) == std::ssize(names)) return texts.quote(names.front());
  return texts.quote(fmt::format("{}", fmt::join(names, "/")));
}

std::vector<std::string> study_heading(const Study& study, const Texts& texts) {
  const Simulation& plan = study.plan;
  const auto bots = list_of(plan.lineup.names(plan.players()), [&](const auto& name) { return texts.quote(name); });
  Args args{{"games", plan.games},
            {"seed", std::to_string(plan.lineup.seed)},
            {"bots", texts.listing(bots)},
            {"rules", rules_phrase(plan.rules, texts)}};
  std::vector lines{texts.say(plan.lineup.rotate ? "simulate.heading-rotated"_msg : "simulate.heading"_msg, args)};
  const bool same_deals =
      std::ranges::all_of(plan.variants, [&plan](const Rules& rules) { return rules.set_up == plan.rules.set_up; });
  if (const std::optional<Sweep>& sweep = study.sweep) {
    args.insert(args.end(),
                {{"setting", texts.literal(sweep->setting.name)}, {"first", sweep->first}, {"last", sweep->last}});
    lines.push_back(texts.say(same_deals ? "sweep.heading"_msg : "sweep.heading-other-deals"_msg, args));
  } else if (plan.variants.empty()) {
    lines.push_back(texts.say("simulate.rules"_msg, args));
  } else {
    args.emplace_back("after", rules_phrase(plan.variants.front(), texts));
    lines.push_back(texts.say(same_deals ? "simulate.compared"_msg : "simulate.compared-other-deals"_msg, args));
  }
  return lines;
}

std::vector<std::string> use_sentences(const Study& study, const Texts& texts, Medium medium) {
  const std::vector<RuleUse> uses = study.uses_in(study.trials.front());
  if (uses.empty() && !study.plan.variants.empty()) return {texts.say("simulate.same-rules"_msg)};
  std::vector<std::string> lines(uses.size());
  for (std::size_t rule = 0; rule < uses.size(); ++rule) {
    lines[rule] = texts.say(study.sweep ? "sweep.in-play"_msg : "simulate.in-play"_msg,
                            {{"setting", difference_phrase(uses[rule].change, texts, medium)},
                             {"shares", use_by_trial(study, rule, texts)}});
  }
  return lines;
}

std::vector<std::string> rare_use_warnings(const Study& study, const Texts& texts) {
  const std::vector<RuleUse> uses = study.uses_in(study.trials.front());
  std::vector<std::string> warnings;
  for (std::size_t rule = 0; rule < uses.size(); ++rule) {
    if (!uses[rule].is_rare()) continue;
    const Trial& keenest = *std::ranges::max_element(
        study.trials, {}, [&](const Trial& trial) { return study.uses_in(trial)[rule].deals; });
    std::string advice = study.trials.size() == 1 ? texts.say("simulate.rare-try-styles"_msg) : "";
    if (!study.uses_in(keenest)[rule].is_rare())
      advice = texts.say("simulate.rare-try-bots"_msg,
                         {{"flag", texts.literal("--bots " + keenest.lineup.names(1).front())}});
    warnings.push_back(
        sentences({texts.say("simulate.rare"_msg, {{"setting", difference_phrase(uses[rule].change, texts)},
                                                   {"deals", uses[rule].deals},
                                                   {"of", uses[rule].of}}),
                   advice}));
  }
  return warnings;
}

std::vector<std::string> style_sentences(const Study& study, const Texts& texts) {
  if (study.trials.size() < 2) return {};
  const auto styles = list_of(study.trials, [&](const Trial& one) { return lineup_name(study, one.lineup, texts); });
  std::string differing;
  for (const Figure& figure : study.comparisons().front().figures) {
    if (!study.depends_on_style(figure.code)) continue;
    differing += (differing.empty() ? "" : texts.say("simulate.between-figures"_msg)) + figure_name(figure, texts);
  }
  return {texts.say(differing.empty() ? "simulate.styles-agree"_msg : "simulate.styles-differ"_msg,
                    {{"styles", texts.all_of(styles)}, {"figures", Phrase{differing}}})};
}

}  // namespace qalaa
