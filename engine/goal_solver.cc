// Every question wants some players high and others low. A card that serves neither end might as well be thrown away
// unseen, which also keeps every deal open, so the search tries only Salam and the moves that can serve.
// Under house rules any move may serve, so it tries them all.
#include "engine/goal_solver.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <unordered_set>

#include "engine/legal_moves.h"
#include "engine/random.h"
#include "engine/score_bounds.h"
#include "engine/scoring.h"

namespace qalaa {
namespace {

// Something to make as large as it can be. With one set empty, that is the other's one score, negated if it is low.
// Otherwise it is 1 if the high side finishes level with each low side or, for `outright`, ahead; else 0.
struct Goal {
  ColourSet high{};
  ColourSet low{};
  bool outright = false;

  // If every card that is left goes as Salam.
  int value(const Position& position) const {
    const Scores scores = scores_of(position);
    if (low.empty()) return scores[high.front()].back();
    if (high.empty()) return -scores[low.front()].front();
    const ByColour<MeritRange> merits = merits_of(position, scores);
    const Merit best = merits[high.front()].most - (outright ? 1 : 0);
    return std::ranges::all_of(low, [&](Colour rival) { return merits[rival].least <= best; }) ? 1 : 0;
  }

  // No less than the value at the end of any play from here.
  int bound(const Position& position) const {
    if (high.empty()) return -score_floor(position, low.front());
    int lead = 0;
    for (const Colour player : high) lead += score_ceiling(position, player);
    if (low.empty()) return lead;
    if (outright && !has_tie_breaks(position.rules())) --lead;
    for (const Colour rival : low) {
      int floor = 0;
      for (const Colour partner : position.side_of(rival)) floor += score_floor(position, partner);
      if (floor > lead) return 0;
    }
    return 1;
  }
};

// All that the search changes.
struct Visit {
  Visit(const Position& position, const Hindsight& hindsight)
      : hands(hands_key(position.hands(), hindsight)),
        order(position.order()),
        lacks(hindsight),
        counts(position.counts().capped(position.rules().house_rules)),
        offer(position.offer()) {
    if (position.attack_state() == AttackState::Open) attack = position.attack();
    for (const Colour player : all_colours) {
      const Castle& castle = position.castle(player);
      standing[player] = {position.earned(player), castle.developments(), castle.cards_lost(), castle.doubtful_hits()};
    }
  }

  bool operator==(const Visit&) const = default;

  HandsKey hands;
  ByColour<std::array<int, 4>> standing;
  TurnOrder order;
  Hindsight lacks;
  MoveCounts counts;
  std::optional<Attack> attack;
  std::optional<Offer> offer;
};

struct VisitHash {
  std::size_t operator()(const Visit& visit) const {
    std::uint64_t hash = 0;
    for (const std::uint64_t part : visit.hands) hash = Random(hash + part).next();
    for (const std::array<int, 4>& counts : visit.standing.values)
      hash = (hash * 31) + static_cast<std::uint64_t>(counts[0] + counts[1]);
    for (const MoveCounts::Row& row : visit.counts.rows())
      hash = Random(hash + std::bit_cast<std::uint64_t>(row)).next();
    return static_cast<std::size_t>(hash);
  }
};

// Looks for a play that reaches the bound. If there is none, it aims at the best that it met or had to leave out.
class GoalSearch {
 public:
  GoalSearch(const Goal& goal, std::int64_t budget) : goal_(goal), budget_(budget) {}

  std::optional<int> best(std::span<const Start> starts) {
    for (aim_ = std::numeric_limits<int>::max(); budget_ >= 0 && !left_play_out_; aim_ = next_aim_) {
      visited_.clear();
      next_aim_ = std::numeric_limits<int>::min();
      if (std::ranges::any_of(starts, [this](const Start& start) { return from(start.position, start.hindsight); }))
        return aim_;
      if (next_aim_ == std::numeric_limits<int>::min()) break;
    }
    return std::nullopt;
  }

 private:
  bool from(const Position& position, const Hindsight& hindsight) {
    if (budget_ < 0 || !hindsight.allows(position.hands())) return false;
    const bool tries_all = !position.rules().house_rules.empty();
    const bool is_open = tries_all && position.attack_state() == AttackState::Open;
    // The bound is for a position between turns.
    if (const int bound = is_open ? aim_ : goal_.bound(position); bound < aim_) {
      next_aim_ = std::max(next_aim_, bound);
      return false;
    }
    if (!visited_.emplace(position, hindsight).second) return false;
    --budget_;
    if (!tries_all || position.phase() == Phase::Over) {
      const int value = goal_.value(position);
      if (value >= aim_) return true;
      next_aim_ = std::max(next_aim_, value);
    }
    if (tries_all) return any_move(position, hindsight);
    return std::ranges::any_of(position.due(), [&](Colour player) { return turn_of(player, position, hindsight); });
  }

  bool any_move(const Position& position, const Hindsight& hindsight) {
    const Colour attacker = position.attack().attacker;
    if (position.offer()) return after({attacker, Action::Accept}, position, hindsight) || refusal(position, hindsight);
    MoveList moves;
    if (position.attack_state() == AttackState::Open) {
      // Only the cards would tell whether a hit is owed.
      if (!position.owes_hit() && position.castle(position.attack().castle).remains().size() > 1) budget_ = -1;
      if (hit(position, hindsight)) return true;
      for (const Colour player : position.players()) add_legal_reactions(position, player, moves);
    }
    const ColourSet due = position.owes_hit() ? ColourSet{} : position.due();
    for (const Colour player : due) add_legal_turns(position, player, moves);
    for (const Move& move : moves) {
      if (move.action != Action::Salam && after(move, position, hindsight)) return true;
    }
    return std::ranges::any_of(due, [&](Colour player) { return after({player, Action::Salam}, position, hindsight); });
  }

