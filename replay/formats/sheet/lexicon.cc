#include "replay/formats/sheet/lexicon.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "replay/core/unicode.h"

namespace qalaa {
namespace {

// No UTF-8 has these bytes.
char mark_of(Colour seat) { return static_cast<char>(0xF8 + static_cast<int>(seat)); }

void append_word(std::string& key, const Token& token, std::string_view form) {
  const bool follows_number = !key.empty() && key.back() >= '0' && key.back() <= '9';
  key.append(follows_number && token.type == Token::Type::Number ? " " : "").append(form);
}

// How many tokens spell the name, with `start` in place of the first; or 0.
std::size_t words_spelling(std::string_view name, std::string_view start, TokenSpan tokens,
                           const std::string Token::* form) {
  if (start.empty() || !name.starts_with(start)) return 0;
  std::string key(start);
  std::size_t used = 1;
  for (; key.size() < name.size() && used < tokens.size() && tokens[used].type != Token::Type::CellEnd; ++used)
    append_word(key, tokens[used], tokens[used].*form);
  return key == name ? used : 0;
}

bool starts_with_word(TokenSpan tokens) {
  return !tokens.empty() && (tokens.front().type == Token::Type::Word || tokens.front().type == Token::Type::Number);
}

// No move starts as "Player 1" does.
bool starts_with_keyword(TokenSpan tokens) {
  const bool is_numbered =
      tokens.size() == 2 && tokens.back().type == Token::Type::Number && word_of(tokens.first(1)) == Word::Player;
  return tokens.front().type != Token::Type::Word || (sole_keyword(tokens.first(1)) && !is_numbered);
}

// These are a name only together with the next word.
bool is_particle(const Token& token) {
  constexpr auto particles =
      std::to_array<std::string_view>({"عبد", "ابو", "بو", "ام", "بن", "ابن", "بنت", "ال", "abu", "abd", "abdul", "um",
                                       "umm", "bu", "bin", "al", "el", "de", "van"});
  return std::ranges::find(particles, token.folded) != particles.end();
}

// "Badr (yellow)" is one player, as in our own reports. Its colour must not be taken for a card's.
void join_labels(Pieces& pieces) {
  for (std::size_t index = 1; index < pieces.size(); ++index) {
    Piece& before = pieces[index - 1];
    const Piece& label = pieces[index];
    const bool set_apart =
        (label.token->opens_bracket && label.last->closes_bracket) || label.token->is_symbol || before.token->is_symbol;
    if (!set_apart || !label.seat() || label.seat() != before.seat() || label.is(before.meaning)) continue;
    before.meaning = Named{*label.seat()};
    before.last = label.last;
    pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(index));
  }
}

bool is_about_play(const Meaning& meaning) {
  return Sense{meaning}.is(is_seat, is_action, is_kind, Word::Slot, Word::Castle, Word::Undo);
}

}  // namespace

std::vector<Prefixed> prefixed_readings(std::string_view folded) {
  struct Prefix {
    std::string_view letters;
    std::string_view restores;  // The article that it swallows.
    std::vector<Word> particles;
  };
  static const std::vector<Prefix> prefixes{{"و", "", {Word::And}},
                                            {"ل", "", {Word::To}},
                                            {"لل", "ال", {Word::To}},
                                            {"ب", "", {Word::With}},
                                            {"ف", "", {Word::And}},
                                            {"عال", "ال", {Word::To}},
                                            {"وعال", "ال", {Word::And, Word::To}},
                                            {"وب", "", {Word::And, Word::With}},
                                            {"ول", "", {Word::And, Word::To}},
                                            {"ولل", "ال", {Word::And, Word::To}},
                                            {"هال", "ال", {Word::Filler}},
                                            {"ع", "", {Word::To}}};
  std::vector<Prefixed> readings;
  for (const Prefix& prefix : is_arabic(folded) ? prefixes : std::span<const Prefix>()) {
    // What is left must have two letters.
    if (folded.starts_with(prefix.letters) && folded.size() >= prefix.letters.size() + 4)
      readings.push_back({prefix.particles, std::string(prefix.restores).append(folded.substr(prefix.letters.size()))});
  }
  return readings;
}

