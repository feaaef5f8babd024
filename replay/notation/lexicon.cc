#include "replay/notation/lexicon.h"

#include <algorithm>

namespace qalaa {
namespace {

constexpr std::size_t most_readings = 256;
constexpr std::size_t most_tokens = 4096;

// Arabic joins these to the next word; ل swallows the first letter of the article.
struct Prefix {
  std::string_view letters;
  std::string_view restored;
  Word word;
};
constexpr std::array<Prefix, 4> prefixes{
    {{"ب", "", Word::With}, {"ل", "", Word::To}, {"لل", "ال", Word::To}, {"و", "", Word::And}}};

bool is_arabic(std::string_view word) { return !word.empty() && static_cast<unsigned char>(word.front()) >= 0x80; }

void append_token(std::string& key, const Token& token, const std::string Token::* form) {
  const bool follows_number = !key.empty() && digit_value(static_cast<unsigned char>(key.back())) >= 0;
  if (follows_number && token.type == Token::Type::Number) key += ' ';
  key += token.*form;
}

// How many tokens spell the name, or 0. Spaces do not count, so that عبدالله is عبد الله.
std::size_t tokens_spelling(std::string_view name, const Token& first, TokenSpan rest,
                            const std::string Token::* form) {
  if (name.empty() || !name.starts_with(first.*form)) return 0;
  std::string key = first.*form;
  std::size_t used = 0;
  while (key.size() < name.size() && used < rest.size() && rest[used].type != Token::Type::CellEnd)
    append_token(key, rest[used++], form);
  return key == name ? used + 1 : 0;
}

std::optional<Piece> plain_meaning(const Token& token) {
  switch (token.type) {
    case Token::Type::Word:
    case Token::Type::Marker: return keyword(token.folded);
    case Token::Type::Number: return Piece{token.number};
    case Token::Type::Unseen: return token.typed.starts_with("???") ? std::nullopt : std::optional(Piece{Word::Unseen});
    default: return Piece{Word::Break};
  }
}

bool is_about_play(const Meaning& meaning) {
  const auto* word = std::get_if<Word>(&meaning);
  return word == nullptr ? !std::holds_alternative<int>(meaning) : *word <= Word::Slot && *word != Word::Own;
}

// "Badr (yellow)" is one player, as in our own reports. Its colour must not be taken for a card's.
void join_labels(Pieces& pieces) {
  for (std::size_t index = 1; index < pieces.size(); ++index) {
    Piece& before = pieces[index - 1];
    const Piece& label = pieces[index];
    if (!label.bracketed || !label.seat() || label.seat() != before.seat() || label.is(before.meaning)) continue;
    before.meaning = Named{*label.seat()};
    pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(index));
  }
}

}  // namespace

void Lexicon::name_seat(Colour seat, const TypedValue& name) {
  std::erase_if(names_, [seat](const Name& known) { return known.meaning == Meaning(Named{seat}); });
  if (sole_keyword(tokens_of(name.text)) == Meaning(seat)) return;
  add_name(name, Named{seat});
  // As the object of a verb, بدر is بدرًا.
  const std::string folded = folded_key(name.text);
  if (!name.quoted && is_arabic(folded) && !keyword(folded + "ا")) names_.push_back({"", folded + "ا", Named{seat}});
}

void Lexicon::name_colour(Colour colour, const TypedValue& name) {
  if (sole_keyword(tokens_of(name.text)) == Meaning(colour)) return;
  add_name(name, colour);
  std::string bare = folded_key(name.text);
  if (!is_arabic(bare)) return;
  // An Arabic colour agrees with its noun: بنفسجي and بنفسجية, أبيض and بيضاء, each with or without ال.
  if (bare.starts_with("ال")) bare.erase(0, std::string_view("ال").size());
  const std::string feminine = bare.starts_with("ا") ? bare.substr(std::string_view("ا").size()) + "اء" : bare + "ه";
  for (const std::string& form : {bare, "ال" + bare, bare + "ه", "ال" + bare + "ه", feminine, "ال" + feminine})
    names_.push_back({"", form, colour, name.quoted});
}

void Lexicon::add_name(const TypedValue& name, const Meaning& meaning) {
  Name added{"", folded_key(name.text), meaning, name.quoted};
  for (const Token& token : tokens_of(name.text)) append_token(added.spelt, token, &Token::spelt);
  if (added.folded.empty() || (!name.quoted && added.folded.starts_with("??"))) return;
  names_.push_back(added);
  shown_.push_back(name.text);
}

Colour Lexicon::seat_in(TokenSpan tokens) const {
  return understand(tokens, [](Pieces pieces) {
    std::erase_if(pieces, [](const Piece& piece) { return piece.is(Word::Filler) || piece.is(Word::Player); });
    if (pieces.size() != 1 || !pieces.front().seat()) throw Failure("words.no-player"_msg);
    return *pieces.front().seat();
  });
}

Lexicon Lexicon::without_seats() const {
  Lexicon colours;
  std::ranges::copy_if(names_, std::back_inserter(colours.names_),
                       [](const Name& name) { return std::holds_alternative<Colour>(name.meaning); });
  return colours;
}

