#include "engine/outlook.h"

#include <algorithm>
#include <vector>

#include "engine/demand_solver.h"
#include "engine/goal_solver.h"
#include "engine/legal_moves.h"
#include "engine/sampling.h"
#include "engine/scoring.h"

namespace qalaa {
namespace {

// Plays an open attack out in each way that it can end.
class Resolver {
 public:
  Resolver(const Position& position, const Hindsight& hindsight) { resolve(position, hindsight); }

  const std::vector<Start>& starts() const { return starts_; }

 private:
  void resolve(const Position& position, const Hindsight& hindsight) {
    if (std::ranges::find(seen_, position) != seen_.end() || !hindsight.allows(position.hands())) return;
    seen_.push_back(position);
    if (position.phase() == Phase::Truce) {
      answer(position, hindsight, Action::Accept);
      if (position.may_refuse()) answer(position, hindsight, Action::Refuse);
    } else if (position.phase() == Phase::Attack) {
      react(position, hindsight);
      hit(position, hindsight);
    } else {
      starts_.push_back({position, hindsight});
      if (position.attack_state() == AttackState::Open) react(position, hindsight);
    }
  }

  void answer(Position position, const Hindsight& hindsight, Action action) {
    position.answer_truce(action);
    resolve(position, hindsight);
  }

  void react(const Position& position, const Hindsight& hindsight) {
    MoveList reactions;
    for (const Colour player : position.players()) add_legal_reactions(position, player, reactions);
    for (const Move& move : reactions) {
      Position next = position;
      next.play(move);
      // Unless it is final, a refusal leaves only what could have been done without the offer.
      if (!position.rules().has(Option::RefusalIsFinal)) next.answer_truce(Action::Accept);
      resolve(next, hindsight);
    }
  }

  void hit(const Position& position, const Hindsight& hindsight) {
    for (const Move& move : distinct_hits(position)) {
      Position next = position;
      Hindsight after = hindsight;
      const Outcome outcome = next.play(move);
      after.note(outcome);
      if (outcome.faults.empty()) resolve(next, after);
    }
  }

  std::vector<Position> seen_;
  std::vector<Start> starts_;
};

bool scores_offers(const HouseRule& rule) {
  return rule.form == HouseRule::Form::AddPer && std::ranges::any_of(rule.tests, [](const CountTest& test) {
           return test.counted.action == Action::Truce || test.counted.action == Action::Refuse;
         });
}

}  // namespace

Outlook outlook_of(const Position& position, const Hindsight& hindsight, std::int64_t budget) {
  const Rules& rules = position.rules();
  std::vector<Start> starts;
  if (rules.house_rules.empty()) {
    starts = Resolver(position, hindsight).starts();
  } else if (hindsight.allows(position.hands())) {
    // Any move may count, so the search plays the open attack out itself.
    starts.push_back({position, hindsight});
    if (position.has_stray_offer()) starts.front().position.answer_truce(Action::Accept);
  }
  if (starts.empty()) return {.can_finish = false};
  if (demands_suffice(rules)) return solve_by_demands(starts, budget);
  if (position.hands().cards_held() > always_exact_cards) return solve_by_goals(starts, budget);
  // A refused offer can be made again without end, so a rule that scores them limits even the last cards.
  constexpr int last_cards_factor = 4;
  const bool is_endless = std::ranges::any_of(rules.house_rules.all(), scores_offers);
  return solve_by_goals(starts, is_endless ? std::optional(last_cards_factor * budget) : std::nullopt);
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
