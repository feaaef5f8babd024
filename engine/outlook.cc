// Every question here wants some castles high and the others low. A castle that is wanted high gains only
// from Naqsh arms, and one that is wanted low only from hits, so each comes down to a few demands.
#include "engine/outlook.h"

#include <algorithm>

#include <vector>

#include "engine/reach.h"
#include "engine/sampling.h"
#include "engine/scoring.h"

namespace qalaa {
namespace {

constexpr std::uint8_t copies = copies_of(Kind::NaqshArm);

MoveList answers_to(const Position& position) {
  MoveList answers;
  answers.push_back({position.attack().attacker, Action::Accept});
  if (position.may_refuse()) answers.push_back({position.attack().attacker, Action::Refuse});
  return answers;
}

// A position between turns that the open attack can lead to.
struct Start {
  Position position;
  Hindsight hindsight;

  int raised(Colour castle, int naqsh) const {
    const Points& points = position.rules().points;
    return position.castle(castle).scores(points).back() + (naqsh * points.naqsh);
  }

  int lowered(Colour colour, int hits) const { return lowest(position.castle(colour), hits); }

 private:
  int lowest(const Castle& castle, int hits) const {
    int score = castle.scores(position.rules().points).front();
    if (hits == 0) return score;
    if (Castle hit = castle; hit.lose(std::nullopt, std::nullopt)) score = std::min(score, lowest(hit, hits - 1));
    for (const Colour arm : all_colours) {
      if (Castle hit = castle; position.rules().has(Option::DevelopmentsCanBeHit) && hit.lose_development(arm))
        score = std::min(score, lowest(hit, hits - 1));
    }
    return score;
  }
};

class Solver {
 public:
  Solver(const Position& position, const Hindsight& hindsight, std::int64_t budget) : budget_(budget) {
    resolve(position, hindsight);
  }

  Outlook solve() {
    Outlook outlook{.can_finish = !starts_.empty()};
    if (!outlook.can_finish) return outlook;
    for (const Colour player : all_colours) {
      Prospect& prospect = outlook.players[player];
      prospect = {answer([&] { return -extreme(player, false); }), answer([&] { return extreme(player, true); }),
                  answer([&] { return can_win(player); }), answer([&] { return !can_be_beaten(player); })};
    }
    outlook.search_stopped = budget_ < 0;
    return outlook;
  }

 private:
  void resolve(const Position& position, const Hindsight& hindsight) {
    if (std::ranges::find(seen_, position) != seen_.end() || !hindsight.allows(position.hands())) return;
    seen_.push_back(position);
    if (position.phase() == Phase::Turn || position.phase() == Phase::Over) {
      starts_.push_back({position, hindsight});
      return;
    }
    for (const Move& move : position.offer() ? answers_to(position) : legal_moves(position)) {
      if (move.action == Action::Hit) continue;
      Position next = position;
      next.play(move);
      // An offer that is refused leaves only what could have been done without it.
      if (move.action == Action::Truce) next.answer_truce(Action::Accept);
      resolve(next, hindsight);
    }
    if (position.phase() != Phase::Attack) return;
    Hindsight after_hit = hindsight;
    after_hit.note_hit(position, position.attack(), position.hands());
    for (const Move& hit : distinct_hits(position)) {
      if (Position next = position; next.play(hit).faults.empty()) resolve(next, after_hit);
    }
  }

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
      for (std::uint8_t count = 0; count <= copies; ++count) {
        const int value = high ? start.raised(player, count) : -start.lowered(player, count);
        if (best && value <= *best) continue;
        Demand demand;
        (high ? demand.naqsh : demand.hits)[player] = count;
        if (reaches(start, demand)) best = value;
      }
    }
    return best.value();
  }

  // Whether `high` can end with at least `margin` more than each of `low`.
  bool can_lead(Colour high, ColourSet low, int margin) {
    for (const Start& start : starts_) {
      for (std::uint8_t naqsh = 0; naqsh <= copies; ++naqsh) {
        Demand demand;
        demand.naqsh[high] = naqsh;
        for (const Colour rival : low) {
          std::uint8_t& hits = demand.hits[rival];
          while (hits <= copies && start.lowered(rival, hits) + margin > start.raised(high, naqsh)) ++hits;
        }
        if (std::ranges::max(demand.hits.values) <= copies && reaches(start, demand)) return true;
      }
    }
    return false;
  }

  bool can_win(Colour player) { return can_lead(player, everybody - ColourSet{player}, 0); }

  bool can_be_beaten(Colour player) {
    return std::ranges::any_of(everybody - ColourSet{player},
                               [&](Colour rival) { return can_lead(rival, {player}, 1); });
  }

  std::int64_t budget_;
  std::vector<Position> seen_;
  std::vector<Start> starts_;
  bool unanswered_ = false;
};

}  // namespace

Outlook outlook_of(const Position& position, const Hindsight& hindsight, std::int64_t budget) {
  const Rules& rules = position.rules();
  if (rules != Rules{rules.options, {rules.points.base, rules.points.naqsh, rules.points.safw}})
    return {.search_stopped = true};
  return Solver(position, hindsight, budget).solve();
}

ByColour<int> sampled_wins(const Position& position, const Hindsight& hindsight, Bot bot, int games,
                           std::uint64_t seed) {
  ByColour<int> wins;

  for (int game = 0; game < games; ++game) {
    Random random = Random::stream(seed, static_cast<std::uint64_t>(game));
    Position world = sample_world(position, hindsight, random);
    if (world.has_stray_offer()) world.answer_truce(Action::Accept);
    Table table(world);
    play_to_the_end(table, {{bot, bot, bot, bot}}, random);
    for (const Colour winner : winners_of(table.position())) ++wins[winner];
  }
  return wins;
}

}  // namespace qalaa
