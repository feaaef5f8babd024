#include "replay/tournament/standings.h"

#include <algorithm>
#include <numeric>

#include "engine/position.h"
#include "replay/formats/text/values.h"

namespace qalaa {
namespace {

void count_actions(const Bout& bout, std::vector<Standing>& table) {
  const Game game = bout.entry().game;
  for (const LoggedMove& logged : game.moves) {
    Move move = logged.move;
    if (move.action == Action::Develop || move.action == Action::Gift)
      move = Position(game.rules, game.seating()).play(move).move;
    if (!logged.struck && bout.players[move.player] != Bout::nobody)
      ++table[bout.players[move.player]].actions[static_cast<std::size_t>(move.action)];
  }
}

// It takes the place of what the seating said, since an accepted game may have had other players.
void record_round(RoundRecord played, const TournamentFolder& folder, std::vector<RoundRecord>& rounds) {
  const PackedGame::Heading heading = played.bout->heading();
  if (const SeatedTable* table = folder.table(heading.id)) {
    played.round = table->round;
    played.table = table->number;
  } else {
    played.round = static_cast<std::size_t>(std::max<std::int64_t>(decimal_in(heading.round, 0).value_or(0), 0));
  }
  const auto [first, end] = std::ranges::equal_range(rounds, played.round, {}, &RoundRecord::round);
  if (first != end && first->bout == nullptr && !first->bye) {
    *first = played;
  } else if (played.round != 0) {
    rounds.insert(end, played);
  }
}

void add_bout(const Bout& bout, const TournamentFolder* folder, const PlacePoints& points,
              std::vector<Standing>& table) {
  const Players players = bout.heading().players;
  const std::vector<std::int64_t> worth = points.at_table_of(players.size());
  if (bout.is_whole()) count_actions(bout, table);
  for (const Colour colour : players) {
    if (bout.players[colour] == Bout::nobody) continue;
    Standing& row = table[bout.players[colour]];
    ++row.seated;
    row.fouls += bout.fouls[colour];
    if (bout.status != Status::Counted) continue;
    const Placing placing = bout.places[colour];
    const auto shared = std::span(worth).subspan(placing.ahead, placing.level);
    const std::int64_t parts = std::accumulate(shared.begin(), shared.end(), std::int64_t{0}) / placing.level;
    ++row.games;
    row.parts += parts;
    row.score += *bout.scores[colour];
    row.wins += bout.winners.contains(colour) ? 1 : 0;
    if (folder != nullptr) record_round({.bout = &bout, .colour = colour, .parts = parts}, *folder, row.rounds);
  }
}

void add_seating(const TournamentFolder& folder, const PlacePoints& points, std::vector<Standing>& table) {
  const std::int64_t bye = points.mean_at_table_of(folder.settings.table_size());
  for (const Round& round : folder.rounds()) {
    for (const SeatedTable& seated : round.tables) {
      for (const std::size_t player : seated.players) table[player].rounds.push_back({round.number, seated.number});
    }
    for (const std::size_t player : round.byes) {
      Standing& row = table[player];
      if (row.withdrawn != 0 && row.withdrawn <= round.number) continue;
      ++row.byes;
      row.parts += bye;
      row.rounds.push_back({.round = round.number, .bye = true, .parts = bye});
    }
  }
}

void add_decision(const Decision& decision, Standing& row) {
  if (decision.type == Decision::Type::Penalty) {
    row.penalty += decision.number;
    row.parts -= decision.number;
  } else if (decision.type == Decision::Type::Withdraw) {
    const auto round = static_cast<std::size_t>(decision.number);
    row.withdrawn = row.withdrawn == 0 ? round : std::min(row.withdrawn, round);
  } else if (decision.type == Decision::Type::Disqualify) {
    row.disqualified = true;
  }
}

void rank_rows(const Roster& roster, std::vector<Standing>& table) {
  const auto merit = [](const Standing& row) { return std::tuple(!row.disqualified, row.parts, row.score, row.wins); };
  std::ranges::sort(table, [&](const Standing& one, const Standing& other) {
    return merit(one) != merit(other) ? merit(one) > merit(other)
                                      : roster.players()[one.player].key < roster.players()[other.player].key;
  });
  for (std::size_t place = 0; place < table.size() && !table[place].disqualified; ++place)
    table[place].rank = place > 0 && merit(table[place]) == merit(table[place - 1]) ? table[place - 1].rank : place + 1;
}

}  // namespace

std::vector<Standing> standings_of(const std::deque<Bout>& bouts, const Roster& roster, const Decisions& decisions,
                                   const PlacePoints& points) {
  std::vector<Standing> table(roster.players().size());
  for (std::size_t player = 0; player < table.size(); ++player) table[player].player = player;
  for (const Decision& decision : decisions.all()) {
    if (!decision.game.empty()) continue;
    if (const std::optional<std::size_t> player = roster.player_named(decision.player))
      add_decision(decision, table[*player]);
  }
  if (decisions.folder() != nullptr) add_seating(*decisions.folder(), points, table);
  for (const Bout& bout : bouts) {
    if (bout.status != Status::Void && bout.status != Status::Unreadable)
      add_bout(bout, decisions.folder(), points, table);
  }
  rank_rows(roster, table);
  return table;
}

}  // namespace qalaa
