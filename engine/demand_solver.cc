// Every question here wants some castles high and the others low. A castle that is wanted high gains only
// from Naqsh arms, and one that is wanted low only from hits, so each comes down to a few demands.
#include "engine/demand_solver.h"

#include <algorithm>
#include <optional>
#include <type_traits>

namespace qalaa {
namespace {

int raised(const Start& start, Colour castle, int naqsh) {
  const Points& points = start.position.rules().points;
  return start.position.castle(castle).scores(points).back() + (naqsh * points.of(Kind::NaqshArm));
}

int lowest(const Position& position, const Castle& castle, int hits) {
  int score = castle.scores(position.rules().points).front();
  if (hits == 0) return score;
  if (Castle hit = castle; hit.lose(std::nullopt, std::nullopt))
    score = std::min(score, lowest(position, hit, hits - 1));
  for (const Colour arm : all_colours) {
    if (Castle hit = castle; position.may_hit_developments() && hit.lose_development(arm))
      score = std::min(score, lowest(position, hit, hits - 1));
  }
  return score;
}

int lowered(const Start& start, Colour castle, int hits) {
  return lowest(start.position, start.position.castle(castle), hits);
}

class DemandSolver {
 public:
  DemandSolver(std::span<const Start> starts, std::int64_t budget)
      : starts_(starts),
        set_up_(starts.front().position.rules().set_up),
        seated_(starts.front().position.seated()),
        budget_(budget) {}

  Outlook solve() {
    Outlook outlook;
    for (const Colour player : seated_) {
      Prospect& prospect = outlook.players[player];
      prospect = {answer([&] { return -extreme(player, false); }), answer([&] { return extreme(player, true); }),
                  answer([&] { return can_win(player); }), answer([&] { return !can_be_beaten(player); })};
    }
    outlook.search_stopped = budget_ < 0;
    return outlook;
  }

 private:
  template <class Question>
  std::optional<std::invoke_result_t<Question>> answer(Question question) {
    unanswered_ = false;
    const auto value = question();
    return unanswered_ ? std::nullopt : std::optional(value);
  }

  bool reaches(const Start& start, const Demand& demand) {
    if (demand == Demand{}) return true;
    const std::optional<bool> reached = can_reach(start.position, start.hindsight, demand, budget_);
    unanswered_ = unanswered_ || !reached;
    return reached.value_or(false);
  }

  // The highest score; or the lowest, negated.
  int extreme(Colour player, bool high) {
    std::optional<int> best;
    for (const Start& start : starts_) {
      for (int count = 0; count <= (high ? set_up_.naqsh_arms : set_up_.safw_arms); ++count) {
        const int value = high ? raised(start, player, count) : -lowered(start, player, count);
        if (best && value <= *best) continue;
        Demand demand;
        (high ? demand.naqsh : demand.hits)[player] = static_cast<std::uint8_t>(count);
        if (reaches(start, demand)) best = value;
      }
    }
    return best.value();
  }

  // Whether `high` can end with at least `margin` more than each of `low`.
  bool can_lead(Colour high, ColourSet low, int margin) {
    for (const Start& start : starts_) {
      for (int naqsh = 0; naqsh <= set_up_.naqsh_arms; ++naqsh) {
        Demand demand;
        demand.naqsh[high] = static_cast<std::uint8_t>(naqsh);
        for (const Colour rival : low) {
          std::uint8_t& hits = demand.hits[rival];
          while (hits <= set_up_.safw_arms && lowered(start, rival, hits) + margin > raised(start, high, naqsh)) ++hits;
        }
        if (std::ranges::max(demand.hits.values) <= set_up_.safw_arms && reaches(start, demand)) return true;
      }
    }
    return false;
  }

  bool can_win(Colour player) { return can_lead(player, seated_ - ColourSet{player}, 0); }

  bool can_be_beaten(Colour player) {
    return std::ranges::any_of(seated_ - ColourSet{player}, [&](Colour rival) { return can_lead(rival, {player}, 1); });
  }

  std::span<const Start> starts_;
  SetUp set_up_;
  ColourSet seated_;
  std::int64_t budget_;
  bool unanswered_ = false;
};

}  // namespace

bool demands_suffice(const Rules& rules) {
  return rules.points.hit == 0 && rules.points.gift == 0 && rules.house_rules.empty() &&
         (rules.options - dispute_options - EnumSet{Option::TruceCannotBeRefused}).empty();
}

Outlook solve_by_demands(std::span<const Start> starts, std::int64_t budget) {
  return DemandSolver(starts, budget).solve();
}

}  // namespace qalaa
