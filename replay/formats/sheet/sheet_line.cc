#include "replay/formats/sheet/sheet_line.h"

#include <algorithm>

#include "replay/core/unicode.h"
#include "replay/formats/notation/claim_words.h"
#include "replay/formats/notation/telling.h"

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
  return word != nullptr && (*word == Word::Castle || *word == Word::Expect ||
                             (*word >= Word::Seat && *word <= Word::Result && *word != Word::Standard));
}

std::optional<Piece> sole_piece(TokenSpan tokens, const Lexicon& lexicon) {
  const Result<Meaning> meaning = lexicon.understand(tokens, [](Pieces pieces) -> Result<Meaning> {
    std::erase_if(pieces, [](const Piece& piece) { return piece.is(Word::Player); });
    if (pieces.size() != 1 || pieces.front().likeness) return refusal("words.no-player"_msg);
    return pieces.front().meaning;
  });
  return meaning ? std::optional(Piece{*meaning}) : std::nullopt;
}

// Salam and هدية are people's names too.
bool may_be_a_name(TokenSpan value) {
  return sole_keyword(value) == Meaning(Action::Salam) || sole_keyword(value) == Meaning(Action::Gift);
}

bool is_mistyped_move(const SheetLine& line, const Lexicon& lexicon) {
  const TokenSpan value = line.value_tokens();
  if (resembles_move(line.key_tokens(), lexicon)) return true;
  if (trimmed(line.value).starts_with('"') || line.heading == Word::Note)
    return is_move(value, lexicon) && !trimmed(line.value).starts_with('"');
  const Pieces start = lexicon.skim(value.first(std::min<std::size_t>(value.size(), 1)));
  const bool starts_with_action = !start.empty() && start.back().as<Action>() != nullptr;
  if (resembles_move(value, lexicon) && !may_be_a_name(value)) return true;
  if (!starts_with_action || !may_be_a_name(value)) return starts_with_action;
  const auto is_colour = [](const Meaning& meaning) { return std::holds_alternative<Colour>(meaning); };
  return line.key_length > 0 && nearest_word(line.tokens.front(), is_colour, lexicon.names()).is_close();
}

using Effect = Result<std::optional<LineEffect>>;

Effect as_effect(const Result<>& done, LineEffect effect = LineEffect::SetUp) {
  return done.map([effect] { return std::optional(effect); });
}

Effect read_heading(const SheetLine& line, Draft& draft) {
  const Word heading = *line.heading;
  const bool playing = !draft.game().moves.empty();
  if (heading == Word::Result || (heading == Word::Points && playing))
    return as_effect(draft.claim(line.value_tokens()), LineEffect::Result);
  if (heading == Word::Expect) return as_effect(draft.give(heading, line.value));
  const bool is_setting = heading == Word::Rules || heading == Word::Colours;
  if (is_setting && playing && !line.value_tokens().empty()) return refusal("sheet.late-heading"_msg);
  const bool is_note = heading == Word::Note && playing;
  if (!is_setting && !is_note && label_for(heading) == nullptr) return std::nullopt;
  if (!is_setting && heading != Word::Date && !trimmed(line.value).starts_with('"') && line.value_tokens().size() > 1 &&
      is_move(line.value_tokens(), draft.lexicon())) {
    return refusal("sheet.move-after-key"_msg, {{"key", *line.key}});
  }
  if (!is_note) return as_effect(draft.give(heading, line.value));
  draft.add_to_last_note(line.value);
  return LineEffect::SetUp;
}

// What a tag would hide, if its value is a rule, a score or a move.
std::optional<MessageId> disguise_of(const SheetLine& line, Draft& draft) {
  if (names_rules(line.value)) return "sheet.tag-like-rule"_msg;
  if (read_told_claims(line.value_tokens(), draft.lexicon())) return "sheet.tag-like-score"_msg;
  const Result<Telling> told =
      read_telling(line.value_tokens(), draft.lexicon(), Scene::after(draft.game().moves, draft.position()));
  if (told && !told->moves.empty()) return "sheet.tag-like-move"_msg;
  return std::nullopt;
}

