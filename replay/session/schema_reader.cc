// The one way from JSON to a Game. libprotobuf's own reader accepts a repeated key and drops a null from a list, and
// either could change a verdict.
#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <set>

#include "engine/codes.h"
#include "replay/core/ascii.h"
#include "replay/core/fit.h"
#include "replay/core/schema_numbers.h"
#include "replay/core/unicode.h"
#include "replay/session/schema_json.h"

namespace qalaa {
namespace {

constexpr int json_format_version = 1;

// The schema's scalars, enums and messages.
enum class Type : std::uint8_t { Text, Number, Colour, Action, Card, Game, Seat, Move, Score, Rules, Tags };

struct Scalar {
  std::string text{};
  std::int64_t number = 0;

  std::optional<Colour> colour() const { return schema::colour_from(static_cast<std::uint32_t>(number)); }
  std::optional<Card> card() const { return schema::card_from(static_cast<std::uint32_t>(number)); }
};

// What has been read. The seat, move or score that is open is the last of its list.
struct Parts {
  Game game{.seats = {}};
  std::optional<Colour> colour{};  // Of what is open, which must have one.
  std::optional<Action> action{};
  std::int64_t version = 0;

  Seat& seat() { return game.seats.back(); }
  LoggedMove& logged() { return game.moves.back(); }
};

struct Field {
  Type owner;
  std::string_view name;
  Type type;
  void (*store)(Parts&, Scalar&) = nullptr;  // Null for a message.
  bool is_list = false;
  std::int64_t least = 0;
  std::int64_t most = std::numeric_limits<std::int32_t>::max();
};

template <std::string Game::* Label>
void store_label(Parts& parts, Scalar& value) {
  parts.game.*Label = std::move(value.text);
}
void store_colour(Parts& parts, Scalar& value) { parts.colour = value.colour(); }
void store_slot(Parts& parts, Scalar& value) {
  if (value.number != 0) parts.logged().move.slot = static_cast<Slot>(value.number);
}

constexpr auto schema_fields = std::to_array<Field>({
    {Type::Move, "player", Type::Colour, store_colour},
    {Type::Move, "action", Type::Action,
     [](Parts& to, Scalar& value) { to.action = schema::action_from(static_cast<std::uint32_t>(value.number)); }},
    {Type::Move, "card", Type::Card, [](Parts& to, Scalar& value) { to.logged().move.card = value.card(); }},
    {Type::Move, "castle", Type::Colour, [](Parts& to, Scalar& value) { to.logged().move.castle = value.colour(); }},
    {Type::Move, "slot", Type::Number, store_slot, false, 0, largest_castle},
    {Type::Move, "note", Type::Text, [](Parts& to, Scalar& value) { to.logged().note = std::move(value.text); }},
    {Type::Move, "unix_millis", Type::Number, [](Parts& to, Scalar& value) { to.logged().unix_millis = value.number; },
     false, std::numeric_limits<std::int64_t>::min(), std::numeric_limits<std::int64_t>::max()},
    {Type::Seat, "colour", Type::Colour, store_colour},
    {Type::Seat, "name", Type::Text, [](Parts& to, Scalar& value) { to.seat().name = std::move(value.text); }},
    {Type::Seat, "hand", Type::Card, [](Parts& to, Scalar& value) { to.seat().hand.push_back(value.card()); }, true},
    {Type::Seat, "castle", Type::Card, [](Parts& to, Scalar& value) { to.seat().castle.push_back(value.card()); },
     true},
    {Type::Score, "player", Type::Colour, store_colour},
    {Type::Score, "points", Type::Number,
     [](Parts& to, Scalar& value) { to.game.result.back().points = static_cast<int>(value.number); }, false,
     std::numeric_limits<std::int32_t>::min()},
    {Type::Game, "format_version", Type::Number, [](Parts& to, Scalar& value) { to.version = value.number; }},
    {Type::Game, "id", Type::Text, store_label<&Game::id>},
    {Type::Game, "seats", Type::Seat, nullptr, true},
    {Type::Game, "moves", Type::Move, nullptr, true},
    {Type::Game, "result", Type::Score, nullptr, true},
    {Type::Game, "rules", Type::Rules},
    {Type::Game, "event", Type::Text, store_label<&Game::event>},
    {Type::Game, "round", Type::Text, store_label<&Game::round>},
    {Type::Game, "table", Type::Text, store_label<&Game::table>},
    {Type::Game, "date", Type::Text, store_label<&Game::date>},
    {Type::Game, "colour_names", Type::Text,
     [](Parts& to, Scalar& value) { to.game.colour_names.push_back(std::move(value.text)); }, true},
    {Type::Game, "tags", Type::Tags},
});
// These stand for the fields of Rules, and for the entries of the map of tags.
constexpr Field any_setting{Type::Rules, "", Type::Text};
constexpr Field any_house_rule{Type::Rules, "", Type::Text, nullptr, true};
constexpr Field any_tag{Type::Tags, "", Type::Text};

// "unix_millis", from either of the schema's spellings.
std::string field_name(std::string_view key) {
  std::string name;
  for (const char letter : key) {
    if (letter != lower_case(letter)) name += '_';
    name += lower_case(letter);
  }
  return name;
}

struct Enumerator {
  Type type;
  std::uint32_t number;
  bool is_report_word;  // Such as "blue", for "COLOUR_BLUE".
};

const std::map<std::string, Enumerator, std::less<>>& enumerators() {
  static const auto all = [] {
    std::map<std::string, Enumerator, std::less<>> names;
    const auto add = [&names](Type type, std::string_view prefix, auto from) {
      names[enum_name(prefix, "unspecified")] = {type, 0, false};
      for (std::uint32_t number = 1; number < 64; ++number) {
        if (!from(number)) continue;
        names[enum_name(prefix, code_of(*from(number)))] = {type, number, false};
        names[std::string(code_of(*from(number)))] = {type, number, true};
      }
    };
    add(Type::Colour, "COLOUR", schema::colour_from);
    add(Type::Action, "ACTION", schema::action_from);
    add(Type::Card, "CARD", schema::card_from);
    return names;
  }();
  return all;
}

bool is_enumerator(Type type, std::int64_t number) {
  const auto wire = static_cast<std::uint32_t>(number);
  if (type == Type::Colour) return wire == 0 || schema::colour_from(wire);
  return wire == 0 ||
         (type == Type::Action ? schema::action_from(wire).has_value() : schema::card_from(wire).has_value());
}

// Shows how far the parser has read, which its events do not say.
struct WatchedIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  const char** reached;

