// The ways to take one word: as a name, a keyword or an everyday word, and with what Arabic attaches to it.
#include <algorithm>

#include "replay/formats/notation/lexicon.h"
#include "replay/formats/notation/word_forms.h"

namespace qalaa {
namespace {

std::optional<Piece> punctuation_or_number(const Token& token) {
  switch (token.type) {
    case Token::Type::Word:
    case Token::Type::Marker: return std::nullopt;
    case Token::Type::Number: return Piece{.meaning = token.number, .is_listed = true};
    case Token::Type::Unseen:
      return token.typed.starts_with("???") ? Piece{Word::Unknown} : Piece{.meaning = Word::Unseen, .is_listed = true};
    default: return Piece{.meaning = Word::Break, .is_listed = true};
  }
}

bool follows(const Wording& wording, TokenSpan rest) {
  return wording.rest.size() <= rest.size() && std::ranges::equal(wording.rest, rest.first(wording.rest.size()),
                                                                  [](const std::string& word, const Token& token) {
                                                                    return !token.after_pause && word == token.folded;
                                                                  });
}

bool takes_pronoun(const Piece& piece) {
  return piece.as<Action>() != nullptr || piece.as<Kind>() != nullptr ||
         piece.is_any(Word::Card, Word::Play, Word::Throw, Word::Take, Word::Lose, Word::Strike, Word::Undo, Word::Idle,
                      Word::Points, Word::Hand);
}

// A heart or a sword is mostly decoration.
bool may_decorate(const Token& token, const Piece& piece, TokenSpan rest) {
  if (piece.as<Colour>() == nullptr) return !piece.is(Word::And);
  return std::ranges::all_of(rest, &Token::is_symbol) &&
         std::string_view("❤♥💙💛💚").find(token.folded) != std::string_view::npos;
}

}  // namespace

void Lexicon::offer(Choices& choices, const Piece& piece, std::size_t length, int cost) {
  if (choices.size() == Choices::capacity) return;
  choices.push_back({.length = length, .cost = cost});
  std::prev(choices.end())->pieces.push_back(piece);
}

// A word is taken apart only if it means nothing as it stands.
void Lexicon::choose_word(const Token& token, TokenSpan rest, Choices& choices) const {
  for (const Way way : {Way::Whole, Way::Stem, Way::Likeness}) {
    choose_by(way, token, rest, choices);
    if (choices.empty() && is_arabic(token.folded)) choose_after_prefix(way, token, rest, choices);
    if (!choices.empty()) return;
  }
}

void Lexicon::choose(TokenSpan tokens, Choices& choices) const {
  const Token& token = tokens.front();
  const TokenSpan rest = tokens.subspan(1);
  choices.clear();
  choose_word(token, rest, choices);
  for (const std::string& word : choices.empty() ? unstretched(token.folded) : std::vector<std::string>()) {
    if (choices.empty()) choose_word({.spelt = word, .folded = word}, rest, choices);
  }
  if (is_arabic(token.folded) && !choices.empty() && !choices.front().pieces.back().is_listed)
    offer_likeness(token, choices);
  if (choices.empty()) offer(choices, {token.is_symbol ? Word::SmallTalk : Word::Unknown}, 1, 0);
  for (Choice& choice : choices) {
    for (Piece& piece : choice.pieces) piece.typed = token.typed;
    choice.pieces.begin()->after_pause = token.after_pause;
    Piece& last = *std::prev(choice.pieces.end());
    last.bracketed = token.opens_bracket && tokens[choice.length - 1].closes_bracket;
    last.symbol = token.is_symbol;
  }
}

// فادي is Fadi before it is "and gave", but رمى is "threw" before it is Reem.
void Lexicon::offer_likeness(const Token& token, Choices& choices) const {
  const std::optional<Colour> seat = names_.likened_to(token);
  const Choice& likeliest = choices.front();
  if (!seat || likeliest.pieces.back().likeness || choices.size() == Choices::capacity) return;
  const bool comes_first = likeliest.pieces.size() > 1 || likeliest.pieces.back().is_any(Word::SmallTalk, Word::Idle);
  offer(choices, {.meaning = Named{*seat}, .likeness = true}, 1,
        comes_first ? likeliest.cost - 1 : choices.back().cost + 1);
  if (comes_first) std::rotate(choices.begin(), std::prev(choices.end()), choices.end());
}

void Lexicon::choose_by(Way way, const Token& first, TokenSpan rest, Choices& choices) const {
  if (way == Way::Whole) {
    choose_whole(first, rest, choices);
  } else if (way == Way::Stem) {
    choose_stem(first, choices);
  } else if (const std::optional<Colour> seat = names_.likened_to(first)) {
    offer(choices, {.meaning = Named{*seat}, .likeness = true}, 1, 0);
  }
}

// Each wording that fits costs one more than the last.
void Lexicon::offer_each(const WordEntry* entry, bool phrases, const Token& first, TokenSpan rest, int& cost,
                         Choices& choices) {
  if (entry == nullptr) return;
  for (const Wording& wording : entry->wordings) {
    if (wording.rest.empty() == phrases || !follows(wording, rest)) continue;
    if (first.is_symbol && may_decorate(first, wording.piece, rest)) offer(choices, {Word::SmallTalk}, 1, cost++);
    offer(choices, wording.piece, wording.rest.size() + 1, cost++);
  }
}

bool Lexicon::is_object_next(TokenSpan rest) const {
  if (rest.empty() || rest.front().after_pause) return false;
  const std::optional<Piece> next = keyword(rest.front().folded);
  return names_.longest(rest.front(), rest.subspan(1), next.has_value()) ||
         (!next && names_.likened_to(rest.front())) ||
         (next && next->as<Action>() == nullptr && !next->is_any(Word::Break, Word::And, Word::Then));
}

void Lexicon::choose_whole(const Token& first, TokenSpan rest, Choices& choices) const {
  const WordEntry* entry = entry_for(first.folded);
  std::optional<Piece> listed = punctuation_or_number(first);
  if (!listed && entry != nullptr) listed = entry->keyword;
  const std::optional<NameMatch> name = names_.longest(first, rest, listed.has_value());
  const Piece named{.meaning = name ? name->meaning : Word::Unknown, .is_listed = true};
  if (name && !name->last_resort) {
    offer(choices, named, name->length, 0);
    choices.begin()->shared = name->shared;
    // The words inside a name of several are not keywords, and a deck's own colours replace ours.
    if (name->length > 1 || named.as<Colour>() != nullptr) return;
  }
  // An everyday word gives way to a name as it is spelt, and to a keyword.
  int cost = name && name->exact && !name->last_resort ? 1 : 0;
  const auto offer_wordings = [&](const WordEntry* known, bool phrases) {
    offer_each(known, phrases, first, rest, cost, choices);
  };
  const WordEntry* own = club_ ? club_->entry_for(first.folded) : nullptr;
  offer_wordings(own, true);
  offer_wordings(own, false);
  offer_wordings(entry, true);
  if (listed) {
    const bool after_phrase = !choices.empty() && choices.back().length > 1;
    // علي is the player unless it has something to govern.
    const bool is_stranded = name && name->exact && listed->is(Word::To) && !is_object_next(rest);
    offer(choices, *listed, 1, after_phrase || is_stranded ? cost : 0);
    ++cost;
  }
  offer_wordings(entry, false);
  if (name && name->last_resort && !name->shared) offer(choices, named, name->length, 1);
  if (first.typed.size() == 1 && !choices.empty() && !name) {
    if (const std::optional<Colour> seat = names_.likened_to(first))
      offer(choices, {.meaning = Named{*seat}, .likeness = true}, 1, cost);
  }
}

void Lexicon::choose_stem(const Token& first, Choices& choices) const {
  if (!is_arabic(first.folded)) return;
  for (const Stem& stem : stems_of(first.folded)) {
    Choices bare;
    choose_whole({.spelt = stem.word, .folded = stem.word}, {}, bare);
    for (const Choice& choice : bare) {
      Piece piece = choice.pieces.front();
      const bool is_verb =
          !piece.noun && piece.as<Kind>() == nullptr && !piece.is_any(Word::Card, Word::Idle, Word::Points, Word::Hand);
      // With a pronoun, كسر is the verb.
      if (!takes_pronoun(piece) || piece.is(Kind::KasrFoot) || (stem.negated && !is_verb && !piece.is(Word::Idle)))
        continue;
      piece.is_listed = false;
      piece.usual = false;
      offer(choices, stem.negated ? Piece{Word::Not} : piece, 1, static_cast<int>(choices.size()));
      auto& pieces = std::prev(choices.end())->pieces;
      if (stem.negated) {
        pieces.push_back(piece);
      } else if (is_verb) {
        if (stem.to_me) pieces.push_back({.meaning = Word::To, .arabic = true});
        pieces.push_back({stem.to_me ? Word::Me : Word::Him});
      }
    }
    if (!choices.empty()) return;
  }
}

void Lexicon::choose_after_prefix(Way way, const Token& first, TokenSpan rest, Choices& choices) const {
  for (const Prefix& prefix : arabic_prefixes()) {
    if (!first.spelt.starts_with(prefix.letters) || !first.folded.starts_with(prefix.letters) ||
        first.folded == prefix.letters)
      continue;
    const auto stripped = [&prefix](const std::string& word) {
      return std::string(prefix.restored) + word.substr(prefix.letters.size());
    };
    Choices bare;
    choose_by(way, {first.type, "", stripped(first.spelt), stripped(first.folded)}, rest, bare);
    for (const Choice& choice : bare) {
      const Piece& word = choice.pieces.front();
      // A preposition comes before a thing, so بكسر is never the verb.
      const bool is_verb = word.as<Action>() != nullptr && !word.noun && !word.is_listed;
      if (is_verb && prefix.second.value_or(prefix.first) != Word::And &&
          prefix.second.value_or(prefix.first) != Word::Not && prefix.letters != "ل")
        continue;
      offer(choices, {.meaning = prefix.first, .arabic = true}, choice.length, choice.cost);
      Choice& added = *std::prev(choices.end());
      if (prefix.second) added.pieces.push_back({.meaning = *prefix.second, .arabic = true});
      for (const Piece& piece : choice.pieces) added.pieces.push_back(piece);
      added.shared = choice.shared;
    }
    if (!choices.empty()) return;
  }
}

}  // namespace qalaa