// The recorder has no later lines to confirm a reading by, so it takes only one that needs none.
Result<TypedMove> one_move(const SheetLine& line, Draft& draft) {
  Result<TypedMove> plain = read_move(line.tokens, draft.lexicon());
  if (plain) return plain;
  const Result<Telling> told =
      read_telling(line.tokens, draft.lexicon(), Scene::after(draft.game().moves, draft.position()));
  if (told && told->moves.size() == 1 && told->trust <= Trust::Everyday) return told->moves.front();
  return tl::unexpected(likelier_cause(line, draft, std::move(plain.error())));
}

}  // namespace

std::optional<Word> word_of(TokenSpan tokens) {
  const auto only_qualifies = [](TokenSpan token) {
    return sole_keyword(token) == Meaning(Word::Filler) || sole_keyword(token) == Meaning(Word::Move);
  };
  if (tokens.size() == 2 && only_qualifies(tokens.first(1))) tokens = tokens.last(1);
  if (tokens.size() == 2 && only_qualifies(tokens.last(1))) tokens = tokens.first(1);
  const std::optional<Meaning> meaning = sole_keyword(tokens);
  return meaning && std::holds_alternative<Word>(*meaning) ? std::optional(std::get<Word>(*meaning)) : std::nullopt;
}

std::optional<std::pair<Word, TokenSpan>> seat_key(const SheetLine& line) {
  const TokenSpan key = line.key_tokens();
  if (key.size() < 2 || line.key->starts_with('"')) return std::nullopt;
  for (const bool first : {true, false}) {
    const std::optional<Word> word = word_of(first ? key.first(1) : key.last(1));
    if (word == Word::Seat || word == Word::Hand || word == Word::Castle)
      return std::pair(*word, first ? key.subspan(1) : key.first(key.size() - 1));
  }
  return std::nullopt;
}

SheetLine::SheetLine(Line line) : source(std::move(line)) {
  if (source.fault) return;
  std::string_view body = trimmed(source.text);
  tokens.reserve(std::min<std::size_t>(2 + (body.size() / 4), 32));
  const std::size_t colon = find_unquoted(body, ":#");
  const bool has_colon = colon != std::string_view::npos && body[colon] == ':';
  if (has_colon) {
    key = trimmed(body.substr(0, colon));
    append_tokens(*key, tokens);
    key_length = tokens.size();
    if (!key->starts_with('"')) heading = word_of(tokens);
    body.remove_prefix(colon + 1);
  }
  const std::size_t hash = find_comment(body, heading && label_for(*heading) != nullptr);
  if (hash != std::string_view::npos) note = body.substr(hash + 1);
  value = body.substr(0, hash);
  append_tokens(value, tokens);
  if (!heading && value.find('#') != std::string::npos)
    std::erase_if(tokens, [](const Token& token) { return token.typed == "#"; });
  if (const std::string_view words = trimmed(value);
      words.find('"') + 1 == words.size() && (words.ends_with(" \"") || words.ends_with("\t\"")) && !has_colon)
    append_tokens("ditto", tokens);
  if (has_colon && key_length < tokens.size()) tokens[key_length].after_pause = true;

  // "Game 2" and "result blue 9, …" are clear without their colon.
  const std::optional<Word> first = tokens.size() < 2 || heading ? std::nullopt : word_of(TokenSpan(tokens).first(1));
  const bool numbered_game = first == Word::Game && tokens.back().type == Token::Type::Number &&
                             word_of(TokenSpan(tokens).first(tokens.size() - 1)) == Word::Game;
  if (numbered_game ||
      (first == Word::Result && !has_colon && tokens.back().type == Token::Type::Number && tokens.size() > 3)) {
    heading = first;
    key_length = numbered_game ? tokens.size() - 1 : 1;
    if (numbered_game) value = tokens.back().spelt;
  }
}

bool gives_seat(const SheetLine& line, const Draft& draft, bool more_seats) {
  if (!line.key || line.heading || line.key->starts_with('"')) return false;
  if (const auto key = seat_key(line)) return key->first == Word::Seat;
  if (!draft.game().moves.empty() || draft.seats() == static_cast<int>(all_colours.size())) return false;
  const std::optional<Piece> key = sole_piece(line.key_tokens(), draft.lexicon().without_seats());
  if (!key || key->as<Colour>() == nullptr) return false;
  if (may_be_a_name(line.value_tokens())) return more_seats && !draft.is_seated(*key->as<Colour>());
  const Pieces start = Lexicon().skim(line.value_tokens().first(std::min<std::size_t>(line.value_tokens().size(), 1)));
  const bool starts_with_action =
      !start.empty() && start.back().as<Action>() != nullptr && !may_be_a_name(line.value_tokens().first(1));
  return trimmed(line.value).starts_with('"') || (!starts_with_action && !is_move(line.tokens, draft.lexicon()));
}

