#include "replay/formats/journal/journal.h"

#include "replay/core/overloaded.h"
#include "replay/formats/protobuf/encoder.h"
#include "replay/formats/protobuf/wire.h"

namespace qalaa {

namespace {

class MemoryStorage final : public Storage {
 public:
  explicit MemoryStorage(std::string& bytes) : bytes_(bytes) {}

  Result<Input> read() override { return Input::from_bytes(bytes_); }
  Result<> append(std::string_view bytes) override {
    bytes_ += bytes;
    return {};
  }
  Result<> truncate(std::uint64_t size) override {
    bytes_.resize(static_cast<std::size_t>(size));
    return {};
  }
  Result<> sync() override { return {}; }

 private:
  std::string& bytes_;
};

}  // namespace

std::unique_ptr<Storage> storage_in(std::string& bytes) { return std::make_unique<MemoryStorage>(bytes); }

Result<Journal> Journal::open(std::unique_ptr<Storage> storage) {
  Journal journal;
  journal.storage_ = std::move(storage);
  return journal.storage_->read()
      .and_then([&journal](Input input) { return journal.read(std::move(input)); })
      .and_then([&journal] { return journal.mend_end(); })
      .map([&journal] { return std::move(journal); });
}

Result<> Journal::read(Input input) {
  const std::string_view head = input.peek(max_record_size);
  const bool blank = head.size() <= journal_header.size() && head.find_first_not_of('\0') == std::string_view::npos;
  if (!blank && !looks_like_journal(head)) return refusal("journal.something-else"_msg);

  JournalReader reader(std::move(input), JournalReader::Keep::Changes);
  for (LogEntry entry; reader.next(entry); entry.clear()) {
    problems_.insert(problems_.end(), entry.errors.begin(), entry.errors.end());
    last_game_ = entry.readable() ? reader.take_changes() : std::vector<Change>();
    ids_.insert(entry.game.id);
  }
  end_ = reader.end();
  return reader.check();
}

// Gives a new file its header, and replaces a torn record with a whole one of type Torn that holds its bytes.
Result<> Journal::mend_end() {
  if (end_.offset == 0) return storage_->truncate(0).and_then([this] { return write(journal_header); });
  if (end_.torn.empty()) return {};
  problems_.push_back({"journal.torn"_msg, {{"count", end_.torn.size()}}, {.byte = end_.offset}});
  // The truncation must be on disk before new bytes are written over the old ones.
  Result<> cut = storage_->truncate(end_.offset).and_then([this] { return storage_->sync(); });
  if (!cut || last_game_.empty()) return cut;
  return append({.type = JournalRecord::Type::Torn, .bytes = end_.torn.substr(0, max_game_bytes)});
}

Result<std::vector<Change>> Journal::game_named(const std::string& id) {
  if (ids_.contains(id) && !read_ahead_.contains(id)) {
    Result<Input> input = storage_->read();
    if (!input) return tl::unexpected(input.error());
    read_ahead_.clear();
    JournalReader reader(std::move(*input), JournalReader::Keep::Changes);
    for (LogEntry entry; reader.next(entry); entry.clear()) {
      if (entry.readable() && (entry.game.id == id || !read_ahead_.empty()))
        read_ahead_[entry.game.id] = reader.take_changes();
    }
    if (const Result<> read = reader.check(); !read) return tl::unexpected(read.error());
  }
  auto game = read_ahead_.extract(id);
  return game ? std::move(game.mapped()) : std::vector<Change>();
}

Result<> Journal::store(const Change& change, bool starts_game) {
  using Type = JournalRecord::Type;
  constexpr std::size_t key_and_length = 4;
  read_ahead_.clear();
  JournalRecord record;
  std::size_t set_up_bytes = end_.set_up_bytes;
  std::size_t move_bytes = starts_game ? 0 : end_.move_bytes;
  const auto encode = [&move_bytes](const LoggedMove& logged) {
    std::string bytes = encode_move(logged);
    move_bytes += bytes.size() + key_and_length;
    return bytes;
  };
  std::visit(Overloaded{[&](const GameDetails& set_up) {
                          record = {
                              .type = Type::SetUp, .bytes = encode_game(set_up.game), .shared_labels = shared_labels()};
                          set_up_bytes = record.bytes.size();
                          ids_.insert(set_up.game.id);
                        },
                        [&](const LoggedMove& logged) { record = {.type = Type::Move, .bytes = encode(logged)}; },
                        [&](const Undo& undo) { record = {.type = Type::Undo, .undo_millis = undo.unix_millis}; },
                        [&](const Amend& amend) {
                          record.type = Type::Amend;
                          wire::put_number(record.bytes, amend_at_field, static_cast<std::int64_t>(amend.at));
                          wire::put_number(record.bytes, amend_remove_field, static_cast<std::int64_t>(amend.remove));
                          for (const LoggedMove& logged : amend.moves)
                            wire::put_bytes(record.bytes, amend_moves_field, encode(logged));
                        }},
             change);
  if (set_up_bytes + move_bytes + record.shared_labels.size() > max_game_bytes)
    return refusal(ProblemKind::Limit, "limit.game-bytes"_msg);
  if (starts_game) {
    ++end_.game;
    end_.previous_game_records = std::exchange(end_.records, 0);
  }
  end_.set_up_bytes = set_up_bytes;
  end_.move_bytes = move_bytes;
  return append(std::move(record));
}

Result<> Journal::append(JournalRecord record) {
  record.game = end_.game;
  record.sequence = end_.records++;
  record.previous_game_records = end_.previous_game_records;
  const std::string frame = framed(record, end_.link);
  end_.link = unframed(frame)->digest;
  return write(frame);
}

Result<> Journal::write(std::string_view bytes) {
  if (broken_) return tl::unexpected(*broken_);
  const std::size_t first = bytes.size() > most_bytes_written_at_once ? record_head_size : bytes.size();
  for (const std::string_view part : {bytes.substr(0, first), bytes.substr(first)}) {
    if (part.empty()) continue;
    Result<> written = storage_->append(part).and_then([this] { return storage_->sync(); });
    if (written) continue;
    broken_ = written.error();
    // A move that was refused should not turn up later. If this fails too, that is the error.
    return storage_->truncate(end_.offset).and_then([&written] { return written; });
  }
  end_.offset += bytes.size();
  return {};
}

}  // namespace qalaa