void Lexicon::name_seat(Colour seat, const TypedValue& name) {
  constexpr std::size_t most_parts = 6;
  std::erase_if(names_, [seat](const Name& known) { return known.meaning == Meaning(Named{seat}); });
  whole_names_[seat].clear();
  const Tokens tokens = tokens_of(name.text);
  if (!starts_with_word(tokens) || sense_of(tokens).is(seat)) return;
  // Moves that we write must not be taken for a quoted name such as "Red attack".
  if (name.quoted && tokens.size() > 1 && starts_with_keyword(tokens)) return;
  whole_names_[seat] = name.text;
  add(tokens, Named{seat}, name.quoted, false);
  for (std::size_t start = 0, length = 1; !name.quoted && tokens.size() <= most_parts && start < tokens.size();
       start += length) {
    length = is_particle(tokens[start]) && start + 1 < tokens.size() ? 2 : 1;
    const TokenSpan part = TokenSpan(tokens).subspan(start, length);
    const Token& last = part.back();
    const bool is_word = last.type == Token::Type::Word && !last.is_symbol && code_points(last.folded).size() > 1;
    // "Green" may be Tom Green, wherever he sits.
    const bool is_colour_too = is_colour(sense_of(part)) && !sense_of(part).is(seat) && last.has_capital();
    if (!is_word || length == tokens.size() || (sole_keyword(part) && !is_colour_too)) continue;
    add(part, Named{seat}, false, true);
    names_.back().needs_capital = is_colour_too;
  }
  // As the object of a verb, بدر is بدرًا.
  if (const std::string object = tokens.front().folded + "ا";
      is_arabic(object) && !name.quoted && !keywords().longest(object))
    names_.push_back({.spelt = object, .folded = object, .meaning = Named{seat}, .part = true, .is_object = true});
  // "Sara K" is Sara Khan.
  if (tokens.size() > 1 && !name.quoted && is_ascii(name.text) && tokens.back().type == Token::Type::Word)
    nickname_seat(seat, tokens.front().folded + " " + tokens.back().folded.substr(0, 1));
  for (const ClubWords::Nickname& known : club_ ? club_->nicknames() : std::span<const ClubWords::Nickname>()) {
    const auto is_meant = [&](const Name& own) {
      return own.meaning == Meaning(Named{seat}) && own.folded == known.name;
    };
    if (std::ranges::any_of(names_, is_meant)) nickname_seat(seat, known.nickname);
  }
}

void Lexicon::nickname_seat(Colour seat, std::string_view nickname) {
  add(tokens_of(nickname), Named{seat}, false, true);
}

void Lexicon::name_colour(Colour colour, const TypedValue& name) {
  const Tokens tokens = tokens_of(name.text);
  if (!starts_with_word(tokens) || sense_of(tokens).is(colour)) return;
  hides_keywords_ = true;
  if (name.quoted && tokens.size() > 1 && starts_with_keyword(tokens)) return;
  add(tokens, colour, name.quoted, false);
  const std::string bare(without_article(names_.back().folded));
  if (!is_arabic(bare)) return;
  // An Arabic colour agrees with its noun: بنفسجي and بنفسجية, أبيض and بيضاء, each with or without ال.
  const std::string feminine = bare.starts_with("ا") ? bare.substr(std::string_view("ا").size()) + "اء" : bare + "ه";
  for (const std::string& form : {bare, "ال" + bare, bare + "ه", "ال" + bare + "ه", feminine, "ال" + feminine})
    names_.push_back({"", form, colour, 1, name.quoted});
}

void Lexicon::add(TokenSpan tokens, const Meaning& meaning, bool quoted, bool part) {
  Name name{"", "", meaning, tokens.size(), quoted, part};
  for (const Token& token : tokens) {
    append_word(name.spelt, token, token.spelt);
    append_word(name.folded, token, token.folded);
  }
  const auto is_same = [&name](const Name& known) { return known.folded == name.folded; };
  hides_keywords_ = hides_keywords_ || starts_with_keyword(tokens) || (!part && std::ranges::any_of(names_, is_same));
  names_.push_back(std::move(name));
}

Lexicon Lexicon::without_seats() const {
  Lexicon colours(club_);
  std::ranges::copy_if(names_, std::back_inserter(colours.names_),
                       [](const Name& name) { return std::holds_alternative<Colour>(name.meaning); });
  colours.hides_keywords_ = !colours.names_.empty();
  return colours;
}

// A wording ends before a name that only folding makes a keyword: in «ضرب علي», Ali hits.
std::optional<WordTable::Match> Lexicon::wording(std::string_view start, TokenSpan rest, const WordTable& table) const {
  std::optional<WordTable::Match> word = club_ ? club_->table().longest(start, rest) : std::nullopt;
  if (!word) word = table.longest(start, rest);
  for (std::size_t index = 0; word && index + 1 < word->length; ++index) {
    const std::string& spelt = rest[index].spelt;
    if (std::ranges::count(names_, spelt, &Name::spelt) > 0 && !is_keyword_spelling(spelt) &&
        sole_keyword(rest.subspan(index, 1)))
      return wording(start, rest.first(index), table);
  }
  return word;
}

