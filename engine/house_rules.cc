#include "engine/house_rules.h"

#include <algorithm>
#include <bit>
#include <climits>
#include <utility>

namespace qalaa {
namespace {

constexpr std::size_t row_size = all_colours.size();
constexpr std::uint32_t first_row = 0xF;

EnumSet<Action> actions_of(const MovePattern& pattern) {
  return pattern.action ? EnumSet{*pattern.action} : turn_actions;
}

bool names(const MovePattern& pattern, Who who) { return pattern.by == who || pattern.on == who; }

// The counts for which the word `who` takes in this seat, or nobody: four bits for each target, one for each `me`.
std::uint32_t taking_in(std::optional<Who> who, std::size_t seat) {
  constexpr std::uint32_t each_row = 0x11111;
  if (!who) return each_row * first_row;
  if (seat == row_size) return 0;
  switch (*who) {
    case Who::Me: return each_row << seat;
    case Who::Others: return each_row * (first_row ^ (1U << seat));
    case Who::Partner: return each_row << ((seat + 2) % row_size);
    case Who::Target: break;
  }
  return first_row << (row_size * seat);
}

// The least and the most for which a test holds.
std::pair<int, int> range_of(const CountTest& test) {
  switch (test.relation) {
    case Relation::Less: return {0, test.number - 1};
    case Relation::AtMost: return {0, test.number};
    case Relation::Equal: return {test.number, test.number};
    case Relation::AtLeast: return {test.number, INT_MAX};
    case Relation::More: break;
  }
  return {std::min(test.number, INT_MAX - 1) + 1, INT_MAX};
}

}  // namespace

bool CountTest::mentions(Who who) const { return names(counted, who) || (since && names(*since, who)); }

bool CountTest::holds_for(int count) const {
  const auto [least, most] = range_of(*this);
  return count >= least && count <= most;
}

bool HouseRule::mentions(Who who) const {
  return names(barred, who) || std::ranges::any_of(tests, [who](const CountTest& test) { return test.mentions(who); });
}

HouseRules::HouseRules(std::vector<HouseRule> rules) {
  if (rules.empty()) return;
  const auto list = std::make_shared<List>();
  list->rules = std::move(rules);
  std::size_t rows = 0;
  for (const HouseRule& rule : list->rules) {
    for (const CountTest& test : rule.tests) {
      const auto [low, high] = range_of(test);
      rows +=
          list->counters.emplace_back(Counter{&test, rows, test.mentions(Who::Target) ? row_size + 1 : 1, low, high})
              .rows;
      list->add_effect(test.counted, false);
      if (test.since) list->add_effect(*test.since, true);
    }
  }
  std::span<const Counter> counters = list->counters;
  for (std::uint8_t index = 0; const HouseRule& rule : list->rules) {
    Bar bar{index++, {}, counters.first(rule.tests.size())};
    counters = counters.subspan(rule.tests.size());
    for (std::size_t on = 0; on <= row_size; ++on) bar.movers[on] = taking_in(rule.barred.on, on) >> (row_size * on);
    if (rule.form == HouseRule::Form::Bar) list->bars[static_cast<std::size_t>(*rule.barred.action)].push_back(bar);
  }
  list_ = list;
}

// On the last counter.
void HouseRules::List::add_effect(const MovePattern& pattern, bool resets) {
  Effect effect{counters.back().first_row, resets};
  for (std::size_t by = 0; by < row_size; ++by)
    effect.by[by] = taking_in(pattern.by, by) & (counters.back().rows == 1 ? first_row : ~0U);
  for (std::size_t on = 0; on <= row_size; ++on) effect.on[on] = taking_in(pattern.on, on);
  for (const Action action : actions_of(pattern)) effects[static_cast<std::size_t>(action)].push_back(effect);
}

HouseRules HouseRules::with(HouseRule rule) const {
  std::vector<HouseRule> rules(all().begin(), all().end());
  rules.push_back(std::move(rule));
  return HouseRules(std::move(rules));
}

HouseRules HouseRules::without(std::size_t index) const {
  std::vector<HouseRule> rules(all().begin(), all().end());
  rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(index));
  return HouseRules(std::move(rules));
}

