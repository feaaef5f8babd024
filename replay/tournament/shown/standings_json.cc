#include "replay/tournament/shown/standings_json.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/codes.h"
#include "replay/formats/format.h"
#include "replay/formats/journal/fingerprint.h"
#include "replay/formats/spreadsheet/csv.h"
#include "replay/formats/text/values.h"
#include "replay/tournament/shown/sentences.h"
#include "replay/views/game_json.h"
#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

Json number_or_null(std::size_t number) { return number == 0 ? Json() : Json(number); }

Json points_json(std::int64_t parts) {
  return parts % parts_per_point == 0 ? Json(parts / parts_per_point)
                                      : Json(static_cast<double>(parts) / parts_per_point);
}

// A list in braces would be built, checked for pairs and copied, and a large hall has many thousands of these.
template <class... Members>
Json object_of(Members... members) {
  Json::object_t object;
  object.reserve(2 * sizeof...(members));
  (object.Json::object_t::Container::emplace_back(members.first, std::move(members.second)), ...);
  return object;
}
using Member = std::pair<const char*, Json>;

Json totals_json(const Totals& row, const std::string& name) {
  return object_of(Member("rank", number_or_null(row.rank)), Member("name", name), Member("games", row.games),
                   Member("points", points_json(row.parts)), Member("score", row.score), Member("wins", row.wins));
}

Json figures_json(const Standing& row, const Tournament& tournament) {
  Json json = totals_json(row, tournament.name_of(row.player));
  json["penalty"] = points_json(row.penalty);
  json["bonus"] = points_json(row.bonus);
  if (row.withdrawn != 0) json["withdrawn"] = row.withdrawn;
  if (row.disqualified) json["disqualified"] = true;
  return json;
}

Json record_json(const RoundRecord& record) {
  const TournamentGame* game = record.game;
  Json json = object_of(Member("round", record.round), Member("table", number_or_null(record.table)),
                        Member("place", game == nullptr ? Json() : Json(game->places[record.colour].ahead + 1)),
                        Member("score", game == nullptr ? Json() : Json(*game->scores[record.colour])),
                        Member("points", record.bye || game != nullptr ? points_json(record.parts) : Json()),
                        Member("bye", record.bye));
  if (record.bye) return json;
  json["id"] = game == nullptr ? table_id(record.round, record.table) : std::string(game->id());
  json["colour"] = code_of(record.colour);
  if (game != nullptr) json["unverified"] = game->unverified && !game->unplayed;
  return json;
}

// A foul in a game that may still be in play would tell of its moves. The arbiter's decisions are public anyway.
std::string_view public_status(const TournamentGame& game) {
  const bool may_be_in_play = !game.finished && game.sources().decisions.empty();
  return code_of(game.status == Status::Illegal && may_be_in_play ? Status::Unfinished : game.status);
}

Json pending_json(const TournamentGame& game, const Tournament& tournament, const Texts& texts, Audience audience) {
  if (audience != Audience::Arbiter) return {{"id", game.id()}, {"reason", public_status(game)}};
  Json json{{"id", game.id()},
            {"reason", code_of(game.status)},
            {"file", game.file()},
            {"index", game.index()},
            {"message", pending_text(game, tournament, texts.language(), Medium::Terminal)},
            {"settle_with", settling_lines(game, tournament, texts)}};
  if (game.status == Status::Conflict) json["move"] = game.sources().parts_at;
  for (const StaleDecision& stale : game.sources().stale) json["revoke"].push_back(stale.decision->serial);
  for (const auto& [name, nearest] : unlisted_names(game, tournament))
    json["unlisted"].push_back({{"name", name}, {"nearest", nearest}});
  return json;
}

// The public is not told of decisions that only concern a spelling or a file, or that have no effect.
bool is_public(const Decision& decision, const Tournament& tournament) {
  const TournamentGame* game = tournament.game_under(decision);
  const bool has_effect = decision.game.empty() || (game != nullptr && game->follows(decision));
  return decision.type != Decision::Type::Alias && decision.type != Decision::Type::Rename && !moves_a_log(decision) &&
         has_effect && !tournament.is_stale(decision);
}

Json public_decision_json(const Decision& decision, const Tournament& tournament, const Texts& texts) {
  const Decision shown = as_shown(decision, tournament);
  Json json{{"type", code_of(shown.type)}, {"effect", decision_sentence(shown, texts, Audience::Public)}};
  if (!shown.game.empty()) json["game"] = shown.game;
  if (!shown.player.empty()) json["player"] = shown.player;
  return json;
}

