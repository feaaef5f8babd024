#include <fmt/format.h>
#include <algorithm>
#include <qrcodegen/qrcodegen.hpp>
#include <set>
#include "cli/server/hall.h"
#include "engine/codes.h"
#include "replay/service/hall/hand_in.h"
#include "replay/tournament/cup_json.h"
#include "replay/tournament/cup_sentences.h"
#include "replay/tournament/organiser.h"
#include "replay/views/move_sentences.h"

namespace qalaa {

namespace {

std::string_view status_of(const Progress& progress, const Bout* bout) {
  constexpr std::chrono::minutes longest_pause{3};
  const bool has_log = bout != nullptr && bout->status != Status::Missing;
  if (!progress.started) return has_log ? "finished" : "not-started";
  const bool is_ended_otherwise =
      has_log && (bout->status == Status::Void || (bout->has_copies() && !is_pending(bout->status)));
  if (progress.finished || is_ended_otherwise) return "finished";
  return progress.silence < longest_pause ? "playing" : "silent";
}

Json table_json(const SeatedTable& table, const Bout* bout, const HallCall& call, const TournamentFolder& folder) {
  const std::shared_ptr<Desk> desk = call.hall.desks.of(table, folder);
  Progress progress;
  try {
    progress = desk->progress();
  } catch (const Failure&) {
    // A journal that cannot be opened is among the pending games, with its reason.
    progress = {};
  }
  Json seats = Json::array();
  for (const Seat& seat : desk->start().seats) seats.push_back({{"colour", code_of(seat.colour)}, {"name", seat.name}});
  return {{"id", table.id},
          {"table", table.number},
          {"seats", std::move(seats)},
          {"status", status_of(progress, bout)},
          {"played", progress.played},
          {"findings", progress.findings},
          {"silent_seconds", progress.silence.count()},
          {"pending", bout == nullptr || is_pending(bout->status)}};
}

// The dark squares as an SVG path, inside the margin that scanners need.
Json qr_json(const std::string& text) {
  constexpr int margin = 4;
  const qrcodegen::QrCode code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
  std::string path;
  for (int row = 0; row < code.getSize(); ++row) {
    for (int column = 0; column < code.getSize(); ++column) {
      if (code.getModule(column, row)) path += fmt::format("M{} {}h1v1h-1z", column + margin, row + margin);
    }
  }
  return {{"size", code.getSize() + (2 * margin)}, {"path", path}};
}

HttpResponse done(const std::string& message) { return json_response({{"ok", true}, {"message", message}}); }

HttpResponse refuse_change(const HallCall& call, const Problem& problem,
                           HttpStatus otherwise = HttpStatus::BadRequest) {
  return call.refuse(problem.id.key.starts_with("write.") ? HttpStatus::CannotStore : otherwise, problem);
}

}  // namespace

HttpResponse get_overview(const HallCall& call, const Cup& cup) {
  const TournamentFolder& folder = *cup.folder();
  Json json{{"name", folder.settings.name}, {"round", folder.rounds().size()}};
  for (const char* list : {"tables", "pending", "notices", "decisions", "players"}) json[list] = Json::array();

  std::map<const SeatedTable*, const Bout*> bouts;
  for (const Bout& bout : cup.bouts()) bouts.emplace(folder.table(bout.id()), &bout);
  // The tiles already show the games that are only being played, or have not begun.
  std::set<const Bout*> in_play;
  for (const SeatedTable& table :
       folder.rounds().empty() ? std::span<const SeatedTable>() : folder.rounds().back().tables) {
    const Json& tile = json["tables"].emplace_back(table_json(table, bouts[&table], call, folder));
    if (tile["status"] != "finished" && tile["findings"] == 0) in_play.insert(bouts[&table]);
  }
  for (const Bout* bout : cup.pending()) {
    if (in_play.contains(bout)) continue;
    const bool is_named = !bout->id().empty() && bout->status != Status::Unreadable;
    const Phrase title = is_named ? call.texts.quote(bout->id()) : title_of(*bout, call.texts);
    json["pending"].push_back({{"id", bout->id()},
                               {"text", title.text + ": " + pending_text(*bout, cup, call.texts.language())},
                               {"replayable", !bout->id().empty() && !bout->shares_id}});
  }
  json["provisional"] = !cup.pending().empty();
  for (const Notice& notice : cup.notices()) json["notices"].push_back(notice_text(notice, call.texts));
  for (const Decision& decision : cup.decisions().all())
    json["decisions"].push_back(decision_text(decision, call.texts));
  for (const auto& player : folder.players.all()) json["players"].push_back(player.name);
  return json_response(json);
}

HttpResponse get_cards(const HallCall& call) {
  call.hall.current();
  Json cards = Json::array();
  for (const auto& [holder, token] : call.hall.keys.tokens()) {
    const std::string url = holder == Holder::Arbiter ? call.hall.url + "/" : call.hall.link_for(holder, token);
    cards.push_back({{"table", static_cast<int>(holder)}, {"url", url}, {"qr", qr_json(url)}});
  }
  return json_response({{"cards", std::move(cards)}, {"local", call.hall.is_local}});
}

HttpResponse post_token(const HallCall& call) {
  for (const auto& [holder, old] : call.hall.keys.tokens()) {
    if (holder == Holder::Arbiter || call.name != std::to_string(static_cast<int>(holder))) continue;
    call.hall.keys.renew(holder);
    const std::string token = call.hall.keys.tokens().at(holder);
    return json_response(
        {{"table", static_cast<int>(holder)}, {"url", call.hall.link_for(holder, token)}, {"token", token}});
  }
  return call.refuse(HttpStatus::NotFound, {"serve.no-such-table"_msg, {{"table", call.name}}});
}

HttpResponse post_decision(const HallCall& call) {
  const Result<Decided> decided = decide(call.hall.folder.paths().path, call.text("line"));
  if (!decided) return refuse_change(call, decided.error());
  Json json = decided_json(*decided, call.texts);
  json.update({{"ok", true}, {"message", call.texts.say("serve.decided"_msg)}});
  return json_response(json);
}

HttpResponse post_round(const HallCall& call) {
  // A page names the round that it means, so that a second click seats no second round.
  const std::size_t next = call.hall.folder.get()->rounds().size() + 1;
  if (call.body.value("round", Json(next)) != next)
    return call.refuse(HttpStatus::Conflict, {"serve.already-seated"_msg, {{"round", next}}});
  const Result<Seated> seated =
      seat_next_round(call.hall.folder.paths().path, {.anyway = call.body.value("anyway", Json()) == true});
  if (!seated) return refuse_change(call, seated.error(), HttpStatus::Conflict);
  call.hall.current();
  Json json = round_json(seated->folder, seated->number);
  json.update({{"ok", true}, {"message", call.texts.say("serve.seated"_msg, {{"round", seated->number}})}});
  return json_response(json);
}

HttpResponse post_player(const HallCall& call) {
  const Result<> added = add_player(call.hall.folder.paths().path, call.text("name"), call.text("club"));
  return added ? done(call.texts.say("serve.added"_msg, {{"name", call.text("name")}}))
               : refuse_change(call, added.error());
}

// The scores are the arbiter's word, so the game is accepted with them.
HttpResponse post_result(const HallCall& call) {
  const std::string reason = call.text("reason");
  if (reason.empty()) return call.refuse(HttpStatus::BadRequest, {"serve.no-reason"_msg});
  const Result<std::string> file = hand_in_result(call.body.value("result", Json::array()), *call.table, *call.folder);
  if (!file) return refuse_change(call, file.error());
  const Result<Decided> accepted = decide(call.folder->path, "accept " + call.table->id + ": " + reason);
  return accepted ? done(call.texts.say("serve.stored"_msg, {{"file", *file}})) : refuse_change(call, accepted.error());
}

HttpResponse post_upload(const HallCall& call) {
  const Result<std::string> file = hand_in_file(call.request.body, call.name, call.hall.folder.get());
  return file ? done(call.texts.say("serve.stored"_msg, {{"file", *file}})) : refuse_change(call, file.error());
}

}  // namespace qalaa
