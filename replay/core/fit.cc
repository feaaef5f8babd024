#include "replay/core/fit.h"

#include <algorithm>
#include <iterator>

namespace qalaa {
namespace {

tl::unexpected<Problem> misfit_at(std::uint32_t line, Problem problem) {
  problem.place.line = line;
  problem.kind = ProblemKind::Misfit;
  return tl::unexpected(std::move(problem));
}

Result<> check_cards(const Seat& seat, ColourSet seated) {
  for (const auto* cards : {&seat.hand, &seat.castle}) {
    for (const std::optional<Card>& card : *cards) {
      if (!card || seated.contains(card->colour)) continue;
      return misfit_at(
          cards == &seat.hand ? seat.lines.hand : seat.lines.castle,
          {"set-up.unseated-card"_msg, {{"player", seat.colour}, {"card", *card}, {"colour", card->colour}}});
    }
  }
  return {};
}

}  // namespace

Result<> check_fit(const Move& move, std::size_t number, ColourSet seated, const SetUp& set_up) {
  for (const Colour colour :
       {move.player, move.castle.value_or(move.player), move.card ? move.card->colour : move.player}) {
    if (!seated.contains(colour)) return refusal("set-up.unseated-move"_msg, {{"move", number}, {"colour", colour}});
  }
  if (move.slot && number_of(*move.slot) > set_up.castle_size())
    return refusal("set-up.slot"_msg,
                   {{"move", number}, {"slot", number_of(*move.slot)}, {"most", set_up.castle_size()}});
  return {};
}

Result<> check_fit(const Game& game, const Rules& rules) {
  if (const Result<> playable = check_playable(rules); !playable) return misfit_at(0, playable.error());
  if (game.seats.size() < 2) return misfit_at(0, {"game.seats"_msg});
  if (std::ssize(game.seats) != rules.set_up.players)
    return misfit_at(0, {"set-up.seats"_msg, {{"seats", game.seats.size()}, {"players", rules.set_up.players}}});
  const ColourSet seated = game.seated();
  for (const Seat& seat : game.seats) {
    if (Result<> fit = check_cards(seat, seated); !fit) return fit;
  }
  for (std::size_t number = 0; const LoggedMove& logged : game.moves) {
    if (const Result<> fit = check_fit(logged.move, ++number, seated, rules.set_up); !fit)
      return misfit_at(logged.line, fit.error());
  }
  for (const Claim& claim : game.result) {
    if (!seated.contains(claim.player))
      return misfit_at(claim.line, {"set-up.unseated-score"_msg, {{"colour", claim.player}}});
  }
  return {};
}

void require_fit(LogEntry& entry) {
  if (!entry.readable()) return;
  const Result<> fit = check_fit(entry.game, entry.game.rules);
  if (fit) return;
  Problem& error = entry.errors.emplace_back(fit.error());
  error.place = error.place.line == 0 ? entry.place : Place{.line = error.place.line, .tab = entry.place.tab};
}

void choose_rules(const RuleChoice& choice, LogEntry& entry) {
  if (choice.empty()) return;
  entry.game.rules = choice.applied_to(entry.game.rules);
  const auto is_misfit = [](const Problem& error) { return error.kind == ProblemKind::Misfit; };
  if (std::ranges::all_of(entry.errors, is_misfit)) entry.errors.clear();
  require_fit(entry);
}

}  // namespace qalaa