  reference operator*() const { return *at; }
  WatchedIterator& operator++() {
    *reached = ++at;
    return *this;
  }
  bool operator==(const WatchedIterator& other) const { return at == other.at; }
};

// Follows the parser's events down the schema. Each returns false, which stops the parser, at the first mistake.
class SchemaReader final : public Json::json_sax_t {
 public:
  // The text is the value of `root`. A `first_line` of 0 is for an event: that has no places, and may use report words.
  SchemaReader(std::string_view text, const Field& root, std::uint32_t first_line)
      : text_(text), line_(first_line), open_{{root.owner, &root, std::string(root.name)}} {}

  Result<Game> read() {
    Json::sax_parse(WatchedIterator{text_.data(), &reached_}, WatchedIterator{text_.data() + text_.size(), &reached_},
                    this);
    if (problem_) return tl::unexpected(std::move(*problem_));
    return std::move(parts_.game);
  }
  const std::vector<GivenSetting>& settings() const { return settings_; }

  bool start_object(std::size_t /*size*/) override {
    const Type type = top().field->type;
    if (type < Type::Game || !is_due()) return refuse("{…}");
    Game& game = parts_.game;
    if (type == Type::Seat) game.seats.push_back({.lines = {line(), line()}});
    if (type == Type::Move) game.moves.push_back({.line = line()});
    if (type == Type::Score) game.result.push_back({.line = line()});
    if (game.moves.size() > max_game_moves) return fail({"event.too-many"_msg, {{"most", max_game_moves}}});
    parts_.colour.reset();
    parts_.action.reset();
    open_.push_back({type});
    return true;
  }

