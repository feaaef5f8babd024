#include <fmt/format.h>

#include "cli/commands/design/study_report.h"
#include "replay/analysis/simulation/figure_words.h"
#include "replay/analysis/simulation/figures.h"
#include "replay/core/list_of.h"
#include "replay/formats/spreadsheet/csv.h"
#include "replay/formats/text/encoding.h"
#include "replay/formats/text/values.h"
#include "replay/views/game_json.h"

namespace qalaa {
namespace {

Json uses_json(const std::vector<RuleUse>& uses) {
  return list_of(uses, [](const RuleUse& use) {
    return Json{
        {"setting", use.change.name}, {"deals", use.deals}, {"share", rounded(use.share())}, {"rare", use.is_rare()}};
  });
}

void add_change(const Study& study, std::size_t variant, const Figure& figure, Json& object) {
  object["difference"] = estimate_json(figure.difference);
  object["real"] = figure.is_real;
  if (study.trials.size() > 1) object["depends_on_style"] = study.depends_on_style(variant, figure.code);
}

Json points_json(const Study& study, const Trial& trial) {
  Json points;
  for (std::size_t variant = 0; variant < trial.comparisons.size(); ++variant) {
    Json point{{"value", study.sweep->value(variant)}};
    for (const Figure& figure : trial.comparisons[variant].figures)
      add_change(study, variant, figure, point["figures"][figure.code] = estimate_json(figure.after));
    point["in_play"] = uses_json(trial.comparisons[variant].uses);
    points.push_back(std::move(point));
  }
  return points;
}

void add_trial(const Study& study, const Trial& trial, Json& report) {
  const bool compares = !study.plan.variants.empty();
  for (const Figure& figure : trial.comparisons.front().figures) {
    Json& object = report["figures"][figure.code] = estimate_json(figure.before);
    if (!compares || study.sweep) continue;
    object["compared"] = estimate_json(figure.after);
    add_change(study, 0, figure, object);
  }
  if (compares) report["in_play"] = uses_json(study.uses_in(trial));
  if (study.sweep) report["sweep"] = {{"setting", study.sweep->setting.name}, {"points", points_json(study, trial)}};
}

std::vector<std::string> figure_cells(const Study& study, const Trial& trial, const Figure& figure,
                                      std::initializer_list<std::optional<Estimate>> estimates) {
  std::vector<std::string> row{figure.code, fmt::format("{}", fmt::join(trial.lineup.names(study.plan.players()), " ")),
                               std::to_string(study.plan.games)};
  for (const std::optional<Estimate>& estimate : estimates) {
    for (const auto part : {&Estimate::value, &Estimate::low, &Estimate::high})
      row.push_back(estimate ? fmt::format("{:.6f}", rounded(*estimate.*part)) : "");
  }
  row.emplace_back(figure.is_real ? "true" : "false");
  return row;
}

std::vector<std::string> headings_for(const Study& study, const Texts& texts) {
  std::vector<std::string> headings;
  const auto add = [&](MessageId group) {
    const std::string list = texts.say(group);
    for (const std::string_view heading : list_items(list)) headings.emplace_back(trimmed(heading));
  };
  const bool compares = !study.plan.variants.empty();
  if (study.sweep) add("simulate.csv-setting"_msg);
  add("simulate.csv-figure"_msg);
  if (compares && !study.sweep) add("simulate.csv-compared"_msg);
  if (compares) add("simulate.csv-difference"_msg);
  return headings;
}

std::string sweep_rows(const Study& study) {
  std::string text;
  for (const Trial& trial : study.trials) {
    for (std::size_t variant = 0; variant < trial.comparisons.size(); ++variant) {
      for (const Figure& figure : trial.comparisons[variant].figures) {
        std::vector<std::string> row = figure_cells(study, trial, figure, {figure.after, figure.difference});
        row.insert(row.begin(), {std::string(study.sweep->setting.name), std::to_string(study.sweep->value(variant))});
        text += csv_line(row);
      }
    }
  }
  return text;
}

}  // namespace

Json study_json(const Study& study) {
  const Simulation& plan = study.plan;
  Json report{{"games", plan.games},
              {"seed", plan.lineup.seed},
              {"bots", plan.lineup.names(plan.players())},
              {"rotate", plan.lineup.rotate},
              {"rules", rules_json(plan.rules)}};
  if (!plan.variants.empty() && !study.sweep) report["compared_rules"] = rules_json(plan.variants.front());
  report["confidence"] = 0.95;
  add_trial(study, study.trials.front(), report);
  for (const Trial& trial : std::span(study.trials).subspan(1)) {
    Json styled{{"bots", trial.lineup.names(plan.players())}};
    add_trial(study, trial, styled);
    report["styles"].push_back(std::move(styled));
  }
  return report;
}

std::string study_csv(const Study& study, const Texts& texts) {
  const std::vector<std::string> header = headings_for(study, texts);
  std::string text = std::string(texts.language() == Language::English ? "" : byte_order_mark) + csv_line(header);
  if (study.sweep) return text + sweep_rows(study);
  // A script may look a row up by its figure alone, so the other styles are only in the JSON.
  for (const Figure& figure : study.comparisons().front().figures) {
    std::vector<std::string> row =
        figure_cells(study, study.trials.front(), figure, {figure.before, figure.after, figure.difference});
    row.resize(header.size());
    text += csv_line(row);
  }
  return text;
}

}  // namespace qalaa
