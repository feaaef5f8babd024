#include "replay/notation/draft.h"

#include <algorithm>

#include "replay/core/settings.h"
#include "replay/notation/card_words.h"

namespace qalaa {
namespace {

// "Must defend" and "base_points = ٧" are read as `--set` would have them.
std::string as_setting(std::string_view item) {
  const std::size_t equals = std::min(item.find_first_of("=:"), item.size());
  std::string setting;
  for (const Token& word : tokens_of(item.substr(0, equals))) {
    if (!setting.empty()) setting += word.type == Token::Type::Number ? '=' : '_';
    setting += word.spelt;
  }
  if (equals == item.size()) return setting;
  const std::string_view value = trimmed(item.substr(equals + 1));
  const Tokens words = tokens_of(value);
  return setting + "=" + (words.size() == 1 ? words.front().spelt : std::string(value));
}

std::vector<Claim> parse_claims(Pieces pieces) {
  std::erase_if(pieces, [](const Piece& piece) {
    return std::ranges::any_of(
        std::array{Word::And, Word::Points, Word::Filler, Word::To, Word::Player, Word::Castle, Word::Break},
        [&piece](Word word) { return piece.is(word); });
  });
  std::vector<Claim> claims;

  if (pieces.size() % 2 != 0) throw Failure("words.bad-result"_msg);
  for (std::size_t pair = 0; pair < pieces.size(); pair += 2) {
    const std::size_t player_at = pieces[pair].seat() ? 0 : 1;
    const std::optional<Colour> player = pieces[pair + player_at].seat();
    const Piece& points = pieces[pair + 1 - player_at];
    if (!player || (points.as<int>() == nullptr && !points.is(Word::Unseen))) throw Failure("words.bad-result"_msg);
    if (points.as<int>() != nullptr) claims.push_back({*player, *points.as<int>()});
  }
  return claims;
}

}  // namespace

std::string Game::* label_for(Word key) {
  switch (key) {
    case Word::Game: return &Game::id;
    case Word::Event: return &Game::event;
    case Word::Round: return &Game::round;
    case Word::Table: return &Game::table;
    case Word::Date: return &Game::date;
    default: return nullptr;
  }
}

Draft::Draft(Game game)
    : game_(std::move(game)), has_rules_(game_.rules != Rules{}), last_number_(static_cast<int>(game_.moves.size())) {
  for (std::size_t index = 0; index < std::min(game_.colour_names.size(), all_colours.size()); ++index) {
    lexicon_.name_colour(all_colours[index], {game_.colour_names[index]});
  }
  const bool has_seats = game_.seating() != all_colours ||
                         std::ranges::any_of(game_.seats, [](const Seat& seat) { return !seat.name.empty(); });
  for (const Seat& seat : game_.seats) {
    seated_.set(seat.colour, has_seats);
    lexicon_.name_seat(seat.colour, {seat.name});
  }
}

void Draft::set(Word key, std::string_view value) {
  if (trimmed(value).empty()) return;
  if (key == Word::Rules) {
    set_rules(value);
  } else if (key == Word::Colours) {
    set_colours(value);
  } else {
    set_label(game_.*label_for(key), value);
  }
}

void Draft::set_label(std::string& label, std::string_view value) {
  const std::string text = read_value(value, Tidying::Label).text;
  if (label.empty()) label = text;
  if (label != text) warn("draft.label-twice"_msg, {{"kept", label}, {"dropped", text}});
}

void Draft::set_rules(std::string_view text) {
  RuleChoice choice;
  for (const std::string_view item : list_items(text)) {
    const Tokens words = tokens_of(item);
    if (!words.empty() && sole_keyword(words) != Meaning(Word::Standard))
      choice.changes.push_back(required(parse_rule_change(as_setting(item))));
  }
  const Rules rules = choice.applied_to({});
  if (has_rules_ && rules != game_.rules) throw Failure("draft.rules-twice"_msg);
  game_.rules = rules;
  has_rules_ = true;
}

void Draft::set_colours(std::string_view text) {
  std::vector<TypedValue> names;
  std::vector<std::string> texts;
  for (const std::string_view item : list_items(text))
    texts.push_back(names.emplace_back(read_value(item, Tidying::Name)).text);
  if (texts == game_.colour_names) return;
  const bool all_quoted = std::ranges::all_of(names, &TypedValue::quoted);
  if (!game_.colour_names.empty() || (names.size() != all_colours.size() && !all_quoted))
    throw Failure("draft.bad-colours"_msg);
  game_.colour_names = texts;
  for (std::size_t index = 0; index < std::min(names.size(), all_colours.size()); ++index)
    lexicon_.name_colour(all_colours[index], names[index]);
}

void Draft::add_tag(std::string key, std::string value) {
  const auto [tag, added] = game_.tags.try_emplace(std::move(key), value);
  if (!added && tag->second != value)
    warn("draft.label-twice"_msg, {{"kept", tag->second}, {"dropped", std::move(value)}});
}

void Draft::add_seat(Colour colour, std::string_view name) {
  if (!game_.moves.empty()) throw Failure("draft.late-seat"_msg);
  if (is_seated(colour)) throw Failure("draft.seat-twice"_msg, {{"colour", colour}});
  const TypedValue value = read_value(name, Tidying::Name);
  if (!value.quoted && value.text.starts_with("??")) warn("words.lost-arabic"_msg);
  Seat& next = game_.seats.at(static_cast<std::size_t>(seats()));
  std::swap(game_.seat(colour), next);
  next.name = value.text;
  seated_.insert(colour);
  lexicon_.name_seat(colour, value);
}

void Draft::set_cards(Word which, Colour player, TokenSpan cards) {
  const bool is_hand = which == Word::Hand;
  CardList list = lexicon_.understand(
      cards, [&](const Pieces& pieces) { return parse_cards(pieces, is_hand ? std::nullopt : std::optional(player)); });
  if (list.empty()) return;
  Seat& seat = game_.seat(player);
  CardList& recorded = is_hand ? seat.hand : seat.castle;
  if (!recorded.empty() && recorded != list) throw Failure("draft.cards-twice"_msg, {{"colour", player}});
  recorded = std::move(list);
  (is_hand ? seat.lines.hand : seat.lines.castle) = place_.line;
}

void Draft::add_result(TokenSpan claims) {
  for (const Claim& claim : lexicon_.understand(claims, parse_claims))
    game_.result.push_back({claim.player, claim.points, place_.line});
}

void Draft::add_move(const TypedMove& typed, std::string_view note) {
  if (game_.moves.size() == max_game_moves) throw Failure("limit.game-moves"_msg, {{"most", max_game_moves}});
  const Move move = typed.kind_hit ? typed.made_in(position()) : typed.move;
  if (typed.kind_hit && !move.card) warn("draft.hit-without-castle"_msg);
  // تدمير بدر also says that Badr's card was destroyed.
  if (typed.action_first && move == Move{move.player, Action::Hit} && is_only_attacked(move.player))
    throw Failure("words.who-hits"_msg, {{"colour", move.player}});
  game_.moves.push_back({.move = move, .line = place_.line, .note = read_value(note, Tidying::Note).text});

  // Some people number only the turns.
  const int count = static_cast<int>(game_.moves.size());
  if (!typed.number) return;
  if (typed.number != count && std::int64_t{*typed.number} != std::int64_t{last_number_} + 1) {
    warn("draft.out-of-sequence"_msg, {{"number", *typed.number}, {"move", count}});
  }
  last_number_ = *typed.number;
}

void Draft::add_to_last_note(std::string_view note) {
  std::string& last = game_.moves.back().note;
  last.append(last.empty() ? "" : " ").append(read_value(note, Tidying::Note).text);
}

void Draft::undo() {
  if (game_.moves.empty()) throw Failure("draft.nothing-to-undo"_msg);
  game_.undo_last_move();
  if (moves_played_ > game_.moves.size()) position_.reset();
}

void Draft::check_seats() const {
  if (lacks_seats())
    throw Failure("draft.seat-missing"_msg, {{"colour", game_.seats.at(static_cast<std::size_t>(seats())).colour}});
}

bool Draft::is_only_attacked(Colour player) {
  const Position& now = position();
  return now.phase() != Phase::Turn && now.attack().castle == player && now.attack().attacker != player;
}

const Position& Draft::position() {
  if (!position_) {
    position_.emplace(game_.rules, game_.seating());
    moves_played_ = 0;
  }
  for (; moves_played_ < game_.moves.size(); ++moves_played_) position_->play(game_.moves[moves_played_].move);
  return *position_;
}

}  // namespace qalaa
