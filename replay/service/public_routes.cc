// What anybody in the hall may ask.
#include <ranges>

#include "engine/codes.h"
#include "replay/service/records.h"
#include "replay/service/report/game_list.h"
#include "replay/tournament/shown/sentences.h"
#include "replay/tournament/shown/standings_json.h"
#include "replay/verifier/judge.h"
#include "replay/views/replay_json.h"

namespace qalaa {
namespace {

Result<Snapshot> tournament_asked_for(const Call& call) {
  const Result<std::size_t> round = call.number("after_round");
  const Result<Snapshot> now = round.and_then([&call](std::size_t /*round*/) { return call.tournament(); });
  return !now || *round == 0 || *round >= (*now)->rounds().size() ? now : call.service.folder().after_round(*round);
}

Result<Json> get_standings(const Call& call) {
  return tournament_asked_for(call).map(
      [&call](const Snapshot& now) { return standings_json(*now, call.texts, Audience::Public); });
}

Result<Json> get_standings_csv(const Call& call) {
  return tournament_asked_for(call).map(
      [&call](const Snapshot& now) { return Json{{"csv", standings_csv(Season({{"", now}}), call.texts)}}; });
}

Result<Json> get_round(std::size_t round, const Draw& draw, const Call& /*call*/) { return round_json(draw, round); }

// A page asks for this often, and for the rest only when `version` changes.
Result<Json> get_hall(const Call& call) {
  return call.tournament().map([&call](const Snapshot& now) {
    Json games = Json::array();
    for (const TournamentGame& game : now->games()) {
      if (!game.id().empty() && game.status != Status::Unreadable)
        games.push_back(game_json(game, *now, call.texts, Audience::Public));
    }
    Json finished = Json::array();
    for (const Json& game : std::views::reverse(games.get_ref<const Json::array_t&>())) {
      if (game["status"] == code_of(Status::Counted))
        finished.push_back({{"id", game["id"]}, {"outcome", game["outcome"]}});
    }
    Json json{{"name", now->draw()->settings().name},
              {"round", now->rounds().size()},
              {"version", std::to_string(public_version(*now))},
              {"final", now->is_final()},
              {"finished", nullptr},
              {"games", nullptr}};
    json["finished"] = std::move(finished);
    json["games"] = std::move(games);
    return json;
  });
}

Json record_json(const GameRecord& record, const Texts& texts) {
  constexpr std::array states{"counts", "set-aside", "late"};
  const std::string name = name_as_handed_in(record.file);
  const Game& game = record.entry.game;
  MessageId label = record.entry.index > 1 ? "record.game-of-file"_msg : "record.file"_msg;
  if (name.starts_with(game.id + ".") && name.ends_with(".journal"))
    label = name == game.id + ".journal" ? "record.phone"_msg : "record.second-phone"_msg;
  Json json{{"reference", record.reference},
            {"label", texts.say(record.state == GameRecord::State::Late ? "record.late"_msg : label,
                                {{"name", name}, {"index", record.entry.index}})},
            {"state", states.at(static_cast<std::size_t>(record.state))},
            {"moves", game.moves.size()},
            {"scores", Json::object()},
            {"fingerprint", record.entry.recorded_fingerprint}};
  if (!record.entry.readable()) return json;
  const Judgement judgement = judge(game, game.rules);
  for (const Colour seat : game.players()) {
    const std::optional<int> score = recorded_score(seat, game, judgement);
    json["scores"][code_of(seat)] = score ? Json(*score) : Json();
  }
  return json;
}

Result<Json> get_replay(const TournamentGame& game, const Tournament& tournament, const Call& call) {
  const bool is_arbiter = call.audience() == Audience::Arbiter;
  if (!is_arbiter && is_pending(game.status))
    return refusal(ProblemKind::Missing, "serve.not-shown"_msg, {{"id", call.name}});
  Json json = game_json(game, tournament, call.texts, call.audience());
  json["replay"] = is_arbiter || is_public(game)
                       ? replay_json(entry_as_listed(game, json), call.audience(), call.texts.language())
                       : Json();
  if (!is_arbiter) return json;
  if (is_pending(game.status))
    json["pending"]["message"] = pending_text(game, tournament, call.texts.language(), Medium::Page);
  json["records"] = Json::array();
  for (const GameRecord& record : records_of(game, tournament, call.store()))
    json["records"].push_back(record_json(record, call.texts));
  return json;
}

}  // namespace

std::vector<Route> public_routes() {
  return {{"GET", "standings", get_standings, Access::Shared},
          {"GET", "standings.csv", get_standings_csv},
          {"GET", "rounds/*", about_a_round<get_round>, Access::Shared},
          {"GET", "hall", get_hall, Access::Shared},
          {"GET", "replays/*", about_a_game<get_replay>, Access::Anybody}};
}

}  // namespace qalaa