  bool key(std::string& key) override {
    Open& object = top();
    object.key = object.type == Type::Tags ? key : field_name(key);
    if (object.type == Type::Tags || object.type == Type::Rules) {
      const Field* of_rules = object.key == "house_rules" ? &any_house_rule : &any_setting;
      object.field = object.type == Type::Tags ? &any_tag : of_rules;
      return object.keys.insert(object.key).second || fail({"event.repeated-key"_msg, {{"name", key}}});
    }
    const std::span<const Field> fields = schema_fields;
    const auto field = std::ranges::find_if(
        fields, [&](const Field& known) { return known.owner == object.type && known.name == object.key; });
    if (field == fields.end()) return fail(unknown_name(object.type, key));
    object.field = &*field;
    const std::uint32_t bit = 1U << static_cast<unsigned>(field - fields.begin());
    return (std::exchange(object.seen, object.seen | bit) & bit) == 0 ||
           fail({"event.repeated-key"_msg, {{"name", key}}});
  }

  bool end_object() override {
    const Type type = top().type;
    open_.pop_back();
    Game& game = parts_.game;
    if (type == Type::Move) return end_move();
    if (type == Type::Rules) {
      const Result<Rules> rules = rules_given(settings_);
      if (rules) game.rules = *rules;
      return rules || fail(rules.error());
    }
    if (type != Type::Seat && type != Type::Score) return true;
    if (!parts_.colour)
      return fail({type == Type::Seat ? "event.seat-without-colour"_msg : "event.score-without-player"_msg});
    if (type == Type::Score) game.result.back().player = *parts_.colour;
    if (type == Type::Seat) parts_.seat().colour = *parts_.colour;
    return std::ssize(game.seats) == game.seated().size() || fail({"event.colour-twice"_msg});
  }

  bool start_array(std::size_t /*size*/) override {
    if (is_due()) return refuse("[…]");
    top().in_list = true;
    return true;
  }
  bool end_array() override {
    top().in_list = false;
    return true;
  }

  // It stands for a field that is left out. Points that are left out are 0, which a null does not claim.
  bool null() override {
    return (open_.size() > 1 && !top().in_list && top().type != Type::Tags && top().type != Type::Score) ||
           refuse("null");
  }
  bool boolean(bool value) override {
    const std::string word = value ? "true" : "false";
    return top().field == &any_setting ? store({word}) : refuse(word);
  }
  bool number_integer(std::int64_t value) override {
    const Field& field = *top().field;
    if (&field == &any_setting) return store({std::to_string(value)});
    const bool is_numeric = field.type > Type::Text && field.type < Type::Game && is_due();
    const bool in_range = value >= field.least && value <= field.most;
    if (!is_numeric || !in_range || (field.type != Type::Number && !is_enumerator(field.type, value)))
      return refuse(std::to_string(value));
    return store({.number = value});
  }
  bool number_unsigned(std::uint64_t value) override {
    return std::in_range<std::int64_t>(value) ? number_integer(static_cast<std::int64_t>(value))
                                              : refuse(std::to_string(value));
  }
  bool number_float(double value, const std::string& text) override {
    constexpr double exact_up_to = 0x1p53;
    if (std::abs(value) <= exact_up_to && std::trunc(value) == value)
      return number_integer(static_cast<std::int64_t>(value));
    return top().field == &any_setting ? store({text}) : refuse(text);
  }

