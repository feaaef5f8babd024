#include "replay/formats/sheet/sheet_line.h"

#include <algorithm>

#include "replay/core/unicode.h"
#include "replay/formats/sheet/chat.h"

namespace qalaa {
namespace {

// "Final score" and رقم الطاولة are one word each.
std::optional<Word> word_of(TokenSpan tokens) {
  const auto only_qualifies = [](TokenSpan token) {
    return sole_keyword(token) == Meaning(Word::Filler) || sole_keyword(token) == Meaning(Word::Move);
  };
  if (tokens.size() == 2 && only_qualifies(tokens.first(1))) tokens = tokens.last(1);
  if (tokens.size() == 2 && only_qualifies(tokens.last(1))) tokens = tokens.first(1);
  const std::optional<Meaning> meaning = sole_keyword(tokens);
  return meaning && std::holds_alternative<Word>(*meaning) ? std::optional(std::get<Word>(*meaning)) : std::nullopt;
}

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
  return word != nullptr &&
         (*word == Word::Castle || (*word >= Word::Seat && *word <= Word::Result && *word != Word::Standard));
}

// "seat blue", "يد أمل" and "blue castle": the word, and the tokens that say whose.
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

std::optional<Piece> sole_piece(TokenSpan tokens, const Lexicon& lexicon) {
  try {
    const Meaning meaning = lexicon.understand(tokens, [](Pieces pieces) {
      std::erase_if(pieces, [](const Piece& piece) { return piece.is(Word::Player); });
      if (pieces.size() != 1) throw Failure("words.no-player"_msg);
      return pieces.front().meaning;
    });
    return Piece{meaning};
  } catch (const Failure&) {
    return std::nullopt;
  }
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

bool is_tag(const SheetLine& line, const Draft& draft) {
  // Among the moves, it is more likely a move gone wrong. Below the result come the winner and the signatures.
  if (!line.key || (!draft.game().moves.empty() && draft.game().result.empty())) return false;
  if (line.key->starts_with('"')) return true;
  const Pieces key = draft.lexicon().skim(line.key_tokens());
  const bool numbered = line.key_length > 0 && line.tokens.front().type == Token::Type::Number;
  const bool names_player = !key.empty() && key.size() >= line.key_length &&
                            std::ranges::any_of(key, [](const Piece& piece) { return piece.seat().has_value(); });
  const bool lost = line.key_length > 0 && line.tokens.front().type == Token::Type::Unseen;
  const std::optional<Piece> only = sole_piece(line.key_tokens(), draft.lexicon());
  return !numbered && !names_player && !lost && !(only && only->seat()) && !is_mistyped_move(line, draft.lexicon());
}

void add_tag(const SheetLine& line, Draft& draft) {
  const TypedValue key = read_value(*line.key, Tidying::Name);
  for (const Token& token : key.quoted ? TokenSpan() : line.key_tokens()) {
    const Suggestion near = nearest_word(token, is_known_key);
    // A known word inside a longer key, such as a title's "The Castle", is no slip.
    if (!near.is_close() || (near.edits == 0 && line.key_length > 2)) continue;
    draft.warn("sheet.tag-near-key"_msg, {{"key", key.text}, {"nearest", near.word}});
    break;
  }
  draft.add_tag(key.text, read_value(line.value, Tidying::Name).text);
}

// Says which is likelier than a mistyped word of play: a mistyped key, or a player who was never seated.
[[noreturn]] void fail_line(const SheetLine& line, const Draft& draft, const Failure& as_move) {
  const Problem& problem = as_move.problem();
  if (problem.id != "words.unknown"_msg && problem.id != "words.far-off"_msg) throw as_move;
  if (line.key_length > 0 && draft.lexicon().skim(line.key_tokens().first(1)).empty()) {
    const Suggestion near = nearest_word(line.tokens.front(), is_known_key);
    if (near.is_close())
      throw Failure("words.unknown"_msg, {{"word", line.tokens.front().typed}, {"nearest", near.word}});
  }
  if (problem.id == "words.far-off"_msg && draft.seats() == 0) throw Failure("sheet.nobody-seated"_msg, problem.args);
  throw as_move;
}

std::optional<LineEffect> apply_heading(const SheetLine& line, Draft& draft) {
  const Word heading = *line.heading;
  const bool playing = !draft.game().moves.empty();
  if (heading == Word::Result || (heading == Word::Points && playing)) {
    draft.add_result(line.value_tokens());
    return LineEffect::Result;
  }
  const bool is_setting = heading == Word::Rules || heading == Word::Colours;
  if (is_setting && playing && !line.value_tokens().empty()) throw Failure("sheet.late-heading"_msg);
  const bool is_note = heading == Word::Note && playing;
  if (!is_setting && !is_note && label_for(heading) == nullptr) return std::nullopt;
  if (!is_setting && heading != Word::Date && !trimmed(line.value).starts_with('"') &&
      is_move(line.value_tokens(), draft.lexicon())) {
    throw Failure("sheet.move-after-key"_msg, {{"key", *line.key}});
  }
  if (is_note) {
    draft.add_to_last_note(line.value);
  } else {
    draft.set(heading, line.value);
  }
  return LineEffect::SetUp;
}

}  // namespace

SheetLine::SheetLine(Line line) : source(std::move(line)) {
  if (source.fault) return;
  std::string_view body = without_chat_prefix(source.text);
  const std::size_t colon = find_unquoted(body, ":#");
  const bool has_colon = colon != std::string_view::npos && body[colon] == ':';
  if (has_colon) {
    key = trimmed(body.substr(0, colon));
    tokens = tokens_of(*key);
    key_length = tokens.size();
    if (!key->starts_with('"')) heading = word_of(tokens);
    body.remove_prefix(colon + 1);
  }
  const std::size_t hash = find_comment(body, heading && label_for(*heading) != nullptr);
  if (hash != std::string_view::npos) note = body.substr(hash + 1);
  value = body.substr(0, hash);
  Tokens rest = tokens_of(value);
  if (!heading) std::erase_if(rest, [](const Token& token) { return token.typed == "#"; });
  rest.insert(rest.begin(), tokens.begin(), tokens.end());
  tokens = std::move(rest);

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

LineEffect apply_line(const SheetLine& line, Draft& draft, bool more_seats) {
  draft.move_to(line.source.place());
  if (line.source.fault) throw Failure(*line.source.fault);
  if (line.heading) {
    if (const std::optional<LineEffect> effect = apply_heading(line, draft)) return *effect;
  }
  const auto key = line.key && !resembles_move(line.key_tokens(), Lexicon()) ? seat_key(line) : std::nullopt;
  if (gives_seat(line, draft, more_seats)) {
    draft.add_seat(draft.lexicon().without_seats().seat_in(key ? key->second : line.key_tokens()), line.value);
    return LineEffect::SetUp;
  }
  const bool is_title = key && key->first == Word::Castle && draft.game().moves.empty() &&
                        draft.lexicon().skim(line.value_tokens()).empty() && !line.value_tokens().empty();
  if (key && !is_title) {
    draft.set_cards(key->first, draft.lexicon().seat_in(key->second), line.value_tokens());
    return LineEffect::SetUp;
  }
  if (word_of(line.tokens) == Word::Undo) {
    draft.undo();
    return LineEffect::Undo;
  }
  const bool quoted_key = line.key && line.key->starts_with('"') && draft.game().moves.empty();
  if (quoted_key || (is_tag(line, draft) && !is_move(line.tokens, draft.lexicon()))) {
    add_tag(line, draft);
    return LineEffect::SetUp;
  }
  try {
    draft.add_move(parse_move(line.tokens, draft.lexicon()), line.note);
  } catch (const Failure& failure) {
    fail_line(line, draft, failure);
  }
  return LineEffect::Move;
}

}  // namespace qalaa
