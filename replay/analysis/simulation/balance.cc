#include "replay/analysis/simulation/balance.h"

#include <algorithm>

namespace qalaa {
namespace {

// The first place in the lineup that has the same bot as this one.
std::size_t first_like(const std::vector<std::string>& names, std::size_t place) {
  return static_cast<std::size_t>(std::ranges::find(names, names[place]) - names.begin());
}

// Our own bots in their usual order, and then programs: "wins_exec", "wins_exec_2".
std::vector<Figure> figures_by_bot(const Lineup& lineup, int players) {
  const std::vector<std::string> names = lineup.names(players);
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < names.size(); ++place) {
    if (first_like(names, place) == place) places.push_back(place);
  }
  if (places.size() == 1) return {};
  std::ranges::sort(places, {}, [&lineup](std::size_t place) {
    const Contestant& contestant = lineup.bots.values[place];
    return std::tuple(contestant.outside != nullptr, contestant.bot, place);
  });
  std::vector<Figure> figures;
  int programs = 0;
  for (const std::size_t place : places) {
    std::string code = names[place];
    if (lineup.bots.values[place].outside) code = ++programs == 1 ? "exec" : "exec_" + std::to_string(programs);
    figures.push_back({nth(Measure::WinsEntrant1, place), "wins_" + code, names[place]});
  }
  return figures;
}

}  // namespace

std::vector<Figure> figures_for(const Lineup& lineup, int players, bool teams) {
  std::vector<Figure> figures;
  const auto add_run = [&figures](Measure first, Measure last) {
    for (Measure measure = first; measure <= last; measure = nth(measure, 1))
      figures.push_back({measure, std::string(code_of(measure))});
  };
  add_run(Measure::WinsSeat1, nth(Measure::WinsSeat1, static_cast<std::size_t>(players - 1)));
  std::ranges::move(figures_by_bot(lineup, players), std::back_inserter(figures));
  add_run(teams ? Measure::WinsTeam1 : Measure::SharedWins, Measure::WinsWithoutBase);
  return figures;
}

Balance::Balance(const Lineup& lineup, const Rules& before, const std::optional<Rules>& after) {
  const std::vector<std::string> names = lineup.names(all_colours.size());
  for (std::size_t place = 0; place < names.size(); ++place)
    pool_of_.values[place] = all_colours[first_like(names, place)];
  for (const RuleDifference& change : differences_between(before, after.value_or(before))) uses_.push_back({change});
}

Observations Balance::pooled(Observations seen) const {
  for (std::size_t place = 0; place < all_colours.size(); ++place) {
    const Observation wins = std::exchange(seen[nth(Measure::WinsEntrant1, place)], {});
    seen[nth(Measure::WinsEntrant1, static_cast<std::size_t>(pool_of_.values[place]))] += wins;
  }
  return seen;
}

void Balance::add(const Observations& before, const Observations& after) {
  const Observations first = pooled(before);
  const Observations second = pooled(after);
  for (std::size_t index = 0; index < measure_count; ++index) {
    Sums& sums = sums_.values[index];
    sums.before.add(first.values[index]);
    if (second.values[index].whole == 0) continue;
    sums.after.add(second.values[index]);
    sums.paired.add(first.values[index], second.values[index]);
  }
}

void Balance::count_uses(const Match& before, const Match& after) {
  for (RuleUse& use : uses_) {
    ++use.of;
    if (!before.stands_under(use.change.only_this) || !after.stands_under(use.change.all_but_this)) ++use.deals;
  }
}

void Balance::add(const Balance& more) {
  for (std::size_t index = 0; index < measure_count; ++index) {
    sums_.values[index].before.add(more.sums_.values[index].before);
    sums_.values[index].after.add(more.sums_.values[index].after);
    sums_.values[index].paired.add(more.sums_.values[index].paired);
  }
  for (std::size_t index = 0; index < uses_.size(); ++index) {
    uses_[index].deals += more.uses_[index].deals;
    uses_[index].of += more.uses_[index].of;
  }
}

Contrast Balance::comparison(std::vector<Figure> figures, std::size_t comparisons) const {
  const double threshold = threshold_for(figures.size() * comparisons);
  for (Figure& figure : figures) {
    const Sums& sums = sums_[figure.measure];
    figure.before = figure.is_share() ? sums.before.as_share() : sums.before.as_mean();
    figure.after = figure.is_share() ? sums.after.as_share() : sums.after.as_mean();
    // Few games can give the spread of scores an interval that reaches below nothing.
    for (std::optional<Estimate>* side : {&figure.before, &figure.after}) {
      if (*side) (*side)->low = std::max(0.0, (*side)->low);
    }
    if (const std::optional<Difference> difference = paired_difference(sums.before, sums.after, sums.paired)) {
      figure.difference = difference->estimate;
      figure.is_real = difference->standard_errors > threshold;
    }
  }
  return {std::move(figures), uses_};
}

}  // namespace qalaa