  // The schema's JSON lets a number be quoted.
  bool string(std::string& value) override {
    const Type type = top().field->type;
    if (type >= Type::Game || !is_due()) return refuse(value);
    if (type == Type::Text) return store({std::move(value)});
    const auto named = enumerators().find(value);
    if (named != enumerators().end() && named->second.type == type && (line_ == 0 || !named->second.is_report_word))
      return store({.number = named->second.number});
    if (const std::optional<std::int64_t> number = number_in<std::int64_t>(value)) return number_integer(*number);
    return type == Type::Number ? refuse(value) : fail(unknown_enumerator(value));
  }

  bool binary(binary_t& /*value*/) override { return false; }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& /*error*/) override {
    return fail({"json.syntax"_msg});
  }

  static Problem unknown_name(Type owner, std::string_view name) {
    std::vector<std::string> names;
    for (const Field& field : schema_fields) {
      if (field.owner == owner) names.emplace_back(field.name);
    }
    return {"schema.unknown-field"_msg, {{"name", name}, {"nearest", nearest(name, names).value_or("")}}};
  }

 private:
  struct Open {
    Type type;
    const Field* field = nullptr;  // The one whose value comes next.
    std::string key{};
    bool in_list = false;
    std::uint32_t seen = 0;  // By place in schema_fields.
    std::set<std::string> keys{};
  };

  Open& top() { return open_.back(); }
  // Whether one value of the field's type is to come, rather than a list of them.
  bool is_due() { return top().in_list == top().field->is_list; }

  bool store(Scalar value) {
    const Open& object = top();
    if (object.type == Type::Rules) settings_.push_back({object.key, value.text, line()});
    if (object.type == Type::Tags) parts_.game.tags[object.key] = value.text;
    if (object.field->store != nullptr) object.field->store(parts_, value);
    return parts_.version <= json_format_version ||
           fail({"game.newer-version"_msg, {{"version", parts_.version}, {"known", json_format_version}}});
  }

  bool end_move() {
    if (!parts_.colour || !parts_.action) return fail({"event.move-incomplete"_msg});
    Move& move = parts_.logged().move;
    move.player = *parts_.colour;
    move.action = *parts_.action;
    return !lacks_target(move) || fail({"event.move-without-target"_msg});
  }

  std::uint32_t line() {
    for (; line_ != 0 && counted_ + 1 < reached_; ++counted_) {
      if (*counted_ == '\n' || (*counted_ == '\r' && counted_[1] != '\n')) ++line_;
    }
    return line_;
  }

  MessageId wanted(std::string_view given) {
    const Type type = top().field->type;
    if (!is_due()) return "schema.needs-list"_msg;
    if (type >= Type::Game) return "schema.needs-object"_msg;
    if (type == Type::Text) return "schema.needs-text"_msg;
    if (type == Type::Card) return "schema.needs-card"_msg;
    if (type != Type::Number) return type == Type::Colour ? "schema.needs-colour"_msg : "schema.needs-action"_msg;
    const bool is_whole = !given.empty() && given.find_first_not_of("-0123456789") == std::string_view::npos;
    return is_whole ? "schema.out-of-range"_msg : "schema.needs-number"_msg;
  }

  bool refuse(const std::string& given) {
    constexpr std::size_t enough = 80;
    const Field& field = *top().field;
    if (&field == &any_setting) return fail(parse_rule_change(top().key + "=" + given).error());
    return fail(
        {wanted(given),
         {{"name", top().key}, {"value", given.substr(0, enough)}, {"least", field.least}, {"most", field.most}}});
  }

  // A line may be a whole file, so only the text near the fault is shown.
  bool fail(Problem problem) {
    constexpr std::size_t context = 60;
    const std::size_t end = std::max<std::size_t>(1, static_cast<std::size_t>(reached_ - text_.data())) - 1;
    const std::size_t line_start = end == 0 ? 0 : text_.find_last_of("\r\n", end - 1) + 1;
    const std::string_view near = text_.substr(std::max(line_start, end - std::min(end, context)), 2 * context);
    if (line_ != 0 && problem.place.line == 0)
      problem.place = {.line = line(), .text = std::string(near.substr(0, near.find_first_of("\r\n")))};
    problem_ = std::move(problem);
    return false;
  }

