#include "cli/commands/design/sweep_page.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/commands/design/plot.h"
#include "cli/render/cli_files.h"
#include "replay/analysis/simulation/figure_words.h"
#include "replay/views/html.h"
#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

std::string each_as_paragraph(const std::vector<std::string>& lines, std::string_view attributes = "") {
  std::string markup;
  for (const std::string& line : lines) markup += element("p", attributes, markup_escaped(line));
  return markup;
}

std::string legend_of(const Study& study, const Texts& texts) {
  std::string items;
  for (std::size_t index = 0; index < study.trials.size(); ++index) {
    items += element("li", "",
                     fmt::format(R"(<svg aria-hidden="true" class="series-{}" viewBox="0 0 40 10">)"
                                 R"(<path class="line" d="M0 5H40"/></svg>{})",
                                 index, markup_escaped(lineup_name(study, study.trials[index].lineup, texts).text)));
  }
  return items;
}

// The figure at each value, or nothing if this trial does not have it.
std::vector<const Figure*> along_sweep(const Trial& trial, std::string_view code) {
  std::vector<const Figure*> along;
  for (const Contrast& comparison : trial.comparisons) {
    const auto found = std::ranges::find(comparison.figures, code, &Figure::code);
    along.push_back(found != comparison.figures.end() && found->after ? &*found : nullptr);
  }
  return along;
}

std::string number_cell(const Figure* figure, const Texts& texts) {
  if (figure == nullptr) return element("td", "", "-");
  return element("td", "",
                 markup_escaped(amount_of(*figure, figure->after->value, texts).text) + (figure->is_real ? "*" : "") +
                     element("small", "", markup_escaped(interval_of(*figure, *figure->after, amount_of, texts))));
}

std::string figure_card(const Study& study, const Figure& figure, const Texts& texts) {
  const Sweep& sweep = *study.sweep;
  Plot plot{sweep.first, sweep.setting.value_in(study.plan.rules), figure.is_share()};
  std::string headings = element("th", R"(scope="col")", markup_escaped(sweep.setting.name));
  std::vector<std::string> rows(study.plan.variants.size());
  bool changes = false;
  for (const Trial& trial : study.trials) {
    headings += element("th", R"(scope="col")", markup_escaped(lineup_name(study, trial.lineup, texts).text));
    Plot::Series& series = plot.series.emplace_back();
    for (const Figure* point : along_sweep(trial, figure.code)) {
      rows[series.size()] += number_cell(point, texts);
      series.push_back(point == nullptr ? std::nullopt : point->after);
      changes = changes || (point != nullptr && point->is_real);
    }
  }
  std::string body;
  for (std::size_t variant = 0; variant < rows.size(); ++variant)
    body += element("tr", "", element("th", R"(scope="row")", std::to_string(sweep.value(variant))) + rows[variant]);

  MessageId finding = changes ? "sweep.page.changes"_msg : "sweep.page.no-change"_msg;
  if (study.depends_on_style(figure.code)) finding = "sweep.page.by-style"_msg;
  const std::string name = markup_escaped(figure_name(figure, texts));
  const std::string numbers =
      element("table", "", element("thead", "", element("tr", "", headings)) + element("tbody", "", body));
  return element(
      "section", "",
      element("h2", "", name) +
          element("p", changes ? R"(class="finding real")" : R"(class="finding")", markup_escaped(texts.say(finding))) +
          plot.svg(name) + element("p", R"(class="axis")", markup_escaped(sweep.setting.name)) +
          element("details", "",
                  element("summary", "", markup_escaped(texts.say("sweep.page.numbers"_msg))) + numbers));
}

// The largest real change, as a part of the figure itself, so that what the setting does comes first.
double largest_change(const Study& study, const Figure& figure) {
  double largest = 0;
  for (const Figure* point : along_sweep(study.trials.front(), figure.code)) {
    if (point == nullptr || !point->is_real) continue;
    largest =
        std::max(largest, std::abs(point->difference->value) / std::max(point->before->value, point->after->value));
  }
  return largest;
}

}  // namespace

std::string sweep_page(const Study& study, const Texts& texts) {
  std::vector<Figure> figures = study.comparisons().front().figures;
  std::ranges::stable_sort(figures, std::greater(),
                           [&study](const Figure& figure) { return largest_change(study, figure); });
  std::string cards;
  for (const Figure& figure : figures) cards += figure_card(study, figure, texts) + "\n";
  const Sweep& sweep = *study.sweep;
  const Args range{{"setting", texts.literal(sweep.setting.name)}, {"first", sweep.first}, {"last", sweep.last}};
  const std::string title = texts.say("sweep.page.title"_msg, range);
  const std::string summary = each_as_paragraph(study_heading(study, texts)) +
                              each_as_paragraph(use_sentences(study, texts)) +
                              each_as_paragraph(rare_use_warnings(study, texts), R"(class="warning")") +
                              each_as_paragraph(style_sentences(study, texts));
  const std::string plots = element("div", R"(class="summary")", summary) +
                            element("ul", R"(class="legend")", legend_of(study, texts)) +
                            element("div", R"(class="plots")", cards);
  const std::string notes = element("p", "", markup_escaped(texts.say("sweep.page.key"_msg))) +
                            element("p", "", markup_escaped(texts.say("simulate.notes"_msg)));
  const std::string css = std::string(content_of(cli_files(), "web/shared/colours.css"))
                              .append(content_of(cli_files(), "cli/commands/design/sweep.css"));
  return html_page(title, css,
                   element("header", R"(class="banner")", element("h1", "", markup_escaped(title))) +
                       element("main", "", plots) + element("footer", "", notes),
                   texts);
}

}  // namespace qalaa
