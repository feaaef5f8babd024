#include "replay/formats/sheet/draft.h"

#include <algorithm>

#include "replay/core/fit.h"
#include "replay/core/settings.h"

namespace qalaa {
namespace {

constexpr std::size_t usual_moves = 48;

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

std::string rules_cell(const Rules& rules) {
  std::string cell = to_string(rules);
  for (const HouseRule& rule : rules.house_rules.all()) cell.append(cell.empty() ? "" : ", ").append(rule.text);
  return cell;
}

bool names_rules(std::string_view text) {
  return std::ranges::any_of(list_items(text.substr(0, 256)), [](std::string_view item) {
    return parse_rule_change(as_setting(item)) || parse_house_rule(trimmed(item));
  });
}

bool mentions_setting(std::string_view text) {
  return std::ranges::any_of(all_settings(), [text](const Setting& setting) {
    return setting.name.find('_') != std::string_view::npos && text.find(setting.name) != std::string_view::npos;
  });
}

bool states_house_rule(std::string_view text) {
  const Tokens words = tokens_of(text.substr(0, HouseRule::longest));
  if (words.size() < 2) return false;
  const bool is_rule =
      (words[0].folded == "bar" || words[0].folded == "add") && parse_house_rule(text.substr(words[0].begin));
  return is_rule || word_of(TokenSpan(words).first(2)) == Word::HouseRule;
}

Draft::Draft(Game game, std::shared_ptr<const ClubWords> words)
    : game_(std::move(game)),
      lexicon_(std::move(words)),
      has_rules_(game_.rules != Rules{}),
      last_number_(static_cast<int>(game_.moves.size())) {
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

void Draft::move_to(std::uint32_t line, std::string_view text) {
  place_.line = line;
  place_.text = text;
}

Result<> Draft::give(Word key, std::string_view value) {
  if (trimmed(value).empty()) return {};
  if (key == Word::Rules) return set_rules(value);
  if (key == Word::HouseRule) return add_house_rules(value);
  if (key == Word::Colours) return set_colours(value);
  if (key == Word::Expect) {
    std::string& expected = game_.tags["expect"];
    expected.append(expected.empty() ? "" : ", ").append(read_value(value, Tidying::Name).text);
  } else {
    set_label(game_.*label_for(key), value);
  }
  return {};
}

void Draft::set_label(std::string& label, std::string_view value) {
  const std::string text = read_value(value, Tidying::Label).text;
  if (label.empty()) label = text;
  if (label != text) warn("draft.label-twice"_msg, {{"kept", label}, {"dropped", text}});
}

Result<> Draft::set_rules(std::string_view text) {
  RuleChoice choice;
  for (const std::string_view item : list_items(text)) {
    const Tokens words = tokens_of(item);
    if (words.empty() || sense_of(words).is(Word::Standard)) continue;
    if (words.size() > 1 && (words.front().folded == "bar" || words.front().folded == "add")) {
      if (Result<> added = add_house_rule(choice.house_rules, trimmed(item)); !added) return added;
      continue;
    }
    const Result<RuleChange> change = parse_rule_change(as_setting(item));
    if (!change) return tl::unexpected(change.error());
    std::erase_if(choice.changes, [&](const RuleChange& earlier) {
      if (earlier.setting.name != change->setting.name) return false;
      if (earlier.value != change->value) warn("draft.setting-twice"_msg, {{"name", earlier.setting.name}});
      return true;
    });
    choice.changes.push_back(*change);
  }
  const Rules rules = chosen_.applied_to(choice.applied_to({.house_rules = headed_rules_}));
  if (has_rules_ && rules != game_.rules) return refusal("draft.rules-twice"_msg);
  if (Result<> playable = check_playable(rules); !playable) return playable;
  game_.rules = rules;
  has_rules_ = true;
  resize_seats(std::max(seats(), rules.set_up.players));
  return {};
}

// A `rules:` line may yet bring the teams that `partner` needs, so whether they can be played is seen later.
Result<> Draft::add_house_rules(std::string_view text) {
  HouseRules all = game_.rules.house_rules;
  HouseRules headed = headed_rules_;
  for (const std::string_view item : list_items(text)) {
    if (Result<> added = add_house_rule(all, trimmed(item)); !added) return added;
    headed = headed.with(all.all().back());
  }
  game_.rules.house_rules = all;
  headed_rules_ = headed;
  position_.reset();
  return {};
}

Result<> Draft::set_colours(std::string_view text) {
  std::vector<TypedValue> names;
  std::vector<std::string> texts;
  for (const std::string_view item : list_items(text))
    texts.push_back(names.emplace_back(read_value(item, Tidying::Name)).text);
  if (texts == game_.colour_names) return {};
  const bool all_quoted = std::ranges::all_of(names, &TypedValue::quoted);
  if (!game_.colour_names.empty() || (names.size() != all_colours.size() && !all_quoted))
    return refusal("draft.bad-colours"_msg);
  game_.colour_names = texts;
  for (std::size_t index = 0; index < std::min(names.size(), all_colours.size()); ++index)
    lexicon_.name_colour(all_colours[index], names[index]);
  return {};
}

void Draft::add_tag(std::string key, std::string value) {
  const auto [tag, added] = game_.tags.try_emplace(std::move(key), value);
  if (!added && tag->second != value)
    warn("draft.label-twice"_msg, {{"kept", tag->second}, {"dropped", std::move(value)}});
}

Result<> Draft::seat(Colour colour, std::string_view name) {
  if (!game_.moves.empty()) return refusal("draft.late-seat"_msg);
  if (is_seated(colour)) return refusal("draft.seat-twice"_msg, {{"colour", colour}});
  const TypedValue value = read_value(name, Tidying::Name);
  if (!value.quoted && value.text.starts_with("??")) warn("words.lost-arabic"_msg);
  resize_seats(static_cast<int>(all_colours.size()));
  Seat& next = game_.seats.at(static_cast<std::size_t>(seats()));
  std::swap(game_.seat(colour), next);
  next.name = value.text;
  seated_.insert(colour);
  lexicon_.name_seat(colour, value);
  resize_seats(std::max(seats(), game_.rules.set_up.players));
  return {};
}

// A seat whose cards were given stays, so that they are not lost in silence.
void Draft::resize_seats(int count) {
  const auto size = static_cast<std::size_t>(count);
  const Seating order = game_.seating();
  while (game_.seats.size() < size) game_.seats.push_back({order.at(game_.seats.size())});
  for (std::size_t place = game_.seats.size(); place-- > size;) {
    if (game_.seats[place].hand.empty() && game_.seats[place].castle.empty())
      game_.seats.erase(game_.seats.begin() + static_cast<std::ptrdiff_t>(place));
  }
  position_.reset();
}

void Draft::fall_back_on(const Game& seating) {
  has_borrowed_rules_ = !has_rules_ && seating.rules != Rules{};
  has_borrowed_seats_ = seated_.empty();
  if (!has_rules_) game_.rules = RuleChoice{.house_rules = headed_rules_}.applied_to(seating.rules);
  if (seated_.empty()) {
    for (const Seat& given : seating.seats)
      static_cast<void>(seat(given.colour, written_value(given.name, Tidying::Name)));
  }
  resize_seats(std::max(seats(), game_.rules.set_up.players));
}

std::optional<Game> Draft::as_written() const {
  if (!has_borrowed_rules_ && !has_borrowed_seats_) return std::nullopt;
  Draft own = *this;
  if (!has_rules_) own.game_.rules = {.house_rules = headed_rules_};
  if (has_borrowed_seats_) {
    own.resize_seats(own.game_.rules.set_up.players);
    for (Seat& seat : own.game_.seats) seat.name.clear();
  }
  return std::move(own.game_);
}

void Draft::insist_on(RuleChoice choice) {
  chosen_ = std::move(choice);
  game_.rules = chosen_.applied_to(game_.rules);
}

void Draft::reseat(std::span<const Colour> order) {
  for (std::size_t place = 0; place < order.size(); ++place) std::swap(game_.seat(order[place]), game_.seats[place]);
  position_.reset();
}

void Draft::close_seats() {
  if (seats() > 1) resize_seats(seats());
}

Result<> Draft::deal(Word which, Colour player, std::string_view list) {
  const bool is_hand = which == Word::Hand;
  Result<CardList> read = read_cards(list, lexicon_, is_hand ? std::nullopt : std::optional(player));
  if (!read) return tl::unexpected(std::move(read.error()));
  CardList& cards = *read;
  if (cards.empty()) return {};
  if (!game_.seated().contains(player)) return refusal("draft.not-seated"_msg, {{"colour", player}});
  Seat& seat = game_.seat(player);
  CardList& recorded = is_hand ? seat.hand : seat.castle;
  if (!recorded.empty() && recorded != cards) return refusal("draft.cards-twice"_msg, {{"colour", player}});
  recorded = std::move(cards);
  (is_hand ? seat.lines.hand : seat.lines.castle) = place_.line;
  return {};
}

Result<> Draft::claim(TokenSpan claims) {
  return read_claims(claims, lexicon_).map([this](const std::vector<Claim>& read) { claim(read); });
}

void Draft::claim(std::span<const Claim> claims) {
  for (const Claim& one : claims) game_.result.push_back({one.player, one.points, place_.line});
}

Result<> Draft::play(const TypedMove& typed, std::string_view note) {
  if (game_.moves.size() == max_game_moves)
    return refusal(ProblemKind::Limit, "limit.game-moves"_msg, {{"most", max_game_moves}});
  const Move move = typed.kind_hit ? typed.made_in(position()) : typed.move;
  if (typed.kind_hit && !move.card) warn("draft.hit-without-castle"_msg, {}, ProblemKind::KnockOn);
  // تدمير بدر also says that Badr's card was destroyed.
  if (typed.action_first && move == Move{move.player, Action::Hit} && is_only_attacked(move.player))
    return refusal("words.who-hits"_msg, {{"colour", move.player}});
  if (game_.moves.empty()) game_.moves.reserve(usual_moves);
  game_.moves.push_back({.move = move, .line = place_.line});
  if (!note.empty()) game_.moves.back().note = read_value(note, Tidying::Note).text;

  // Some people number only the turns.
  const int count = static_cast<int>(game_.moves.size());
  if (!typed.number) return {};
  if (typed.number != count && std::int64_t{*typed.number} != std::int64_t{last_number_} + 1) {
    warn("draft.out-of-sequence"_msg, {{"number", *typed.number}, {"move", count}}, ProblemKind::KnockOn);
  }
  last_number_ = *typed.number;
  return {};
}

void Draft::add_to_last_note(std::string_view note) {
  std::string& last = game_.moves.back().note;
  last.append(last.empty() ? "" : " ").append(read_value(note, Tidying::Note).text);
}

Result<> Draft::take_back() {
  if (game_.moves.empty()) return refusal("draft.nothing-to-undo"_msg);
  game_.undo_last_move();
  if (moves_played_ > game_.moves.size()) position_.reset();
  return {};
}

Result<> Draft::has_all_seats() const {
  if (!lacks_seats()) return {};
  return refusal("draft.seat-missing"_msg, {{"colour", (everybody - seated_).front()}});
}

bool Draft::is_only_attacked(Colour player) {
  const Position& now = position();
  return now.phase() != Phase::Turn && now.attack().castle == player && now.attack().attacker != player;
}

const Position& Draft::position() {
  if (!position_) {
    // No reading of a line depends on a house rule.
    Rules rules = game_.rules;
    rules.house_rules = {};
    position_.emplace(rules, game_.seating());
    moves_played_ = 0;
  }
  for (; moves_played_ < game_.moves.size(); ++moves_played_) {
    const Move& move = game_.moves[moves_played_].move;
    if (check_fit(move, moves_played_ + 1, game_.seated(), game_.rules.set_up)) position_->play(move);
  }
  return *position_;
}

}  // namespace qalaa
