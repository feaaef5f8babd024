#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include "engine/codes.h"
#include "replay/core/fit.h"
#include "replay/core/schema_numbers.h"
#include "replay/core/settings.h"
#include "replay/session/schema_json.h"

namespace qalaa {

namespace {

// "unix_millis", from either of the schema's spellings.
std::string field_name(std::string_view key) {
  std::string name;
  for (const char letter : key) {
    const bool capital = letter >= 'A' && letter <= 'Z';
    name.append(capital ? "_" : "").push_back(capital ? static_cast<char>(letter - 'A' + 'a') : letter);
  }
  return name;
}

// Reads on after a mistake, with harmless values, and keeps the first.
class SchemaReader {
 public:
  template <class Value>
  Result<Value> giving(Value value) {
    if (problem_) return tl::unexpected(*problem_);
    return value;
  }

  Game game(const Json& json, const RuleChoice& choice) {
    Game game;
    game.seats.clear();
    const Json* moves = nullptr;
    const Json* result = nullptr;
    for_each_field(json, [&](std::string_view name, const Json& value) {
      if (name == "moves" || name == "result") (name == "moves" ? moves : result) = &value;
      return name == "moves" || name == "result" || read_set_up(name, value, game);
    });
    game.rules = choice.applied_to(game.rules);
    if (moves != nullptr) for_each_item(*moves, [&](const Json& item) { game.moves.push_back(move(item)); });
    if (result != nullptr) game.result = claims(*result);
    if (game.moves.size() > max_game_moves) fail("event.too-many"_msg, {{"most", max_game_moves}});
    if (const Result<> fit = problem_ ? Result<>() : check_fit(game, game.rules); !fit) problem_ = fit.error();
    return game;
  }

  LoggedMove move(const Json& json) {
    LoggedMove logged;
    std::optional<Colour> player;
    std::optional<Action> action;
    for_each_field(json, [&](std::string_view name, const Json& value) {
      if (name == "player") return keep(player, colour(value));
      if (name == "action") return keep(action, enumerator("ACTION", value, schema::action_from));
      if (name == "card") return keep(logged.move.card, card(value));
      if (name == "castle") return keep(logged.move.castle, colour(value));
      if (name == "note") return keep(logged.note, text(value));
      if (name == "unix_millis") return keep(logged.unix_millis, number<std::int64_t>(value));
      const int slot = name == "slot" ? number<int>(value, 0, largest_castle) : 0;
      if (slot != 0) logged.move.slot = static_cast<Slot>(slot);
      return name == "slot";
    });
    if (!player || !action) fail("event.move-incomplete"_msg);
    logged.move.player = player.value_or(Colour{});
    logged.move.action = action.value_or(Action{});
    if (lacks_target(logged.move)) fail("event.move-without-target"_msg);
    return logged;
  }

  std::vector<Claim> claims(const Json& json) {
    std::vector<Claim> claims;
    for_each_item(json, [&](const Json& item) {
      std::optional<Colour> player;
      int points = 0;
      for_each_field(item, [&](std::string_view name, const Json& value) {
        return (name == "player" && keep(player, colour(value))) ||
               (name == "points" && keep(points, number<int>(value)));
      });
      if (!player) fail("event.score-without-player"_msg);
      claims.push_back({player.value_or(Colour{}), points});
    });
    return claims;
  }

  Game with_cards(const Json& json, Game game) {
    for_each_item(json, [&](const Json& item) {
      Seat given = seat(item);
      if (!game.seated().contains(given.colour)) fail("event.not-seated"_msg, {{"colour", given.colour}});
      if (problem_) return;
      game.seat(given.colour).hand = std::move(given.hand);
      game.seat(given.colour).castle = std::move(given.castle);
    });
    return game;
  }

 private:
  bool read_set_up(std::string_view name, const Json& value, Game& game) {
    for (const auto& [key, label] : {std::pair("id", &game.id),
                                     {"event", &game.event},
                                     {"round", &game.round},
                                     {"table", &game.table},
                                     {"date", &game.date}}) {
      if (name == key) return keep(*label, text(value));
    }
    if (name == "format_version") {
      number<int>(value, 0, 1);
    } else if (name == "seats") {
      for_each_item(value, [&](const Json& item) { game.seats.push_back(seat(item)); });
      if (std::ssize(game.seats) != game.seated().size()) fail("event.colour-twice"_msg);
    } else if (name == "colour_names") {
      for_each_item(value, [&](const Json& item) { game.colour_names.push_back(text(item)); });
    } else if (name == "tags" && value.is_object()) {
      for (const auto& tag : value.items()) game.tags[tag.key()] = text(tag.value());
    } else {
      return name == "rules" && keep(game.rules, rules(value));
    }
    return true;
  }