Json notices_json(std::span<const Notice> notices, const Texts& texts) {
  Json json = Json::array();
  for (const Notice& notice : notices)
    json.push_back({{"code", notice.code}, {"items", notice.items}, {"message", notice_text(notice, texts)}});
  return json;
}

Json seat_json(Colour seat, const TournamentGame& game, const Tournament& tournament,
               const PackedGame::Heading& heading, Audience audience) {
  const bool counts = game.status == Status::Counted;
  std::string_view name = heading.names[seat];
  if (game.players[seat] != TournamentGame::nobody) {
    name = tournament.name_of(game.players[seat]);
  } else if (const auto player = tournament.roster().player_named(name)) {
    name = tournament.name_of(*player);
  } else if (audience != Audience::Arbiter && tournament.draw() != nullptr) {
    // A name that is not listed may turn out to be an alias.
    name = {};
  }
  return object_of(Member("colour", code_of(seat)), Member("name", name),
                   Member("score", counts && !game.unplayed ? Json(*game.scores[seat]) : Json()),
                   Member("place", counts ? Json(game.places[seat].ahead + 1) : Json()),
                   Member("points", counts ? points_json(parts_earned(game, seat, tournament.points())) : Json()),
                   Member("winner", counts && game.winners.contains(seat)),
                   Member("forfeited", game.forfeited.contains(seat)));
}

}  // namespace

Json fingerprints_json(const TournamentGame& game) {
  std::set<std::string> fingerprints;
  for (const TournamentGame& log : game.logs()) {
    const LogEntry entry = log.entry();
    if (log.status == Status::Void || !entry.readable()) continue;
    fingerprints.insert(recorded_fingerprint(entry));
    // A phone that was told of a swap shows the fingerprint with the new names.
    if (is_journal(entry.file)) fingerprints.insert(fingerprint(log.recorded()));
  }
  return fingerprints;
}

Json player_json(const Standing& row, const Tournament& tournament) {
  Json json = figures_json(row, tournament);
  if (tournament.draw() == nullptr) return json;
  json["club"] = tournament.draw()->players().all()[row.player].club;
  json["byes"] = row.byes;
  if (row.opponents) json["opponents"] = *row.opponents / parts_per_point;
  json["cut"] = number_or_null(row.cut);
  Json& rounds = json["rounds"] = Json::array();
  for (const RoundRecord& record : row.rounds) rounds.push_back(record_json(record));
  return json;
}

Json remarks_json(const Tournament& tournament, const Texts& texts, Audience audience) {
  Json json{{"provisional", !tournament.pending().empty()},
            {"final", tournament.is_final()},
            {"counted", tournament.count(Status::Counted)},
            {"pending", Json::array()},
            {"decisions", Json::array()},
            {"warnings", audience == Audience::Arbiter ? notices_json(notices_of(tournament), texts) : Json::array()}};
  if (const Draw* draw = tournament.draw()) {
    json.update({{"name", draw->settings().name},
                 {"date", tournament.date()},
                 {"round", tournament.rounds().size()},
                 {"rounds", draw->settings().rounds}});
  }
  for (const TournamentGame* game : tournament.pending())
    json["pending"].push_back(pending_json(*game, tournament, texts, audience));
  for (const Decision& decision : tournament.decisions()) {
    if (audience == Audience::Arbiter) {
      json["decisions"].push_back(decision_json(decision, tournament, texts));
    } else if (is_public(decision, tournament)) {
      json["decisions"].push_back(public_decision_json(decision, tournament, texts));
    }
  }
  return json;
}

Json standings_json(const Tournament& tournament, const Texts& texts, Audience audience) {
  Json players = Json::array();
  for (const Standing& row : tournament.table()) players.push_back(player_json(row, tournament));
  Json json = object_with_room(16);
  json["players"] = std::move(players);
  json.update(remarks_json(tournament, texts, audience));
  return json;
}

