#include <algorithm>
#include <limits>
#include <numeric>

#include "replay/tournament/pairing/pairing.h"
#include "replay/tournament/pairing/search.h"

namespace qalaa {
namespace {

// A round for the players in `order`, as like the model as their number and the byes allow.
RoundDraw draw_like(const RoundDraw& model, const Group& order, Group byes, std::span<const std::size_t> sizes) {
  std::vector<bool> waiting(std::ranges::max(order) + 1);
  for (const std::size_t player : order) waiting[player] = true;
  for (const std::size_t player : byes) waiting[player] = false;
  RoundDraw draw{model.tables, std::move(byes)};
  for (Group& group : draw.tables)
    std::erase_if(group, [&waiting](std::size_t player) { return player >= waiting.size() || !waiting[player]; });
  std::ranges::stable_sort(draw.tables, std::greater(), &Group::size);
  draw.tables.resize(sizes.size());
  for (std::size_t table = 0; table < sizes.size(); ++table) {
    Group& group = draw.tables[table];
    group.resize(std::min(group.size(), sizes[table]));
    for (const std::size_t player : group) waiting[player] = false;
  }
  auto next = order.begin();
  for (std::size_t table = 0; table < sizes.size(); ++table) {
    for (Group& group = draw.tables[table]; group.size() < sizes[table]; ++next) {
      if (waiting[*next]) group.push_back(*next);
    }
  }
  return draw;
}

// Its places go to the players in `order`; any that are left over stay empty.
std::vector<RoundDraw> design_for(const Field& field, const Group& order, std::size_t tables) {
  std::vector<RoundDraw> design = field.table_size == 4 ? known_design(tables, field.rounds) : std::vector<RoundDraw>();
  for (RoundDraw& draw : design) {
    for (Group& group : draw.tables) {
      std::erase_if(group, [&order](std::size_t place) { return place >= order.size(); });
      group = renumbered(group, order);
    }
  }
  return design;
}

void give_places(const Group& player_at, std::vector<RoundDraw>& plan) {
  for (RoundDraw& draw : plan) {
    for (Group& group : draw.tables) group = renumbered(group, player_at);
    draw.byes = renumbered(draw.byes, player_at);
    std::ranges::sort(draw.byes);
  }
}

// Before the first round, two players can exchange their seats in every round, which adds no repeated meeting.
void part_clubmates(const Field& field, std::vector<RoundDraw>& plan, Random& random) {
  std::vector<Group> opponents(field.entrants.size());
  for (const RoundDraw& draw : plan) {
    for (const Group& group : draw.tables) {
      for (const std::size_t day : group) opponents[day].insert(opponents[day].end(), group.begin(), group.end());
    }
  }
  Group player_of(field.entrants.size());
  std::iota(player_of.begin(), player_of.end(), std::size_t{0});
  const auto clubmates = [&](std::size_t day) {
    const std::size_t club = field.entrants[player_of[day]].club;
    return std::ranges::count_if(opponents[day], [&](std::size_t other) {
      return other != day && club != 0 && field.entrants[player_of[other]].club == club;
    });
  };
  const std::size_t steps = field.present.size() * std::min<std::size_t>(field.present.size() * 30, 1000) / plan.size();
  for (std::size_t step = 0; step < steps; ++step) {
    const std::size_t one = random.pick(field.present);
    const std::size_t other = random.pick(field.present);
    const auto before = clubmates(one) + clubmates(other);
    std::swap(player_of[one], player_of[other]);
    if (clubmates(one) + clubmates(other) > before) std::swap(player_of[one], player_of[other]);
  }
  give_places(player_of, plan);
}

// Where some must meet again, they do so as late as the plan allows, in case the tournament ends early.
void put_repeats_last(const Field& field, std::vector<RoundDraw>& plan) {
  constexpr std::size_t most_rounds_ordered = 16;
  if (plan.size() > most_rounds_ordered || repeats_of(field, plan) == 0) return;
  for (std::size_t next = 0; next < plan.size(); ++next) {
    const std::span so_far = std::span(plan).first(next + 1);
    for (std::size_t later = next + 1; later < plan.size(); ++later) {
      const std::size_t before = repeats_of(field, so_far);
      std::swap(plan[next], plan[later]);
      if (repeats_of(field, so_far) >= before) std::swap(plan[next], plan[later]);
    }
  }
}

// What the repeats would cost if the meetings of a new tournament fell evenly on its pairs. No plan does better.
std::int64_t fewest_repeats(const Field& field, const std::vector<RoundDraw>& plan) {
  if (!field.history.empty()) return 0;
  std::int64_t meetings = 0;
  for (const Group& group : plan[0].tables)
    meetings += std::ssize(plan) * std::ssize(group) * (std::ssize(group) - 1) / 2;
  const std::int64_t pairs = std::ssize(field.present) * (std::ssize(field.present) - 1) / 2;
  const std::int64_t each = meetings / pairs;
  return (pairs * each * (each - 1) / 2) + (meetings % pairs * each);
}

std::vector<RoundDraw> searched(const Field& field, std::vector<RoundDraw> plan, Random& random) {
  constexpr std::int64_t any = std::numeric_limits<std::int64_t>::max();
  constexpr std::uint64_t most_steps = 12'000'000;
  constexpr std::size_t passes = 3;
  const std::uint64_t players = field.present.size();  // The product below may not fit in 32 bits.
  const auto steps =
      static_cast<std::size_t>(std::min(players * players * players * plan.size() * 30, most_steps) / passes);
  const PlanCost enough{fewest_repeats(field, plan), any, any, any};
  SwapSearch search(field, std::move(plan), {}, Random(random.next()));
  for (std::size_t pass = 0; pass < passes; ++pass) search.anneal(steps, {.repeat = 1100}, enough);
  plan = search.plan();
  if (search.cost().clubmates > 0 && field.history.empty()) part_clubmates(field, plan, random);
  SwapSearch comfort(field, std::move(plan), {}, Random(random.next()));
  if (comfort.cost().clubmates + comfort.cost().small_tables > 0) {
    comfort.anneal(steps, {.repeat = 1400, .clubmate = 1000}, {comfort.cost().repeats, any, 0, any});
    comfort.descend(steps / 4);
  }
  return comfort.plan();
}

// The rounds that are left. `models` has one for each round of the tournament, or fewer.
std::vector<RoundDraw> plan_from(const Field& field, std::vector<RoundDraw> models) {
  Random random = Random::stream(field.seed, field.history.size());
  Group order = field.present;
  random.shuffle(order);
  const std::vector<std::size_t> sizes = table_sizes(field, order.size());
  const std::size_t byes = order.size() - std::accumulate(sizes.begin(), sizes.end(), std::size_t{0});
  if (field.history.empty()) models = design_for(field, order, sizes.size());
  models.resize(std::max(field.rounds, field.history.size() + 1));

  ByeQueue queue(field, {order.rbegin(), order.rend()});
  const bool any_order_is_fair = byes * (models.size() - field.history.size()) <= queue.left_in_lap();
  std::vector<RoundDraw> plan;
  for (const RoundDraw& model : std::span(models).subspan(field.history.size())) {
    random.shuffle(order);
    plan.push_back(draw_like(model, order, queue.take(byes), sizes));
  }
  plan = searched(field, std::move(plan), random);
  if (any_order_is_fair) put_repeats_last(field, plan);
  spread_seats(field, plan, Random(random.next()));
  return plan;
}

// Whatever the numbers of the tables and the order of their seats.
bool sit_alike(RoundDraw one, RoundDraw other) {
  for (RoundDraw* draw : {&one, &other}) {
    for (Group& group : draw->tables) std::ranges::sort(group);
    std::ranges::sort(draw->tables);
  }
  return one.tables == other.tables;
}

// The field as it was before that round.
Field field_before(std::size_t round, Field field) {
  if (round < field.history.size()) field.present = everybody_in(field.history[round]);
  field.history.resize(round);
  return field;
}

std::vector<RoundDraw> first_plan_of(const Field& field) {
  const Field first = field_before(0, field);
  return table_sizes(first, first.present.size()).empty() ? std::vector<RoundDraw>() : plan_from(first, {});
}

// Gives each place of the plan to whoever had it in the first round, in case players were exchanged or renamed.
void follow_first_round(const RoundDraw& first, std::size_t entrants, std::vector<RoundDraw>& plan) {
  if (plan.empty() || sit_alike(plan[0], first) ||
      !std::ranges::equal(plan[0].tables, first.tables, {}, &Group::size, &Group::size))
    return;
  Group player_at(entrants);
  const auto match = [&player_at](const Group& places, const Group& players) {
    for (std::size_t seat = 0; seat < places.size(); ++seat) player_at[places[seat]] = players[seat];
  };
  match(plan[0].byes, first.byes);
  for (std::size_t table = 0; table < first.tables.size(); ++table) match(plan[0].tables[table], first.tables[table]);
  give_places(player_at, plan);
}

}  // namespace

bool began_as_planned(const Field& field) {
  if (field.history.empty() || field.history.size() >= field.rounds) return true;
  const std::vector<RoundDraw> plan = first_plan_of(field);
  return plan.empty() || sit_alike(plan[0], field.history[0]);
}

// No plan is stored. It is made again from the round at which the players last changed, and followed if the rounds
// since then are its own. A new plan starts from the first one, which keeps most of a design's worth.
std::vector<RoundDraw> rotation_plan(const Field& field) {
  const std::size_t played = field.history.size();
  if (played == 0 || played >= field.rounds) return plan_from(field, {});
  std::vector<RoundDraw> first_plan = first_plan_of(field);
  follow_first_round(field.history[0], field.entrants.size(), first_plan);
  std::size_t since = played;
  while (since > 0 && everybody_in(field.history[since - 1]) == field.present) --since;

  const std::vector<RoundDraw> plan = since == 0 ? first_plan : plan_from(field_before(since, field), first_plan);
  if (!std::ranges::equal(std::span(field.history).subspan(since), std::span(plan).first(played - since), sit_alike))
    return plan_from(field, first_plan);
  return {plan.begin() + static_cast<std::ptrdiff_t>(played - since), plan.end()};
}

}  // namespace qalaa
