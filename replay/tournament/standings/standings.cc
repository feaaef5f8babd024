#include "replay/tournament/standings/standings.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "engine/position.h"

namespace qalaa {
namespace {

using Type = Decision::Type;

class Ranker {
 public:
  explicit Ranker(const Ranking& ranking)
      : of_(ranking), draw_(ranking.registry.draw.get()), table_(ranking.roster.players().size()) {
    for (const Round& round : of_.rounds) {
      if (round.cut != 0) cuts_.push_back(&round);
    }
    after_cut_.resize(cuts_.empty() ? 0 : table_.size());
  }

  std::vector<Standing> run() && {
    for (std::size_t player = 0; player < table_.size(); ++player) table_[player].player = player;
    std::set<const SeatedTable*> played;
    for (const TournamentGame& game : of_.games) {
      if (!cuts_.empty() && game.status == Status::Counted) played.insert(draw_->table(game.id()));
    }
    for (const Round& round : of_.rounds) add_seats(round, played);
    for (const TournamentGame& game : of_.games) {
      if (game.status == Status::Counted) add_game(game);
    }
    for (Standing& row : table_) add_rounds(row);
    for (const Decision& decision : of_.registry.decisions.all()) {
      const auto player = decision.game.empty() ? of_.roster.player_named(decision.player) : std::nullopt;
      if (player && round_of(decision) <= of_.last_round) add_decision(decision, table_[*player]);
    }
    rank();
    return std::move(table_);
  }

 private:
  void add_seats(const Round& round, const std::set<const SeatedTable*>& played) {
    for (const SeatedTable& seated : round.tables) {
      for (std::size_t seat = 0; seat < seated.players.size(); ++seat) {
        Standing& row = table_[seated.players[seat]];
        row.rounds.push_back({.round = round.number, .table = seated.number, .colour = all_colours[seat]});
        // Once a game counts, those who played it have made the cut, whoever was seated.
        if (round.cut == 0 || played.contains(&seated)) continue;
        row.cut = static_cast<std::uint32_t>(round.cut);
        after_cut_[row.player].resize(stage_of(round.number));
      }
    }
    const std::int64_t bye = of_.points.mean_at_table_of(draw_->settings().table_size());
    for (const std::size_t player : round.byes) {
      if (draw_->attends(player, round.number))
        table_[player].rounds.push_back({.round = round.number, .bye = true, .parts = bye});
    }
  }

  void add_game(const TournamentGame& game) {
    const PackedGame::Heading heading = game.heading();
    const SeatedTable* seated = draw_ == nullptr ? nullptr : draw_->table(heading.id);
    const std::size_t round = draw_ == nullptr ? 0 : game.round();
    for (const Colour colour : heading.players) {
      Standing& row = table_[game.players[colour]];
      const RoundRecord played{round,  seated == nullptr ? 0 : seated->number, false, &game,
                               colour, parts_earned(game, colour, of_.points)};
      ++row.games;
      row.parts += played.parts;
      row.score += *game.scores[colour];
      row.wins += game.winners.contains(colour) ? 1 : 0;
      if (round == 0) {
        row.parts_before_cut += played.parts;
        continue;
      }
      if (const std::size_t stage = stage_of(round); stage > 0 && after_cut_[row.player].size() < stage) {
        row.cut = static_cast<std::uint32_t>(cuts_[stage - 1]->cut);
        after_cut_[row.player].resize(stage);
      }
      // It takes the place of what the seating said: whoever plays in another's seat gives up their bye.
      const auto [first, end] = std::ranges::equal_range(row.rounds, round, {}, &RoundRecord::round);
      if (first != end && first->game == nullptr) {
        *first = played;
      } else {
        row.rounds.insert(end, played);
      }
    }
  }

  void add_rounds(Standing& row) {
    for (const RoundRecord& record : row.rounds) {
      row.byes += record.bye ? 1 : 0;
      row.parts += record.bye ? record.parts : 0;
      add_to_stage(row, record.round, record.parts);
    }
    const std::size_t withdrawn = draw_ == nullptr ? 0 : draw_->withdrawn_from(row.player);
    row.withdrawn = static_cast<std::uint32_t>(withdrawn <= of_.last_round ? withdrawn : 0);
  }

  void add_decision(const Decision& decision, Standing& row) {
    row.disqualified = row.disqualified || decision.type == Type::Disqualify;
    if (decision.type == Type::Withdraw && draw_ == nullptr)
      row.withdrawn = static_cast<std::uint32_t>(decision.number);
    if (decision.type != Type::Penalty && decision.type != Type::Bonus) return;
    if (of_.is_of_chosen_games && row.games == 0) return;
    const std::int64_t parts = decision.type == Type::Bonus ? decision.number : -decision.number;
    (decision.type == Type::Bonus ? row.bonus : row.penalty) += decision.number;
    row.parts += parts;
    add_to_stage(row, round_of(decision), parts);
  }

  std::size_t round_of(const Decision& decision) const { return draw_ == nullptr ? 0 : draw_->round_of(decision); }

