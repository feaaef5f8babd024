#include "replay/formats/sheet/move_words.h"

#include <algorithm>
#include <bitset>

#include "replay/core/unicode.h"
#include "replay/formats/text/recall.h"

namespace qalaa {
namespace {

bool is_object_of(const Piece& piece, Action action) {
  return piece.noun && ((action == Action::Gift && piece.is(action)) || (is_answer(action) && piece.is(Action::Truce)));
}

Result<Kind> kind_of(const CardWords& card, Word usual_limb) {
  if (card.kind == Kind::Base && card.limb) return refusal("words.base-with-limb"_msg);
  return card.limb.value_or(usual_limb) == Word::Foot ? *card.kind : arm_like(*card.kind);
}

constexpr std::size_t most_details = 64;

// Reads what follows the player and the action. Each step takes the pieces that it can place, in the
// order in which the claims on a colour rank: a castle's words, then a card's, then the action's own habit.
class DetailParser {
 public:
  DetailParser(Pieces pieces, const Move& move) : pieces_(std::move(pieces)), move_(move) {}

  Result<TypedMove> run() {
    if (pieces_.size() > most_details) return refusal("words.too-many"_msg);
    name_cards_by_use(pieces_);
    // "Refuses the truce" and "gives a gift" say it twice.
    const bool has_object =
        std::erase_if(pieces_, [this](const Piece& piece) { return is_object_of(piece, move_.action); }) > 0;
    if (has_object && is_answer(move_.action)) drop_all(pieces_, is_seat, Word::To, Word::From, Word::Own);
    if (const std::size_t second = place_in(pieces_, is_action); second < pieces_.size())
      return refusal("words.two-actions"_msg, {{"word", pieces_[second].typed()}});
    take_slot();
    take_castle_words();
    take_marked_castles();
    take_card();
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
      if (!taken_[index]) take_rest(pieces_[index]);
    }
    if (problem_) return tl::unexpected(std::move(*problem_));
    return with_card(move_, card_);
  }

 private:
  // The first problem is the one reported. The steps after it do no harm.
  void fail(MessageId id, Args args = {}) {
    if (!problem_) problem_ = Problem{id, std::move(args)};
  }
  void fail_at(const Piece& piece) { fail("words.out-of-place"_msg, {{"word", piece.typed()}}); }
  template <class Value>
  void set_once(std::optional<Value>& field, Value value, MessageId twice) {
    if (field && field != value) fail(twice);
    field = value;
  }

  bool is(std::size_t index, const auto&... any) const { return is_at(pieces_, index, any...); }
  bool is_free_seat(std::size_t index) const { return is(index, is_seat) && !taken_[index]; }
  bool is_free_colour(std::size_t index) const { return is(index, is_colour) && !taken_[index]; }
  bool is_marker(std::size_t index) const { return is(index, Word::To, Word::From, Word::Against); }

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
      // "The third slot".
      if (is(index, Word::Slot) && is(index - 1, is_number)) std::swap(pieces_[index - 1], pieces_[index]);
    }
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
      if (!is(index, Word::Slot)) continue;
      std::size_t value = index + 1;
      while (is(value, Word::Slot, Word::Move)) ++value;
      const int* number = value < pieces_.size() ? pieces_[value].as<int>() : nullptr;
      if (!is(value, Word::Unseen)) {
        if (number == nullptr || *number < 1 || *number > largest_castle) {
          fail("words.bad-slot"_msg);
          return;
        }
        set_once(move_.slot, static_cast<Slot>(*number), "words.bad-slot"_msg);
      }
      for (std::size_t part = index; part <= value; ++part) taken_[part] = true;
      if (is(index - 1, Word::From, Word::With)) taken_[index - 1] = true;
      index = value;
    }
  }

  void take_castle_words() {
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
      if (is(index, Word::Own) && is(index + 1, Word::Own, Word::Castle)) {
        pieces_[index + 1].meaning = is(index + 1, Word::Own) ? Word::Own : Word::OwnCastle;
        taken_[index] = true;
      }
      if (!is(index, Word::Castle, Word::OwnCastle)) continue;
      taken_[index] = true;
      // An adjective follows its noun in Arabic, and comes before it in English.
      const std::size_t likely = pieces_[index].arabic() ? index + 1 : index - 1;
      const std::size_t other = pieces_[index].arabic() ? index - 1 : index + 1;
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
      if (!is(index, is_card_word)) continue;
      first = std::min(first, index);
      last = index;
      taken_[index] = true;
      if (pieces_[index].plural) fail("words.two-cards"_msg);
      if (const auto* kind = pieces_[index].as<Kind>()) {
        const bool translates = card_.kind == *kind && pieces_[index].arabic() != pieces_[first].arabic();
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
    } else if (!is(next, is_card_word, Word::Unseen, Word::With)) {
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
    if (before && after && !pieces_[last].arabic() && !pieces_[first - 1].is(pieces_[last + 1].meaning))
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
    const bool is_name = is_seat_name(piece);
    if (!is_name && (is_reaction(move_.action) || move_.action == Action::Salam)) {
      set_once(card_.colour, colour, "words.two-cards"_msg);
    } else if (!is_name && move_.action == Action::Develop && colour != move_.player) {
      fail("words.develop-whose"_msg, {{"colour", colour}});
    } else {
      set_castle(colour);
    }
  }

  Pieces pieces_;
  std::bitset<most_details> taken_;
  Move move_;
  CardWords card_;
  std::optional<Problem> problem_;
};

