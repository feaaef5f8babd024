#include "replay/service/table_journal.h"

#include <fmt/format.h>

#include <algorithm>

#include "replay/formats/journal/recorder.h"
#include "replay/tournament/folder.h"

namespace qalaa {
namespace {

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

Result<> add_changes(std::span<const Change> changes, Journal& journal) {
  for (const Change& change : changes) {
    if (Result<> stored = journal.store(change, &change == changes.data()); !stored) return stored;
  }
  return {};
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

}  // namespace

Result<std::unique_ptr<TableJournal>> TableJournal::open(Store& store, const TournamentGame& game,
                                                         const Tournament& tournament, std::int64_t unix_millis) {
  auto journal = std::make_unique<TableJournal>(store, journal_name(game, tournament, store), unix_millis);
  journal->is_closed_ = tournament.is_closed(game);
  std::vector<Change>& changes = journal->changes_;
  if (store.has(journal->name_)) {
    if (const Result<> opened = journal->open_file(); !opened) return tl::unexpected(opened.error());
    changes = journal->journal_->take_last_game();
  }
  if (!changes.empty() && std::get<GameDetails>(changes.front()).game.id != game.id()) changes.clear();
  const bool was_chosen = std::ranges::count(game.logs(), Status::Void, &TournamentGame::status) > 0;
  if (was_chosen && !journal->journal_ && !game.file().empty() && game.status != Status::Unreadable) {
    const Game chosen = game.recorded();
    changes = {GameDetails::of(chosen)};
    changes.insert(changes.end(), chosen.moves.begin(), chosen.moves.end());
  }
  return journal;
}

Result<> TableJournal::open_file() {
  Result<Journal> opened = Journal::open(std::make_unique<StoredJournal>(store_, name_));
  if (!opened && opened.error().kind != ProblemKind::Storage) opened.error().kind = ProblemKind::Damaged;
  if (!opened) return refusal_in(store_.path_of(name_), opened.error());
  journal_ = std::move(*opened);
  return {};
}

Result<> TableJournal::store(const Change& change, bool starts_game) {
  if (is_closed_) return refusal(ProblemKind::Conflict, "serve.closed"_msg);
  if (journal_) return journal_->store(change, starts_game);
  // A new journal appears with its first event in it, or not at all.
  std::vector<Change> first = changes_;
  first.push_back(change);
  return journal_of(first)
      .and_then([this](const std::string& bytes) { return store_.write(name_, bytes); })
      .and_then([this] { return open_file(); });
}

Result<std::string> journal_of(std::span<const Change> changes) {
  std::string bytes;
  return Journal::open(storage_in(bytes))
      .and_then([changes](Journal journal) { return add_changes(changes, journal); })
      .map([&bytes] { return bytes; });
}

}  // namespace qalaa
