#include "cli/commands/design/plot.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace qalaa {
namespace {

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

  std::string axes() const {
    std::string svg;
    for (int level = lowest_; level <= highest_; level += step_) {
      svg += fmt::format(
          R"(<path class="grid" d="M{0} {2:.1f}H{1}"/><text class="level" x="{3}" y="{2:.1f}">{4}{5}</text>)",
          plot_left, plot_right, y_of(level), plot_left - 8, level / 10.0, plot_.is_share ? "%" : "");
    }
    const int every = round_step(count_ / 10.0);
    for (int index = 0; index < count_; ++index) {
      const int value = plot_.first + index;
      if (value == plot_.marked)
        svg += fmt::format(R"(<path class="marked" d="M{:.1f} {}V{}"/>)", x_of(index), plot_top, plot_bottom);
      if (value % every == 0)
        svg += fmt::format(R"(<text x="{:.1f}" y="{}">{}</text>)", x_of(index), plot_bottom + 18, value);
    }
    return svg;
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

 private:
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

}  // namespace

std::string Plot::svg(const std::string& title) const {
  const Drawing drawing(*this);
  std::string inside = drawing.axes();
  // The first is drawn on top.
  for (std::size_t index = series.size(); index-- > 0;)
    inside += fmt::format(R"(<g class="series-{}">{}</g>)", index, drawing.series(series[index]));
  return fmt::format(R"(<svg class="plot" role="img" viewBox="0 0 340 210"><title>{}</title>{}</svg>)", title, inside);
}

}  // namespace qalaa