// `word` is the wording that the same tokens start with.
Lexicon::FoundName Lexicon::find_name(std::string_view start, TokenSpan tokens,
                                      const std::optional<WordTable::Match>& word, bool follows_attack) const {
  const Token& first = tokens.front();
  std::optional<Found> name;
  std::tuple<std::size_t, bool, bool> best;
  bool is_quoted = false;
  std::vector<std::pair<std::size_t, Meaning>> exact;
  for (const Name& known : first.type == Token::Type::Marker ? std::span<const Name>() : names_) {
    const std::size_t length = words_spelling(known.folded, start, tokens, &Token::folded);
    // هجم على حسن attacks Hasan, and not علي حسن mistyped.
    const bool is_preposition =
        follows_attack && length > 1 && word && word->sense.is(Word::To) && !known.spelt.starts_with(first.spelt);
    // Keywords do not run together into a name.
    if (length == 0 || is_preposition || (known.needs_capital && !first.has_capital()) || (known.is_object && word) ||
        (word && length != known.words && !word->sense.everyday))
      continue;
    const bool as_spelt = words_spelling(known.spelt, first.spelt, tokens, &Token::spelt) == length;
    const auto rank = std::tuple(length, !known.part, as_spelt || start != first.folded);
    if (as_spelt && length == known.words) exact.emplace_back(length, known.meaning);
    if (name && rank == best && !name->piece.is(known.meaning)) name->piece.shared = true;
    if (!name || rank > best) {
      name = Found{{{known.meaning}}, length};
      name->piece.is_object = known.is_object;
      is_quoted = known.quoted;
    }
    best = std::max(best, rank);
  }
  // "Ali A" is Alia only by folding, and is Ali Ahmed as it is spelt.
  if (name && std::ranges::count(exact, name->length, &decltype(exact)::value_type::first) > 0 &&
      std::ranges::count(exact, std::pair(name->length, name->piece.meaning)) == 0)
    name->piece.shared = true;
  return {name, std::get<2>(best), is_quoted};
}

// The name or the wording that the tokens start with, if the first were `start`.
std::optional<Lexicon::Found> Lexicon::find(std::string_view start, TokenSpan tokens, const WordTable& table,
                                            bool follows_attack) const {
  const Token& first = tokens.front();
  std::optional<WordTable::Match> word = wording(start, tokens.subspan(1), table);
  if (!word && first.type == Token::Type::Number) word = WordTable::Match{{first.number}};
  auto [name, is_as_spelt, is_quoted] = find_name(start, tokens, word, follows_attack);
  if (!name || (word && word->length > name->length && !is_as_spelt))
    return word ? std::optional(Found{{word->sense}, word->length}) : std::nullopt;
  if (!word || word->length != name->length) return name;
  // على is the preposition before it is علي mistyped.
  if (is_quoted ? !word->sense.everyday : !is_as_spelt && is_keyword_spelling(first.spelt))
    return Found{.piece = {word->sense, nullptr, nullptr, name->piece.meaning, true}};
  name->piece.other = word->sense.meaning;
  name->piece.noun = word->sense.noun;
  return name;
}

// Adds what the tokens start with, and returns how many that takes.
std::size_t Lexicon::add_pieces(TokenSpan tokens, const WordTable& table, Pieces& pieces) const {
  const Token& first = tokens.front();
  const auto add_plain = [&](const Meaning& meaning) { pieces.push_back({{meaning}, &first, &first}); };
  std::optional<Found> found = find(first.folded, tokens, table, is_at(pieces, pieces.size() - 1, Action::Attack));
  for (const Prefixed& reading : found ? std::vector<Prefixed>() : prefixed_readings(first.folded)) {
    found = find(reading.rest, tokens, table, false);
    if (!found) continue;
    std::ranges::for_each(reading.particles, add_plain);
    break;
  }
  if (found) {
    found->piece.token = &first;
    found->piece.last = &tokens[found->length - 1];
    pieces.push_back(found->piece);
    return found->length;
  }
  switch (first.type) {
    case Token::Type::Unseen: add_plain(Word::Unseen); break;
    case Token::Type::Comma:
    case Token::Type::CellEnd: add_plain(Word::Break); break;
    default: add_plain(Word::Unknown);
  }
  return 1;
}

