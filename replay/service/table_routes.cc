// What a table's link opens: its own games, and their journals.
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "replay/formats/codecs.h"
#include "replay/formats/journal/journal.h"
#include "replay/formats/journal/recorder.h"
#include "replay/service/records.h"
#include "replay/session/schema_json.h"
#include "replay/tournament/shown/standings_json.h"
#include "replay/views/position_json.h"

namespace qalaa {
namespace {

// Several times what the longest edition needs.
constexpr std::size_t most_events_of_a_game = 1000;

class StoredJournal final : public Storage {
 public:
  StoredJournal(Store& store, std::string name) : store_(store), name_(std::move(name)) {}

  Result<Input> read() override {
    return (store_.has(name_) ? store_.read(name_) : "").map([this](std::string bytes) {
      size_ = bytes.size();
      return Input::from_bytes(std::move(bytes));
    });
  }
  Result<> append(std::string_view bytes) override {
    return store_.append(name_, size_, bytes).map([&] { size_ += bytes.size(); });
  }
  Result<> truncate(std::uint64_t size) override {
    return std::exchange(size_, size) == size ? Result<>() : append({});
  }
  Result<> sync() override { return {}; }

 private:
  Store& store_;
  std::string name_;
  std::uint64_t size_ = 0;
};

// A whole journal of one game.
Result<std::string> journal_of(std::span<const Change> changes) {
  std::string bytes;
  Result<Journal> journal = Journal::open(storage_in(bytes));
  if (!journal) return tl::unexpected(journal.error());
  for (const Change& change : changes) {
    if (const Result<> stored = journal->store(change, &change == changes.data()); !stored)
      return tl::unexpected(stored.error());
  }
  return bytes;
}

std::string journal_name(const TournamentGame& game, const Tournament& tournament, const Store& store) {
  const std::string start = fmt::format("{}/{}.", logs_folder, game.id());
  std::string own = start + "journal";
  std::vector<std::string> set_aside;
  std::vector<std::string> copies;
  const auto file_of = [&tournament](const TournamentGame& log) {
    const std::string name = tournament.registry().log_name(log.file(), log.index());
    return name.substr(0, name.rfind('@'));
  };
  // A journal that was refiled is another game's now.
  for (const Decision& decision : tournament.decisions()) {
    const TournamentGame* other = decision.type == Decision::Type::Refile ? tournament.game_under(decision) : nullptr;
    if (other != nullptr && other != &game)
      std::ranges::transform(other->logs(), std::back_inserter(set_aside), file_of);
  }
  for (const TournamentGame& log : game.logs()) {
    std::string file = file_of(log);
    if (log.status == Status::Void) {
      set_aside.push_back(std::move(file));
    } else if (file.starts_with(start + "copy-") && file.ends_with(".journal")) {
      copies.push_back(std::move(file));
    }
  }
  const auto is_free = [&set_aside](const std::string& name) { return std::ranges::count(set_aside, name) == 0; };
  if (is_free(own) && (copies.empty() || store.has(own))) return own;
  if (!copies.empty()) return std::ranges::min(copies);
  for (std::size_t number = 1;; ++number) {
    if (std::string name = fmt::format("{}copy-{}.journal", start, number); is_free(name)) return name;
  }
}

// One request's hold on one seated game, and the journal that its events go to. Only a stored event touches that.
struct TableCall final : LineReadingHost {
  const Call& call;
  Store::Lock lock;
  Game start;  // As it is seated.
  std::string file;
  std::optional<Journal> journal;  // None while there is no file.
  std::vector<Change> changes;
  bool is_closed = false;

  TableCall(const Call& asked, const Draw& draw, const SeatedTable& table)
      : call(asked), lock(asked.store().lock_threads("table " + table.id)), start(draw.starting_game(table)) {}

  Audience audience() const { return call.audience() == Audience::Arbiter ? Audience::Arbiter : Audience::Table; }
  // It names the phone that last sent events, so that another has to take over.
  std::string phone_file() const { return ".phones/" + start.id; }
  // It changes when the arbiter chooses another record.
  std::string record_name() const { return file.substr(file.find('/') + 1); }
  std::int64_t unix_millis() override { return call.request.unix_millis; }

  // It is the table's own journal, unless the arbiter has set that aside: the table then goes on from what was chosen.
  Result<> open(const TournamentGame& game, const Tournament& tournament) {
    file = journal_name(game, tournament, call.store());
    is_closed = tournament.is_closed(game);
    if (call.store().has(file)) {
      if (Result<> opened = open_file(); !opened) return opened;
      changes = journal->take_last_game();
    }
    if (!changes.empty() && std::get<GameDetails>(changes.front()).game.id != game.id()) changes.clear();
    const bool was_chosen = std::ranges::count(game.logs(), Status::Void, &TournamentGame::status) > 0;
    if (was_chosen && !journal && !game.file().empty() && game.status != Status::Unreadable) {
      const Game chosen = game.recorded();
      changes = {GameDetails::of(chosen)};
      changes.insert(changes.end(), chosen.moves.begin(), chosen.moves.end());
    }
    return {};
  }

