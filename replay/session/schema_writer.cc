#include "engine/codes.h"
#include "replay/core/ascii.h"
#include "replay/core/settings.h"
#include "replay/session/schema_json.h"

namespace qalaa {

namespace {

Json name_of(Colour colour) { return enum_name("COLOUR", code_of(colour)); }
Json name_of(const std::optional<Card>& card) { return enum_name("CARD", card ? code_of(*card) : "unspecified"); }

}  // namespace

std::string enum_name(std::string_view prefix, std::string_view code) {
  std::string name = std::string(prefix) + '_';
  for (const char letter : code) name += letter == ' ' ? '_' : upper_case(letter);
  return name;
}

Json schema_json(const LoggedMove& logged) {
  const Move& move = logged.move;
  Json json{{"player", name_of(move.player)}, {"action", enum_name("ACTION", code_of(move.action))}};
  if (move.card) json["card"] = name_of(move.card);
  if (move.castle) json["castle"] = name_of(*move.castle);
  if (move.slot) json["slot"] = number_of(*move.slot);
  if (!logged.note.empty()) json["note"] = logged.note;
  if (logged.unix_millis != 0) json["unixMillis"] = std::to_string(logged.unix_millis);
  return json;
}

Json schema_json(const std::vector<Claim>& claims) {
  Json list = Json::array();
  for (const Claim& claim : claims) list.push_back({{"player", name_of(claim.player)}, {"points", claim.points}});
  return list;
}

Json schema_json(const std::vector<Seat>& seats) {
  Json list = Json::array();
  for (const Seat& seat : seats) {
    Json& json = list.emplace_back(Json{{"colour", name_of(seat.colour)}});
    if (!seat.name.empty()) json["name"] = seat.name;
    for (const std::optional<Card>& card : seat.hand) json["hand"].push_back(name_of(card));
    for (const std::optional<Card>& card : seat.castle) json["castle"].push_back(name_of(card));
  }
  return list;
}

Json schema_json(const Rules& rules) {
  Json json = Json::object();
  for (const auto& [setting, value] : changes_between({}, rules))
    json[setting.name] = setting.is_option() ? Json(value != 0) : Json(value);
  for (const HouseRule& rule : rules.house_rules.all()) json["house_rules"].push_back(rule.text);
  return json;
}

Json schema_json(const Game& game) {
  Json json{{"id", game.id}, {"seats", schema_json(game.seats)}};
  for (const LoggedMove& logged : game.moves) json["moves"].push_back(schema_json(logged));
  if (!game.result.empty()) json["result"] = schema_json(game.result);
  if (Json rules = schema_json(game.rules); !rules.empty()) json["rules"] = std::move(rules);
  for (const auto& [key, label] :
       {std::pair("event", &game.event), {"round", &game.round}, {"table", &game.table}, {"date", &game.date}}) {
    if (!label->empty()) json[key] = *label;
  }
  if (!game.colour_names.empty()) json["colourNames"] = game.colour_names;
  for (const auto& [key, value] : game.tags) json["tags"][key] = value;
  return json;
}

}  // namespace qalaa
