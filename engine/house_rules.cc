#include "engine/house_rules.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace qalaa {
namespace {

constexpr std::size_t row_of_no_target = all_colours.size();

EnumSet<Action> actions_of(const MovePattern& pattern) {
  return pattern.action ? EnumSet{*pattern.action} : turn_actions;
}

bool names(const MovePattern& pattern, Who who) { return pattern.by == who || pattern.on == who; }

}  // namespace

bool CountTest::mentions(Who who) const { return names(counted, who) || (since && names(*since, who)); }

bool CountTest::holds_for(int count) const {
  switch (relation) {
    case Relation::Less: return count < number;
    case Relation::AtMost: return count <= number;
    case Relation::Equal: return count == number;
    case Relation::AtLeast: return count >= number;
    case Relation::More: break;
  }
  return count > number;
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
    if (rule.form == HouseRule::Form::Bar) list->barred = list->barred | actions_of(rule.barred);
    for (const CountTest& test : rule.tests) {
      const Counter counter{&test, actions_of(test.counted), test.since ? actions_of(*test.since) : EnumSet<Action>{},
                            rows, test.mentions(Who::Target) ? row_of_no_target + 1 : 1};
      list->counters.push_back(counter);
      list->counted = list->counted | counter.counted | counter.since;
      rows += counter.rows;
    }
  }
  list_ = list;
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
  for (std::size_t seat = 0; seat < seating.size(); ++seat) partners_[seating[seat]] = seating[(seat + 2) % 4];
}

// The players for whom, as `me`, the word `who` takes in this player.
ColourSet MoveCounts::fitting(std::optional<Who> who, std::optional<Colour> player,
                              std::optional<Colour> target) const {
  if (!who) return everybody;
  if (!player) return {};
  switch (*who) {
    case Who::Me: return {*player};
    case Who::Others: return everybody - ColourSet{*player};
    case Who::Partner: return {partners_[*player]};
    case Who::Target: break;
  }
  return player == target ? everybody : ColourSet{};
}

// A bit stands for one count of a test: four bits a target, and among those one for each `me`.
[[gnu::noinline, gnu::flatten]] void MoveCounts::count(const HouseRules::List& list, CountedMove move) {
  constexpr std::uint32_t first_row = 0xF;
  constexpr std::uint32_t each_row = 0x11111;
  const auto taking_in = [this](std::optional<Who> who, std::optional<Colour> player) {
    if (who != Who::Target) return each_row * fitting(who, player, {}).bits();
    return player ? first_row << (4 * static_cast<unsigned>(*player)) : 0;
  };
  for (const Counter& counter : list.counters) {
    const auto for_each_count = [&](const MovePattern& pattern, auto change) {
      std::uint32_t bits = taking_in(pattern.by, move.by) & taking_in(pattern.on, move.on);
      for (bits &= counter.rows == 1 ? first_row : ~0U; bits != 0; bits &= bits - 1) {
        const auto bit = static_cast<std::size_t>(std::countr_zero(bits));
        change(rows_[counter.first_row + (bit / 4)].values[bit % 4]);
      }
    };
    if (counter.counted.contains(move.action))
      for_each_count(counter.test->counted, [](std::uint16_t& count) { ++count; });
    if (counter.since.contains(move.action))
      for_each_count(*counter.test->since, [](std::uint16_t& count) { count = 0; });
  }
}

int MoveCounts::value(const Counter& counter, Colour me, std::optional<Colour> target) const {
  const std::size_t row = target ? static_cast<std::size_t>(*target) : row_of_no_target;
  return rows_[counter.first_row + (counter.rows == 1 ? 0 : row)][me];
}

bool MoveCounts::all_hold(std::span<const Counter> counters, Colour me, std::optional<Colour> target) const {
  // NOLINTNEXTLINE(readability-use-anyofallof): its unrolled search costs more than a rule's one or two tests.
  for (const Counter& counter : counters) {
    if (!counter.test->holds_for(value(counter, me, target))) return false;
  }
  return true;
}

[[gnu::noinline, gnu::flatten]] std::optional<std::uint8_t> MoveCounts::first_bar(const HouseRules::List& list,
                                                                                  CountedMove move) const {
  std::span<const Counter> counters = list.counters;
  for (std::uint8_t index = 0; const HouseRule& rule : list.rules) {
    if (rule.barred.action == move.action && fitting(rule.barred.on, move.on, move.on).contains(move.by) &&
        all_hold(counters.first(rule.tests.size()), move.by, move.on))
      return index;
    counters = counters.subspan(rule.tests.size());
    ++index;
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
      for (ByColour<std::uint16_t>& row : std::span(cut.rows_).subspan(counter.first_row, counter.rows)) {
        for (std::uint16_t& count : row.values)
          count = static_cast<std::uint16_t>(std::min(count - 1, test.number) + 1);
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
