#include "replay/tournament/amendments.h"

#include <algorithm>
#include <map>

#include "replay/core/fit.h"
#include "replay/formats/notation/draft.h"

namespace qalaa {
namespace {

struct Amendment {
  std::vector<const Decision*> inserted{};
  const Decision* changed = nullptr;  // A strike or a replacement.
};

class Amender {
 public:
  explicit Amender(Game& game) : game_(game), draft_(game), position_(game.rules, game.seating()) {}

  void plan(const Decision& decision) {
    const bool inserts = decision.type == Decision::Type::Insert;
    if (std::cmp_greater(decision.number, game_.moves.size() + (inserts ? 1 : 0))) {
      refuse(decision, {"decision.no-such-move"_msg, {{"move", decision.number}, {"moves", game_.moves.size()}}});
      return;
    }
    Amendment& amendment = plan_[static_cast<std::size_t>(decision.number)];
    const Decision* earlier = amendment.changed;
    if (inserts) {
      amendment.inserted.push_back(&decision);
    } else if (earlier != nullptr && earlier->move != decision.move) {
      refuse(decision, {"decision.contradicts"_msg, {{"line", earlier->place.line}}});
    } else {
      amendment.changed = &decision;
    }
  }

  std::vector<RefusedDecision> carry_out() {
    std::vector<LoggedMove> recorded = std::exchange(game_.moves, {});
    for (std::size_t number = 1; number <= recorded.size() + 1; ++number) {
      const Amendment& amendment = plan_[number];
      for (const Decision* decision : amendment.inserted) insert(*decision);
      if (number <= recorded.size()) keep(std::move(recorded[number - 1]), amendment.changed);
    }
    for (UndoneMove& undone : game_.undone) {
      if (undone.after_move > 0) undone.after_move = game_.place_of(undone.after_move);
    }
    return std::move(refused_);
  }

 private:
  void insert(const Decision& decision) {
    if (game_.moves.size() >= 2 * max_game_moves) {
      refuse(decision, {"limit.game-moves"_msg, {{"most", max_game_moves}}});
    } else if (const std::optional<Move> move = move_in(decision)) {
      keep({.move = *move}, nullptr);
      game_.inserted.push_back(game_.moves.size());
    }
  }

  void keep(LoggedMove logged, const Decision* change) {
    if (change != nullptr && change->type == Decision::Type::Strike) {
      logged.struck = true;
    } else if (const std::optional<Move> move = change == nullptr ? std::nullopt : move_in(*change)) {
      logged.move = *move;
      logged.replaced = true;
    }
    if (!logged.struck) position_.play(logged.move);
    game_.moves.push_back(std::move(logged));
  }

  std::optional<Move> move_in(const Decision& decision) {
    const Result<Move> move = read_move(tokens_of(decision.move), draft_.lexicon()).map([this](const TypedMove& typed) {
      return typed.made_in(position_);
    });
    if (move && !lacks_target(*move) && check_fit(*move, 0, game_.seated(), game_.rules.set_up)) return *move;
    refuse(decision, move ? Problem{"decision.move-off-table"_msg} : move.error());
    return std::nullopt;
  }

  void refuse(const Decision& decision, Problem problem) { refused_.push_back({&decision, std::move(problem)}); }

  Game& game_;
  Draft draft_;
  Position position_;
  std::map<std::size_t, Amendment> plan_;
  std::vector<RefusedDecision> refused_;
};

}  // namespace

std::vector<RefusedDecision> amend_moves(Game& game, std::span<const Decision* const> decisions) {
  if (decisions.empty()) return {};
  Amender amender(game);
  for (const Decision* decision : decisions) amender.plan(*decision);
  return amender.carry_out();
}

std::optional<Colour> seat_called(std::string_view player, const Game& game) {
  const Game seats{.seats = game.seats, .rules = game.rules, .colour_names = game.colour_names};
  const Result<Colour> colour = Draft(seats).lexicon().seat_named(tokens_of(player));
  return colour && game.seated().contains(*colour) ? std::optional(*colour) : std::nullopt;
}

}  // namespace qalaa
