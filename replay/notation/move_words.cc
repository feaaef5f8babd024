#include "replay/notation/move_words.h"

#include <algorithm>

#include "replay/notation/card_words.h"
#include "replay/notation/sentence.h"

namespace qalaa {
namespace {

[[noreturn]] void fail_at(const Piece& piece) { throw Failure("words.out-of-place"_msg, {{"word", piece.typed}}); }

template <class Value>
void set_once(std::optional<Value>& field, Value value, MessageId twice) {
  if (field && field != value) throw Failure(twice);
  field = value;
}

// Reads what follows the player and the action. Each step takes the pieces that it can place, in the
// order in which the claims on a colour rank: a castle's words, then a card's, then the action's own habit.
class DetailParser {
 public:
  DetailParser(Pieces pieces, TypedMove& typed)
      : pieces_(std::move(pieces)), taken_(pieces_.size()), typed_(typed), move_(typed.move) {}

  void run() {
    name_cards_by_use(pieces_);
    for (const Piece& piece : pieces_) {
      if (piece.as<Action>() != nullptr) throw Failure("words.two-actions"_msg, {{"word", piece.typed}});
    }
    take_slot();
    take_castle_words();
    take_marked_castles();
    take_card();
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
      if (!taken_[index]) take_rest(pieces_[index]);
    }
    settle_card();
  }

 private:
  bool is(std::size_t index, const Meaning& meaning) const {
    return index < pieces_.size() && pieces_[index].is(meaning);
  }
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
        if (number == nullptr || *number < 1 || *number > castle_size) throw Failure("words.bad-slot"_msg);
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
      if (move_.action == Action::Hit) throw Failure("words.whose-castle"_msg);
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
        if (card_.kind) throw Failure("words.two-cards"_msg);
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
      throw Failure("words.whose-colour"_msg);
    if (before || after) take_card_colour(after ? last + 1 : first - 1);
  }

  void take_rest(const Piece& piece) {
    if (piece.is(Word::Break) || piece.is(Word::Unseen) || (piece.is(Word::Own) && move_.action == Action::Pass))
      return;
    if (!piece.seat()) fail_at(piece);
    const Colour colour = *piece.seat();
    const bool is_name = piece.as<Named>() != nullptr;
    if (!is_name && (is_reaction(move_.action) || move_.action == Action::Salam)) {
      set_once(card_.colour, colour, "words.two-cards"_msg);
    } else if (!is_name && move_.action == Action::Develop && colour != move_.player) {
      throw Failure("words.develop-whose"_msg, {{"colour", colour}});
    } else {
      set_castle(colour);
    }
  }

  void settle_card() {
    const std::optional<Kind> needed = kind_for(move_.action);
    const bool is_hit = move_.action == Action::Hit;
    if (card_.kind) {
      const Kind kind = card_.kind_as(is_hit ? Word::Foot : Word::Arm);
      if (card_.colour) {
        move_.card = Card{*card_.colour, kind};
      } else if (is_hit) {
        typed_.kind_hit = kind;
      } else if (kind != needed) {
        throw Failure("words.card-without-colour"_msg);
      }
    } else if (card_.colour || card_.limb) {
      const bool says_nothing = is_hit && !card_.colour && card_.limb == Word::Foot;
      if (!says_nothing && (!needed || card_.limb == Word::Foot)) throw Failure("words.card-without-kind"_msg);
      if (card_.colour) move_.card = Card{*card_.colour, *needed};
    }
    if (lacks_target(move_)) throw Failure("words.no-target"_msg);
  }

  Pieces pieces_;
  std::vector<bool> taken_;
  TypedMove& typed_;
  Move& move_;
  CardWords card_;
};

TypedMove parse_reading(Pieces pieces) {
  Sentence sentence = sentence_of(std::move(pieces));
  TypedMove typed{
      .number = sentence.number, .move = {sentence.player, sentence.action}, .action_first = sentence.action_first};
  DetailParser(std::move(sentence.details), typed).run();
  return typed;
}

}  // namespace

Move TypedMove::made_in(const Position& position) const {
  Move made = move;
  if (!kind_hit) return made;
  if (const std::optional<Colour> castle = Position(position).play(move).move.castle)
    made.card = Card{*castle, *kind_hit};
  return made;
}

TypedMove parse_move(TokenSpan tokens, const Lexicon& lexicon) { return lexicon.understand(tokens, parse_reading); }

bool is_move(TokenSpan tokens, const Lexicon& lexicon) {
  if (!resembles_move(tokens, lexicon)) return false;
  try {
    parse_move(tokens, lexicon);
    return true;
  } catch (const Failure&) {
    return false;
  }
}

bool resembles_move(TokenSpan tokens, const Lexicon& lexicon) {
  const Pieces pieces = lexicon.skim(tokens);
  return std::ranges::any_of(pieces, [](const Piece& piece) { return piece.seat().has_value(); }) &&
         std::ranges::any_of(pieces, [](const Piece& piece) { return piece.as<Action>() != nullptr; });
}

}  // namespace qalaa