[[gnu::noinline]] void MoveCounts::start(const HouseRules& rules, const Seating& seating) {
  const std::vector<Counter>& counters = rules.list_->counters;
  if (!counters.empty()) rows_.resize(counters.back().first_row + counters.back().rows);
  for (std::uint8_t seat = 0; seat < row_size; ++seat) seats_[seating[seat]] = seat;
}

[[gnu::noinline]] void MoveCounts::count(std::span<const HouseRules::Effect> effects, CountedMove move) {
  // A row is changed as one number, in which no count comes near its neighbour.
  static constexpr auto ones = [] {
    std::array<std::uint64_t, first_row + 1> rows{};
    for (std::uint32_t bits = 0; bits < rows.size(); ++bits) {
      Row row{};
      for (std::size_t seat = 0; seat < row_size; ++seat) row[seat] = (bits >> seat) & 1U;
      rows[bits] = std::bit_cast<std::uint64_t>(row);
    }
    return rows;
  }();
  for (const HouseRules::Effect& effect : effects) {
    for (std::uint32_t bits = effect.by[seats_[move.by]] & effect.on[seat_of(move.on)]; bits != 0;) {
      const std::size_t target = static_cast<std::size_t>(std::countr_zero(bits)) / row_size;
      Row& row = rows_[effect.first_row + target];
      const auto counts = std::bit_cast<std::uint64_t>(row);
      const std::uint64_t places = ones[(bits >> (row_size * target)) & first_row];
      row = std::bit_cast<Row>(effect.resets ? counts & ~(places * UINT16_MAX) : counts + places);
      bits &= ~(first_row << (row_size * target));
    }
  }
}

int MoveCounts::value(const Counter& counter, Colour me, std::optional<Colour> target) const {
  return rows_[counter.first_row + (counter.rows == 1 ? 0 : seat_of(target))][seats_[me]];
}

bool MoveCounts::all_hold(std::span<const Counter> counters, Colour me, std::optional<Colour> target) const {
  bool holds = true;
  for (const Counter& counter : counters) {
    const int count = value(counter, me, target);
    holds = holds && count >= counter.least && count <= counter.most;
  }
  return holds;
}

[[gnu::noinline]] std::optional<std::uint8_t> MoveCounts::first_bar(std::span<const HouseRules::Bar> bars,
                                                                    CountedMove move) const {
  for (const HouseRules::Bar& bar : bars) {
    if (((bar.movers[seat_of(move.on)] >> seats_[move.by]) & 1U) != 0 && all_hold(bar.counters, move.by, move.on))
      return bar.rule;
  }
  return std::nullopt;
}

[[gnu::noinline]] int MoveCounts::added(const HouseRules::List& list, Colour player) const {
  int points = 0;
  std::span<const Counter> counters = list.counters;
  for (const HouseRule& rule : list.rules) {
    if (rule.form == HouseRule::Form::AddPer) points += rule.points * value(counters.front(), player, {});
    if (rule.form == HouseRule::Form::AddIf && all_hold(counters.first(rule.tests.size()), player, {}))
      points += rule.points;
    counters = counters.subspan(rule.tests.size());
  }
  return points;
}

MoveCounts MoveCounts::capped(const HouseRules& rules) const {
  MoveCounts cut = *this;
  for (std::size_t index = 0; const HouseRule& rule : rules.all()) {
    for (const CountTest& test : rule.tests) {
      const Counter& counter = rules.list_->counters[index++];
      if (rule.form == HouseRule::Form::AddPer) continue;
      for (Row& row : std::span(cut.rows_).subspan(counter.first_row, counter.rows)) {
        for (std::uint16_t& count : row) count = static_cast<std::uint16_t>(std::min(count - 1, test.number) + 1);
      }
    }
  }
  return cut;
}

std::vector<int> MoveCounts::of_rule(const HouseRules& rules, std::size_t rule, Colour me,
                                     std::optional<Colour> target) const {
  std::vector<int> counts;
  for (const CountTest& test : rules.all()[rule].tests)
    counts.push_back(value(*std::ranges::find(rules.list_->counters, &test, &Counter::test), me, target));
  return counts;
}

}  // namespace qalaa
