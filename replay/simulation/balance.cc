#include "replay/simulation/balance.h"

#include <algorithm>

namespace qalaa {
namespace {

// One in this many deals is played again. It is odd, so that every rotation of the bots has its part.
constexpr std::uint64_t replay_every = 7;

std::size_t index_of(Measure measure) { return static_cast<std::size_t>(measure); }

}  // namespace

std::string_view code_of(Measure measure) {
  constexpr std::array<std::string_view, measure_count> codes{
      "wins_seat_1",      "wins_seat_2",        "wins_seat_3", "wins_seat_4",          "wins_random",
      "wins_greedy",      "wins_search",        "shared_wins", "score_spread",         "salam_share",
      "attacks_defended", "attacks_bought_off", "attacks_hit", "same_winner_on_replay"};
  return codes[index_of(measure)];
}

Balance::Observations Balance::observe(const Match& match, const Lineup& lineup, const Rules& rules,
                                       std::uint64_t number, Match& scratch) {
  Observations seen{};
  const auto at = [&seen](Measure measure) -> Observation& { return seen[index_of(measure)]; };
  for (const Colour player : all_colours) {
    const int share = share_of_win(match.winners(), player);
    seen[index_of(Measure::WinsSeat1) + static_cast<std::size_t>(player)] = {share, whole_win};
    Observation& bot = seen[index_of(Measure::WinsRandom) + static_cast<std::size_t>(match.bots()[player])];
    bot = {bot.part + share, bot.whole + whole_win};
  }
  at(Measure::SharedWins) = {match.winners().size() > 1 ? 1 : 0, 1};
  const auto [lowest, highest] = std::ranges::minmax(match.scores().values);
  at(Measure::ScoreSpread) = {highest - lowest, 1};

  std::array<std::int64_t, all_actions.size()> counts{};
  for (const Move& move : match.moves()) ++counts[static_cast<std::size_t>(move.action)];
  const auto count = [&counts](Action action) { return counts[static_cast<std::size_t>(action)]; };
  at(Measure::SalamShare) = {count(Action::Salam), std::int64_t{all_colours.size()} * hand_size};
  at(Measure::AttacksDefended) = {count(Action::Defend), count(Action::Attack)};
  at(Measure::AttacksBoughtOff) = {count(Action::Accept), count(Action::Attack)};
  at(Measure::AttacksHit) = {count(Action::Hit), count(Action::Attack)};

  if (number % replay_every != 0) return seen;
  scratch.play(lineup, rules, number, 1);
  at(Measure::SameWinner).whole = std::int64_t{whole_win} * whole_win;
  for (const Colour player : all_colours)
    at(Measure::SameWinner).part +=
        std::int64_t{share_of_win(match.winners(), player)} * share_of_win(scratch.winners(), player);
  return seen;
}

void Balance::add(const Observations& before, const std::optional<Observations>& after) {
  for (std::size_t index = 0; index < measure_count; ++index) {
    sums_[index].before.add(before[index]);
    if (!after) continue;
    sums_[index].after.add((*after)[index]);
    sums_[index].paired.add(before[index], (*after)[index]);
  }
}

void Balance::add(const Balance& more) {
  for (std::size_t index = 0; index < measure_count; ++index) {
    sums_[index].before.add(more.sums_[index].before);
    sums_[index].after.add(more.sums_[index].after);
    sums_[index].paired.add(more.sums_[index].paired);
  }
}

std::vector<Figure> Balance::figures(const Lineup& lineup) const {
  const bool one_bot =
      std::ranges::count(lineup.bots.values, lineup.bots.values.front()) == std::ssize(lineup.bots.values);
  std::vector<Figure> figures;
  for (std::size_t index = 0; index < measure_count; ++index) {
    const bool is_by_bot = index >= index_of(Measure::WinsRandom) && index <= index_of(Measure::WinsSearch);
    if (!is_by_bot || (!one_bot && sums_[index].before.games > 0)) figures.push_back({static_cast<Measure>(index)});
  }
  for (Figure& figure : figures) {
    const Sums& sums = sums_[index_of(figure.measure)];
    figure.before = figure.is_share() ? sums.before.as_share() : sums.before.as_mean();
    figure.after = figure.is_share() ? sums.after.as_share() : sums.after.as_mean();
    if (const std::optional<Difference> difference = paired_difference(sums.before, sums.after, sums.paired)) {
      figure.difference = difference->estimate;
      figure.is_real = difference->standard_errors > threshold_for(figures.size());
    }
  }
  return figures;
}

}  // namespace qalaa
