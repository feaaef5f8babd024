#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "engine/random.h"
#include "replay/tournament/pairing/pairing.h"

namespace qalaa {

// What is wrong with a plan, the gravest first.
struct PlanCost {
  std::int64_t repeats = 0;  // A pair's second meeting costs 1, its third 2, and so on.
  std::int64_t spread = 0;   // Of the levels at each table.
  std::int64_t clubmates = 0;
  std::int64_t small_tables = 0;  // Counted as repeats are, for each player.

  std::strong_ordering operator<=>(const PlanCost&) const = default;
  PlanCost& operator+=(const PlanCost& other);
};

// Improves a plan by exchanging two players of one round, again and again. It counts steps and never time, and uses
// whole numbers alone, so that every machine finds the same plan.
class SwapSearch {
 public:
  // What annealing takes each cost for: in 256ths, the halvings of the chance that one more of it is accepted.
  struct Weights {
    std::int64_t repeat = 0;
    std::int64_t spread_unit = 0;  // How much spread weighs as much as one halving; 0 to ignore it.
    std::int64_t clubmate = 0;
  };

  // Every round of the plan has the same sizes of table. `levels` is empty, or has one for each entrant.
  SwapSearch(const Field& field, std::vector<RoundDraw> plan, std::vector<std::int64_t> levels, Random random);

  const PlanCost& cost() const { return cost_; }
  // Makes only exchanges that do no harm.
  void descend(std::size_t steps);
  // Makes harmful ones too, ever more seldom, and ends on the best plan that it met. It stops early at `enough`.
  void anneal(std::size_t steps, const Weights& weights, const PlanCost& enough);
  std::vector<RoundDraw> plan() const;

 private:
  struct Exchange {
    std::uint32_t one = 0;  // Places in `seats_`.
    std::uint32_t other = 0;
  };
  struct Span {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
  };

  bool has_choice() const { return tables_.front().end < seats_in_round_; }
  Exchange any_exchange();
  PlanCost cost_of(Exchange exchange) const;
  void add_replacement(std::uint32_t seat, std::size_t newcomer, PlanCost& cost) const;
  void make(Exchange exchange);
  void count_seat(std::uint32_t seat, int change);
  void seat_group(const Group& group, bool is_planned);
  PlanCost pair_cost(std::size_t one, std::size_t other) const;

  const Field& field_;
  std::vector<RoundDraw> plan_;
  std::vector<std::int64_t> levels_;
  Random random_;
  std::size_t players_;
  std::vector<std::uint8_t> meetings_;  // Of each two players, in the history and the plan.
  std::vector<int> times_at_small_;
  std::vector<std::size_t> seats_;  // Round after round, and table after table.
  std::vector<Span> tables_;        // Of each seat.
  std::size_t seats_in_round_ = 0;
  PlanCost cost_;
};

}  // namespace qalaa