  std::string_view text_;
  const char* reached_ = text_.data();
  const char* counted_ = text_.data();
  std::uint32_t line_;
  std::vector<Open> open_;
  Parts parts_;
  std::vector<GivenSetting> settings_;
  std::optional<Problem> problem_;
};

// A game that has only the part that the JSON gives.
Result<Game> part_from(const Json& json, std::string_view name, Type type, bool is_list) {
  return SchemaReader(json_text(json), {Type::Game, name, type, nullptr, is_list}, 0).read();
}

}  // namespace

Result<Game> game_in_json(std::string_view text, std::uint32_t first_line) {
  return SchemaReader(text, {Type::Game, "game", Type::Game}, first_line).read();
}

Result<std::vector<GivenSetting>> settings_in_json(std::string_view text) {
  const Field root{Type::Game, "rules", Type::Rules};
  SchemaReader reader(text, root, 1);
  return reader.read().map([&reader](const Game&) { return reader.settings(); });
}

Result<Rules> rules_given(std::span<const GivenSetting> settings) {
  RuleChoice choice;
  for (const GivenSetting& given : settings) {
    Result<> taken = given.name == "house_rules"
                         ? add_house_rule(choice.house_rules, given.value)
                         : parse_rule_change(given.name + "=" + given.value).map([&](RuleChange change) {
                             choice.changes.push_back(change);
                           });
    if (taken) continue;
    taken.error().place.line = given.line;
    return tl::unexpected(taken.error());
  }
  return choice.applied_to({});
}

Result<Game> game_from(const Json& json, const RuleChoice& choice) {
  return part_from(json, "game", Type::Game, false).and_then([&choice](Game game) {
    game.rules = choice.applied_to(game.rules);
    return check_fit(game, game.rules).map([&game] { return std::move(game); });
  });
}

Result<LoggedMove> move_from(const Json& json) {
  return part_from(json, "move", Type::Move, false).map([](const Game& part) { return part.moves.front(); });
}

Result<std::vector<Claim>> claims_from(const Json& json) {
  return part_from(json, "result", Type::Score, true).map([](const Game& part) { return part.result; });
}

Result<Game> with_cards_from(const Json& seats, Game game) {
  Result<Game> part = part_from(seats, "cards", Type::Seat, true);
  if (!part) return part;
  for (const Seat& given : part->seats) {
    if (!game.seated().contains(given.colour)) return refusal("event.not-seated"_msg, {{"colour", given.colour}});
    game.seat(given.colour).hand = given.hand;
    game.seat(given.colour).castle = given.castle;
  }
  return game;
}

Problem unknown_field(std::string_view message, std::string_view name) {
  if (message.ends_with("Rules")) return setting_named(name).error();
  const Type in_game = message.ends_with("Score") ? Type::Score : Type::Game;
  const Type in_play = message.ends_with("Seat") ? Type::Seat : in_game;
  return SchemaReader::unknown_name(message.ends_with("Move") ? Type::Move : in_play, name);
}

Problem unknown_enumerator(std::string_view value) {
  const std::string ending = enum_name("", value.substr(0, 64));
  std::vector<std::string> names;
  for (const auto& [name, enumerator] : enumerators()) {
    if (!enumerator.is_report_word) names.push_back(name);
  }
  const auto same_end = std::ranges::find_if(names, [&](const std::string& name) { return name.ends_with(ending); });
  return {"schema.unknown-value"_msg,
          {{"value", value},
           {"nearest", same_end == names.end() ? nearest(ending.substr(1), names).value_or("") : *same_end}}};
}

}  // namespace qalaa