Effect read_set_up(const SheetLine& line, Draft& draft, bool more_seats) {
  if (line.source.fault) return refusal(*line.source.fault);
  if (line.heading) {
    if (Effect effect = read_heading(line, draft); !effect || *effect) return effect;
  }
  if (!line.key) return std::nullopt;
  auto key = seat_key(line);
  if (key && line.key_length > 2 && resembles_move(line.key_tokens(), Lexicon())) key.reset();
  if (gives_seat(line, draft, more_seats)) {
    const Result<Colour> colour = draft.lexicon().without_seats().seat_named(key ? key->second : line.key_tokens());
    return as_effect(colour.and_then([&](Colour seat) { return draft.seat(seat, line.value); }));
  }
  if (!key) return std::nullopt;
  const Result<Colour> player = draft.lexicon().seat_named(key->second);
  const Result<> dealt =
      player.and_then([&](Colour seat) { return draft.deal(key->first, seat, line.value_tokens()); });
  // "The Castle: spring cup" is a title.
  const auto is_card = [](const Piece& piece) { return piece.as<Kind>() != nullptr || piece.is(Word::Unseen); };
  if (!dealt && key->first == Word::Castle && !line.value_tokens().empty() &&
      std::ranges::none_of(draft.lexicon().skim(line.value_tokens()), is_card) &&
      (word_of(key->second) == Word::Filler || !draft.lexicon().slip_for(line.value_tokens().front().typed)))
    return std::nullopt;
  return as_effect(dealt);
}

bool is_tag(const SheetLine& line, const Draft& draft) {
  if (!line.key) return false;
  if (line.key->starts_with('"') && draft.game().moves.empty()) return true;
  // Among the moves, it is more likely a move gone wrong. Below the result come the winner and the signatures.
  if (!draft.game().moves.empty() && draft.game().result.empty()) return false;
  if (line.key->starts_with('"')) return true;
  const Pieces key = draft.lexicon().skim(line.key_tokens());
  const bool numbered = line.key_length > 0 && line.tokens.front().type == Token::Type::Number;
  const bool names_player = !key.empty() && key.size() >= line.key_length &&
                            std::ranges::any_of(key, [](const Piece& piece) { return piece.seat().has_value(); });
  const bool lost = line.key_length > 0 && line.tokens.front().type == Token::Type::Unseen;
  const std::optional<Piece> only = sole_piece(line.key_tokens(), draft.lexicon());
  return !numbered && !names_player && !lost && !(only && only->seat()) && !is_mistyped_move(line, draft.lexicon()) &&
         !is_move(line.tokens, draft.lexicon());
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

Problem likelier_cause(const SheetLine& line, const Draft& draft, Problem as_move) {
  if (as_move.id != "words.unknown"_msg && as_move.id != "words.far-off"_msg) return as_move;
  if (line.key_length > 0 && draft.lexicon().skim(line.key_tokens().first(1)).empty()) {
    const Suggestion near = nearest_word(line.tokens.front(), is_known_key);
    if (near.is_close()) return {"words.unknown"_msg, {{"word", line.tokens.front().typed}, {"nearest", near.word}}};
  }
  if (as_move.id == "words.far-off"_msg && draft.seats() == 0) as_move.id = "sheet.nobody-seated"_msg;
  return as_move;
}

Result<LineEffect> read_line(const SheetLine& line, Draft& draft, bool more_seats) {
  draft.move_to(line.source.place());
  const Effect effect = read_set_up(line, draft, more_seats);
  if (!effect || *effect) return effect.map([](std::optional<LineEffect> done) { return *done; });
  if (word_of(line.tokens) == Word::Undo) return draft.take_back().map([] { return LineEffect::Undo; });
  if (is_tag(line, draft)) {
    add_tag(line, draft);
    return LineEffect::SetUp;
  }
  return one_move(line, draft).and_then([&](const TypedMove& typed) { return draft.play(typed, line.note); }).map([] {
    return LineEffect::Move;
  });
}

}  // namespace qalaa
