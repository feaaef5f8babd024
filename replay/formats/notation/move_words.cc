#include "replay/formats/notation/move_words.h"

#include <algorithm>
#include <bitset>

#include "replay/formats/notation/card_words.h"

namespace qalaa {
namespace {

constexpr std::size_t most_details = 64;

// Reads what follows the player and the action. Each step takes the pieces that it can place, in the
// order in which the claims on a colour rank: a castle's words, then a card's, then the action's own habit.
class DetailParser {
 public:
  DetailParser(Pieces pieces, TypedMove& typed) : pieces_(std::move(pieces)), typed_(typed), move_(typed.move) {}

  Result<> run() {
    if (pieces_.size() > most_details) return refusal("words.too-many"_msg);
    name_cards_by_use(pieces_);
    for (const Piece& piece : pieces_) {
      if (piece.as<Action>() != nullptr) return refusal("words.two-actions"_msg, {{"word", piece.typed}});
    }
    take_slot();
    take_castle_words();
    take_marked_castles();
    take_card();
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
      if (!taken_[index]) take_rest(pieces_[index]);
    }
    settle_card();
    if (problem_) return tl::unexpected(std::move(*problem_));
    return {};
  }

 private:
  // The first problem is the one reported. The steps after it do no harm.
  void fail(MessageId id, Args args = {}) {
    if (!problem_) problem_ = Problem{id, std::move(args)};
  }
  void fail_at(const Piece& piece) { fail("words.out-of-place"_msg, {{"word", piece.typed}}); }
  template <class Value>
  void set_once(std::optional<Value>& field, Value value, MessageId twice) {
    if (field && field != value) fail(twice);
    field = value;
  }

  bool is(std::size_t index, Word word) const { return index < pieces_.size() && pieces_[index].is(word); }
  bool is_free_seat(std::size_t index) const {
    return index < pieces_.size() && !taken_[index] && pieces_[index].seat();
  }
  bool is_free_colour(std::size_t index) const { return is_free_seat(index) && pieces_[index].as<Colour>() != nullptr; }
  bool is_marker(std::size_t index) const {
    return is(index, Word::To) || is(index, Word::From) || is(index, Word::Against);
  }

  void set_castle(Colour castle) { set_once(move_.castle, castle, "words.two-castles"_msg); }
  void take_castle(std::size_t index) {
    set_castle(*pieces_[index].seat());
    taken_[index] = true;
  }
  void take_card_colour(std::size_t index) {
    set_once(card_.colour, *pieces_[index].as<Colour>(), "words.two-cards"_msg);
    taken_[index] = true;
  }

