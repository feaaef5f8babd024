#include "replay/analysis/simulation/balance.h"

#include <algorithm>
#include <limits>

#include "replay/verifier/judge.h"

namespace qalaa {
namespace {

// One in this many deals is played again. It is a prime, so that every rotation of the bots has its part.
constexpr std::uint64_t replay_every = 7;

int side_size(const Rules& rules) { return rules.has(Option::Teams) ? 2 : 1; }

// Partners each have the whole of their team's share.
std::int64_t share_of_side(const Rules& rules, ColourSet winners, Colour player) {
  return std::int64_t{side_size(rules)} * share_of_win(winners, player);
}

void observe_winners(const Position& end, ColourSet winners, Observations& seen) {
  const Rules& rules = end.rules();
  Observation without_base;
  ColourSet counted;  // A team counts once.
  bool bases_known = true;
  for (std::size_t seat = 0; const Colour player : end.players()) {
    const Observation side{share_of_side(rules, winners, player), whole_win};
    if (rules.has(Option::Teams) && seat < 2) seen[nth(Measure::WinsTeam1, seat)] = side;
    seen[nth(Measure::WinsSeat1, seat++)] = {share_of_win(winners, player), whole_win};
    const StaticVector<Remains, most_remains> remains = end.castle(player).remains();
    const auto fallen = std::ranges::count_if(remains, [](const Remains& left) { return left[Kind::Base] == 0; });
    bases_known = bases_known && (fallen == 0 || fallen == std::ssize(remains));
    if (fallen > 0 && !counted.contains(player)) without_base += side;
    if (fallen > 0) counted = counted | end.side_of(player);
  }
  if (bases_known) seen[Measure::WinsWithoutBase] = without_base;
  seen[Measure::SharedWins] = {winners.size() > side_size(rules) ? 1 : 0, 1};
}

void observe_spread(ColourSet players, const Scores& scores, Observations& seen) {
  int lowest = std::numeric_limits<int>::max();
  int highest = 0;
  for (const Colour player : players) {
    if (scores[player].size() != 1) return;
    lowest = std::min(lowest, scores[player].front());
    highest = std::max(highest, scores[player].front());
  }
  seen[Measure::ScoreSpread] = {highest - lowest, 1};
}

void observe_moves(const SetUp& set_up, std::span<const Move> moves, Observations& seen) {
  std::array<std::int64_t, all_actions.size()> counts{};
  Colour victim{};
  Colour last_to_react{};
  std::int64_t stopped_by_others = 0;
  for (const Move& move : moves) {
    ++counts[static_cast<std::size_t>(move.action)];
    if (move.action == Action::Attack) victim = *move.castle;
    if (is_reaction(move.action)) last_to_react = move.player;
    if ((move.action == Action::Defend || move.action == Action::Accept) && last_to_react != victim)
      ++stopped_by_others;
  }
  const auto count = [&counts](Action action) { return counts[static_cast<std::size_t>(action)]; };
  const std::int64_t cards = std::int64_t{set_up.players} * set_up.hand_size();
  seen[Measure::SalamShare] = {count(Action::Salam), cards};
  seen[Measure::GiftShare] = {count(Action::Gift), cards};
  seen[Measure::AttacksDefended] = {count(Action::Defend), count(Action::Attack)};
  seen[Measure::AttacksBoughtOff] = {count(Action::Accept), count(Action::Attack)};
  seen[Measure::AttacksHit] = {count(Action::Hit), count(Action::Attack)};
  seen[Measure::StoppedByOthers] = {stopped_by_others, count(Action::Attack)};
  seen[Measure::TrucesRefused] = {count(Action::Refuse), count(Action::Truce)};
}

// The first place in the lineup that has the same bot as this one.
std::size_t first_like(const std::vector<std::string>& names, std::size_t place) {
  return static_cast<std::size_t>(std::ranges::find(names, names[place]) - names.begin());
}

// Our own bots in their usual order, and then programs: "wins_exec", "wins_exec_2".
std::vector<Figure> figures_by_bot(const Lineup& lineup, int players) {
  const std::vector<std::string> names = lineup.names(players);
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < names.size(); ++place) {
    if (first_like(names, place) == place) places.push_back(place);
  }
  if (places.size() == 1) return {};
  std::ranges::sort(places, {}, [&lineup](std::size_t place) {
    const Contestant& contestant = lineup.bots.values[place];
    return std::tuple(contestant.outside != nullptr, contestant.bot, place);
  });
  std::vector<Figure> figures;
  int programs = 0;
  for (const std::size_t place : places) {
    std::string code = names[place];
    if (lineup.bots.values[place].outside) code = ++programs == 1 ? "exec" : "exec_" + std::to_string(programs);
    figures.push_back({nth(Measure::WinsEntrant1, place), "wins_" + code, names[place]});
  }
  return figures;
}

}  // namespace

std::string_view code_of(Measure measure) {
  constexpr std::array codes{"wins_seat_1",
                             "wins_seat_2",
                             "wins_seat_3",
                             "wins_seat_4",
                             "wins_bot",
                             "wins_bot",
                             "wins_bot",
                             "wins_bot",
                             "wins_team_1",
                             "wins_team_2",
                             "shared_wins",
                             "score_spread",
                             "salam_share",
                             "attacks_defended",
                             "attacks_bought_off",
                             "attacks_hit",
                             "same_winner_on_replay",
                             "gift_share",
                             "truces_refused",
                             "attacks_stopped_by_others",
                             "wins_without_base"};
  static_assert(codes.size() == measure_count);
  return codes[static_cast<std::size_t>(measure)];
}

