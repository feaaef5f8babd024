#include "replay/formats/notation/sentence.h"

#include <algorithm>
#include <span>

namespace qalaa {
namespace {

using Rest = std::span<const Piece>;

bool has_at(Rest pieces, std::size_t index, const Meaning& meaning) {
  return index < pieces.size() && pieces[index].is(meaning);
}

bool has_name_at(Rest pieces, std::size_t index) {
  return index < pieces.size() && pieces[index].as<Named>() != nullptr;
}

// In "Badr offers Amal a truce", only the small words say who offers.
void drop_indirect_object(Pieces& pieces) {
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    const Rest rest = Rest(pieces).subspan(index);
    if (rest[0].seat() && has_at(rest, 1, Word::Play) && has_name_at(rest, 2) && has_at(rest, 3, Word::Filler) &&
        has_at(rest, 4, Action::Truce)) {
      pieces[index + 2].meaning = Word::Filler;
    }
  }
}

// "Amal plays red safw as Salam" says the card before the action.
void put_salam_first(Pieces& pieces) {
  if (pieces.size() < 2 || !pieces.back().is(Action::Salam) || !pieces[pieces.size() - 2].is(Word::As)) return;
  const auto player = std::ranges::find_if(pieces, [](const Piece& piece) { return piece.seat().has_value(); });
  if (player == pieces.end()) return;
  const auto card = player - pieces.begin() + 1;
  pieces.erase(pieces.end() - 2);
  std::rotate(pieces.begin() + card, pieces.end() - 1, pieces.end());
}

// "Then Badr plays Salam face down" says no more than "Badr Salam".
void drop_small_words(Pieces& pieces) {
  std::optional<Action> action;
  bool seat_since = false;
  std::erase_if(pieces, [&](const Piece& piece) {
    if (piece.is_any(Word::Filler, Word::Player)) return true;
    seat_since = seat_since || (action && (piece.as<Named>() != nullptr || piece.is(Word::Break)));
    if (piece.is(Word::FaceDown)) return action == Action::Salam ? !seat_since : action == Action::Hit && !seat_since;
    if (piece.is_any(Word::Then, Word::Play, Word::Throw))
      return !action || (piece.is(Word::Play) && !seat_since && action != Action::Attack);
    if (!action && piece.as<Action>() != nullptr) action = *piece.as<Action>();
    return false;
  });
}

// "Gives a gift", "accepts Badr's truce" and "defends against the attack" are one action each.
Rest without_object(Action action, Rest rest) {
  const bool is_defence = action == Action::Defend;
  if (action == Action::Gift && has_at(rest, 0, Action::Gift) && !has_at(rest, 1, Word::Card)) return rest.subspan(1);
  if (!is_defence && !is_answer(action)) return rest;

  const std::size_t marker = has_at(rest, 0, is_defence ? Word::Against : Word::To) ? 1 : 0;
  const std::size_t noun = marker + (has_name_at(rest, marker) ? 1 : 0);
  if (!has_at(rest, noun, is_defence ? Action::Attack : Action::Truce) || has_at(rest, noun + 1, Word::Card))
    return is_defence && noun == 2 ? rest.subspan(noun) : rest;
  // In يصد هجوم الأحمر the colour is the attacker's, and would be read as the card's.
  if (is_defence && noun + 1 < rest.size() && rest[noun + 1].as<Colour>() != nullptr) return rest;
  return rest.subspan(noun + 1);
}

}  // namespace

Result<Sentence> sentence_of(Pieces pieces) {
  drop_indirect_object(pieces);
  drop_small_words(pieces);
  put_salam_first(pieces);
  Rest rest = pieces;
  const auto take = [&rest]() -> Piece {
    while (!rest.empty() && rest.front().is(Word::Break)) rest = rest.subspan(1);
    if (rest.empty()) return {Word::Break};
    return std::exchange(rest, rest.subspan(1)).front();
  };
  Sentence sentence;
  Piece first = take();
  while (first.is(Word::Move) || first.is(Word::Action)) first = take();
  if (const int* number = first.as<int>()) {
    sentence.number = *number;
    first = take();
  }
  if (first.is(Word::And)) first = take();
  Piece second = take();
  // قامت بالهجوم and تلعب ورقة سلام.
  while (second.arabic && (second.is_any(Word::With, Word::Card, Word::FaceDown)) && first.seat()) second = take();
  // هجوم من أمل على بدر. With other actions, the one named may be on the receiving end.
  if ((first.is(Action::Attack) || first.is(Action::Gift)) && second.arabic && second.is(Word::From)) second = take();
  // In هدنة زرقاء the colour describes the truce, and names no player.
  sentence.action_first =
      first.as<Action>() != nullptr && first.arabic && !(second.as<Colour>() != nullptr && second.feminine);
  if (sentence.action_first) std::swap(first, second);
  if (!first.seat()) return refusal("words.no-player"_msg);
  if (second.as<Action>() == nullptr) return refusal("words.no-action"_msg);
  sentence.player = *first.seat();
  sentence.action = *second.as<Action>();
  sentence.verb = second;
  sentence.by_colour = first.as<Colour>() != nullptr;
  pieces.erase(pieces.begin(), pieces.end() - std::ssize(without_object(sentence.action, rest)));
  sentence.details = std::move(pieces);
  return sentence;
}

}  // namespace qalaa
