#include "replay/service/hall/desk.h"
#include <sys/stat.h>
#include <filesystem>
#include "replay/host/digest.h"
#include "replay/session/schema_json.h"
#include "replay/verifier/judge.h"
#include "replay/views/position_json.h"

namespace qalaa {

namespace {

std::vector<Change> changes_to_go_on_with(Journal& journal, const std::string& id) {
  std::vector<Change> changes = journal.take_last_game();
  if (!changes.empty() && std::get<GameDetails>(changes.front()).game.id != id) changes.clear();
  return changes;
}

Receipt unreadable(MessageId id, Args args) { return {.refusal = {{SessionError::Unreadable, {id, std::move(args)}}}}; }

}  // namespace

Desk::Open::Open(const std::string& path, const std::string& id)
    : journal(required(open_storage(path).and_then(Journal::open))),
      session(host, blake2b, changes_to_go_on_with(journal, id)) {}

TableSession* Desk::session() {
  // After a failed write, or another program's, the file says what stands.
  if (open_ && !open_->journal.is_sound()) open_.reset();
  if (std::error_code ignored; !open_ && std::filesystem::exists(path_, ignored))
    open_ = std::make_unique<Open>(path_, start_.id);
  return open_ ? &open_->session : nullptr;
}

Receipt Desk::take(const Json& event, TableSession& session) const {
  if (event.contains("seq") && event["seq"].is_number() && event["seq"] > most_events_of_a_game &&
      session.live().changes().size() >= most_events_of_a_game)
    return unreadable("serve.too-many-events"_msg, {{"most", most_events_of_a_game}});
  Result<Json> filled(tl::in_place, event);
  if (!event.contains("start") || !event["start"].is_object()) return session.take(filled);
  Json& start = (*filled)["start"] = schema_json(start_);
  start.update(event["start"]);
  if (start["id"] != start_.id) return unreadable("serve.other-id"_msg, {{"id", start_.id}});
  return session.take(filled);
}

Desk::Recorded Desk::record(const Json& events, const std::string& phone, Language language) {
  const std::scoped_lock lock(mutex_);
  SessionHost nowhere;
  TableSession unstarted(nowhere, blake2b);
  Receipt receipt;
  try {
    session();
    for (const Json& event : events) {
      if (!open_) receipt = take(event, unstarted);
      if (!open_ && unstarted.live().started()) {
        unstarted = TableSession(nowhere, blake2b);
        std::error_code ignored;
        std::filesystem::create_directory(std::filesystem::path(path_).parent_path(), ignored);
        open_ = std::make_unique<Open>(path_, start_.id);
      }
      if (open_) receipt = take(event, open_->session);
      if (receipt.refusal) break;
    }
  } catch (const Failure& failure) {
    receipt = {.refusal = {{SessionError::Storage, failure.problem()}}};
  }
  Recorded recorded{(open_ ? open_->session : unstarted).answer(receipt, language)};
  if (receipt.refusal) {
    recorded.error = receipt.refusal->error;
    return recorded;
  }
  if (!phone.empty()) phone_ = phone;
  if (recorded.answer["state"].is_null()) recorded.answer["state"] = state_json(start_);
  return recorded;
}

Json Desk::stored() {
  const std::scoped_lock lock(mutex_);
  const TableSession* const open = session();
  return {{"events", open == nullptr ? Json::array() : events_json(open->live().changes())},
          {"phone", phone_.empty() ? Json() : Json(phone_)}};
}

Progress Desk::progress() {
  const std::scoped_lock lock(mutex_);
  const TableSession* const open = session();
  struct stat file{};
  if (open == nullptr || !open->live().started() || ::stat(path_.c_str(), &file) != 0) return {};
  const Game& game = open->live().game();
  return {.played = game.moves.size(),
          .findings = judge(game, game.rules, Record::Live).findings.size(),
          .started = true,
          .finished = open->live().position().phase() == Phase::Over,
          .silence = std::chrono::seconds(std::time(nullptr) - file.st_mtime)};
}

Result<std::vector<Change>> Desk::rehearse(const Json& events) const {
  SessionHost nowhere;
  TableSession rehearsal(nowhere, blake2b);
  for (const Json& event : events) {
    if (const Receipt receipt = take(event, rehearsal); receipt.refusal)
      return tl::unexpected(receipt.refusal->problem);
  }
  if (!rehearsal.live().started()) return refusal("event.no-game"_msg);
  return std::vector(rehearsal.live().changes().begin(), rehearsal.live().changes().end());
}

std::shared_ptr<Desk> Desks::of(const SeatedTable& table, const TournamentFolder& folder) {
  Game start = folder.starting_game(table);
  const std::scoped_lock lock(mutex_);
  // A table that has moved on seldom needs its last game again.
  const auto last_game = desks_.find(table_id(table.round - 1, table.number));
  if (!desks_.contains(table.id) && last_game != desks_.end() && last_game->second.desk.use_count() == 1)
    desks_.erase(last_game);
  Used& used = desks_[table.id];
  // A round may be seated again. The old desk has to let go of its journal first.
  if (used.desk && used.desk.use_count() == 1 && used.desk->start() != start) used.desk.reset();
  if (!used.desk) used.desk = std::make_shared<Desk>(log_path(folder, table, ".journal"), std::move(start));
  used.last = std::chrono::steady_clock::now();
  return used.desk;
}

void Desks::close_idle() {
  constexpr std::chrono::minutes longest_idle{2};
  const auto since = std::chrono::steady_clock::now() - longest_idle;
  const std::scoped_lock lock(mutex_);
  std::erase_if(desks_,
                [since](const auto& entry) { return entry.second.last < since && entry.second.desk.use_count() == 1; });
}

std::string log_path(const FolderPaths& folder, const SeatedTable& table, std::string_view ending) {
  return folder.logs_path() + "/" + table_id(table.round, table.number) + std::string(ending);
}

}  // namespace qalaa
