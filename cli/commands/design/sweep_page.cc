#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "cli/commands/design/study_report.h"
#include "cli/render/cli_files.h"
#include "replay/analysis/simulation/estimate.h"
#include "replay/analysis/simulation/figure_words.h"
#include "replay/views/html.h"
#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

// Lines with their intervals, over the whole numbers from `first` on.
struct Plot {
  using Series = std::vector<std::optional<Estimate>>;

  int first = 0;
  int marked = 0;                // An upright line stands here, if it is in range.
  bool is_share = false;         // Shown in per cent.
  std::vector<Series> series{};  // All of one length. The nth has the CSS class "series-n".
};

// The drawing area, within a picture of 340 by 210.
constexpr double plot_left = 46;
constexpr double plot_right = 326;
constexpr double plot_top = 10;
constexpr double plot_bottom = 184;

// The least of 1, 2, 5, 10, 20 and so on that is at least `rough`.
int round_step(double rough) {
  for (int power = 1;; power *= 10) {
    for (const int step : {power, 2 * power, 5 * power}) {
      if (step >= rough) return step;
    }
  }
}

class Drawing {
 public:
  explicit Drawing(const Plot& plot) : plot_(plot), count_(static_cast<int>(plot.series.front().size())) {
    double low = std::numeric_limits<double>::max();
    double high = 0;
    for (const Plot::Series& series : plot.series) {
      for (const std::optional<Estimate>& point : series) {
        if (!point) continue;
        low = std::min(low, tenths(point->low));
        high = std::max(high, tenths(point->high));
      }
    }
    low = std::clamp(low, 0.0, high);
    step_ = round_step((high - low) / 4);
    lowest_ = static_cast<int>(std::floor(low / step_)) * step_;
    highest_ = std::max(lowest_ + step_, static_cast<int>(std::ceil(high / step_)) * step_);
  }

  // `title` is markup already.
  std::string svg(const std::string& title) const {
    std::string inside = axes();
    // The first is drawn on top.
    for (std::size_t index = plot_.series.size(); index-- > 0;)
      inside += fmt::format(R"(<g class="series-{}">{}</g>)", index, series(plot_.series[index]));
    return fmt::format(R"(<svg class="plot" role="img" viewBox="0 0 340 210"><title>{}</title>{}</svg>)", title,
                       inside);
  }

 private:
  std::string axes() const {
    std::string markup;
    for (int level = lowest_; level <= highest_; level += step_) {
      markup += fmt::format(
          R"(<path class="grid" d="M{0} {2:.1f}H{1}"/><text class="level" x="{3}" y="{2:.1f}">{4}{5}</text>)",
          plot_left, plot_right, y_of(level), plot_left - 8, level / 10.0, plot_.is_share ? "%" : "");
    }
    const int every = round_step(count_ / 10.0);
    for (int index = 0; index < count_; ++index) {
      const int value = plot_.first + index;
      if (value == plot_.marked)
        markup += fmt::format(R"(<path class="marked" d="M{:.1f} {}V{}"/>)", x_of(index), plot_top, plot_bottom);
      if (value % every == 0)
        markup += fmt::format(R"(<text x="{:.1f}" y="{}">{}</text>)", x_of(index), plot_bottom + 18, value);
    }
    return markup;
  }

  // A value with no figure breaks the line.
  std::string series(const Plot::Series& points) const {
    std::string bands;
    std::string line;
    std::string marks;
    for (int index = 0; index < count_; ++index) {
      const std::optional<Estimate>& point = points[static_cast<std::size_t>(index)];
      if (!point) continue;
      const std::optional<Estimate> last = index > 0 ? points[static_cast<std::size_t>(index - 1)] : std::nullopt;
      line += (last ? "L" : "M") + at(index, point->value);
      marks += fmt::format("M{}h0", at(index, point->value));
      bands += fmt::format("M{}L{}", at(index, point->low), at(index, point->high));
      if (last) bands += fmt::format("L{}L{}Z", at(index - 1, last->high), at(index - 1, last->low));
    }
    return fmt::format(R"(<path class="band" d="{}"/><path class="line" d="{}"/><path class="marks" d="{}"/>)", bands,
                       line, count_ <= 30 ? marks : "");
  }

  // Levels are counted in tenths of a point, or of one per cent.
  double tenths(double value) const { return value * (plot_.is_share ? 1000 : 10); }
  double x_of(int index) const { return plot_left + ((plot_right - plot_left) * (index + 0.5) / count_); }
  double y_of(double level) const {
    return plot_bottom - ((plot_bottom - plot_top) * std::max(0.0, level - lowest_) / (highest_ - lowest_));
  }
  std::string at(int index, double value) const {
    return fmt::format("{:.1f} {:.1f}", x_of(index), y_of(tenths(value)));
  }

  const Plot& plot_;
  int count_;
  int step_ = 1;
  int lowest_ = 0;
  int highest_ = 1;
};

std::string each_as_paragraph(const std::vector<std::string>& lines, std::string_view attributes = "") {
  std::string markup;
  for (const std::string& line : lines) markup += text_element("p", attributes, line);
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
                     text_element("small", "", interval_of(*figure, *figure->after, amount_of, texts)));
}

std::string figure_card(const Study& study, const Figure& figure, const Texts& texts) {
  const Sweep& sweep = *study.sweep;
  Plot plot{sweep.first, sweep.setting.value_in(study.plan.rules), figure.is_share()};
  std::string headings = text_element("th", R"(scope="col")", sweep.setting.name);
  std::vector<std::string> rows(study.plan.variants.size());
  bool changes = false;
  for (const Trial& trial : study.trials) {
    headings += text_element("th", R"(scope="col")", lineup_name(study, trial.lineup, texts).text);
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
          text_element("p", changes ? R"(class="finding real")" : R"(class="finding")", texts.say(finding)) +
          Drawing(plot).svg(name) + text_element("p", R"(class="axis")", sweep.setting.name) +
          element("details", "", text_element("summary", "", texts.say("sweep.page.numbers"_msg)) + numbers));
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
                              each_as_paragraph(use_sentences(study, texts, Medium::Page)) +
                              each_as_paragraph(rare_use_warnings(study, texts), R"(class="warning")") +
                              each_as_paragraph(style_sentences(study, texts));
  const std::string plots = element("div", R"(class="summary")", summary) +
                            element("ul", R"(class="legend")", legend_of(study, texts)) +
                            element("div", R"(class="plots")", cards);
  const std::string notes =
      text_element("p", "", texts.say("sweep.page.key"_msg)) + text_element("p", "", texts.say("simulate.notes"_msg));
  const std::string css = std::string(content_of(cli_files(), "web/shared/colours.css"))
                              .append(content_of(cli_files(), "cli/commands/design/sweep.css"));
  return html_page(title, css,
                   element("header", R"(class="banner")", text_element("h1", "", title)) + element("main", "", plots) +
                       element("footer", "", notes),
                   texts);
}

}  // namespace qalaa
