#include "replay/formats/prose/rivals.h"

#include <algorithm>

#include "replay/core/fit.h"
#include "replay/core/unicode.h"

namespace qalaa {

std::optional<Guess> loose_guess(const TypedMove& typed, Draft& draft) {
  const Game& game = draft.game();
  const std::size_t place = game.moves.size();
  if (typed.may_tell_hit) {
    const Move hit{typed.move.player, Action::Hit, Card{*typed.move.castle, Kind::SafwFoot}};
    return Guess{Doubt::Slight, {"told.loose-card"_msg}, place, place + 1, {{place + 1, place + 1, {hit}}}, true};
  }
  constexpr EnumSet loose_actions{Action::Pass, Action::Gift, Action::Defend, Action::Hit, Action::Accept};
  if (!typed.is_loose || !loose_actions.contains(typed.move.action) ||
      !check_fit(typed.move, 0, game.seated(), game.rules.set_up))
    return std::nullopt;
  const Position& position = draft.position();
  const Move move = typed.made_in(position);
  const bool is_open = position.attack_state() == AttackState::Open;
  const bool is_attacker = is_open && position.attack().attacker == move.player;
  const std::optional<Colour> castle = move.card && !move.castle ? move.card->colour : move.castle;
  // "Accepts the blue Naqsh" may be all that is said of a truce's card.
  if (move.action == Action::Accept && is_attacker && move.card && move.card->colour != move.player)
    return Guess{Doubt::Grave, {"words.whose-colour"_msg}, place, place + 1};
  std::vector<Move> other;
  if (move.action == Action::Pass) {
    other = {{move.player, Action::Salam}};
  } else if (move.action == Action::Gift && is_open && !is_attacker && !move.castle) {
    other = {{move.player, Action::Truce, move.card}};
  } else if (move.action == Action::Defend && is_open && move.card && castle == position.attack().attacker) {
    other = {{move.player, Action::Defend}};
  } else if (move.action == Action::Hit && !is_attacker && castle) {
    other = {{move.player, Action::Attack, {}, castle}};
    if (move.card || move.slot) other.push_back(move);
  }
  if (other.empty() || position.check(move).empty()) return std::nullopt;
  Problem problem{"told.loose-action"_msg, {{"written", move.action}, {"other", other.front().action}}};
  if (move.action == Action::Defend) problem = {"told.loose-colour"_msg};
  return Guess{Doubt::Slight, std::move(problem), place, place + 1, {{place, place + 1, std::move(other)}}, true};
}

std::optional<Guess> spelling_guess(TokenSpan line, std::size_t told, Draft& draft) {
  if (told == 0) return std::nullopt;
  Pieces pieces = draft.lexicon().pieces(line);
  if (count_in(pieces, Word::Unknown) != 1) return std::nullopt;
  Piece& odd = pieces[place_in(pieces, Word::Unknown)];
  const std::u32string letters = code_points(odd.token->folded);
  const std::vector<Spelt> names = draft.lexicon().names();
  const Game& game = draft.game();
  Guess guess{Doubt::Slight, {"told.assumed"_msg}, game.moves.size(), game.moves.size() + told, {}, true};
  for (const std::span<const Spelt> list : {std::span(names), keyword_spellings()}) {
    for (const Spelt& known : list) {
      if (edits_between(letters, known.letters) > 1) continue;
      odd.meaning = known.sense.meaning;
      const Result<TypedMove> typed = move_of(pieces);
      if (typed && check_fit(typed->move, 0, game.seated(), game.rules.set_up))
        guess.rivals.push_back({guess.first, guess.end, {typed->made_in(draft.position())}});
    }
  }
  return guess.rivals.empty() ? std::nullopt : std::optional(guess);
}

void doubt_missing_answer(const Game& game, Guess& guess) {
  for (std::size_t place = std::max<std::size_t>(guess.first, 1); place <= guess.end && place < game.moves.size();
       ++place) {
    const Move& hit = game.moves[place].move;
    const bool follows_words = place > guess.first || place == guess.end;
    if (guess.has_only_rivals || guess.doubt == Doubt::Faint || !follows_words || hit.action != Action::Hit ||
        game.moves[place - 1].move.action != Action::Truce)
      continue;
    guess.doubt = Doubt::Grave;
    guess.problem = {"told.no-answer"_msg};
    guess.rivals = {{place, place, {{hit.player, Action::Accept}}}, {place, place, {{hit.player, Action::Refuse}}}};
    guess.has_only_rivals = true;
  }
}

}  // namespace qalaa
