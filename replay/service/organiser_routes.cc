// The organiser's changes: starting a tournament, entering players, and seating rounds.

#include "replay/formats/protobuf/rules_file.h"
#include "replay/service/records.h"
#include "replay/tournament/changes/entries.h"
#include "replay/tournament/changes/next_round.h"
#include "replay/tournament/draw/players_file.h"
#include "replay/tournament/shown/round_sheets.h"
#include "replay/tournament/shown/standings_json.h"

namespace qalaa {
namespace {

std::string text_in(const Json& value) { return value.is_string() ? value.get<std::string>() : json_text(value); }

// It stores nothing. A list that needs its columns named comes back with them, and with the error.
Result<Json> post_list(const Call& call) {
  std::vector<Problem> warnings;
  const Result<std::vector<Row>> rows =
      rows_of({Input::from_bytes(call.request.body), call.name}, call.service.reading(), warnings);
  if (!rows) return tl::unexpected(rows.error());
  Json json{{"columns", likely_headings(*rows)}};
  const Result<PlayersFile> list =
      read_players(*rows, "", {call.text("name_column"), call.text("club_column"), call.text("first_row") == "player"});
  if (!list) {
    json["error"] = refused(HttpStatus::BadRequest, call.texts.problem(list.error()))["error"];
    return json;
  }
  warnings.insert(warnings.end(), list->warnings.begin(), list->warnings.end());
  json.update({{"name_column", list->name_column},
               {"club_column", list->club_column},
               {"players", players_json(list->players)},
               {"warnings", Json::array()}});
  for (const Problem& warning : warnings) json["warnings"].push_back(call.texts.problem(warning));
  return json;
}

Result<> enter_players(const Json& players, PlayerList& list) {
  for (const Json& player : players.is_array() ? players : Json::array()) {
    if (!player.is_object()) return refusal("players.no-name"_msg);
    ListedPlayer listed{text_in(player.value("name", Json(""))),
                        text_in(player.value("club", Json(""))),
                        {},
                        static_cast<std::uint32_t>(list.all().size() + 1)};
    for (const Json& alias : player.value("aliases", Json::array())) listed.aliases.push_back(text_in(alias));
    if (Result<> added = list.add(std::move(listed)); !added) return added;
  }
  return list.all().empty() ? refusal("players.none"_msg) : Result<>();
}

Result<Json> post_tournament(const Call& call) {
  TournamentSettings settings;
  PlayerList players;
  Result<> read = enter_players(call.body.value("players", Json()), players);
  for (const auto& [key, value] : call.body.items()) {
    if (!read || key == "players" || value.is_null()) continue;
    read = key == "rules"
               ? parse_rules(text_in(value)).map([&settings](Rules rules) { settings.rules = std::move(rules); })
               : set_setting(key, text_in(value), settings);
  }
  return read.and_then([&] { return start_tournament(call.store(), players, settings); }).map([&] {
    return done(call, "serve.started"_msg, {{"players", players.all().size()}});
  });
}

Result<Json> post_player(const Call& call) {
  return add_player(call.service.folder(), call.text("name"), call.text("club"))
      .map([&call](const ListedPlayer& player) {
        std::vector<Problem> remarks;
        if (player.club.empty() && !call.text("club").empty()) remarks.push_back({"players.no-club-column"_msg});
        if (const Result<Snapshot> now = call.tournament(); now && (*now)->table().front().cut != 0)
          remarks.push_back({"serve.added-after-cut"_msg});
        return done(call, "serve.added"_msg, {{"name", player.name}}, remarks);
      });
}

// The decisions that make just these players present in the next round.
Result<std::vector<std::string>> roll_call(const Json& names, const Tournament& tournament, const Texts& texts) {
  const Draw& draw = *tournament.draw();
  const std::size_t round = tournament.rounds().size() + 1;
  std::vector<bool> is_here(draw.players().all().size());
  for (const Json& name : names) {
    const std::optional<std::size_t> player = draw.player_named(text_in(name));
    if (!player) return refusal("decision.unknown"_msg, {{"name", text_in(name)}});
    is_here[*player] = true;
  }
  std::vector<std::string> lines;
  for (std::size_t player = 0; player < is_here.size(); ++player) {
    const Presence presence = tournament.presence(player);
    if (presence == Presence::Out || presence == Presence::Disqualified ||
        is_here[player] == (presence == Presence::Here))
      continue;
    const Json fields{
        {"type", is_here[player] ? "return" : "absent"}, {"player", draw.name_of(player)}, {"number", round}};
    lines.push_back(decision_line(fields, texts.say("serve.roll-call"_msg), texts.language()).value_or(""));
  }
  return lines;
}

Result<Json> post_round(const Call& call) {
  SeatingOptions options{.anyway = call.body.value("anyway", Json()) == true, .language = call.texts.language()};
  Result<> read = call.number("round").map([&](std::size_t round) { options.round = round; }).and_then([&] {
    return call.number("cut").map([&](std::size_t cut) { options.cut = cut; });
  });
  if (read && call.body.value("here", Json()).is_array()) {
    read = call.tournament()
               .and_then([&call](const Snapshot& now) { return roll_call(call.body["here"], *now, call.texts); })
               .map([&options](std::vector<std::string> lines) { options.decisions = std::move(lines); });
  }
  return read.and_then([&] { return seat_next_round(call.service.folder(), options); })
      .map([&call](const Seated& seated) {
        Json json = round_json(*seated.tournament->draw(), seated.number);
        json.update(done(call, "serve.seated"_msg, {{"round", seated.number}}, seated.remarks));
        return json;
      });
}

Result<Json> delete_round(std::size_t round, const Draw& /*draw*/, const Call& call) {
  return unseat_round(call.service.folder(), round).map([&call](std::size_t unseated) {
    return done(call, "pair.unseated"_msg, {{"round", unseated}});
  });
}

Result<Json> get_round_page(std::size_t round, const Draw& draw, const Call& call) {
  return Json{{"html", round_page(draw, round, call.texts)}};
}

}  // namespace

std::vector<Route> organiser_routes() {
  return {{"POST", "lists/*", post_list, Access::Arbiter, true},
          {"POST", "tournament", post_tournament},
          {"POST", "players", post_player},
          {"POST", "rounds", post_round},
          {"DELETE", "rounds/*", about_a_round<delete_round>},
          {"GET", "rounds/*/page", about_a_round<get_round_page>}};
}

}  // namespace qalaa
