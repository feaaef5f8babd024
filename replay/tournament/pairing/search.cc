#include "replay/tournament/pairing/search.h"

#include <algorithm>
#include <bit>

namespace qalaa {

PlanCost& PlanCost::operator+=(const PlanCost& other) {
  repeats += other.repeats;
  spread += other.spread;
  clubmates += other.clubmates;
  small_tables += other.small_tables;
  return *this;
}

SwapSearch::SwapSearch(const Field& field, std::vector<RoundDraw> plan, std::vector<std::int64_t> levels, Random random)
    : field_(field),
      plan_(std::move(plan)),
      levels_(std::move(levels)),
      random_(random),
      players_(field.entrants.size()),
      meetings_(players_ * players_),
      times_at_small_(players_) {
  for (const RoundDraw& draw : field.history) {
    for (const Group& group : draw.tables) seat_group(group, false);
  }
  cost_ = {};
  for (const RoundDraw& draw : plan_) {
    for (const Group& group : draw.tables) seat_group(group, true);
  }
  seats_in_round_ = seats_.size() / plan_.size();
}

void SwapSearch::seat_group(const Group& group, bool is_planned) {
  for (std::size_t seat = 0; seat < group.size(); ++seat) {
    const std::size_t player = group[seat];
    if (group.size() < field_.table_size) cost_.small_tables += times_at_small_[player]++;
    for (const std::size_t other : std::span(group).first(seat)) {
      cost_ += pair_cost(player, other);
      meetings_[(other * players_) + player] = ++meetings_[(player * players_) + other];
    }
  }
  if (!is_planned) return;
  const auto first = static_cast<std::uint32_t>(seats_.size());
  seats_.insert(seats_.end(), group.begin(), group.end());
  tables_.resize(seats_.size(), {first, static_cast<std::uint32_t>(seats_.size())});
}

// Of their meeting once more.
PlanCost SwapSearch::pair_cost(std::size_t one, std::size_t other) const {
  const std::size_t club = field_.entrants[one].club;
  const std::int64_t gap = levels_.empty() ? 0 : levels_[one] - levels_[other];
  return {meetings_[(one * players_) + other], gap * gap, club != 0 && club == field_.entrants[other].club ? 1 : 0};
}

SwapSearch::Exchange SwapSearch::any_exchange() {
  // Where tables are in the order of their levels, most good exchanges are between neighbours.
  constexpr std::size_t neighbourhood = 24;
  const std::size_t one = random_.below(seats_.size());
  const bool near = !levels_.empty() && seats_in_round_ > neighbourhood && random_.below(4) != 0;
  const std::size_t round_start = one - (one % seats_in_round_);
  const std::size_t ahead = random_.below(near ? neighbourhood : seats_in_round_);
  return {static_cast<std::uint32_t>(one), static_cast<std::uint32_t>(round_start + ((one + ahead) % seats_in_round_))};
}

void SwapSearch::add_replacement(std::uint32_t seat, std::size_t newcomer, PlanCost& cost) const {
  const std::size_t leaver = seats_[seat];
  const Span table = tables_[seat];
  for (std::uint32_t beside = table.first; beside < table.end; ++beside) {
    if (beside == seat) continue;
    const PlanCost gained = pair_cost(newcomer, seats_[beside]);
    const PlanCost lost = pair_cost(leaver, seats_[beside]);
    cost += {gained.repeats - (lost.repeats - 1), gained.spread - lost.spread, gained.clubmates - lost.clubmates};
  }
}

PlanCost SwapSearch::cost_of(Exchange exchange) const {
  PlanCost cost;
  add_replacement(exchange.one, seats_[exchange.other], cost);
  add_replacement(exchange.other, seats_[exchange.one], cost);
  const auto size = [this](std::uint32_t seat) { return tables_[seat].end - tables_[seat].first; };
  if (size(exchange.one) > size(exchange.other)) std::swap(exchange.one, exchange.other);
  if (size(exchange.one) < size(exchange.other))
    cost.small_tables = times_at_small_[seats_[exchange.other]] - (times_at_small_[seats_[exchange.one]] - 1);
  return cost;
}

void SwapSearch::count_seat(std::uint32_t seat, int change) {
  const std::size_t player = seats_[seat];
  const Span table = tables_[seat];
  if (table.end - table.first < field_.table_size) times_at_small_[player] += change;
  for (std::uint32_t beside = table.first; beside < table.end; ++beside) {
    if (beside == seat) continue;
    std::uint8_t& count = meetings_[(player * players_) + seats_[beside]];
    count = static_cast<std::uint8_t>(count + change);
    meetings_[(seats_[beside] * players_) + player] = count;
  }
}

void SwapSearch::make(Exchange exchange) {
  count_seat(exchange.one, -1);
  count_seat(exchange.other, -1);
  std::swap(seats_[exchange.one], seats_[exchange.other]);
  count_seat(exchange.one, 1);
  count_seat(exchange.other, 1);
}

void SwapSearch::descend(std::size_t steps) {
  for (; steps > 0 && has_choice() && cost_ != PlanCost{}; --steps) {
    const Exchange exchange = any_exchange();
    if (tables_[exchange.one].first == tables_[exchange.other].first) continue;
    const PlanCost change = cost_of(exchange);
    if (change > PlanCost{}) continue;
    make(exchange);
    cost_ += change;
  }
}

void SwapSearch::anneal(std::size_t steps, const Weights& weights, const PlanCost& enough) {
  constexpr std::int64_t halving = 256;
  PlanCost best = cost_;
  std::vector<Exchange> since_best;
  for (std::size_t step = 0; step < steps && has_choice() && best > enough; ++step) {
    const Exchange exchange = any_exchange();
    if (tables_[exchange.one].first == tables_[exchange.other].first) continue;
    const PlanCost change = cost_of(exchange);
    const std::int64_t harm = (change.repeats * weights.repeat) + (change.clubmates * weights.clubmate) +
                              (weights.spread_unit == 0 ? 0 : change.spread * halving / weights.spread_unit);
    if (harm > 0) {
      // Leading zeros stand in for a logarithm. By the last step, all harm counts double.
      const std::uint64_t bits = random_.next();
      const std::int64_t luck = (std::countl_zero(bits) * halving) + static_cast<std::int64_t>(bits % halving);
      if (harm * static_cast<std::int64_t>(steps + step) > luck * static_cast<std::int64_t>(steps)) continue;
    }
    make(exchange);
    cost_ += change;
    since_best.push_back(exchange);
    if (cost_ >= best) continue;
    best = cost_;
    since_best.clear();
  }
  for (; !since_best.empty(); since_best.pop_back()) make(since_best.back());
  cost_ = best;
}

std::vector<RoundDraw> SwapSearch::plan() const {
  std::vector<RoundDraw> rounds = plan_;
  auto seat = seats_.begin();
  for (RoundDraw& draw : rounds) {
    for (Group& group : draw.tables) {
      for (std::size_t& player : group) player = *seat++;
    }
  }
  return rounds;
}

}  // namespace qalaa