  void take_slot() {
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
      if (!is(index, Word::Slot)) continue;
      // "The third slot".
      if (index > 0 && !taken_[index - 1] && pieces_[index - 1].as<int>() != nullptr)
        std::swap(pieces_[index - 1], pieces_[index]);
    }
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
      if (!is(index, Word::Slot)) continue;
      std::size_t value = index + 1;
      while (is(value, Word::Slot) || is(value, Word::Move)) ++value;
      const int* number = value < pieces_.size() ? pieces_[value].as<int>() : nullptr;
      if (!is(value, Word::Unseen)) {
        if (number == nullptr || *number < 1 || *number > largest_castle) {
          fail("words.bad-slot"_msg);
          return;
        }
        set_once(move_.slot, static_cast<Slot>(*number), "words.bad-slot"_msg);
      }
      for (std::size_t part = index; part <= value; ++part) taken_[part] = true;
      if (is(index - 1, Word::From) || is(index - 1, Word::With)) taken_[index - 1] = true;
      index = value;
    }
  }

  void take_castle_words() {
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
      if (is(index, Word::Own) && (is(index + 1, Word::Own) || is(index + 1, Word::Castle))) {
        pieces_[index + 1].meaning = is(index + 1, Word::Own) ? Word::Own : Word::OwnCastle;
        taken_[index] = true;
      }
      if (!is(index, Word::Castle) && !is(index, Word::OwnCastle)) continue;
      taken_[index] = true;
      // An adjective follows its noun in Arabic, and comes before it in English.
      const std::size_t likely = pieces_[index].arabic ? index + 1 : index - 1;
      const std::size_t other = pieces_[index].arabic ? index - 1 : index + 1;
      if (is_free_seat(likely) || is_free_seat(other)) take_castle(is_free_seat(likely) ? likely : other);
      if (!is(index, Word::OwnCastle)) continue;
      // "His castle" on a hit may as well be the victim's.
      if (move_.action == Action::Hit) fail("words.whose-castle"_msg);
      if (move_.action != Action::Develop || move_.castle) set_castle(move_.player);
    }
  }

  void take_marked_castles() {
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
      if (taken_[index] || !is_marker(index)) continue;
      // "A gift from Badr" names the giver.
      if (is(index, Word::From) && move_.action != Action::Hit) fail_at(pieces_[index]);
      // "Defends against blue" names the attacker, or the attacking card.
      if (is(index, Word::Against) && move_.action != Action::Attack) fail_at(pieces_[index]);
      const std::size_t next = index + 1;
      if (is_free_seat(next)) {
        take_castle(next);
      } else if (next == pieces_.size() || !(taken_[next] || is_marker(next) || is(next, Word::Unseen))) {
        fail_at(pieces_[index]);
      }
      taken_[index] = true;
    }
  }

  void take_card() {
    std::size_t first = pieces_.size();
    std::size_t last = 0;
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
      if (is(index, Word::With) && !taken_[index]) take_with(index);
      if (!names_card(pieces_[index])) continue;
      first = std::min(first, index);
      last = index;
      taken_[index] = true;
      if (const auto* kind = pieces_[index].as<Kind>()) {
        const bool translates = card_.kind == *kind && pieces_[index].arabic != pieces_[first].arabic;
        if (card_.kind && !translates) fail("words.two-cards"_msg);
        card_.kind = *kind;
      } else if (!is(index, Word::Card)) {
        set_once(card_.limb, *pieces_[index].as<Word>(), "words.two-cards"_msg);
      }
    }
    if (first < pieces_.size()) take_colour_beside(first, last);
  }

  void take_with(std::size_t index) {
    const std::size_t next = index + 1;
    if (is_free_colour(next)) {
      take_card_colour(next);
    } else if (next == pieces_.size() ||
               !(names_card(pieces_[next]) || is(next, Word::Unseen) || is(next, Word::With))) {
      fail_at(pieces_[index]);
    }
    taken_[index] = true;
  }

  void take_colour_beside(std::size_t first, std::size_t last) {
    // "Hits a blue card" says only which castle.
    if (move_.action == Action::Hit && !card_.kind) return;
    for (std::size_t index = first; index < last; ++index) {
      if (is_free_colour(index)) take_card_colour(index);
    }
    if (card_.colour) return;
    const bool before = is_free_colour(first - 1);
    const bool after = is_free_colour(last + 1);
    if (before && after && !pieces_[last].arabic && !pieces_[first - 1].is(pieces_[last + 1].meaning))
      fail("words.whose-colour"_msg);
    if (before || after) take_card_colour(after ? last + 1 : first - 1);
  }

  void take_rest(const Piece& piece) {
    if (piece.is(Word::Break) || piece.is(Word::Unseen) || (piece.is(Word::Own) && move_.action == Action::Pass))
      return;
    if (!piece.seat()) {
      fail_at(piece);
      return;
    }
    const Colour colour = *piece.seat();
    const bool is_name = piece.as<Named>() != nullptr;
    if (!is_name && (is_reaction(move_.action) || move_.action == Action::Salam)) {
      set_once(card_.colour, colour, "words.two-cards"_msg);
      if (!piece.feminine) typed_.looseness = Looseness::Colour;
    } else if (!is_name && move_.action == Action::Develop && colour != move_.player) {
      fail("words.develop-whose"_msg, {{"colour", colour}});
    } else {
      set_castle(colour);
    }
  }

  void settle_card() {
    const std::optional<Kind> needed = kind_for(move_.action);
    const bool is_hit = move_.action == Action::Hit;
    if (card_.kind) {
      const Result<Kind> kind = card_.kind_as(is_hit ? Word::Foot : Word::Arm);
      if (!kind) {
        fail(kind.error().id);
      } else if (card_.colour) {
        move_.card = Card{*card_.colour, *kind};
      } else if (is_hit) {
        typed_.kind_hit = *kind;
      } else if (*kind != needed) {
        fail("words.card-without-colour"_msg);
      }
    } else if (card_.colour || card_.limb) {
      const bool says_nothing = is_hit && !card_.colour && card_.limb == Word::Foot;
      if (!says_nothing && (!needed || card_.limb == Word::Foot)) fail("words.card-without-kind"_msg);
      if (card_.colour && needed) move_.card = Card{*card_.colour, *needed};
    }
    const bool has_with = std::ranges::any_of(pieces_, [](const Piece& piece) { return piece.is(Word::With); });
    if (move_.action == Action::Attack && move_.castle && !has_with && !card_.limb) typed_.loose_kind = card_.kind;
    if (lacks_target(move_)) fail("words.no-target"_msg);
  }

  Pieces pieces_;
  std::bitset<most_details> taken_;
  TypedMove& typed_;
  Move& move_;
  CardWords card_;
  std::optional<Problem> problem_;
};

