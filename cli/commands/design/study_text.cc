#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cli/commands/design/study_report.h"
#include "cli/render/text_table.h"
#include "replay/analysis/simulation/figure_words.h"

namespace qalaa {
namespace {

using PrintedRow = std::vector<std::string>;

std::string bar(double share) {
  constexpr long width = 20;
  std::string text;
  for (long cell = 0; cell < width; ++cell) text += cell < std::lround(share * width) ? "█" : "·";
  return text;
}

// The value and its interval, in two cells.
void add_cells(PrintedRow& row, const Figure& figure, const std::optional<Estimate>& estimate, AmountWords wording,
               const Texts& texts) {
  row.push_back(estimate ? wording(figure, estimate->value, texts).text : "-");
  row.push_back(estimate ? interval_of(figure, *estimate, wording, texts) : "");
}

// A column of names, and then pairs of a number and what is said of it.
TextTable table_of_pairs(std::size_t pairs, const Texts& texts) {
  std::vector<Align> columns(2 + (2 * pairs), Align::Start);
  for (std::size_t pair = 0; pair < pairs; ++pair) columns[1 + (2 * pair)] = Align::End;
  return TextTable(texts.language(), columns);
}

// The change in each style, for the figures on which they disagree.
std::string styles_table(const Study& study, const Texts& texts) {
  TextTable table = table_of_pairs(study.trials.size(), texts);
  PrintedRow heading{texts.say("simulate.change"_msg)};
  for (const Trial& trial : study.trials)
    heading.insert(heading.end(), {lineup_name(study, trial.lineup, texts).text, ""});
  table.add(heading);
  bool any = false;
  for (const Figure& figure : study.comparisons().front().figures) {
    if (!study.depends_on_style(0, figure.code)) continue;
    any = true;
    PrintedRow row{figure_name(figure, texts)};
    for (const Figure* styled : study.across_trials(0, figure.code)) {
      row.push_back(styled == nullptr ? "-" : signed_amount_of(figure, styled->difference->value, texts).text);
      row.push_back(styled != nullptr && styled->is_real ? texts.say("simulate.real"_msg) : "");
    }
    table.add(row);
  }
  return any ? table.render() + "\n" : "";
}

// One figure at some values, and the widest margin of any of them.
PrintedRow sweep_row(std::span<const Contrast> points, std::size_t index, const Texts& texts) {
  const Figure& first = points.front().figures[index];
  PrintedRow row{figure_name(first, texts)};
  std::optional<double> margin;
  for (const Contrast& point : points) {
    const Figure& figure = point.figures[index];
    const std::optional<Estimate>& at = figure.after;
    row.push_back((at ? amount_of(figure, at->value, texts).text : "-") + (figure.is_real ? "*" : " "));
    if (at) margin = std::max({margin.value_or(0), at->high - at->value, at->value - at->low});
  }
  row.push_back(margin ? amount_of(first, *margin, texts).text : "-");
  return row;
}

std::string sweep_tables(const Study& study, const Texts& texts) {
  constexpr std::size_t most_columns = 9;
  const std::span<const Contrast> all = study.comparisons();
  std::string text;
  for (std::size_t first = 0; first < all.size(); first += most_columns) {
    const std::span<const Contrast> points = all.subspan(first, std::min(most_columns, all.size() - first));
    TextTable table(texts.language(), {Align::Start, Align::End});
    PrintedRow heading{texts.literal(study.sweep->setting.name).text};
    for (std::size_t point = 0; point < points.size(); ++point)
      heading.push_back(fmt::format("{} ", study.sweep->value(first + point)));
    heading.emplace_back("±");
    table.add(heading);
    for (std::size_t index = 0; index < all.front().figures.size(); ++index) table.add(sweep_row(points, index, texts));
    text += table.render() + "\n";
  }
  return text;
}

std::string paragraphs(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text += paragraph(line);
  return text.empty() ? text : text + "\n";
}

std::string real_changes(const Study& study, const Texts& texts) {
  const std::vector<Figure>& figures = study.comparisons().front().figures;
  const auto real = std::ranges::count_if(figures, &Figure::is_real);
  return real == 0 ? texts.say("simulate.none-real"_msg)
                   : texts.say("simulate.some-real"_msg, {{"real", real}, {"all", figures.size()}});
}

}  // namespace

std::string figures_table(std::span<const Figure> figures, std::span<const MessageId> sides, const Texts& texts) {
  const bool compares = !sides.empty();
  TextTable table = table_of_pairs(compares ? 3 : 1, texts);
  if (compares) table.add({"", texts.say(sides[0]), "", texts.say(sides[1]), "", texts.say("simulate.change"_msg)});
  for (const Figure& figure : figures) {
    PrintedRow row{figure_name(figure, texts)};
    add_cells(row, figure, figure.before, amount_of, texts);
    if (compares) {
      add_cells(row, figure, figure.after, amount_of, texts);
      add_cells(row, figure, figure.difference, signed_amount_of, texts);
      if (figure.is_real) row.push_back(texts.say("simulate.real"_msg));
    } else if (figure.is_share() && figure.before) {
      row.push_back(bar(figure.before->value));
    }
    table.add(row);
  }
  return table.render() + "\n";
}

std::string study_text(const Study& study, const Texts& texts, const Style& style) {
  const bool compares = !study.plan.variants.empty();
  std::vector<std::string> remarks = use_sentences(study, texts, Medium::Terminal);
  if (compares && !study.sweep) remarks.insert(remarks.begin(), real_changes(study, texts));
  for (const std::string& warning : rare_use_warnings(study, texts))
    remarks.push_back(style(Tone::Warning, texts.say("simulate.warning"_msg, {{"text", Phrase{warning}}})));

  constexpr std::array sides{"simulate.before"_msg, "simulate.after"_msg};
  std::string text = fmt::format("{}\n\n", fmt::join(study_heading(study, texts), "\n"));
  text += study.sweep
              ? sweep_tables(study, texts)
              : figures_table(study.comparisons().front().figures, std::span(sides).first(compares ? 2 : 0), texts);
  text += paragraphs(remarks) + paragraphs(style_sentences(study, texts));
  if (compares && !study.sweep) text += styles_table(study, texts);
  const std::string notes =
      sentences({texts.say(study.sweep ? "sweep.notes"_msg : "simulate.intervals"_msg), texts.say("simulate.notes"_msg),
                 compares && !study.sweep ? texts.say("simulate.compare-notes"_msg) : ""});
  return text + paragraph(notes);
}

}  // namespace qalaa