  // 0 before the first cut.
  std::size_t stage_of(std::size_t round) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(cuts_, round, {}, &Round::number) - cuts_.begin());
  }

  void add_to_stage(Standing& row, std::size_t round, std::int64_t parts) {
    const std::size_t stage = cuts_.empty() ? 0 : std::min(stage_of(round), after_cut_[row.player].size());
    (stage > 0 ? after_cut_[row.player][stage - 1] : row.parts_before_cut) += parts;
  }

  // A player's figures as they stood at the first cut.
  struct Before {
    std::int64_t parts = 0;
    std::array<double, 3> tie_breaks{};

    auto operator<=>(const Before&) const = default;
  };

  bool counts_for_ties(const TournamentGame& game) const {
    return game.status == Status::Counted && (cuts_.empty() || stage_of(game.round()) == 0);
  }

  // A partner is no opponent.
  std::optional<double> opponents_of(const Standing& row) const {
    double sum = 0;
    double met = 0;
    for (const TournamentGame* game : of_.roster.players()[row.player].games) {
      if (!counts_for_ties(*game)) continue;
      const Game played = game->packed().unpacked();
      const Colour own =
          *std::ranges::find(all_colours, row.player, [game](Colour seat) { return game->players[seat]; });
      for (const Colour seat : played.seated() - Position(played.rules, played.seating()).side_of(own)) {
        sum += static_cast<double>(table_[game->players[seat]].parts_before_cut);
        ++met;
      }
    }
    return met == 0 ? std::nullopt : std::optional(sum / met);
  }

  // Each figure is one division of whole numbers, so equal fractions compare equal.
  double tie_break_of(const Standing& row, TieBreak tie_break) const {
    if (tie_break == TieBreak::Opponents) return row.opponents.value_or(0);
    double games = 0;
    double byes = 0;
    double sum = 0;
    for (const RoundRecord& record : row.rounds) byes += record.bye && stage_of(record.round) == 0 ? 1 : 0;
    for (const TournamentGame* game : of_.roster.players()[row.player].games) {
      if (!counts_for_ties(*game)) continue;
      ++games;
      for (const Colour seat : all_colours) {
        if (game->players[seat] == row.player)
          sum += tie_break == TieBreak::Score ? *game->scores[seat] : int{game->winners.contains(seat)};
      }
    }
    return tie_break == TieBreak::Wins ? sum : score_with_byes(sum, games, byes);
  }

  void rank() {
    const std::vector<TieBreak> tie_breaks = (draw_ == nullptr ? TournamentSettings() : draw_->settings()).tie_breaks;
    std::vector<Before> before(table_.size());
    for (Standing& row : table_) {
      if (std::ranges::count(tie_breaks, TieBreak::Opponents) > 0) row.opponents = opponents_of(row);
      before[row.player].parts = row.parts_before_cut;
      for (std::size_t place = 0; place < tie_breaks.size(); ++place)
        before[row.player].tie_breaks.at(place) = tie_break_of(row, tie_breaks[place]);
    }
    // The last stage counts first.
    for (std::vector<std::int64_t>& stages : after_cut_) std::ranges::reverse(stages);
    const std::vector<std::int64_t> no_stage;
    const auto merit = [&](const Standing& row) {
      const std::vector<std::int64_t>& stages = cuts_.empty() ? no_stage : after_cut_[row.player];
      return std::tuple_cat(std::tuple(!row.disqualified, stages.size()), std::tie(stages, before[row.player]));
    };
    std::ranges::sort(table_, [&](const Standing& one, const Standing& other) {
      return merit(one) != merit(other) ? merit(one) > merit(other)
                                        : of_.roster.players()[one.player].key < of_.roster.players()[other.player].key;
    });
    for (std::size_t place = 0; place < table_.size() && !table_[place].disqualified; ++place) {
      const bool ties = place > 0 && merit(table_[place]) == merit(table_[place - 1]);
      table_[place].rank = ties ? table_[place - 1].rank : place + 1;
    }
  }

  const Ranking& of_;
  const Draw* draw_;
  std::vector<Standing> table_;
  std::vector<const Round*> cuts_;
  // For each player, what they earned after each cut that they made. Empty if there is no cut.
  std::vector<std::vector<std::int64_t>> after_cut_;
};

}  // namespace

std::vector<Standing> standings_of(const Ranking& ranking) { return Ranker(ranking).run(); }

double score_with_byes(double sum, double games, double byes) { return games == 0 ? 0 : sum * (games + byes) / games; }

std::int64_t parts_earned(const TournamentGame& game, Colour seat, const PlacePoints& points) {
  const std::vector<std::int64_t> worth = points.at_table_of(game.heading().players.size());
  const auto shared = std::span(worth).subspan(game.places[seat].ahead, game.places[seat].level);
  return std::accumulate(shared.begin(), shared.end(), std::int64_t{0}) / std::ssize(shared);
}

}  // namespace qalaa