// What we write ourselves is never loose.
Looseness looseness_of(const Sentence& sentence, const TypedMove& typed) {
  if (sentence.verb.usual && sentence.by_colour) return Looseness::None;
  switch (sentence.action) {
    case Action::Pass: return Looseness::Pass;
    case Action::Hit: return Looseness::Hit;
    case Action::Gift:
    case Action::Develop: return Looseness::Gift;
    case Action::Attack: return typed.loose_kind ? Looseness::Card : Looseness::None;
    case Action::Defend:
      if (!sentence.verb.is_listed && typed.move.castle) return Looseness::Defend;
      return sentence.verb.noun && sentence.verb.arabic ? Looseness::None : typed.looseness;
    default: return Looseness::None;
  }
}

}  // namespace

Move TypedMove::made_in(const Position& position) const {
  Move made = move;
  if (!kind_hit) return made;
  if (const std::optional<Colour> castle = Position(position).play(move).move.castle)
    made.card = Card{*castle, *kind_hit};
  return made;
}

std::vector<Move> TypedMove::other_reading(const Position& position) const {
  if (looseness == Looseness::None) return {};
  const Colour player = move.player;
  if (looseness == Looseness::Card)
    return {{player, Action::Attack, {}, move.castle}, {player, Action::Hit, Card{*move.castle, *loose_kind}}};
  const bool is_open = position.phase() == Phase::Attack || position.phase() == Phase::Truce;
  const bool is_attacker = is_open && position.attack().attacker == player;
  const Move made = made_in(position);
  const std::optional<Colour> castle = made.card && !made.castle ? made.card->colour : made.castle;
  const bool could_be =
      looseness == Looseness::Gift ? is_open && !is_attacker : looseness != Looseness::Hit || !is_attacker;
  if (!could_be || position.check(made).empty()) return {};
  switch (looseness) {
    case Looseness::Pass: return {{player, Action::Salam}};
    case Looseness::Gift: return {{player, Action::Truce, move.card}};
    case Looseness::Colour:
      if (is_open && castle == position.attack().attacker) return {{player, Action::Defend}};
      return {};
    default: break;
  }
  if (!castle) return {};
  std::vector<Move> moves{{player, Action::Attack, {}, castle}};
  if (looseness == Looseness::Hit && (made.card || made.slot)) moves.push_back(made);
  return moves;
}

Result<TypedMove> move_of(Sentence sentence) {
  TypedMove typed{.number = sentence.number,
                  .move = {sentence.player, sentence.action},
                  .action_first = sentence.action_first,
                  .is_everyday = !sentence.verb.is_listed};
  return DetailParser(std::move(sentence.details), typed).run().map([&] {
    typed.looseness = looseness_of(sentence, typed);
    return typed;
  });
}

Result<TypedMove> read_move(TokenSpan tokens, const Lexicon& lexicon) {
  return lexicon.understand(tokens, [&lexicon](Pieces pieces) -> Result<TypedMove> {
    for (const Piece& piece : pieces) {
      if (piece.is(Word::Unknown) || piece.likeness) return tl::unexpected(lexicon.unknown(piece.typed));
    }
    return sentence_of(std::move(pieces)).and_then(move_of);
  });
}

bool is_move(TokenSpan tokens, const Lexicon& lexicon) {
  return resembles_move(tokens, lexicon) && read_move(tokens, lexicon).has_value();
}

bool resembles_move(TokenSpan tokens, const Lexicon& lexicon) {
  const Pieces pieces = lexicon.skim(tokens);
  return std::ranges::any_of(pieces, [](const Piece& piece) { return piece.seat().has_value(); }) &&
         std::ranges::any_of(pieces, [](const Piece& piece) { return piece.as<Action>() != nullptr; });
}

}  // namespace qalaa