  Result<> open_file() {
    Result<Journal> opened = Journal::open(std::make_unique<StoredJournal>(call.store(), file));
    if (!opened && opened.error().kind != ProblemKind::Storage) opened.error().kind = ProblemKind::Damaged;
    if (!opened) return refusal_in(call.store().path_of(file), opened.error());
    journal = std::move(*opened);
    return {};
  }

  Result<> store(const Change& change, bool starts_game) override {
    if (is_closed) return refusal(ProblemKind::Conflict, "serve.closed"_msg);
    if (journal) return journal->store(change, starts_game);
    // A new journal appears with its first event in it, or not at all.
    std::vector<Change> first = changes;
    first.push_back(change);
    return journal_of(first)
        .and_then([this](const std::string& bytes) { return call.store().write(file, bytes); })
        .and_then([this] { return open_file(); });
  }
};

template <class Answer>
Result<Json> at_table(const Call& call, const std::string& id, Answer answer) {
  Result<Snapshot> tournament = call.service.folder().recent();
  const SeatedTable* table = tournament ? (*tournament)->draw()->table(id) : nullptr;
  if (table == nullptr) return refusal(ProblemKind::Missing, "serve.no-such-game"_msg, {{"id", id}});
  if (call.audience() != Audience::Arbiter && call.request.sender.table != table->number)
    return refused(HttpStatus::Forbidden, call.texts.say("serve.forbidden"_msg));
  TableCall held(call, *(*tournament)->draw(), *table);
  // Whether an earlier round's game is closed depends on its log, and which copy was chosen on the logs that there are.
  const TournamentGame* game = (*tournament)->find(held.start.id);
  if (table->round < (*tournament)->rounds().size() || !game->sources().decisions.empty()) {
    const Result<Snapshot> now = call.service.folder().current();
    if (now && (*now)->find(held.start.id) != nullptr) tournament = now;
    game = (*tournament)->find(held.start.id);
  }
  return held.open(*game, **tournament).and_then([&] { return answer(held); });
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
    // The standings judge by the tournament's rules, and the table must be told the same. A stored start keeps its own.
    if (const Result<Game> sent = game_from(start); sent && sent->seats.size() == table.start.seats.size()) {
      const Game& ruling = session.live().changes().empty() ? table.start : session.live().game();
      start["rules"] = schema_json(ruling).value("rules", Json::object());
    }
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
Json record(TableCall& table, const Json& events) {
  constexpr std::size_t longest_phone_id = 64;
  const Call& call = table.call;
  TableSession session(table, blake2b, table.changes);
  Receipt receipt;
  if (const std::string known = call.text("record"); !known.empty() && known != table.record_name())
    receipt.refusal = {SessionError::Conflict, {"serve.other-record"_msg}};
  for (auto event = events.begin(); event != events.end() && !receipt.refusal; ++event)
    receipt = take_event(*event, table, session);
  Json json = session.answer(receipt, call.texts.language(), table.audience());
  json["record"] = table.record_name();
  if (receipt.refusal) {
    if (table.is_closed && receipt.refusal->error != SessionError::Unreadable)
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
                 {"events", events_json(table.changes, Audience::Table)},
                 {"phone", phone ? Json(*phone) : Json()},
                 {"record", table.record_name()},
                 {"closed", table.is_closed}});
    json["effects"] = effects_json(*(*tournament)->find(id), **tournament, call.texts);
    const Draw& draw = *(*tournament)->draw();
    for (const std::vector<std::size_t>& players : draw.table(id)->before_swaps) {
      Json& names = json["before_swaps"].emplace_back();
      for (const std::size_t player : players) names.push_back(draw.name_of(player));
    }
    return json;
  });
}

Result<Json> get_game(const Call& call) {
  return at_table(call, call.name, [](TableCall& table) -> Result<Json> { return record(table, Json::array()); });
}

Result<Json> post_events(const Call& call) {
  return at_table(call, call.name, [&call](TableCall& table) {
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
  const std::string folder(table.is_closed ? late_folder : logs_folder);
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
        .map([&table] { return Json{{"ok", true}, {"closed", table.is_closed}}; });
  });
}

}  // namespace

std::vector<Route> table_routes() {
  return {{"GET", "table", get_table, Access::Tables},
          {"GET", "games/*", get_game, Access::TablesAndArbiter},
          {"POST", "games/*/events", post_events, Access::TablesAndArbiter},
          {"POST", "games/*/copies", post_copy, Access::TablesAndArbiter}};
}

}  // namespace qalaa
