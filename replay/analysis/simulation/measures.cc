#include "replay/analysis/simulation/measures.h"

#include <algorithm>

namespace qalaa {
namespace {

// One in this many deals is played again. It is a prime, so that every rotation of the bots has its part.
constexpr std::uint64_t replay_every = 7;

int side_size(const Match& match) { return match.rules().has(Option::Teams) ? 2 : 1; }

// Partners each have the whole of their team's share.
std::int64_t share_of_side(const Match& match, Colour player) {
  return std::int64_t{side_size(match)} * share_of_win(match.winners(), player);
}

void observe_result(const Match& match, const Lineup& lineup, std::uint64_t number, Observations& seen) {
  for (const Colour player : match.players()) {
    const Observation win{share_of_win(match.winners(), player), whole_win};
    const Colour entrant = lineup.entrant_at(player, number, match.rules().set_up.players);
    seen[nth(Measure::WinsSeat1, static_cast<std::size_t>(player))] = win;
    seen[nth(Measure::WinsEntrant1, static_cast<std::size_t>(entrant))] = win;
  }
  if (match.rules().has(Option::Teams)) {
    seen[Measure::WinsTeam1] = {share_of_side(match, match.players()[0]), whole_win};
    seen[Measure::WinsTeam2] = {share_of_side(match, match.players()[1]), whole_win};
  }
  seen[Measure::SharedWins] = {match.winners().size() > side_size(match) ? 1 : 0, 1};
  const auto [lowest, highest] = std::ranges::minmax(std::span(match.scores().values).first(match.players().size()));
  seen[Measure::ScoreSpread] = {highest - lowest, 1};
}

void observe_moves(const Match& match, Observations& seen) {
  std::array<std::int64_t, all_actions.size()> counts{};
  Colour victim{};
  Colour last_to_react{};
  std::int64_t stopped_by_others = 0;
  for (const Move& move : match.moves()) {
    ++counts[static_cast<std::size_t>(move.action)];
    if (move.action == Action::Attack) victim = *move.castle;
    if (is_reaction(move.action)) last_to_react = move.player;
    if ((move.action == Action::Defend || move.action == Action::Accept) && last_to_react != victim)
      ++stopped_by_others;
    if (move.action == Action::Hit && move.card->kind == Kind::Base)
      seen[Measure::WinsWithoutBase] += {share_of_side(match, victim), whole_win};
  }
  const auto count = [&counts](Action action) { return counts[static_cast<std::size_t>(action)]; };
  const std::int64_t cards = std::ssize(match.players()) * match.rules().set_up.hand_size();
  seen[Measure::SalamShare] = {count(Action::Salam), cards};
  seen[Measure::GiftShare] = {count(Action::Gift), cards};
  seen[Measure::AttacksDefended] = {count(Action::Defend), count(Action::Attack)};
  seen[Measure::AttacksBoughtOff] = {count(Action::Accept), count(Action::Attack)};
  seen[Measure::AttacksHit] = {count(Action::Hit), count(Action::Attack)};
  seen[Measure::StoppedByOthers] = {stopped_by_others, count(Action::Attack)};
  seen[Measure::TrucesRefused] = {count(Action::Refuse), count(Action::Truce)};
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

Observations observe(const Match& match, const Lineup& lineup, std::uint64_t number, Match& scratch) {
  Observations seen;
  observe_result(match, lineup, number, seen);
  observe_moves(match, seen);
  if (number % replay_every != 0) return seen;
  scratch.play(lineup, match.rules(), number, 1);
  Observation& same = seen[Measure::SameWinner];
  same.whole = std::int64_t{whole_win} * whole_win;
  for (const Colour player : match.players())
    same.part += share_of_side(match, player) * share_of_win(scratch.winners(), player);
  return seen;
}

}  // namespace qalaa
