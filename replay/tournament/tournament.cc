#include "replay/tournament/tournament.h"

#include <algorithm>

namespace qalaa {
namespace {

// Seated games come first, by round and table; then the rest by id.
using DrawOrder = std::tuple<std::size_t, std::size_t, std::string>;

DrawOrder draw_order(std::string_view id, const Draw& draw) {
  const SeatedTable* table = draw.table(id);
  return table == nullptr ? DrawOrder(SIZE_MAX, 0, id_key(id)) : DrawOrder(table->round, table->number, "");
}

Games in_draw_order(Games games, const Draw& draw) {
  std::vector<std::pair<DrawOrder, std::size_t>> order;
  order.reserve(games.size());
  for (const TournamentGame& game : games) order.emplace_back(draw_order(game.id(), draw), order.size());
  std::ranges::sort(order);
  Games ordered;
  for (const auto& [key, place] : order) ordered.push_back(std::move(games[place]));
  return ordered;
}

Games games_in_scope(Games logs, const Registry& registry, const Scope& scope) {
  Games games = gather(std::move(logs), registry, scope.keep, scope.has_every_log);
  const Selection selection{scope.ids};
  std::erase_if(games, [&](const TournamentGame& game) {
    const bool might_be_any = game.status == Status::Unreadable && game.id().empty();
    return (!scope.ids.empty() && !might_be_any && !selection.takes(std::string(game.id()), 0)) ||
           (scope.after_round != 0 && game.round() > scope.after_round);
  });
  return registry.draw ? in_draw_order(std::move(games), *registry.draw) : std::move(games);
}

std::span<const Round> rounds_in_scope(const Draw* draw, const Scope& scope) {
  if (draw == nullptr || !scope.ids.empty() || !scope.has_every_log) return {};
  const std::span<const Round> rounds = draw->rounds();
  return scope.after_round == 0 ? rounds : rounds.first(std::min(scope.after_round, rounds.size()));
}

}  // namespace

Result<Snapshot> Tournament::of(std::shared_ptr<const Registry> registry, Games logs, const Scope& scope) {
  if (!registry->errors.empty()) return tl::unexpected(registry->errors.front());
  auto tournament = std::make_shared<Tournament>(std::move(registry), std::move(logs), scope);
  for (const TournamentGame& game : tournament->games_) {
    if (game.status == Status::Counted && game.heading().players.size() > tournament->points_.places())
      return refusal("standings.bad-points"_msg, {{"value", tournament->points_.text()}});
  }
  tournament->rank(scope);
  return tournament;
}

Tournament::Tournament(std::shared_ptr<const Registry> registry, Games logs, const Scope& scope)
    : registry_(std::move(registry)),
      points_(scope.points.value_or(draw() == nullptr ? PlacePoints() : draw()->settings().points)),
      rounds_(rounds_in_scope(draw(), scope)),
      games_(games_in_scope(std::move(logs), *registry_, scope)),
      roster_(games_, *registry_) {
  if (draw() != nullptr && !draw()->rounds().empty()) hold_back_second_games();
  for (const TournamentGame& game : games_) {
    if (is_pending(game.status)) pending_.push_back(&game);
    for (const Decision* decision : game.all_decisions()) decided_.emplace(decision, &game);
  }
}

// A game that was accepted with a player who was not seated there waits while another of that round has them too.
void Tournament::hold_back_second_games() {
  for (TournamentGame& game : games_) {
    if (game.status != Status::Counted || game.sources().decisions.empty() || game.round() == 0) continue;
    const SeatedTable* table = draw()->table(game.id());
    const auto is_another = [&game](const TournamentGame* other) {
      return other != &game && other->status != Status::Missing && other->round() == game.round();
    };
    for (const std::uint32_t player : game.players.values) {
      if (player == TournamentGame::nobody || (table != nullptr && std::ranges::count(table->players, player) > 0))
        continue;
      if (std::ranges::any_of(roster_.players()[player].games, is_another)) game.status = Status::WrongPlayers;
    }
  }
}

void Tournament::rank(const Scope& scope) {
  table_ = standings_of({games_, roster_, *registry_, points_, rounds_,
                         scope.after_round == 0 ? SIZE_MAX : scope.after_round, !scope.ids.empty()});
  rows_.resize(table_.size());
  for (std::uint32_t row = 0; row < table_.size(); ++row) rows_[table_[row].player] = row;
}

const TournamentGame* Tournament::find(std::string_view id) const {
  auto game = games_.begin();
  if (draw() != nullptr) {
    game = std::ranges::lower_bound(games_, draw_order(id, *draw()), {},
                                    [this](const TournamentGame& one) { return draw_order(one.id(), *draw()); });
  }
  const std::string key = id_key(id);
  const TournamentGame* found = nullptr;
  for (; game != games_.end(); ++game) {
    if (id_key(game->id()) == key) {
      found = &*game;
      if (game->status != Status::Unreadable) break;
    } else if (draw() != nullptr) {
      break;
    }
  }
  return found;
}

const TournamentGame* Tournament::game_under(const Decision& decision) const {
  const auto found = decided_.find(&decision);
  return found == decided_.end() ? nullptr : found->second;
}

bool Tournament::is_stale(const Decision& decision) const {
  if (draw() != nullptr && draw()->has_lost_its_player(decision)) return true;
  const TournamentGame* game = game_under(decision);
  return game != nullptr && std::ranges::count(game->sources().stale, &decision, &StaleDecision::decision) > 0;
}

void Tournament::decide(LogEntry& log) const {
  std::vector<const Decision*> holding;
  for (const Decision* decision : registry_->naming(log)) {
    if (is_stale(*decision)) {
      log.warnings.push_back(stale_warning(*decision));
    } else {
      holding.push_back(decision);
    }
  }
  carry_out(holding, log, *registry_, Digests::Trust);
}

std::string Tournament::date() const {
  if (draw() != nullptr && !draw()->settings().date.empty()) return draw()->settings().date;
  std::string_view last;
  for (const TournamentGame& game : games_)
    last = std::max(last, game.status == Status::Counted ? game.heading().date : "");
  return std::string(last);
}

std::size_t Tournament::count(Status status) const {
  return static_cast<std::size_t>(std::ranges::count(games_, status, &TournamentGame::status));
}

bool Tournament::is_final() const {
  if (rounds_.empty() || rounds_.size() < draw()->rounds().size() || !pending_.empty()) return false;
  return rounds_.size() >= draw()->settings().rounds || rounds_.back().cut == draw()->settings().table_size();
}

bool Tournament::is_closed(const TournamentGame& game) const {
  if (game.is_settled()) return true;
  if (game.status != Status::Counted || game.round() >= rounds_.size()) return false;
  // A log that ends in a truce counts as if that were accepted, though its table may yet refuse it.
  const Game played = game.packed().unpacked();
  return !played.result.empty() || played.moves.empty() || played.moves.back().move.action != Action::Truce;
}

Presence Tournament::presence(std::size_t player) const {
  const Presence presence = draw()->presence(player, rounds_.size() + 1);
  const auto last = std::find_if(rounds_.rbegin(), rounds_.rend(), [](const Round& round) { return round.cut != 0; });
  // To stand in for one later round of a stage is not to have made its cut.
  const Standing& row = row_of(player);
  const bool is_out = last != rounds_.rend() &&
                      (row.cut != last->cut || std::ranges::count(row.rounds, last->number, &RoundRecord::round) == 0);
  return is_out && presence != Presence::Disqualified ? Presence::Out : presence;
}

std::string Tournament::reference_to(const TournamentGame& game) const {
  const TournamentGame& log = game.logs().empty() ? game : game.logs().front();
  return is_citable(game.id()) ? std::string(game.id()) : registry_->log_name(log.file(), log.index());
}

}  // namespace qalaa