Result<Card> listed_card(const CardWords& words, std::optional<Colour> castle) {
  if (!words.kind) return refusal("words.card-without-kind"_msg);
  if (!words.colour && !castle) return refusal("words.card-without-colour"_msg);
  const Colour colour = words.colour ? *words.colour : *castle;
  return kind_of(words, castle ? Word::Foot : Word::Arm).map([colour](Kind kind) { return Card{colour, kind}; });
}

Result<CardList> cards_of(Pieces pieces, std::optional<Colour> castle) {
  name_cards_by_use(pieces);
  std::vector<std::optional<CardWords>> said(1, CardWords());
  // In English a colour opens its card, and in Arabic it closes it.
  const auto card = [&said](bool starts_another) -> CardWords& {
    return starts_another ? *said.emplace_back(CardWords()) : *said.back();
  };
  for (const Piece& piece : pieces) {
    const CardWords so_far = *said.back();
    if (const auto* colour = piece.as<Colour>()) {
      card(so_far.colour.has_value()).colour = *colour;
    } else if (const auto* kind = piece.as<Kind>()) {
      card(so_far.kind.has_value()).kind = *kind;
    } else if (piece.is(Word::Arm, Word::Foot)) {
      card(so_far.limb || (piece.arabic() && so_far.kind)).limb = *piece.as<Word>();
    } else if (piece.is(Word::Unseen, Word::Break, Word::And, Word::Then)) {
      if (piece.is(Word::Unseen)) said.resize(said.size() + code_points(piece.typed()).size());
      card(true);
    } else if (!piece.is(Word::Card, Word::Filler)) {
      return refusal("words.out-of-place"_msg, {{"word", piece.typed()}});
    }
  }
  CardList cards;
  for (const std::optional<CardWords>& one : said) {
    if (!one) cards.emplace_back();
    if (!one || one->empty()) continue;
    const Result<Card> listed = listed_card(*one, castle);
    if (!listed) return tl::unexpected(listed.error());
    cards.emplace_back(*listed);
  }
  return cards;
}

Result<CardList> parse_cards(std::string_view text, const Lexicon& lexicon, std::optional<Colour> castle) {
  return lexicon.understand(tokens_of(text), [castle](Pieces pieces) { return cards_of(std::move(pieces), castle); });
}

}  // namespace

Move TypedMove::made_in(const Position& position) const {
  Move made = move;
  if (!kind_hit) return made;
  if (const std::optional<Colour> castle = Position(position).play(move).move.castle)
    made.card = Card{*castle, *kind_hit};
  return made;
}

bool is_feminine_colour(const Piece& piece) { return is_colour(piece) && piece.token->folded.ends_with("اء"); }

Result<TypedMove> with_card(Move move, const CardWords& card) {
  TypedMove typed{.move = move};
  const std::optional<Kind> needed = kind_for(move.action);
  const bool is_hit = move.action == Action::Hit;
  if (card.kind) {
    const Result<Kind> kind = kind_of(card, is_hit ? Word::Foot : Word::Arm);
    if (!kind) return tl::unexpected(kind.error());
    if (!card.colour && !is_hit && *kind != needed) return refusal("words.card-without-colour"_msg);
    if (card.colour) typed.move.card = Card{*card.colour, *kind};
    if (!card.colour && is_hit) typed.kind_hit = *kind;
  } else if (!card.empty()) {
    const bool says_nothing = is_hit && !card.colour && card.limb == Word::Foot;
    if (!says_nothing && (!needed || card.limb == Word::Foot)) return refusal("words.card-without-kind"_msg);
    if (card.colour) typed.move.card = Card{*card.colour, *needed};
  }
  if (lacks_target(typed.move)) return refusal("words.no-target"_msg);
  return typed;
}

void name_cards_by_use(Pieces& pieces) {
  for (std::size_t index = 0; index + 1 < pieces.size(); ++index) {
    const bool arabic = pieces[index].arabic();
    Piece& noun = pieces[arabic ? index : index + 1];
    Piece& use = pieces[arabic ? index + 1 : index];
    const std::optional<Kind> arm = !is_action(use) ? std::nullopt : kind_for(*use.as<Action>());
    if (!arm || !noun.is(Word::Card, Word::Arm) || !use.noun || pieces[index + 1].token->after_pause) continue;
    noun.meaning = Word::Arm;
    use.meaning = foot_of(*arm);
  }
}

