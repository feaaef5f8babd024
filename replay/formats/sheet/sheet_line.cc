#include "replay/formats/sheet/sheet_line.h"

#include <algorithm>

#include "replay/core/unicode.h"
#include "replay/formats/text/recall.h"

namespace qalaa {
namespace {

// In a label such as "r1#3", and in "slot #3", the sign starts no comment.
std::size_t find_comment(std::string_view text, bool is_label) {
  std::size_t hash = find_unquoted(text, "#");
  for (; hash != std::string_view::npos && hash > 0; hash = find_unquoted(text, "#", hash + 1)) {
    const bool joined = is_label && text[hash - 1] != ' ' && text[hash - 1] != '\t';
    const Tokens before = joined ? Tokens() : tokens_of(text.substr(0, hash));
    if (!joined && (is_label || before.empty() || word_of(TokenSpan(before).last(1)) != Word::Slot)) break;
  }
  return hash;
}

bool is_known_key(const Meaning& meaning) {
  const auto* word = std::get_if<Word>(&meaning);
  return word != nullptr && (*word == Word::Castle || (*word >= Word::Seat && *word <= Word::Expect));
}

// Of "seat blue", "hand Amal" or "red castle": that keyword, and the tokens that say whose.
std::optional<std::pair<Word, TokenSpan>> seat_key(TokenSpan key) {
  if (key.size() < 2 || resembles_move(key, Lexicon())) return std::nullopt;
  for (const bool first : {true, false}) {
    const std::optional<Word> word = word_of(first ? key.first(1) : key.last(1));
    if (word == Word::Seat || word == Word::Hand || word == Word::Castle)
      return std::pair(*word, first ? key.subspan(1) : key.first(key.size() - 1));
  }
  return std::nullopt;
}

std::optional<Word> heading_in(std::string_view key) {
  if (key.find_first_of("\"#") != std::string_view::npos) return std::nullopt;
  const Tokens tokens = tokens_of(key);
  const auto whose = seat_key(tokens);
  return whose ? whose->first : word_of(tokens);
}

// The round's number and the table's, if that is all that the words say.
std::optional<std::pair<int, int>> round_and_table(TokenSpan tokens) {
  Pieces words = Lexicon().pieces(tokens);
  drop_all(words, Word::Break, Word::Filler);
  if (words.size() != 4 || !is_number(words[1]) || !is_number(words[3]) || !has(words, Word::Round) ||
      !has(words, Word::Table))
    return std::nullopt;
  const bool round_first = words[0].is(Word::Round);
  return std::pair(*words[round_first ? 1 : 3].as<int>(), *words[round_first ? 3 : 1].as<int>());
}

// Salam and هدية are people's names too.
bool may_be_a_name(TokenSpan value) { return sense_of(value).is(Action::Salam, Action::Gift); }

bool starts_with_action(TokenSpan tokens) { return !tokens.empty() && is_action(sense_of(tokens.first(1))); }

bool is_quoted(std::string_view text) { return trimmed(text).starts_with('"'); }

Result<bool> as_taken(const Result<>& step) {
  return step.map([] { return true; });
}

Result<bool> read_heading(const SheetLine& line, Draft& draft) {
  const Word heading = *line.heading;
  const bool playing = !draft.game().moves.empty();
  if (heading == Word::Result || (heading == Word::Points && playing))
    return as_taken(draft.claim(line.value_tokens()));
  if (heading == Word::Expect) return as_taken(draft.give(heading, line.value));
  if (is_setting(heading) && playing && !line.value_tokens().empty()) return refusal("sheet.late-heading"_msg);
  // Below the result, it may mend a score.
  const bool may_score =
      !draft.game().result.empty() && std::ranges::count(line.tokens, Token::Type::Number, &Token::type) > 0;
  const bool is_note = heading == Word::Note && playing && !may_score;
  if (!is_label(heading) && heading != Word::Game && !is_note) return false;
  if (!is_setting(heading) && heading != Word::Date && !is_quoted(line.value) && line.value_tokens().size() > 1 &&
      is_move(line.value_tokens(), draft.lexicon())) {
    return refusal("sheet.move-after-key"_msg, {{"key", *line.key}});
  }
  static_cast<void>(draft.give(Word::Round, line.round));
  if (!is_note) return as_taken(draft.give(heading, line.value));
  draft.add_to_last_note(line.value);
  return true;
}

// What a tag would hide, if its value is a rule or a score.
std::optional<MessageId> disguise_of(const SheetLine& line, const Draft& draft) {
  const std::string key(*line.key);
  if (names_rules(line.value) || mentions_setting(key) || names_rules(key) ||
      names_rules(key + "=" + std::string(line.value)))
    return "sheet.tag-like-rule"_msg;
  const Result<std::vector<Claim>> claims = read_claims(line.value_tokens(), draft.lexicon());
  return claims && !claims->empty() ? std::optional("sheet.tag-like-score"_msg) : std::nullopt;
}

// The digits that a text starts with, in any script, as a number; they are taken off it.
std::optional<int> take_number(std::string_view& text) {
  constexpr int too_large = 1'000'000;
  std::optional<int> number;
  while (!text.empty() && number.value_or(0) < too_large) {
    const std::size_t bytes = is_arabic(text) && text.size() > 1 ? 2 : 1;
    const auto last = static_cast<unsigned char>(text[bytes - 1]);
    const int digit =
        digit_value(bytes == 1 ? last : ((static_cast<unsigned char>(text[0]) & 0x1FU) << 6U) | (last & 0x3FU));
    if (digit < 0) break;
    number = (10 * number.value_or(0)) + digit;
    text.remove_prefix(bytes);
  }
  return number;
}

}  // namespace

SheetLine::SheetLine(Line line) : source(std::move(line)) {
  if (source.fault) return;
  const std::string_view text = source.text;
  const std::size_t colon = find_unquoted(text, ":#");
  const std::size_t start = colon != std::string_view::npos && text[colon] == ':' ? colon + 1 : 0;
  if (start > 0) {
    key = trimmed(text.substr(0, colon));
    tokens = tokens_of(text.substr(0, colon));
    key_length = tokens.size();
    if (!key->starts_with('"')) heading = word_of(tokens);
  }
  const std::size_t hash = find_comment(text.substr(start), heading && label_for(*heading) != nullptr);
  if (hash != std::string_view::npos) note = text.substr(start + hash + 1);
  value = text.substr(start, hash);
  append_tokens(value, tokens);
  for (Token& token : std::span(tokens).subspan(key_length)) {
    token.begin += static_cast<std::uint32_t>(start);
    token.end += static_cast<std::uint32_t>(start);
  }
  if (start > 0 && key_length < tokens.size()) tokens[key_length].after_pause = true;
  if (!heading)
    std::erase_if(tokens, [start](const Token& token) { return token.begin >= start && token.typed == "#"; });

  // "Game 2" is clear without its colon.
  if (!key && tokens.size() > 1 && tokens.back().type == Token::Type::Number &&
      word_of(TokenSpan(tokens).first(tokens.size() - 1)) == Word::Game) {
    heading = Word::Game;
    key_length = tokens.size() - 1;
    value = tokens.back().spelt;
  }
  constexpr std::size_t most_label_words = 6;
  const bool may_be_labels =
      tokens.size() > 3 && tokens.size() <= most_label_words && text.find('"') == std::string_view::npos;
  if (const auto labels = may_be_labels ? round_and_table(tokens) : std::nullopt) {
    heading = Word::Table;
    key_length = tokens.size() - 1;
    round = std::to_string(labels->first);
    value = std::to_string(labels->second);
  }
}

std::optional<Word> key_of(const Line& line) {
  constexpr std::size_t longest_key = 80;
  if (line.fault) return std::nullopt;
  std::string_view text = line.text;
  const std::size_t colon = text.find(':');
  thread_local Recall<std::optional<Word>, 256> known;
  const auto heading = [](std::string_view key) { return known.recall(key, [key] { return heading_in(key); }); };
  if (const std::optional<Word> key = colon <= longest_key ? heading(text.substr(0, colon)) : std::nullopt) return key;
  if (text.size() > longest_key || take_number(text)) return std::nullopt;
  // These headings can do without a colon.
  const std::optional<Word> first = heading(trimmed(text).substr(0, trimmed(text).find(' ')));
  return first == Word::Game || first == Word::Round || first == Word::Table ? SheetLine(line).heading : std::nullopt;
}

bool asks(std::string_view text) {
  text = trimmed(text);
  for (const std::string_view mark : {"?", "؟"}) {
    if (text.ends_with(mark)) return !text.substr(0, text.size() - mark.size()).ends_with(' ');
  }
  return false;
}

bool gives_seat(const SheetLine& line, const Draft& draft, bool more_seats) {
  if (!line.key || line.heading || line.key->starts_with('"')) return false;
  if (const auto key = seat_key(line.key_tokens())) return key->first == Word::Seat;
  if (!draft.game().moves.empty() || draft.seats() == static_cast<int>(all_colours.size())) return false;
  const Result<Colour> colour = draft.lexicon().without_seats().seat_named(line.key_tokens());
  if (!colour) return false;
  const TokenSpan value = line.value_tokens();
  if (may_be_a_name(value)) return more_seats && !draft.is_seated(*colour);
  if (is_quoted(line.value)) return true;
  return !(starts_with_action(value) && !may_be_a_name(value.first(1))) && !is_move(line.tokens, draft.lexicon());
}

Result<bool> read_set_up(const SheetLine& line, Draft& draft, bool more_seats) {
  if (line.source.fault) return refusal(*line.source.fault);
  if (line.heading) return read_heading(line, draft);
  if (!line.key || line.key->starts_with('"')) return false;
  const auto key = seat_key(line.key_tokens());
  if (gives_seat(line, draft, more_seats)) {
    const Result<Colour> colour = draft.lexicon().without_seats().seat_named(key ? key->second : line.key_tokens());
    return as_taken(colour.and_then([&](Colour seat) { return draft.seat(seat, line.value); }));
  }
  if (!key) return false;
  const Result<Colour> player = draft.lexicon().seat_named(key->second);
  // "The Castle: spring cup" is a title.
  if (!player && key->first == Word::Castle && !has(draft.lexicon().skim(line.value_tokens()), is_kind, Word::Unseen))
    return false;
  return as_taken(player.and_then([&](Colour seat) { return draft.deal(key->first, seat, line.value); }));
}

std::optional<TypedMove> tidy_move(std::string_view line, const Lexicon& lexicon) {
  const std::optional<int> number = take_number(line);
  if (number && !line.starts_with(". ") && !line.starts_with(") ") && !line.starts_with("- ")) return std::nullopt;
  if (number) line.remove_prefix(2);
  Result<TypedMove> typed = lexicon.recall(line, [&]() -> Result<TypedMove> {
    if (line.find_first_of("#:") != std::string_view::npos || asks(line)) return refusal("words.no-action"_msg);
    return read_move(tokens_of(line), lexicon);
  });
  if (!typed || typed->number) return std::nullopt;
  typed->number = number;
  return *typed;
}

bool read_tidy(std::string_view line, Word key, Draft& draft) {
  if (line.find('#') != std::string_view::npos || line.find('"') != std::string_view::npos) return false;
  const std::string_view whose = line.substr(0, line.find(':'));
  std::string_view value = line.substr(whose.size() + 1);
  const Lexicon& lexicon = draft.lexicon();
  if (key == Word::Result) {
    std::vector<Claim> claims;
    claims.reserve(all_colours.size());
    while (const std::optional<std::string_view> item = take_item(value)) {
      const Result<Claim> claim = lexicon.recall(*item, [&] { return read_claim(tokens_of(*item), lexicon); });
      if (!claim) return false;
      claims.push_back(*claim);
    }
    draft.claim(claims);
    return true;
  }
  const Result<Colour> player = lexicon.recall(whose, [&] {
    const Tokens tokens = tokens_of(whose);
    const auto parts = seat_key(tokens);
    return parts ? lexicon.seat_named(parts->second) : refusal("words.no-player"_msg);
  });
  return player && (key == Word::Seat ? draft.seat(*player, value) : draft.deal(key, *player, value));
}

bool is_tag(const SheetLine& line, const Draft& draft) {
  // Among the moves, it is more likely a move gone wrong. Below the result come the winner and the signatures.
  if (!line.key || (!draft.game().moves.empty() && draft.game().result.empty())) return false;
  if (line.key->starts_with('"')) return true;
  const Pieces key = draft.lexicon().skim(line.key_tokens());
  if (has(key, is_seat, Word::Unseen) || (!line.tokens.empty() && line.tokens.front().type == Token::Type::Number))
    return false;
  if (is_quoted(line.value)) return true;
  const TokenSpan value = line.value_tokens();
  // A list of cards under a mistyped key must not be lost.
  const bool has_cards = count_in(draft.lexicon().skim(value), is_kind) > 1;
  return !has_cards && !starts_with_action(value) && !resembles_move(value, draft.lexicon());
}

void add_tag(const SheetLine& line, Draft& draft) {
  const TypedValue key = read_value(*line.key, Tidying::Name);
  const TypedValue value = read_value(line.value, Tidying::Name);
  const std::optional<MessageId> disguise = key.quoted || value.quoted ? std::nullopt : disguise_of(line, draft);
  if (disguise) draft.warn(*disguise, {{"key", key.text}});
  for (const Token& token : key.quoted || disguise || line.value_tokens().empty() ? TokenSpan() : line.key_tokens()) {
    const Suggestion near = nearest_word(token, is_known_key);
    // A known word inside a longer key, such as a title's "The Castle", is no slip.
    if (!near.is_close() || (near.edits == 0 && line.key_length > 2)) continue;
    draft.warn("sheet.tag-near-key"_msg, {{"key", key.text}, {"nearest", near.word}});
    break;
  }
  draft.add_tag(key.text, value.text);
}

Result<LineEffect> read_line(const SheetLine& line, Draft& draft, bool more_seats) {
  draft.move_to(line.source.place());
  const Result<bool> taken = read_set_up(line, draft, more_seats);
  if (!taken || *taken) return taken.map([](bool) { return LineEffect::SetUp; });
  if (word_of(line.tokens) == Word::Undo) return draft.take_back().map([] { return LineEffect::Undo; });
  const Result<TypedMove> typed = read_move(line.tokens, draft.lexicon());
  if (typed) return draft.play(*typed, line.note).map([] { return LineEffect::Move; });
  if (!is_tag(line, draft)) return tl::unexpected(typed.error());
  add_tag(line, draft);
  return LineEffect::SetUp;
}

}  // namespace qalaa