  // Where each refusal or offer scores, the play has no end. What is left out then leaves a failed search unproved.
  bool refusal(const Position& position, const Hindsight& hindsight) {
    constexpr int most_refusals = 16;
    left_play_out_ = left_play_out_ || refusals_ == most_refusals;
    if (refusals_ == most_refusals) return false;
    ++refusals_;
    const bool found = after({position.attack().attacker, Action::Refuse}, position, hindsight);
    --refusals_;
    return found;
  }

  bool after(const Move& move, Position position, Hindsight hindsight) {
    const Outcome outcome = position.play(move);
    hindsight.note(outcome);
    return outcome.faults.empty() && from(position, hindsight);
  }

  bool turn_of(Colour player, const Position& position, const Hindsight& hindsight) {
    const Hands& hands = position.hands();
    const bool gifts_pay = goal_.high.contains(player) && position.rules().points.gift > 0;
    for (const Colour castle : position.seated()) {
      for (const Colour colour :
           position.rules().has(Option::AnyColourAttacks) ? position.seated() : ColourSet{castle}) {
        const Card card{colour, Kind::SafwArm};
        if (hands.may_hold(player, card) && attack({player, Action::Attack, card, castle}, position, hindsight))
          return true;
      }
      if ((gifts_pay || wants_naqsh(castle, position)) && hands.may_hold(player, {castle, Kind::NaqshArm}) &&
          after({player, Action::Gift, {}, castle}, position, hindsight))
        return true;
    }
    return after({player, Action::Salam}, position, hindsight);
  }

  // Even a low castle may need one, if faulty moves have left it nothing else for an attacker to earn by.
  bool wants_naqsh(Colour castle, const Position& position) const {
    if (goal_.high.contains(castle)) return true;
    const Rules& rules = position.rules();
    return rules.points.hit > 0 && position.may_hit_developments() &&
           (position.castle(castle).cards_standing() < rules.set_up.safw_arms || rules.has(Option::AnyColourAttacks));
  }

  bool attack(const Move& move, Position position, const Hindsight& hindsight) {
    if (!position.play(move).faults.empty()) return false;
    const Attack& open = position.attack();
    const bool hit_serves =
        goal_.low.contains(open.castle) || (goal_.high.contains(open.attacker) && position.rules().points.hit > 0);
    if (hit_serves && hit(position, hindsight)) return true;
    const bool obliged = position.obliges_defence(open);
    // A final refusal frees a victim who must defend.
    const bool refusal_serves =
        hit_serves && obliged && position.may_refuse() && position.rules().has(Option::RefusalIsFinal);
    const bool truce_serves = wants_naqsh(position.truce_castle(), position);
    for (const Colour player : refusal_serves || truce_serves ? position.hands().holders() : ColourSet{}) {
      Position offered = position;
      if (!offered.play({player, Action::Truce}).faults.empty()) continue;
      if (truce_serves && after({open.attacker, Action::Accept}, offered, hindsight)) return true;
      offered.answer_truce(Action::Refuse);
      if (refusal_serves && hit(offered, hindsight)) return true;
    }
    // A defence does nothing to a castle, but it can strip the victim for another attack.
    return obliged && std::ranges::any_of(position.defences(open), [&](Arm arm) {
             return after({open.castle, Action::Defend, card_of(arm)}, position, hindsight);
           });
  }

  bool hit(const Position& position, const Hindsight& hindsight) {
    return std::ranges::any_of(distinct_hits(position),
                               [&](const Move& move) { return after(move, position, hindsight); });
  }

  Goal goal_;
  std::int64_t budget_;
  int aim_ = 0;
  int next_aim_ = 0;
  int refusals_ = 0;
  bool left_play_out_ = false;
  std::unordered_set<Visit, VisitHash> visited_;
};

}  // namespace

Outlook solve_by_goals(std::span<const Start> starts, std::optional<std::int64_t> budget) {
  const Position& table = starts.front().position;
  // Each value has a share of its own, so that a hard one leaves the others to be found.
  const std::int64_t share =
      budget ? *budget / (std::int64_t{4} * table.seated().size()) : std::numeric_limits<std::int64_t>::max();
  const auto best = [&](const Goal& goal) { return GoalSearch(goal, share).best(starts); };

  Outlook outlook;
  for (const Colour player : table.seated()) {
    Prospect& prospect = outlook.players[player];
    const ColourSet side = table.side_of(player);
    if (side.front() != player) {
      prospect = outlook.players[side.front()];
    } else {
      if (const std::optional<int> wins = best({side, table.seated() - side})) prospect.can_win = *wins == 1;
      prospect.sure_to_win = true;
      for (const Colour rival : table.seated() - side) {
        if (prospect.sure_to_win == false || table.side_of(rival).front() != rival) continue;
        const std::optional<int> beats = best({table.side_of(rival), side, true});
        if (beats != 0) prospect.sure_to_win = beats ? std::optional(false) : std::nullopt;
      }
    }
    const std::optional<int> negated = best({.low = {player}});
    prospect.min_score = negated ? std::optional(-*negated) : std::nullopt;
    prospect.max_score = best({.high = {player}});
    if (!prospect.min_score || !prospect.max_score || !prospect.can_win || !prospect.sure_to_win)
      outlook.search_stopped = true;
  }
  return outlook;
}

}  // namespace qalaa
