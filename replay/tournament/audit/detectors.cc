#include <algorithm>
#include <map>

#include "replay/core/list_of.h"
#include "replay/tournament/audit/audit.h"
#include "replay/tournament/audit/chance.h"

namespace qalaa {
namespace {

// What each test's chance is multiplied by, given the least that each could have.
double factor_for(const std::vector<double>& least) {
  constexpr int detectors = 2;
  return static_cast<double>(detectors * correction_for(least, false_alarm_rate / detectors));
}

struct Hitter {
  std::vector<RandomDraw> draws;
  BaseHits seen;
  std::vector<Signal::Lead> leads;

  void add(const AuditedMove& hit, std::size_t game) {
    const bool found = hit.type == AuditedMove::Type::BaseFound;
    draws.emplace_back(RandomDraw{found ? 1 : 0, std::vector<int>(hit.standing)}).possible.front() = 1;
    ++seen.hits;
    seen.expected += 1.0 / hit.standing;
    if (!found) return;
    ++seen.found;
    if (leads.empty() || leads.back().game != game) leads.push_back({game});
    leads.back().moves.push_back(hit.move);
  }
};

// What a gift, a protection and an attack each count for: one at a time, and then all together.
using Measure = std::array<int, favour_types.size()>;
constexpr std::array<Measure, 4> measures{{{1, 0, 0}, {0, 1, 0}, {0, 0, -1}, {1, 1, -1}}};

struct Meeting {
  std::size_t game = 0;
  std::array<Colour, 2> seats{};
};

int count_of(AuditedMove::Type type, Colour by, Colour to, const AuditedGame& game) {
  return static_cast<int>(std::ranges::count_if(
      game.deeds, [&](const AuditedMove& deed) { return deed.type == type && deed.by == by && deed.to == to; }));
}

// How much better each player treated each rival than their rivals on average, in sixths.
// So a player who is generous to everybody favours nobody.
ByColour<ByColour<int>> leanings_in(const AuditedGame& game, const Measure& measure) {
  constexpr int sixths = 6;
  ByColour<ByColour<int>> leanings;
  for (const AuditedMove& deed : game.deeds) {
    const auto type = static_cast<std::size_t>(std::ranges::find(favour_types, deed.type) - favour_types.begin());
    const ColourSet rivals = game.rivals[deed.by];
    if (type == favour_types.size() || !rivals.contains(deed.to)) continue;
    leanings[deed.by][deed.to] += measure[type] * sixths;
    for (const Colour rival : rivals) leanings[deed.by][rival] -= measure[type] * sixths / rivals.size();
  }
  return leanings;
}

// Three ways of dealing out again who was who, game by game. Each allows for one honest habit.
struct Shuffles {
  std::vector<RandomDraw> any_two;       // The pair is any two rivals of the table: kindness and blows get returned.
  std::vector<RandomDraw> any_receiver;  // Each aims at any rival: some players are busier than others.
  std::vector<RandomDraw> any_split;     // The table is split into any two pairs: everybody spares the weak.

  Shuffles(std::span<const Meeting> meetings, std::span<const AuditedGame> games, const Measure& measure) {
    for (const Meeting& meeting : meetings) add(games[meeting.game], meeting.seats, measure);
  }

  void add(const AuditedGame& game, const std::array<Colour, 2>& seats, const Measure& measure) {
    const ByColour<ByColour<int>> leanings = leanings_in(game, measure);
    const auto mutual = [&leanings](Colour one, Colour other) { return leanings[one][other] + leanings[other][one]; };
    // Whatever is due to one player, as giver or as receiver, counts the same in every split.
    const auto split = [&](Colour one, Colour other) {
      const ColourSet rest = game.seated - ColourSet{one, other};
      return mutual(one, other) +
             (rest.size() == 2 ? mutual(rest.front(), (rest - ColourSet{rest.front()}).front()) : 0);
    };
    any_two.push_back({mutual(seats[0], seats[1])});
    // Two styles can suit each other, as the generous do the weak. A long league would make that significant, so a
    // quarter of a favour a game is put down to style, and half of one when all kinds are counted.
    any_split.push_back({split(seats[0], seats[1]) - (measure == measures.back() ? 2 : 1)});
    for (const Colour one : game.seated) {
      for (const Colour other : game.rivals[one]) {
        if (one > other) continue;
        any_two.back().possible.push_back(mutual(one, other));
        any_split.back().possible.push_back(split(one, other));
      }
    }
    for (const auto& [by, to] : {std::pair(seats[0], seats[1]), std::pair(seats[1], seats[0])}) {
      any_receiver.push_back({leanings[by][to]});
      for (const Colour rival : game.rivals[by]) any_receiver.back().possible.push_back(leanings[by][rival]);
    }
  }

