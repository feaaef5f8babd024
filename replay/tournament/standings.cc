#include "replay/tournament/standings.h"

#include <algorithm>
#include <numeric>

namespace qalaa {
namespace {

// Those who forfeit share last place, whatever their scores.
int merit_of(Colour player, const Bout& bout) {
  return bout.forfeited.contains(player) ? -1 : bout.scores[player].value();
}

std::int64_t parts_for(Colour player, const Bout& bout, const PlacePoints& points) {
  const auto ahead =
      std::ranges::count_if(all_colours, [&](Colour other) { return merit_of(other, bout) > merit_of(player, bout); });
  const auto level =
      std::ranges::count_if(all_colours, [&](Colour other) { return merit_of(other, bout) == merit_of(player, bout); });
  return std::accumulate(points.begin() + ahead, points.begin() + ahead + level, std::int64_t{0}) / level;
}

void add_bout(const Bout& bout, const Roster& roster, const PlacePoints& points, std::vector<Standing>& table) {
  const Game& game = bout.entry.game;
  ByColour<Standing*> rows;
  for (const Seat& seat : game.seats) ++(rows[seat.colour] = &table[roster.player_in(seat)])->seated;
  for (const Finding& finding : bout.findings) {
    if (finding.move > 0) ++rows[finding.player]->fouls;
  }
  for (const LoggedMove& logged : game.moves) {
    Move move = logged.move;
    if (move.action == Action::Develop || move.action == Action::Gift) move = Position(game.rules).play(move).move;
    if (!logged.struck) ++rows[move.player]->actions[static_cast<std::size_t>(move.action)];
  }
  if (bout.status != Status::Counted) return;
  const ColourSet winners = winners_of(bout);
  for (const Colour player : all_colours) {
    Standing& row = *rows[player];
    ++row.games;
    row.parts += parts_for(player, bout, points);
    row.score += *bout.scores[player];
    row.wins += winners.contains(player) ? 1 : 0;
  }
}

}  // namespace

ColourSet winners_of(const Bout& bout) {
  int best = 0;
  for (const Colour player : all_colours) best = std::max(best, merit_of(player, bout));
  ColourSet winners;
  for (const Colour player : all_colours) winners.set(player, merit_of(player, bout) == best);
  return winners;
}

std::vector<Standing> standings_of(const Tournament& tournament, const Roster& roster, const PlacePoints& points) {
  std::vector<Standing> table(roster.players().size());
  for (std::size_t player = 0; player < table.size(); ++player) table[player].player = player;
  for (const Bout& bout : tournament.bouts()) {
    if (bout.status != Status::Void && bout.status != Status::Unreadable) add_bout(bout, roster, points, table);
  }
  for (const Decision& decision : tournament.decisions().all()) {
    const std::optional<std::size_t> player =
        decision.type == Decision::Type::Penalty ? roster.player_named(decision.player) : std::nullopt;
    if (!player) continue;
    table[*player].penalty += decision.number;
    table[*player].parts -= decision.number;
  }

  const auto merit = [](const Standing& row) { return std::tuple(row.parts, row.score, row.wins); };
  std::ranges::sort(table, [&](const Standing& one, const Standing& other) {
    return merit(one) != merit(other) ? merit(one) > merit(other)
                                      : roster.players()[one.player].key < roster.players()[other.player].key;
  });
  for (std::size_t place = 0; place < table.size(); ++place) {
    table[place].rank = place > 0 && merit(table[place]) == merit(table[place - 1]) ? table[place - 1].rank : place + 1;
  }
  return table;
}

}  // namespace qalaa