Json standings_json(const Season& season, const Texts& texts, Audience audience) {
  const std::vector<Season::Event>& events = season.events();
  if (events.size() == 1) return standings_json(*events[0].tournament, texts, audience);
  Json json{{"players", Json::array()},
            {"provisional", false},
            {"final", true},
            {"counted", 0},
            {"pending", Json::array()},
            {"decisions", Json::array()},
            {"best", number_or_null(season.best())},
            {"warnings", audience == Audience::Arbiter ? notices_json(season.notices(), texts) : Json::array()}};
  for (const auto& event : events) {
    Json own = remarks_json(*event.tournament, texts, audience);
    json["events"].push_back({{"name", event.name}, {"date", own["date"]}, {"final", own["final"]}});
    json["provisional"] = json["provisional"] == true || own["provisional"] == true;
    json["final"] = json["final"] == true && own["final"] == true;
    json["counted"] = json["counted"].get<std::size_t>() + own["counted"].get<std::size_t>();
    for (const char* list : {"pending", "decisions", "warnings"}) {
      for (Json& item : own[list]) json[list].emplace_back(std::move(item))["event"] = event.name;
    }
  }
  for (const Season::Row& row : season.table()) {
    Json& player = json["players"].emplace_back(totals_json(row, row.name));
    for (const Season::Entry& entry : row.entries) {
      Json& played = player["events"].emplace_back(figures_json(*entry.standing, *events[entry.event].tournament));
      played.update({{"event", events[entry.event].name}, {"counts", entry.counts}});
    }
  }
  return json;
}

bool is_public(const TournamentGame& game) { return game.status == Status::Counted && game.finished; }

Json effects_json(const TournamentGame& game, const Tournament& tournament, const Texts& texts) {
  Json effects = Json::array();
  for (const Decision* decision : game.sources().decisions) {
    if (!is_public(*decision, tournament)) continue;
    // A result that corrects another says the same.
    Json effect = public_decision_json(*decision, tournament, texts)["effect"];
    if (std::ranges::count(effects, effect) == 0) effects.push_back(std::move(effect));
  }
  return effects;
}

Json game_json(const TournamentGame& game, const Tournament& tournament, const Texts& texts, Audience audience) {
  const bool is_arbiter = audience == Audience::Arbiter;
  const PackedGame::Heading heading = game.heading();
  const SeatedTable* table = tournament.draw() == nullptr ? nullptr : tournament.draw()->table(heading.id);
  Json seats = Json::array();
  for (const Colour seat : heading.players) seats.push_back(seat_json(seat, game, tournament, heading, audience));
  const std::string_view status = is_arbiter ? code_of(game.status) : public_status(game);
  Json json = object_of(
      Member("id", heading.id),
      Member("round", game.round() != 0 || heading.round.empty() ? number_or_null(game.round()) : Json(heading.round)),
      Member("table", table == nullptr ? Json() : Json(table->number)),
      Member("status", is_in_play(game) ? "playing" : status),
      Member("outcome", outcome_text(game, tournament, texts.language())),
      Member("unverified", game.status == Status::Counted && game.unverified && !game.unplayed),
      Member("bare", game.bare), Member("teams", game.packed().rules().has(Option::Teams)),
      Member("seats", std::move(seats)), Member("effects", effects_json(game, tournament, texts)),
      Member("replayable", is_arbiter ? !game.logs().empty() && game.status != Status::Unreadable : is_public(game)));
  if (!is_arbiter) return json;
  json.update({{"file", game.file()},
               {"index", game.index()},
               {"fingerprints", fingerprints_json(game)},
               {"decisions", Json::array()}});
  for (const Decision* decision : game.all_decisions())
    json["decisions"].push_back(decision_json(*decision, tournament, texts));
  if (is_pending(game.status)) json["pending"] = pending_json(game, tournament, texts, audience);
  return json;
}

std::size_t public_version(const Tournament& tournament) {
  std::string seen = settings_text(tournament.draw()->settings()) + tournament.date();
  const auto out = std::back_inserter(seen);
  for (const Decision& decision : tournament.decisions()) seen += is_public(decision, tournament) ? decision.text : "";
  for (const Standing& row : tournament.table()) {
    fmt::format_to(out, "{} {} {} {} {};", tournament.name_of(row.player),
                   tournament.draw()->players().all()[row.player].club, row.parts, row.byes, row.cut);
    for (const RoundRecord& record : row.rounds)
      fmt::format_to(out, "{} {},", record.table, static_cast<int>(record.colour));
  }
  for (const TournamentGame& game : tournament.games()) {
    const bool counts = game.status == Status::Counted;
    fmt::format_to(out, "{} {} {} {} {}", game.id(), public_status(game), is_in_play(game), counts && game.unverified,
                   game.bare);
    for (const Colour seat : all_colours)
      fmt::format_to(out, " {} {} {}", game.players[seat], counts ? game.scores[seat].value_or(0) : 0,
                     counts ? game.places[seat].ahead : 0);
  }
  return std::hash<std::string>()(seen);
}