  double least() const { return std::max(least_chance(any_two), least_chance(any_receiver)); }
  // The last shuffle has few outcomes, and cannot tell the pair from the other two, so it only vetoes.
  double chance() const {
    if (is_ordinary(any_two) || is_ordinary(any_split) || chance_of_total(any_split) > false_alarm_rate) return 1;
    return std::max(chance_of_total(any_two), chance_of_total(any_receiver));
  }
};

using Pair = std::pair<std::size_t, std::size_t>;

std::map<Pair, std::vector<Meeting>> meetings_in(std::span<const AuditedGame> games) {
  std::map<Pair, std::vector<Meeting>> meetings;
  for (std::size_t number = 0; number < games.size(); ++number) {
    const AuditedGame& game = games[number];
    for (const Colour one : game.seated) {
      for (const Colour other : game.rivals[one]) {
        if (game.players[one] < game.players[other])
          meetings[{game.players[one], game.players[other]}].push_back({number, {one, other}});
      }
    }
  }
  return meetings;
}

Favours favours_between(std::span<const Meeting> meetings, std::span<const AuditedGame> games) {
  Favours seen{meetings.size()};
  for (const auto& [number, seats] : meetings) {
    const AuditedGame& game = games[number];
    for (std::size_t side = 0; side < seats.size(); ++side) {
      const ColourSet rest = game.rivals[seats[side]] - ColourSet{seats[1 - side]};
      for (std::size_t type = 0; type < favour_types.size(); ++type) {
        Favours::Count& count = seen.by_player[side][type];
        count.to_the_other += count_of(favour_types[type], seats[side], seats[1 - side], game);
        for (const Colour rival : rest)
          count.to_each_of_the_rest += count_of(favour_types[type], seats[side], rival, game) / (1.0 * rest.size());
      }
    }
  }
  return seen;
}

std::vector<Signal::Lead> help_between(std::span<const Meeting> meetings, std::span<const AuditedGame> games) {
  std::vector<Signal::Lead> leads;
  for (const auto& [number, seats] : meetings) {
    leads.push_back({number});
    for (const AuditedMove& deed : games[number].deeds) {
      const bool helps = deed.type == AuditedMove::Type::Gift || deed.type == AuditedMove::Type::Protection;
      if (helps && ColourSet{deed.by, deed.to} == ColourSet{seats[0], seats[1]})
        leads.back().moves.push_back(deed.move);
    }
  }
  return leads;
}

}  // namespace

Detected base_hits_in(std::span<const AuditedGame> games) {
  std::map<std::size_t, Hitter> hitters;
  for (std::size_t game = 0; game < games.size(); ++game) {
    for (const Colour seat : games[game].seated) hitters.try_emplace(games[game].players[seat]);
    for (const AuditedMove& deed : games[game].deeds) {
      if (deed.standing > 0) hitters[games[game].players[deed.by]].add(deed, game);
    }
  }
  const auto least = list_of(hitters, [](const auto& hitter) { return least_chance(hitter.second.draws); });
  const double factor = factor_for(least);

  Detected detected{.looked_at = hitters.size()};
  for (auto& [player, hitter] : hitters) {
    if (least_chance(hitter.draws) * factor > false_alarm_rate) continue;
    ++detected.testable;
    const double chance = is_ordinary(hitter.draws) ? 1 : chance_of_total(hitter.draws);
    if (chance * factor <= false_alarm_rate)
      detected.signals.push_back({{player}, hitter.seen, chance, chance * factor, std::move(hitter.leads)});
  }
  std::ranges::stable_sort(detected.signals, {}, &Signal::chance);
  return detected;
}

Detected favours_in(std::span<const AuditedGame> games) {
  // With fewer meetings, even the best of six pairs every time is within luck.
  constexpr std::size_t fewest_meetings = 3;
  std::map<Pair, std::vector<Meeting>> meetings = meetings_in(games);
  Detected detected{.looked_at = meetings.size()};
  std::erase_if(meetings, [](const std::pair<const Pair, std::vector<Meeting>>& pair) {
    return pair.second.size() < fewest_meetings;
  });

  std::vector<double> least;
  for (const auto& [pair, shared] : meetings) {
    for (const Measure& measure : measures) least.push_back(Shuffles(shared, games, measure).least());
  }
  const double factor = factor_for(least);

  for (std::size_t test = 0; const auto& [pair, shared] : meetings) {
    bool testable = false;
    double chance = 1;
    for (const Measure& measure : measures) {
      if (least[test++] * factor > false_alarm_rate) continue;
      testable = true;
      chance = std::min(chance, Shuffles(shared, games, measure).chance());
    }
    detected.testable += testable ? 1U : 0U;
    if (chance * factor <= false_alarm_rate) {
      detected.signals.push_back({{pair.first, pair.second},
                                  favours_between(shared, games),
                                  chance,
                                  chance * factor,
                                  help_between(shared, games)});
    }
  }
  std::ranges::stable_sort(detected.signals, {}, &Signal::chance);
  return detected;
}

}  // namespace qalaa