  Seat seat(const Json& json) {
    Seat seat;
    std::optional<Colour> seated;
    for_each_field(json, [&](std::string_view name, const Json& value) {
      if (name == "colour") return keep(seated, colour(value));
      if (name == "name") return keep(seat.name, text(value));
      if (name != "hand" && name != "castle") return false;
      for_each_item(value, [&](const Json& item) { (name == "hand" ? seat.hand : seat.castle).push_back(card(item)); });
      return true;
    });
    if (!seated) fail("event.seat-without-colour"_msg);
    seat.colour = seated.value_or(Colour{});
    return seat;
  }

  Rules rules(const Json& json) {
    RuleChoice choice;
    for_each_field(json, [&](std::string_view name, const Json& value) {
      const Result<RuleChange> change =
          parse_rule_change(std::string(name) + "=" + (value.is_string() ? text(value) : json_text(value)));
      change ? choice.changes.push_back(*change) : fail(change.error().id, change.error().args);
      return true;
    });
    return choice.applied_to({});
  }

  // `read` returns whether it knows the field. A null stands for a field that is left out.
  template <class Read>
  void for_each_field(const Json& json, Read read) {
    if (!json.is_object()) {
      refuse(json);
      return;
    }
    std::vector<std::string> seen;
    for (const auto& item : json.items()) {
      const std::string name = field_ = field_name(item.key());
      if (std::ranges::count(seen, name) > 0) fail("event.repeated-key"_msg, {{"name", name}});
      seen.push_back(name);
      if (!item.value().is_null() && !read(name, item.value())) fail("event.unknown-field"_msg, {{"name", item.key()}});
    }
  }

  template <class Read>
  void for_each_item(const Json& json, Read read) {
    json.is_array() ? void(std::for_each(json.begin(), json.end(), read)) : refuse(json);
  }

  template <class Target, class Value>
  static bool keep(Target& target, Value value) {
    target = std::move(value);
    return true;
  }

  std::string text(const Json& json) {
    if (json.is_string()) return json;
    refuse(json);
    return {};
  }

  // The schema's JSON lets a number be quoted, and have a fraction of nothing.
  template <class Number>
  Number number(const Json& json, Number least = std::numeric_limits<Number>::min(),
                Number most = std::numeric_limits<Number>::max()) {
    std::string digits = json.is_string() ? text(json) : json_text(json);
    if (json.is_number_float() && digits.ends_with(".0")) digits.resize(digits.size() - 2);
    Number value = 0;
    const char* const last = digits.data() + digits.size();
    const auto [end, error] = std::from_chars(digits.data(), last, value);
    if (error == std::errc() && end == last && value >= least && value <= most) return value;
    refuse(json);
    return 0;
  }

  template <class Value>
  std::optional<Value> enumerator(std::string_view prefix, const Json& json,
                                  std::optional<Value> (*from)(std::uint32_t)) {
    constexpr std::uint32_t largest = 47;
    if (json == 0 || json == enum_name(prefix, "unspecified")) return std::nullopt;
    const std::string given = json.is_string() ? text(json) : "";
    for (std::uint32_t wire = 1; wire <= largest; ++wire) {
      const std::optional<Value> value = from(wire);
      if (value && (json == wire || given == code_of(*value) || given == enum_name(prefix, code_of(*value))))
        return value;
    }
    refuse(json);
    return std::nullopt;
  }

  std::optional<Colour> colour(const Json& json) { return enumerator("COLOUR", json, schema::colour_from); }
  std::optional<Card> card(const Json& json) { return enumerator("CARD", json, schema::card_from); }

  void refuse(const Json& json) {
    constexpr std::size_t enough = 80;
    if (!problem_) fail("event.bad-value"_msg, {{"name", field_}, {"value", json_text(json).substr(0, enough)}});
  }

  void fail(MessageId id, Args args = {}) {
    if (!problem_) problem_ = Problem{id, std::move(args)};
  }

  std::string field_ = "event";
  std::optional<Problem> problem_;
};

}  // namespace

Result<Game> game_from(const Json& json, const RuleChoice& choice) {
  SchemaReader reader;
  return reader.giving(reader.game(json, choice));
}

Result<LoggedMove> move_from(const Json& json) {
  SchemaReader reader;
  return reader.giving(reader.move(json));
}

Result<std::vector<Claim>> claims_from(const Json& json) {
  SchemaReader reader;
  return reader.giving(reader.claims(json));
}

Result<Game> with_cards_from(const Json& seats, Game game) {
  SchemaReader reader;
  return reader.giving(reader.with_cards(seats, std::move(game)));
}

}  // namespace qalaa
