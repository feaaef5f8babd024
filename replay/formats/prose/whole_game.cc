#include "replay/formats/prose/whole_game.h"

#include <algorithm>
#include <map>

#include "replay/formats/prose/terms.h"
#include "replay/verifier/judge.h"

namespace qalaa {
namespace {

std::size_t findings_in(const Game& game) { return judge(game, game.rules).findings.size(); }

// The best place to cut the moves in two, if several findings go with that.
const Line* best_cut(const Game& game, std::span<const Break> breaks) {
  constexpr std::size_t longest_game = 200;
  if (breaks.empty() || breaks.front().moves_above >= game.moves.size()) return nullptr;
  Game part{.seats = game.seats, .rules = game.rules};
  const auto findings_of = [&part](std::span<const LoggedMove> moves) {
    part.moves.assign(moves.begin(), moves.end());
    return findings_in(part);
  };
  const std::span moves(game.moves);
  const Line* best = nullptr;
  std::size_t tried = 0;
  // One finding goes with any cut that parts a foul from its attack.
  for (std::size_t fewest = std::max<std::size_t>(findings_of(moves), 2) - 2; const Break& one : breaks) {
    if (fewest == 0 || one.moves_above >= std::min(moves.size(), longest_game)) break;
    if (std::exchange(tried, one.moves_above) == one.moves_above) continue;
    const std::size_t findings = findings_of(moves.first(tried)) + findings_of(moves.subspan(tried));
    if (findings < fewest) best = one.line;
    fewest = std::min(fewest, findings);
  }
  return best;
}

// Below the last move: a line with a colour, from which on far more is done than a closing remark would tell.
const Line* start_of_unread_play(const Game& game, std::span<const Break> breaks) {
  constexpr int most_in_remarks = 8;
  const Line* first = nullptr;
  int actions = 0;
  for (const auto& [line, moves_above] : breaks) {
    if (moves_above < game.moves.size() || std::ranges::count(game.result, line->number, &Claim::line) > 0) continue;
    const Tokens tokens = tokens_of(line->text);
    const Pieces words = Lexicon().pieces(tokens, everyday_words());
    if (first == nullptr && has(words, is_colour)) first = line;
    if (first != nullptr) actions += count_in(words, is_action);
  }
  return actions > most_in_remarks ? first : nullptr;
}

}  // namespace

bool suits_another_order(const Game& game, bool with_any_opener) {
  const std::size_t findings = findings_in(game);
  if (findings == 0) return false;
  Game other = game;
  std::ranges::sort(other.seats, {}, &Seat::colour);
  if (findings_in(other) < findings) return true;
  // The opener is kept unless words cast doubt on it: if only the first move was lost, another opener would always seem
  // to fit.
  std::ranges::rotate(other.seats, std::ranges::find(other.seats, game.seats.front().colour, &Seat::colour));
  const std::span followers = std::span(other.seats).subspan(with_any_opener ? 0 : 1);
  std::ranges::sort(followers, {}, &Seat::colour);
  do {
    if (findings_in(other) < findings) return true;
  } while (std::ranges::next_permutation(followers, {}, &Seat::colour).found);
  return false;
}

const LoggedMove* move_out_of_order(const Game& game, std::span<const std::optional<int>> numbers) {
  const LoggedMove* first = nullptr;
  for (int last = 0; const std::optional<int>& number : numbers.first(game.moves.size())) {
    if (number && *number <= std::exchange(last, *number) && first == nullptr)
      first = &game.moves[static_cast<std::size_t>(&number - numbers.data())];
  }
  if (first == nullptr) return nullptr;
  // A move with no number stays with the one before it, and a line that is sent again takes its own place.
  std::map<int, std::vector<LoggedMove>> by_number;
  int number = 0;
  for (std::size_t place = 0; place < game.moves.size(); ++place) {
    const Move& move = game.moves[place].move;
    number = numbers[place].value_or(number);
    std::vector<LoggedMove>& same = by_number[number];
    if (numbers[place] && !same.empty() && same[0].move.player == move.player && same[0].move.action == move.action) {
      same[0].move = move;
    } else {
      same.push_back({move});
    }
  }
  Game other = game;
  other.moves.clear();
  for (const auto& [key, moves] : by_number) other.moves.insert(other.moves.end(), moves.begin(), moves.end());
  return findings_in(other) < findings_in(game) ? first : nullptr;
}

std::ptrdiff_t wrong_scores_in(const Game& game) {
  return std::ranges::count(judge(game, game.rules).findings, Fault::WrongScore, &Finding::fault);
}

const Claim* first_of_places(const Game& game) {
  const auto is_place = [&game](const Claim& claim) {
    return claim.points >= 1 && claim.points <= std::ssize(game.seats);
  };
  if (game.result.size() < 2 || !std::ranges::all_of(game.result, is_place)) return nullptr;
  return wrong_scores_in(game) > 1 ? game.result.data() : nullptr;
}

bool is_played_around(const Game& game, std::uint32_t line) {
  return !game.moves.empty() && game.moves.front().line < line && game.moves.back().line > line &&
         findings_in(game) > 0;
}

const Line* start_of_another_game(const Game& game, std::span<const Break> breaks) {
  const Line* cut = best_cut(game, breaks);
  return cut != nullptr ? cut : start_of_unread_play(game, breaks);
}

}  // namespace qalaa