Json decision_json(const Decision& decision, const Tournament& tournament, const Texts& texts) {
  Json json = decision_json(decision);
  json.update(public_decision_json(decision, tournament, texts));
  json.update({{"number", decision.serial},
               {"sentence", decision_sentence(as_shown(decision, tournament), texts)},
               {"stale", tournament.is_stale(decision)}});
  return json;
}

Json decided_json(const Decided& decided, const Texts& texts) {
  const Tournament& after = *decided.after;
  Json json{{"decisions", Json::array()}, {"revoked", Json::array()}, {"games", Json::array()},
            {"changes", Json::array()},   {"remarks", Json::array()}, {"provisional", !after.pending().empty()}};
  for (const Decision* decision : decided.added) json["decisions"].push_back(decision_json(*decision, after, texts));
  if (!decided.added.empty()) json["decision"] = json["decisions"][0];
  for (const Decision& decision : decided.revoked) json["revoked"].push_back(decision_json(decision, after, texts));
  for (const TournamentGame* game : decided.games()) {
    json["games"].push_back(is_pending(game->status) ? pending_json(*game, after, texts, Audience::Arbiter)
                                                     : Json{{"id", game->id()}});
    json["games"].back()["status"] = code_of(game->status);
  }
  for (const Decided::Change& change : decided.changes()) {
    json["changes"].push_back({{"name", after.name_of(change.after->player)},
                               {"before", figures_json(*change.before, after)},
                               {"after", figures_json(*change.after, after)}});
  }
  for (const Problem& remark : decided.remarks()) json["remarks"].push_back(texts.problem(remark));
  return json;
}

Json players_json(const PlayerList& players) {
  Json json = Json::array();
  for (const ListedPlayer& player : players.all())
    json.push_back({{"name", player.name}, {"club", player.club}, {"aliases", player.aliases}});
  return json;
}

Json round_json(const Draw& draw, std::size_t number) {
  const Round& round = draw.rounds()[number - 1];
  Json json{
      {"round", number}, {"repeats", draw.repeats_in(number)}, {"byes", Json::array()}, {"tables", Json::array()}};
  if (round.cut != 0) json["cut"] = round.cut;
  for (const std::size_t player : round.byes) {
    if (draw.attends(player, number)) json["byes"].push_back(draw.name_of(player));
  }
  for (const SeatedTable& table : round.tables) {
    Json seats = Json::array();
    for (const std::size_t player : table.players)
      seats.push_back(
          object_of(Member("colour", code_of(all_colours[seats.size()])), Member("name", draw.name_of(player))));
    json["tables"].push_back(
        object_of(Member("id", table.id), Member("table", table.number), Member("seats", std::move(seats))));
  }
  return json;
}

std::vector<std::string> standing_cells(const Totals& row, std::string name) {
  return {row.rank == 0 ? "" : std::to_string(row.rank),
          std::move(name),
          std::to_string(row.games),
          points_text(row.parts),
          std::to_string(row.score),
          std::to_string(row.wins)};
}

std::vector<std::string> standing_headings(const Texts& texts) {
  return {texts.say("column.rank"_msg),   texts.say("column.name"_msg),  texts.say("column.games"_msg),
          texts.say("column.points"_msg), texts.say("column.score"_msg), texts.say("column.wins"_msg)};
}

std::string standings_csv(const Season& season, const Texts& texts) {
  // Scripts rely on the English headings.
  std::string text = table_text({texts.language() == Language::English
                                     ? std::vector<std::string>{"rank", "name", "games", "points", "score", "wins"}
                                     : standing_headings(texts)});
  const auto add = [&text](const Totals& row, const std::string& name) {
    text += csv_line(standing_cells(row, guarded_cell(printable(name))));
  };
  for (const Season::Row& row : season.table()) add(row, row.name);
  const Tournament& first = *season.events()[0].tournament;
  for (const Standing& row : season.events().size() == 1 ? std::span(first.table()) : std::span<const Standing>())
    add(row, first.name_of(row.player));
  return text;
}

}  // namespace qalaa
