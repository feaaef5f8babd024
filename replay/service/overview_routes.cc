// The whole tournament in one answer: all that the arbiter's page shows, or the report.
#include <algorithm>

#include "replay/formats/format.h"
#include "replay/service/records.h"
#include "replay/service/report/report_page.h"
#include "replay/tournament/changes/decide.h"
#include "replay/tournament/changes/next_round.h"
#include "replay/tournament/shown/sentences.h"
#include "replay/tournament/shown/standings_json.h"
#include "replay/verifier/judge.h"
#include "replay/views/game_texts.h"

namespace qalaa {
namespace {

Json live_json(const TournamentGame& played, std::int64_t now_millis) {
  constexpr std::int64_t longest_pause = 180;
  const Game game = played.entry().game;
  std::int64_t last_millis = 0;
  for (const LoggedMove& logged : game.moves) last_millis = std::max(last_millis, logged.unix_millis);
  const std::int64_t silence = last_millis == 0 ? 0 : std::max<std::int64_t>(now_millis - last_millis, 0) / 1000;
  const bool has_phone = std::ranges::any_of(
      played.logs(), [](const TournamentGame& log) { return log.status != Status::Void && is_journal(log.file()); });
  std::string_view status = silence < longest_pause ? "playing" : "silent";
  if (!is_pending(played.status) || played.finished || !has_phone) status = "finished";
  if (played.status == Status::Missing) status = "not-started";
  const bool is_judged = played.status != Status::Unreadable && played.has_findings;
  return {{"status", status},
          {"played", game.number_of(game.moves.size())},
          {"findings",
           is_judged ? judge(game, game.rules, played.finished ? Record::Complete : Record::Live).findings.size() : 0},
          {"silent_seconds", silence}};
}

Json seating_json(const Round& round, const Tournament& tournament, const Call& call) {
  Json json = round_json(*tournament.draw(), round.number);
  json["cut"] = round.cut == 0 ? Json() : Json(round.cut);
  json["begun"] = round.number < tournament.rounds().size() || !check_not_begun(tournament, round.number);
  json["tables"].clear();
  for (const SeatedTable& table : round.tables) {
    const TournamentGame& game = *tournament.find(table.id);
    Json& tile = json["tables"].emplace_back(game_json(game, tournament, call.texts, Audience::Public));
    tile["status"] = is_in_play(game) ? "playing" : code_of(game.status);
    for (std::size_t seat = 0; seat < tile["seats"].size(); ++seat) {
      Json& name = tile["seats"][seat]["name"];
      if (name.get_ref<const std::string&>().empty()) name = game.heading().names[game.heading().players[seat]];
    }
    // Whom a result or a swap is about, where the log's own names are in doubt.
    if (!has_trusted_seats(game)) {
      const Game seated = tournament.draw()->starting_game(*tournament.draw()->table(game.id()));
      for (const Seat& seat : seated.seats)
        tile["seated"].push_back({{"colour", code_of(seat.colour)}, {"name", seat.name}});
    }
    tile["replayable"] = !game.logs().empty();
    tile["pending"] = is_pending(game.status);
    if (is_pending(game.status) || round.number == tournament.rounds().size())
      tile["live"] = live_json(game, call.request.unix_millis);
  }
  return json;
}

Json waiting_json(const TournamentGame& game, const Tournament& tournament, const Texts& texts) {
  const std::string text = pending_text(game, tournament, texts.language(), Medium::Page);
  const Phrase title = !game.id().empty()
                           ? texts.quote(game.id())
                           : title_of(LogEntry{name_as_handed_in(game.file()), game.index(), {}, {}}, texts);
  Json json{{"id", game.id()},
            {"reference", game.shares_id ? tournament.registry().log_name(game.file(), game.index())
                                         : tournament.reference_to(game)},
            {"reason", code_of(game.status)},
            {"text", tournament.draw()->table(game.id()) != nullptr ? text : title.text + ": " + text},
            {"record_version", record_version(game)},
            {"replayable", !game.id().empty() && !game.logs().empty() && game.status != Status::Unreadable},
            {"ways", Json::array()}};
  for (const StaleDecision& stale : game.sources().stale) {
    json["ways"].push_back({{"label", texts.say("way.revoke"_msg, {{"number", stale.decision->serial}})},
                            {"revoke", stale.decision->serial}});
  }
  for (const Decision* decision : game.sources().decisions) {
    if (game.status == Status::Missing && decision->type == Decision::Type::Void)
      json["ways"].push_back({{"label", texts.say("way.bring-back"_msg)}, {"revoke", decision->serial}});
  }
  // Two records are chosen between side by side, and scores are typed in a form.
  if (game.status == Status::Conflict) return json;
  for (const Json& way : ways_to_settle(game, tournament, texts.language())) {
    const Args names{{"player", way.value("player", "")}, {"other", way.value("other", "")}};
    const std::string type = way["type"];
    if (type == "score") continue;
    const bool is_of_log = type == "void" && way["game"] != game.id();
    json["ways"].push_back(
        {{"label", texts.phrase("way", is_of_log ? "set-aside" : type, names).text}, {"decision", way}});
  }
  return json;
}

// The tiles already show the games that are only being played, or have not begun.
bool needs_the_arbiter(const TournamentGame& game, const Tournament& tournament, const Call& call) {
  if (game.round() != tournament.rounds().size()) return true;
  if (game.status == Status::Missing) return !game.sources().decisions.empty() || !game.logs().empty();
  return !is_in_play(game) || live_json(game, call.request.unix_millis)["findings"] != 0;
}

Json overview_notices(const Tournament& tournament, const Call& call) {
  Json notices = Json::array();
  for (Notice& notice : notices_of(tournament)) {
    if (notice.warning) notice.warning->file = without_folder(notice.warning->file);
    // The game's own page lists its records.
    if (notice.code != "duplicate") notices.push_back(notice_text(notice, call.texts));
  }
  for (const TournamentGame& game : tournament.games()) {
    for (const TournamentGame& log : game.logs()) {
      for (Problem warning : log.status == Status::Void ? std::vector<Problem>() : log.warnings()) {
        warning.file = game.id().empty() ? name_as_handed_in(log.file()) : std::string(game.id());
        notices.push_back(call.texts.problem(warning));
      }
    }
  }
  for (const Decision& decision : tournament.decisions()) {
    const TournamentGame* game = decision.type == Decision::Type::Score ? tournament.game_under(decision) : nullptr;
    std::optional<Problem> odd = game == nullptr ? std::nullopt : odd_score_in(decision, game->packed().rules());
    if (!odd) continue;
    odd->file = game->id();
    notices.push_back(call.texts.problem(*odd));
  }
  for (const StoredFile& file : call.store().list(late_folder)) {
    const std::string name = file.name.substr(late_folder.size() + 1);
    notices.push_back(call.texts.say("serve.late-copy"_msg, {{"game", name.substr(0, name.find('.'))}}));
  }
  return notices;
}

Result<Json> get_overview(const Call& call) {
  if (!call.store().has(settings_file)) return Json{{"started", false}};
  const Result<Snapshot> now = call.tournament();
  if (!now) return tl::unexpected(now.error());
  const Tournament& tournament = **now;
  const Draw& draw = *tournament.draw();
  const TournamentSettings& settings = draw.settings();
  Json json{{"started", true},
            {"name", settings.name},
            {"date", tournament.date()},
            {"system", code_of(settings.system)},
            {"round", tournament.rounds().size()},
            {"rounds", settings.rounds},
            {"final", tournament.is_final()},
            {"provisional", !tournament.pending().empty()},
            {"cut", tournament.table().front().cut},
            {"results_only", settings.results_only}};
  for (const char* list : {"seating", "pending", "notices", "decisions", "players", "uploads", "standings"})
    json[list] = Json::array();
  for (const Round& round : tournament.rounds()) json["seating"].push_back(seating_json(round, tournament, call));
  for (const TournamentGame* game : tournament.pending()) {
    if (needs_the_arbiter(*game, tournament, call))
      json["pending"].push_back(waiting_json(*game, tournament, call.texts));
  }
  json["notices"] = overview_notices(tournament, call);
  for (const Decision& decision : tournament.decisions())
    json["decisions"].push_back(decision_json(decision, tournament, call.texts));
  for (std::size_t player = 0; player < draw.players().all().size(); ++player) {
    json["players"].push_back({{"name", draw.name_of(player)},
                               {"club", draw.players().all()[player].club},
                               {"next", code_of(tournament.presence(player))}});
  }
  for (auto& [name, games] : uploads_of(tournament))
    json["uploads"].push_back({{"name", name}, {"label", name_as_handed_in(name)}, {"games", std::move(games)}});
  json["standings"] = standings_json(tournament, call.texts, Audience::Public);
  return json;
}

// The page that the desk saves.
Result<Json> get_report(const Call& call) {
  const std::string is_public = call.text("public");
  const Audience audience = is_public.empty() || is_public == "0" ? Audience::Arbiter : Audience::Public;
  return call.tournament().map(
      [&](const Snapshot& now) { return Json{{"html", report_page(Season({{"", now}}), "", audience, call.texts)}}; });
}

}  // namespace

std::vector<Route> overview_routes() { return {{"GET", "overview", get_overview}, {"GET", "report", get_report}}; }

}  // namespace qalaa