Result<TypedMove> move_of(Pieces pieces) {
  drop_all(pieces, Word::Filler, Word::Play, Word::Player);
  auto next = pieces.begin();
  const auto skip = [&](auto... words) {
    while (next != pieces.end() && next->is(words...)) ++next;
  };
  skip(Word::Move);
  const std::optional<int> number =
      next != pieces.end() && is_number(*next) ? std::optional(*(next++)->as<int>()) : std::nullopt;
  skip(Word::And, Word::Then, Word::Break);
  if (std::none_of(next, pieces.end(), is_action)) return refusal("words.no-action"_msg);
  const auto first = next++;
  skip(Word::Break);
  const bool action_first = is_action(*first);
  if (next == pieces.end() || (action_first && !first->arabic())) return refusal("words.no-player"_msg);
  const Piece player = action_first ? *next : *first;
  const Piece verb = action_first ? *first : *next;
  if (!player.seat() || is_feminine_colour(player) || player.is_object || !is_action(verb))
    return refusal("words.no-player"_msg);
  pieces.erase(pieces.begin(), ++next);
  // «يصد الأزرق» may name the attacker, but «دفاع أزرق» and «يصد بزرقاء» do not.
  const bool names_card_plainly =
      verb.is(Action::Defend) && (verb.noun || pieces.size() != 1 || is_feminine_colour(pieces.front()));
  // "Blocks the green Safw" may name the card that was stopped.
  const bool may_name_attack =
      verb.is(Action::Defend) && !verb.usual && has(pieces, Kind::SafwFoot) && !has(pieces, Word::With);
  const bool may_be_remark =
      (verb.idiom && pieces.empty()) || (action_first && verb.is(Action::Salam)) || may_name_attack;
  const bool ends_in_kind = !pieces.empty() && pieces.back().is(Kind::SafwFoot) && !has(pieces, Word::With, Word::Arm);
  return DetailParser(std::move(pieces), {*player.seat(), *verb.as<Action>()}).run().map([&](TypedMove typed) {
    typed.number = number;
    typed.action_first = action_first;
    typed.may_be_remark = may_be_remark;
    typed.may_tell_hit = ends_in_kind && verb.is(Action::Attack) && !typed.move.card;
    typed.is_loose = (!verb.usual || is_seat_name(player)) && !names_card_plainly;
    return typed;
  });
}

Result<TypedMove> read_move(TokenSpan tokens, const Lexicon& lexicon) {
  if (!tokens.empty() && tokens.front().typed.starts_with("???")) return refusal("words.lost-arabic"_msg);
  return lexicon.understand(tokens, move_of);
}

bool is_move(TokenSpan tokens, const Lexicon& lexicon) {
  return resembles_move(tokens, lexicon) && read_move(tokens, lexicon).has_value();
}

bool resembles_move(TokenSpan tokens, const Lexicon& lexicon) {
  const Pieces pieces = lexicon.skim(tokens);
  return has(pieces, is_seat) && has(pieces, is_action);
}

Result<CardList> read_cards(std::string_view text, const Lexicon& lexicon, std::optional<Colour> castle) {
  thread_local Recall<CardList, 1024> known;
  thread_local std::string key;
  if (!lexicon.keeps_keywords()) return parse_cards(text, lexicon, castle);
  CardList cards;
  cards.reserve(largest_hand);
  while (const std::optional<std::string_view> item = take_item(text)) {
    key.assign(*item).push_back(castle ? static_cast<char>(*castle) : 'h');
    const CardList* own = known.find(key);
    if (own == nullptr) {
      Result<CardList> parsed = parse_cards(*item, lexicon, castle);
      if (!parsed) return parsed;
      own = &known.keep(key, std::move(*parsed));
    }
    for (const std::optional<Card>& card : *own) cards.push_back(card);
  }
  return cards;
}

Result<std::vector<Claim>> read_claims(TokenSpan tokens, const Lexicon& lexicon) {
  return lexicon.understand(tokens, [](Pieces pieces) -> Result<std::vector<Claim>> {
    drop_all(pieces, Word::Break, Word::And, Word::Points, Word::Filler, Word::Player, Word::To, Word::With);
    std::vector<Claim> claims;
    for (std::size_t index = 0; index < pieces.size(); index += 2) {
      const std::size_t player = is_seat(pieces[index]) ? index : index + 1;
      const std::size_t points = player == index ? index + 1 : index;
      if (!is_at(pieces, player, is_seat) || !is_at(pieces, points, is_number)) return refusal("words.bad-result"_msg);
      claims.push_back({*pieces[player].seat(), *pieces[points].as<int>()});
    }
    return claims;
  });
}

Result<Claim> read_claim(TokenSpan tokens, const Lexicon& lexicon) {
  return read_claims(tokens, lexicon).and_then([](const std::vector<Claim>& claims) {
    return claims.size() == 1 ? Result<Claim>(claims.front()) : refusal("words.bad-result"_msg);
  });
}

}  // namespace qalaa