Observations observe(const Position& end, std::span<const Move> moves, const Scores& scores) {
  Observations seen;
  if (const ColourSet winners = winners_of(end, scores); !winners.empty()) observe_winners(end, winners, seen);
  observe_spread(end.seated(), scores, seen);
  observe_moves(end.rules().set_up, moves, seen);
  return seen;
}

Observations observe(const Game& game) {
  Position position = opening_of(game, game.rules).position;
  std::vector<Move> moves;
  for (const LoggedMove& logged : game.moves) {
    if (logged.struck) continue;
    const Colour attacker = position.attack().attacker;
    const Outcome outcome = position.play(logged.move);
    if (outcome.implied_answer) moves.push_back({attacker, *outcome.implied_answer});
    moves.push_back(outcome.move);
  }
  if (position.offer()) moves.push_back({position.attack().attacker, Action::Accept});
  position.close();
  Scores scores = scores_of(position);
  const auto settle = [&scores](Colour player, int points) {
    scores[player].clear();
    scores[player].push_back(points);
  };
  for (const Claim& claim : game.result) settle(claim.player, claim.points);
  for (const Colour player : position.seated()) {
    if (game.awarded[player]) settle(player, *game.awarded[player]);
  }
  return observe(position, moves, scores);
}

Result<Observations> observe(const Match& match, const Lineup& lineup, std::uint64_t number, Match& scratch) {
  Observations seen = observe(match.end(), match.moves(), match.scores());
  for (const Colour seat : match.players()) {
    const Colour entrant = lineup.entrant_at(seat, number, match.rules().set_up.players);
    seen[nth(Measure::WinsEntrant1, static_cast<std::size_t>(entrant))] =
        seen[nth(Measure::WinsSeat1, static_cast<std::size_t>(seat))];
  }
  if (number % replay_every != 0) return seen;
  if (const Result<> played = scratch.play(lineup, match.rules(), number, 1); !played)
    return tl::unexpected(played.error());
  Observation& same = seen[Measure::SameWinner];
  same.whole = std::int64_t{whole_win} * whole_win;
  for (const Colour player : match.players())
    same.part += share_of_side(match.rules(), match.winners(), player) * share_of_win(scratch.winners(), player);
  return seen;
}

std::vector<Figure> figures_for(const Lineup& lineup, int players, bool teams) {
  std::vector<Figure> figures;
  const auto add_run = [&figures](Measure first, Measure last) {
    for (Measure measure = first; measure <= last; measure = nth(measure, 1))
      figures.push_back({measure, std::string(code_of(measure))});
  };
  add_run(Measure::WinsSeat1, nth(Measure::WinsSeat1, static_cast<std::size_t>(players - 1)));
  std::ranges::move(figures_by_bot(lineup, players), std::back_inserter(figures));
  add_run(teams ? Measure::WinsTeam1 : Measure::SharedWins, Measure::WinsWithoutBase);
  return figures;
}

Balance::Balance(const Lineup& lineup, const Rules& before, const std::optional<Rules>& after) {
  const std::vector<std::string> names = lineup.names(all_colours.size());
  for (std::size_t place = 0; place < names.size(); ++place)
    pool_of_.values[place] = all_colours[first_like(names, place)];
  for (const RuleDifference& change : differences_between(before, after.value_or(before))) uses_.push_back({change});
}

Observations Balance::pooled(Observations seen) const {
  for (std::size_t place = 0; place < all_colours.size(); ++place) {
    const Observation wins = std::exchange(seen[nth(Measure::WinsEntrant1, place)], {});
    seen[nth(Measure::WinsEntrant1, static_cast<std::size_t>(pool_of_.values[place]))] += wins;
  }
  return seen;
}

void Balance::add(const Observations& before, const Observations& after) {
  const Observations first = pooled(before);
  const Observations second = pooled(after);
  for (std::size_t index = 0; index < measure_count; ++index) {
    Sums& sums = sums_.values[index];
    sums.before.add(first.values[index]);
    if (second.values[index].whole == 0) continue;
    sums.after.add(second.values[index]);
    sums.paired.add(first.values[index], second.values[index]);
  }
}

void Balance::count_uses(const Match& before, const Match& after) {
  for (RuleUse& use : uses_) {
    ++use.of;
    if (!before.stands_under(use.change.only_this) || !after.stands_under(use.change.all_but_this)) ++use.deals;
  }
}

void Balance::add(const Balance& more) {
  for (std::size_t index = 0; index < measure_count; ++index) {
    sums_.values[index].before.add(more.sums_.values[index].before);
    sums_.values[index].after.add(more.sums_.values[index].after);
    sums_.values[index].paired.add(more.sums_.values[index].paired);
  }
  for (std::size_t index = 0; index < uses_.size(); ++index) {
    uses_[index].deals += more.uses_[index].deals;
    uses_[index].of += more.uses_[index].of;
  }
}

Contrast Balance::comparison(std::vector<Figure> figures, std::size_t comparisons) const {
  const double threshold = threshold_for(figures.size() * comparisons);
  for (Figure& figure : figures) {
    const Sums& sums = sums_[figure.measure];
    figure.before = figure.is_share() ? sums.before.as_share() : sums.before.as_mean();
    figure.after = figure.is_share() ? sums.after.as_share() : sums.after.as_mean();
    // Few games can give the spread of scores an interval that reaches below nothing.
    for (std::optional<Estimate>* side : {&figure.before, &figure.after}) {
      if (*side) (*side)->low = std::max(0.0, (*side)->low);
    }
    if (const std::optional<Difference> difference = paired_difference(sums.before, sums.after, sums.paired)) {
      Estimate& change = figure.difference.emplace(difference->estimate);
      if (figure.is_share()) change = {change.value, std::max(change.low, -1.0), std::min(change.high, 1.0)};
      figure.is_real = difference->standard_errors > threshold;
    }
  }
  return {std::move(figures), uses_};
}

}  // namespace qalaa
