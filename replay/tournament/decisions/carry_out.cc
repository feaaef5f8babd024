#include "replay/tournament/decisions/carry_out.h"

#include <algorithm>
#include <map>

#include "replay/core/fit.h"
#include "replay/formats/prose/everyday.h"
#include "replay/formats/sheet/draft.h"
#include "replay/tournament/decisions/digest.h"
#include "replay/tournament/games/appraisal.h"

namespace qalaa {
namespace {

using Type = Decision::Type;

struct Amendment {
  std::vector<const Decision*> inserted{};
  const Decision* changed = nullptr;  // A strike or a replacement.
};

class Amender {
 public:
  explicit Amender(Game& game) : game_(game), draft_(game), position_(game.rules, game.seating()) {}

  void plan(const Decision& decision, std::size_t number) {
    const bool inserts = decision.type == Type::Insert;
    if (number > game_.moves.size() + (inserts ? 1 : 0)) {
      refuse(decision, {"decision.no-such-move"_msg, {{"move", decision.number}, {"moves", game_.moves.size()}}});
      return;
    }
    Amendment& amendment = plan_[number];
    const Decision* earlier = amendment.changed;
    if (inserts) {
      amendment.inserted.push_back(&decision);
    } else if (earlier != nullptr && earlier->move != decision.move) {
      refuse(decision, contradiction_of(*earlier));
    } else {
      amendment.changed = &decision;
    }
  }

  std::vector<StaleDecision> carry_out() {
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
    if (change != nullptr && change->type == Type::Strike) {
      logged.struck = true;
    } else if (const std::optional<Move> move = change == nullptr ? std::nullopt : move_in(*change)) {
      logged.move = *move;
      logged.replaced = true;
    }
    if (!logged.struck) position_.play(logged.move);
    game_.moves.push_back(std::move(logged));
  }

  std::optional<Move> move_in(const Decision& decision) {
    const Result<Move> move =
        read_lone_move(tokens_of(decision.move), draft_.lexicon()).map([this](const TypedMove& typed) {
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
  std::vector<StaleDecision> refused_;
};

// A game may be voided after any decision but an `accept`. Nothing else may follow a `void`, and a player's awarded
// score may not be changed.
Result<> check_order(const Decision& decision, const LogEntry& entry, const Registry& registry) {
  for (const Decision* earlier : entry.decisions) {
    if (id_key(earlier->game) != id_key(decision.game)) continue;
    const bool is_rescored =
        decision.type == Type::Score && earlier->type == Type::Score && earlier->number != decision.number &&
        earlier->number != Decision::unknown_score &&
        registry.seat_of(earlier->player, entry.game) == registry.seat_of(decision.player, entry.game);
    if (is_rescored || earlier->type == (decision.type == Type::Void ? Type::Accept : Type::Void))
      return tl::unexpected(contradiction_of(*earlier));
  }
  return {};
}

// The number of the move that it names, if it names one.
Result<std::size_t> check(const Decision& decision, const LogEntry& entry, const Registry& registry, Digests digests) {
  if (const Result<> in_order = check_order(decision, entry, registry); !in_order)
    return tl::unexpected(in_order.error());
  const bool needs_no_record = decision.type == Type::Void || decision.type == Type::Refile;
  if (needs_no_record || (digests == Digests::Trust && !names_a_move(decision) && decision.player.empty())) return 0;
  if (!entry.readable()) return refusal("decision.unreadable-game"_msg);
  const bool is_trusted = digests == Digests::Trust && !names_a_move(decision);
  const std::optional<std::size_t> number = is_trusted ? 0 : locate(decision, entry.game, registry);
  if (!number || (is_trusted && !keeps_its_player(decision, entry.game, registry)))
    return refusal(ProblemKind::Conflict, "decision.record-changed"_msg);
  if (!decision.player.empty() && !registry.seat_of(decision.player, entry.game))
    return refusal("decision.not-in-game"_msg, {{"player", decision.player}, {"game", decision.game}});
  if (decision.type == Type::Outcome)
    return claims_of(decision, entry.game, registry).map([](const auto&) { return std::size_t{0}; });
  return *number;
}

void award(const Decision& score, Colour player, Game& game) {
  if (score.number == Decision::unknown_score) {
    std::erase_if(game.result, [player](const Claim& claim) { return claim.player == player; });
  } else {
    game.awarded[player] = static_cast<int>(score.number);
  }
}

}  // namespace

std::vector<StaleDecision> carry_out(std::span<const Decision* const> decisions, LogEntry& entry,
                                     const Registry& registry, Digests digests) {
  std::vector<StaleDecision> stale;
  std::vector<std::pair<const Decision*, std::size_t>> amendments;
  entry.decisions.clear();
  for (const Decision* decision : decisions) {
    if (const Result<std::size_t> number = check(*decision, entry, registry, digests)) {
      entry.decisions.push_back(decision);
      if (names_a_move(*decision)) amendments.emplace_back(decision, *number);
    } else {
      stale.push_back({decision, number.error()});
    }
  }
  if (has_decision(entry, Type::Void)) {
    // Whatever was decided before the game was voided no longer matters.
    const auto voiding = std::ranges::find(entry.decisions, Type::Void, &Decision::type);
    std::erase_if(stale, [&](const StaleDecision& one) { return one.decision->serial < (*voiding)->serial; });
    return stale;
  }
  if (!amendments.empty() || has_decision(entry, Type::Score))
    entry.recorded = std::make_shared<const Game>(entry.game);
  for (const Decision* decision : entry.decisions) {
    if (decision->type == Type::Score) award(*decision, *registry.seat_of(decision->player, entry.game), entry.game);
  }
  if (amendments.empty()) return stale;
  Amender amender(entry.game);
  for (const auto& [decision, number] : amendments) amender.plan(*decision, number);
  for (StaleDecision& refused : amender.carry_out()) {
    std::erase(entry.decisions, refused.decision);
    stale.push_back(std::move(refused));
  }
  return stale;
}

Problem stale_warning(const Decision& decision) {
  return {"decision.not-applied"_msg, {{"number", decision.serial}, {"decision", decision.text}}};
}

Result<std::vector<Claim>> claims_of(const Decision& result, const Game& game, const Registry& registry) {
  std::vector<Claim> claims;
  ColourSet scored;
  ColourSet excused;  // Whoever forfeits may have no score.
  for (const Decision* decision : registry.decisions.naming_game(game.id)) {
    const auto seat = decision->type == Type::Forfeit ? registry.seat_of(decision->player, game) : std::nullopt;
    if (seat) excused.insert(*seat);
  }
  for (const auto& [player, points] : scores_in(result)) {
    const std::optional<Colour> seat = registry.seat_of(player, game);
    if (!seat) return refusal("decision.not-in-game"_msg, {{"player", player}, {"game", result.game}});
    if (!excused.contains(*seat) && !is_reachable_score(points, game.rules))
      return refusal("decision.impossible-score"_msg, {{"score", points}});
    scored.insert(*seat);
    claims.push_back({*seat, points});
  }
  if (std::ssize(claims) != scored.size() || !(game.seated() - scored - excused).empty())
    return refusal("decision.score-missing"_msg);
  return claims;
}

}  // namespace qalaa
