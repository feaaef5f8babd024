#include "cli/simulate/balance_report.h"

#include <fmt/format.h>

#include <cmath>

#include "cli/output/figures.h"
#include "cli/output/text_table.h"
#include "engine/codes.h"
#include "replay/formats/spreadsheet/csv.h"
#include "replay/views/game_json.h"

namespace qalaa {
namespace {

std::vector<std::string_view> bot_names(const Lineup& lineup) {
  std::vector<std::string_view> names;
  names.reserve(lineup.bots.values.size());
  for (const Bot bot : lineup.bots.values) names.push_back(code_of(bot));
  return names;
}

std::string bar(double share) {
  constexpr long width = 20;
  std::string text;
  for (long cell = 0; cell < width; ++cell) text += cell < std::lround(share * width) ? "█" : "·";
  return text;
}

std::string amount(const Figure& figure, double value, bool with_sign, const Texts& texts) {
  if (figure.is_share() && !with_sign) return percent(value, texts).text;
  if (figure.is_share()) return texts.literal(fmt::format("{:+.2f}", 100 * value)).text;
  return texts.literal(with_sign ? fmt::format("{:+.2f}", value) : fmt::format("{:.2f}", value)).text;
}

// The value and its interval, in two cells.
void add_estimate(std::vector<std::string>& row, const Figure& figure, const std::optional<Estimate>& estimate,
                  bool with_sign, const Texts& texts) {
  if (!estimate) {
    row.insert(row.end(), {"-", ""});
    return;
  }
  row.push_back(amount(figure, estimate->value, with_sign, texts));
  row.push_back("(" +
                texts.say("range"_msg, {{"low", Phrase{amount(figure, estimate->low, with_sign, texts)}},
                                        {"high", Phrase{amount(figure, estimate->high, with_sign, texts)}}}) +
                ")");
}

void add_estimate(const std::optional<Estimate>& estimate, Json& object) {
  for (const auto& [key, part] :
       {std::pair("value", &Estimate::value), {"low", &Estimate::low}, {"high", &Estimate::high}}) {
    object[key] = estimate ? Json(rounded(*estimate.*part)) : Json();
  }
}

std::string conclusion(const std::vector<Figure>& figures, const Texts& texts) {
  const auto real = static_cast<std::uint64_t>(std::ranges::count_if(figures, &Figure::is_real));
  return (real == 0 ? texts.say("simulate.none-real"_msg)
                    : texts.say("simulate.some-real"_msg, {{"real", real}, {"all", figures.size()}})) +
         "\n\n";
}

}  // namespace

std::string balance_text(const Simulation& simulation, const std::vector<Figure>& figures, const Texts& texts) {
  const bool compares = simulation.compared.has_value();
  const Args args{{"games", simulation.games},
                  {"seed", std::to_string(simulation.lineup.seed)},
                  {"bots", texts.literal(fmt::format("{}", fmt::join(bot_names(simulation.lineup), ", ")))},
                  {"rules", rules_phrase(simulation.rules, texts)},
                  {"after", rules_phrase(simulation.compared.value_or(Rules{}), texts)}};
  const std::string text =
      texts.say(simulation.lineup.rotate ? "simulate.heading-rotated"_msg : "simulate.heading"_msg, args) + "\n" +
      texts.say(compares ? "simulate.compared"_msg : "simulate.rules"_msg, args) + "\n\n";
  TextTable table(texts.language(), {Align::Start, Align::End, Align::Start, Align::End, Align::Start, Align::End,
                                     Align::Start, Align::Start});
  if (compares)
    table.add({"", texts.say("simulate.before"_msg), "", texts.say("simulate.after"_msg), "",
               texts.say("simulate.change"_msg)});
  for (const Figure& figure : figures) {
    std::vector<std::string> row{texts.phrase("figure", code_of(figure.measure)).text};
    add_estimate(row, figure, figure.before, false, texts);
    if (compares) {
      add_estimate(row, figure, figure.after, false, texts);
      add_estimate(row, figure, figure.difference, true, texts);
      if (figure.is_real) row.push_back(texts.say("simulate.real"_msg));
    } else if (figure.is_share() && figure.before) {
      row.push_back(bar(figure.before->value));
    }
    table.add(std::move(row));
  }
  return text + table.render() + "\n" + (compares ? conclusion(figures, texts) : "") +
         wrapped(sentences({texts.say("simulate.notes"_msg), compares ? texts.say("simulate.compare-notes"_msg) : ""}),
                 page_width) +
         "\n";
}

Json balance_json(const Simulation& simulation, const std::vector<Figure>& figures) {
  Json report{{"games", simulation.games},
              {"seed", simulation.lineup.seed},
              {"bots", bot_names(simulation.lineup)},
              {"rotate", simulation.lineup.rotate},
              {"rules", rules_json(simulation.rules)}};
  if (simulation.compared) report["compared_rules"] = rules_json(*simulation.compared);
  report["confidence"] = 0.95;
  for (const Figure& figure : figures) {
    Json& object = report["figures"][code_of(figure.measure)];
    add_estimate(figure.before, object);
    if (!simulation.compared) continue;
    add_estimate(figure.after, object["compared"]);
    add_estimate(figure.difference, object["difference"]);
    object["real"] = figure.is_real;
  }
  return report;
}

std::string balance_csv(const Simulation& simulation, const std::vector<Figure>& figures) {
  std::vector<std::string> header{"figure", "bots", "games", "value", "low", "high"};
  if (simulation.compared)
    header.insert(header.end(), {"compared", "compared_low", "compared_high", "difference", "difference_low",
                                 "difference_high", "real"});
  std::string text = csv_line(header);
  for (const Figure& figure : figures) {
    std::vector<std::string> row{std::string(code_of(figure.measure)),
                                 fmt::format("{}", fmt::join(bot_names(simulation.lineup), " ")),
                                 std::to_string(simulation.games)};
    for (const std::optional<Estimate>& estimate : {figure.before, figure.after, figure.difference}) {
      for (const auto part : {&Estimate::value, &Estimate::low, &Estimate::high})
        row.push_back(estimate ? fmt::format("{:.6f}", rounded(*estimate.*part)) : "");
    }
    row.emplace_back(figure.is_real ? "true" : "false");
    row.resize(header.size());
    text += csv_line(row);
  }
  return text;
}

}  // namespace qalaa
