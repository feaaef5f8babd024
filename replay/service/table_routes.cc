// What a table's link opens: its own games.
#include <fmt/format.h>

#include <algorithm>

#include "replay/formats/codecs.h"
#include "replay/service/records.h"
#include "replay/service/table_journal.h"
#include "replay/session/schema_json.h"
#include "replay/views/position_json.h"

namespace qalaa {
namespace {

// Several times what the longest edition needs.
constexpr std::size_t most_events_of_a_game = 1000;

// One request's hold on one seated game.
struct TableCall {
  const Call& call;
  Store::Lock lock;
  Game start;  // As it is seated.
  std::unique_ptr<TableJournal> journal;

  Audience audience() const { return call.audience() == Audience::Arbiter ? Audience::Arbiter : Audience::Table; }
  // It names the phone that last sent events, so that another has to take over.
  std::string phone_file() const { return ".phones/" + start.id; }
};

template <class Answer>
Result<Json> at_table(const Call& call, const std::string& id, Answer answer) {
  Result<Snapshot> tournament = call.service.folder().recent();
  const SeatedTable* table = tournament ? (*tournament)->draw()->table(id) : nullptr;
  if (table == nullptr) return refusal(ProblemKind::Missing, "serve.no-such-game"_msg, {{"id", id}});
  if (call.audience() != Audience::Arbiter && call.request.sender.table != table->number)
    return refused(HttpStatus::Forbidden, call.texts.say("serve.forbidden"_msg));
  TableCall held{
      call, call.store().lock_threads("table " + table->id), (*tournament)->draw()->starting_game(*table), {}};
  // Whether an earlier round's game is closed depends on its log, and which copy was chosen on the logs that there are.
  const TournamentGame* game = (*tournament)->find(held.start.id);
  if (table->round < (*tournament)->rounds().size() || !game->sources().decisions.empty()) {
    const Result<Snapshot> now = call.service.folder().current();
    if (now && (*now)->find(held.start.id) != nullptr) tournament = now;
    game = (*tournament)->find(held.start.id);
  }
  Result<std::unique_ptr<TableJournal>> journal =
      TableJournal::open(call.store(), *game, **tournament, call.request.unix_millis);
  if (!journal) return tl::unexpected(journal.error());
  held.journal = std::move(*journal);
  return answer(held);
}

Receipt unreadable(MessageId id, Args args) { return {.refusal = {{SessionError::Unreadable, {id, std::move(args)}}}}; }

// What a `start` leaves out comes from the seating.
Receipt take_event(const Json& event, const TableCall& table, TableSession& session) {
  if (event.contains("seq") && event["seq"].is_number() && event["seq"] > most_events_of_a_game &&
      session.live().changes().size() >= most_events_of_a_game)
    return unreadable("serve.too-many-events"_msg, {{"most", most_events_of_a_game}});
  Result<Json> filled(tl::in_place, event);
  if (event.contains("start") && event["start"].is_object()) {
    Json& start = (*filled)["start"] = schema_json(table.start);
    start.update(event["start"]);
    if (start["id"] != table.start.id) return unreadable("serve.other-id"_msg, {{"id", table.start.id}});
  }
  return session.take(filled, table.audience());
}

Result<const Json*> events_in(const Call& call) {
  const auto events = call.body.find("events");
  if (events == call.body.end() || !events->is_array()) return refusal("serve.no-events"_msg);
  if (events->size() > most_events_of_a_game)
    return refusal("serve.too-many-events"_msg, {{"most", most_events_of_a_game}});
  return &*events;
}

// Takes the events in order, up to the first error.
Json record(const TableCall& table, const Json& events) {
  constexpr std::size_t longest_phone_id = 64;
  const Call& call = table.call;
  TableSession session(*table.journal, blake2b, table.journal->changes());
  Receipt receipt;
  if (const std::string known = call.text("record"); !known.empty() && known != table.journal->record_name())
    receipt.refusal = {SessionError::Conflict, {"serve.other-record"_msg}};
  for (auto event = events.begin(); event != events.end() && !receipt.refusal; ++event)
    receipt = take_event(*event, table, session);
  Json json = session.answer(receipt, call.texts.language(), table.audience());
  json["record"] = table.journal->record_name();
  if (receipt.refusal) {
    if (table.journal->is_closed() && receipt.refusal->error != SessionError::Unreadable)
      json["error"] = {{"code", "closed"}, {"message", call.texts.say("serve.closed"_msg)}};
    return json;
  }
  if (json["state"].is_null()) (json["state"] = state_json(table.start))["fingerprint"] = nullptr;
  const std::string phone = call.text("phone").substr(0, longest_phone_id);
  // The events are stored even if this is not.
  if (!phone.empty() && call.store().read(table.phone_file()) != phone) call.store().write(table.phone_file(), phone);
  return json;
}

Result<Json> get_table(const Call& call) {
  const Result<Snapshot> tournament = call.service.folder().recent();
  if (!tournament) return call.tournament().map([](const Snapshot&) { return Json(); });
  const std::size_t round = (*tournament)->rounds().size();
  const std::string id = table_id(round, call.request.sender.table);
  Json json{{"table", call.request.sender.table}, {"round", round}, {"id", nullptr}, {"events", Json::array()}};
  if ((*tournament)->draw()->table(id) == nullptr) return json;
  return at_table(call, id, [&](const TableCall& table) -> Result<Json> {
    const Result<std::string> phone = call.store().read(table.phone_file());
    json.update({{"id", id},
                 {"start", schema_json(table.start)},
                 {"events", events_json(table.journal->changes(), Audience::Table)},
                 {"phone", phone ? Json(*phone) : Json()},
                 {"record", table.journal->record_name()},
                 {"closed", table.journal->is_closed()}});
    const Draw& draw = *(*tournament)->draw();
    for (const std::vector<std::size_t>& players : draw.table(id)->before_swaps) {
      Json& names = json["before_swaps"].emplace_back();
      for (const std::size_t player : players) names.push_back(draw.name_of(player));
    }
    return json;
  });
}

Result<Json> get_game(const Call& call) {
  return at_table(call, call.name, [](const TableCall& table) -> Result<Json> { return record(table, Json::array()); });
}

Result<Json> post_events(const Call& call) {
  return at_table(call, call.name, [&call](const TableCall& table) {
    return events_in(call).map([&table](const Json* events) { return record(table, *events); });
  });
}

Result<std::string> copy_made_of(const Json& events, const TableCall& table) {
  LineReadingHost nowhere;
  TableSession session(nowhere, blake2b);
  for (const Json& event : events) {
    if (const Receipt receipt = take_event(event, table, session); receipt.refusal)
      return refusal(receipt.refusal->problem.id, receipt.refusal->problem.args);
  }
  return session.live().started() ? journal_of(session.live().changes()) : refusal("event.no-game"_msg);
}

Result<> keep_copy(const std::string& bytes, const TableCall& table) {
  constexpr std::ptrdiff_t most_copies = 20;
  Store& store = table.call.store();
  const std::string start = "/" + table.start.id + ".copy-";
  const std::string name = start + short_digest(bytes) + ".journal";
  if (store.has(logs_folder + name) || store.has(std::string(late_folder) + name)) return {};
  const std::string folder(table.journal->is_closed() ? late_folder : logs_folder);
  const auto is_copy = [&](const std::string& file) { return file.starts_with(folder + start); };
  if (std::ranges::count_if(store.names_in(folder), is_copy) >= most_copies)
    return refusal("serve.too-many-copies"_msg, {{"most", most_copies}});
  return store.write(folder + name, bytes);
}

Result<Json> post_copy(const Call& call) {
  return at_table(call, call.name, [&call](const TableCall& table) {
    return events_in(call)
        .and_then([&table](const Json* events) { return copy_made_of(*events, table); })
        .and_then([&table](const std::string& bytes) { return keep_copy(bytes, table); })
        .map([&table] { return Json{{"ok", true}, {"closed", table.journal->is_closed()}}; });
  });
}

}  // namespace

std::span<const Route> table_routes() {
  static constexpr auto routes = std::to_array<Route>({
      {"GET", "table", get_table, Access::Tables},
      {"GET", "games/*", get_game, Access::TablesAndArbiter},
      {"POST", "games/*/events", post_events, Access::TablesAndArbiter},
      {"POST", "games/*/copies", post_copy, Access::TablesAndArbiter},
  });
  return routes;
}

}  // namespace qalaa