Pieces Lexicon::pieces(TokenSpan tokens, const WordTable& table) const {
  Pieces all;
  all.reserve(tokens.size() + 2);
  while (!tokens.empty()) tokens = tokens.subspan(add_pieces(tokens, table, all));
  join_labels(all);
  return all;
}

Pieces Lexicon::skim(TokenSpan tokens) const {
  Pieces known;
  for (const Piece& piece : pieces(tokens)) {
    if (!piece.is(Word::Unknown)) known.push_back(piece);
    if (piece.other) known.push_back({{*piece.other}, piece.token, piece.last});
  }
  return known;
}

Result<std::vector<Pieces>> Lexicon::readings(TokenSpan tokens, const WordTable& table) const {
  constexpr std::size_t most_tokens = 200;
  constexpr std::size_t most_readings = 32;
  if (tokens.size() > most_tokens) return refusal("words.too-many"_msg);
  std::vector<Pieces> all;
  all.push_back(pieces(tokens, table));
  for (std::size_t index = 0; index < all.front().size(); ++index) {
    const Piece piece = all.front()[index];
    if (piece.is(Word::Unknown)) return tl::unexpected(unknown(*piece.token));
    if (piece.shared) return refusal("words.shared-name"_msg, {{"name", piece.typed()}});
    if (!piece.other) continue;
    if (all.size() == most_readings) return refusal("words.two-readings"_msg);
    for (std::size_t count = all.size(); count-- > 0;) {
      Piece& other = all.emplace_back(all[count])[index];
      other.meaning = *piece.other;
      other.last_resort = piece.other_is_name;
    }
  }
  return all;
}

Result<Colour> Lexicon::seat_named(TokenSpan tokens) const {
  if (!tokens.empty() && tokens.front().typed.starts_with("??")) return refusal("words.lost-arabic"_msg);
  return understand(tokens, [](Pieces pieces) -> Result<Colour> {
    drop_all(pieces, Word::Filler, Word::Player);
    if (pieces.size() != 1 || !pieces.front().seat()) return refusal("words.no-player"_msg);
    return *pieces.front().seat();
  });
}

std::vector<Spelt> Lexicon::names() const {
  std::vector<Spelt> all;
  for (const Name& name : names_) {
    if (const auto* named = std::get_if<Named>(&name.meaning))
      all.push_back({whole_names_[named->seat], code_points(name.folded), {name.meaning}});
  }
  return all;
}

Problem Lexicon::unknown(const Token& token) const {
  const Suggestion near = nearest_word(token, is_about_play, names());
  if (near.is_close() && !token.is_symbol && code_points(token.folded).size() > 2)
    return {"words.unknown"_msg, {{"word", token.typed}, {"nearest", near.word}}};
  return {"words.far-off"_msg, {{"word", token.typed}}};
}

void Lexicon::anonymise(std::string_view text, std::string& copy) const {
  static constexpr auto gaps = [] {
    std::array<bool, 256> table{};
    for (const char gap : {' ', ',', ':', '\xFF'}) table[static_cast<unsigned char>(gap)] = true;
    return table;
  }();
  const auto ends_word = [text](std::size_t at) {
    return at == text.size() || gaps[static_cast<unsigned char>(text[at])];
  };
  const auto has_at = [text](std::size_t start, std::string_view word) {
    return word.size() <= text.size() - start && text[start + word.size() - 1] == word.back() &&
           std::equal(word.begin(), word.end(), &text[start]);
  };
  std::size_t copied = 0;
  copy.clear();
  for (std::size_t start = 0; start < text.size(); ++start) {
    std::size_t length = 0;
    char mark = 0;
    for (const Colour colour : all_colours) {
      const std::string& name = whole_names_[colour];
      if (name.size() <= length || !has_at(start, name) ||
          !(ends_word(start + name.size()) || has_at(start + name.size(), "،")))
        continue;
      length = name.size();
      mark = mark_of(colour);
    }
    if (length > 0) {
      copy.append(text.substr(copied, start - copied)).push_back(mark);
      copied = start += length;
    } else if (has_at(start, "ل")) {
      ++start;
      continue;
    }
    while (!ends_word(start)) ++start;
  }
  copy.append(text.substr(copied));
}

bool Lexicon::marks_every_name(std::string_view copy, std::string_view text) const {
  std::string marks(copy);
  std::erase_if(marks, [](char byte) { return std::ranges::count(all_colours, byte, mark_of) == 0; });
  std::string named;
  const Tokens tokens = tokens_of(text);
  for (const Piece& piece : skim(tokens)) {
    if (is_seat_name(piece)) named += mark_of(*piece.seat());
  }
  return named == marks;
}

}  // namespace qalaa