Pieces Lexicon::skim(TokenSpan tokens) const {
  Pieces pieces;
  while (!tokens.empty()) {
    const std::vector<Reading> choices = choices_at(tokens);
    for (const Reading& choice : choices) pieces.push_back(choice.pieces.back());
    tokens = tokens.subspan(choices.empty() ? 1 : choices.back().length);
  }
  return pieces;
}

std::vector<Lexicon::Reading> Lexicon::readings(TokenSpan tokens) const {
  if (tokens.size() > most_tokens) throw Failure("words.too-many"_msg);
  std::vector<Reading> all(1);
  all.front().pieces.reserve(tokens.size() + 2);
  const Token* unknown = nullptr;
  const auto extend = [](Reading& reading, const Reading& choice) {
    reading.pieces.insert(reading.pieces.end(), choice.pieces.begin(), choice.pieces.end());
    reading.cost += choice.cost;
    reading.length += choice.length;
  };
  for (std::size_t index = 0; index < all.size(); ++index) {
    while (all[index].length < tokens.size()) {
      const Token& token = tokens[all[index].length];
      const std::vector<Reading> choices = choices_at(tokens.subspan(all[index].length));
      if (choices.empty()) {
        if (unknown == nullptr) unknown = &token;
        break;
      }
      if (choices.front().shared && choices.front().cost == 0)
        throw Failure("words.shared-name"_msg, {{"name", token.typed}});
      if (all.size() > most_readings) throw Failure("words.two-readings"_msg);
      for (const Reading& other : std::span(choices).subspan(1)) {
        Reading branch = all[index];
        extend(branch, other);
        all.push_back(std::move(branch));
      }
      extend(all[index], choices.front());
    }
  }
  std::erase_if(all, [&tokens](const Reading& reading) { return reading.length < tokens.size(); });
  if (all.empty()) fail_unknown(*unknown);
  for (Reading& reading : all) join_labels(reading.pieces);
  std::ranges::stable_sort(all, {}, &Reading::cost);
  return all;
}

// A word is split from a prefix only if it means nothing as it stands.
std::vector<Lexicon::Reading> Lexicon::choices_at(TokenSpan tokens) const {
  const Token& token = tokens.front();
  std::vector<Reading> choices = choices_for(token, tokens.subspan(1));
  for (const Prefix& prefix : prefixes) {
    if (!choices.empty() || !token.spelt.starts_with(prefix.letters) || !token.folded.starts_with(prefix.letters))
      continue;
    const auto stripped = [&prefix](const std::string& word) {
      return std::string(prefix.restored) + word.substr(prefix.letters.size());
    };
    choices = choices_for({token.type, "", stripped(token.spelt), stripped(token.folded)}, tokens.subspan(1));
    for (Reading& choice : choices) choice.pieces.insert(choice.pieces.begin(), {prefix.word, token.typed, true});
  }
  for (Reading& choice : choices) {
    choice.pieces.back().typed = token.typed;
    choice.pieces.back().bracketed = token.opens_bracket && tokens[choice.length - 1].closes_bracket;
  }
  return choices;
}

// The name comes first, if there is one.
std::vector<Lexicon::Reading> Lexicon::choices_for(const Token& first, TokenSpan rest) const {
  std::vector<Reading> choices;
  const std::optional<Piece> plain = plain_meaning(first);
  if (std::optional<Reading> name = longest_name(first, rest, plain.has_value())) {
    // The words inside a name of several are not keywords, and a deck's own colours replace ours.
    const bool excludes_keyword = name->cost == 0 && (name->length > 1 || name->pieces.front().as<Colour>() != nullptr);
    if (name->cost == 0 || !name->shared) choices.push_back(std::move(*name));
    if (excludes_keyword) return choices;
  }
  if (plain) choices.push_back({{*plain}, 0, 1});
  return choices;
}

std::optional<Lexicon::Reading> Lexicon::longest_name(const Token& first, TokenSpan rest, bool is_keyword) const {
  std::optional<Reading> best;
  bool best_is_exact = false;
  for (const Name& name : names_) {
    const std::size_t length = tokens_spelling(name.folded, first, rest, &Token::folded);
    if (length == 0 || first.type == Token::Type::CellEnd || first.type == Token::Type::Marker) continue;
    const bool exact = tokens_spelling(name.spelt, first, rest, &Token::spelt) == length;
    // على is the preposition before it is علي mistyped.
    const bool last_resort = name.quoted ? is_keyword : !exact && length == 1 && is_keyword_spelling(first.spelt);
    const int cost = last_resort ? 1 : 0;
    const auto rank = std::tuple(-cost, length, exact);
    if (!best || rank > std::tuple(-best->cost, best->length, best_is_exact)) {
      best = Reading{{Piece{name.meaning}}, cost, length};
      best_is_exact = exact;
    } else if (rank == std::tuple(-best->cost, best->length, best_is_exact) && !best->pieces.front().is(name.meaning)) {
      best->shared = true;
    }
  }
  return best;
}

void Lexicon::fail_unknown(const Token& token) const {
  if (token.type == Token::Type::Unseen) throw Failure("words.lost-arabic"_msg);
  const Suggestion near = nearest_word(token, is_about_play, shown_);
  throw Failure(near.is_close() ? "words.unknown"_msg : "words.far-off"_msg,
                {{"word", token.typed}, {"nearest", near.word}});
}

}  // namespace qalaa
