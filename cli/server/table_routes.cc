#include <algorithm>
#include "cli/server/hall.h"
#include "replay/service/hall/hand_in.h"
#include "replay/session/schema_json.h"

namespace qalaa {

namespace {

HttpStatus status_for(SessionError error) {
  if (error == SessionError::Unreadable) return HttpStatus::BadRequest;
  return error == SessionError::Storage ? HttpStatus::CannotStore : HttpStatus::Conflict;
}

std::optional<HttpResponse> refusal_of_events(const HallCall& call) {
  const auto events = call.body.find("events");
  if (events == call.body.end() || !events->is_array())
    return call.refuse(HttpStatus::BadRequest, {"serve.no-events"_msg});
  if (events->size() <= most_events_of_a_game) return std::nullopt;
  return call.refuse(HttpStatus::TooLarge, {"serve.too-many-events"_msg, {{"most", most_events_of_a_game}}});
}

HttpResponse record(const HallCall& call, const Json& events) {
  constexpr std::size_t longest_phone_id = 64;
  const Desk::Recorded recorded =
      call.hall.desks.of(*call.table, *call.folder)
          ->record(events, call.text("phone").substr(0, longest_phone_id), call.texts.language());
  return json_response(recorded.answer, recorded.error ? status_for(*recorded.error) : HttpStatus::Ok);
}

}  // namespace

HttpResponse get_table(const HallCall& call) {
  const std::shared_ptr<const TournamentFolder> folder = call.hall.folder.get();
  const auto number = static_cast<std::size_t>(call.sender.value_or(Holder{}));
  const std::size_t round = folder->rounds().size();
  Json json{{"table", number}, {"round", round}, {"id", nullptr}, {"events", Json::array()}};
  if (const SeatedTable* const table = folder->table(table_id(round, number))) {
    const std::shared_ptr<Desk> desk = call.hall.desks.of(*table, *folder);
    json["id"] = table->id;
    json["start"] = schema_json(desk->start());
    json.update(desk->stored());
  }
  return json_response(json);
}

HttpResponse get_game(const HallCall& call) { return record(call, Json::array()); }

HttpResponse post_events(const HallCall& call) {
  const std::optional<HttpResponse> refused = refusal_of_events(call);
  return refused ? *refused : record(call, call.body["events"]);
}

HttpResponse post_copy(const HallCall& call) {
  if (const std::optional<HttpResponse> refused = refusal_of_events(call)) return *refused;
  const Result<std::string> file = call.hall.desks.of(*call.table, *call.folder)
                                       ->rehearse(call.body["events"])
                                       .and_then([&call](const std::vector<Change>& changes) {
                                         return hand_in_copy(changes, *call.table, *call.folder);
                                       });
  return file ? json_response({{"ok", true}}) : call.refuse(HttpStatus::BadRequest, file.error());
}

}  // namespace qalaa
