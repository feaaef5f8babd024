#include "replay/formats/journal/journal.h"

#include "replay/core/overloaded.h"
#include "replay/formats/protobuf/encoder.h"

namespace qalaa {

Journal::Journal(std::unique_ptr<Storage> storage) : storage_(std::move(storage)) {
  Input input = storage_->read();
  const std::string_view head = input.peek(max_record_size);
  const bool blank = head.size() <= journal_header.size() && head.find_first_not_of('\0') == std::string_view::npos;
  if (!blank && !looks_like_journal(head)) throw Failure("journal.something-else"_msg);

  JournalReader reader(std::move(input), JournalReader::Keep::Changes);
  for (LogEntry entry; reader.next(entry); entry.clear()) {
    problems_.insert(problems_.end(), entry.errors.begin(), entry.errors.end());
    last_game_ = entry.readable() ? reader.take_changes() : std::vector<Change>();
    ids_.insert(entry.game.id);
  }
  end_ = reader.end();
  if (end_.offset == 0 || !end_.torn.empty()) storage_->truncate(end_.offset);
  if (end_.offset == 0) write(journal_header);
  if (end_.torn.empty()) return;
  problems_.push_back({"journal.torn"_msg, {{"count", end_.torn.size()}}, {.byte = end_.offset}});
  // The cut has to last before anything is written where those bytes were.
  storage_->sync();
  if (!last_game_.empty()) append({.type = JournalRecord::Type::Torn, .bytes = end_.torn.substr(0, max_game_bytes)});
}

std::vector<Change> Journal::game_named(const std::string& id) {
  std::vector<Change> changes;
  if (!ids_.contains(id)) return changes;
  JournalReader reader(storage_->read(), JournalReader::Keep::Changes);
  for (LogEntry entry; reader.next(entry); entry.clear()) {
    if (entry.readable() && entry.game.id == id) changes = reader.take_changes();
  }
  return changes;
}

Result<> Journal::store(const Change& change, bool starts_game) {
  using Type = JournalRecord::Type;
  constexpr std::size_t key_and_length = 4;
  JournalRecord record;
  std::size_t set_up_bytes = end_.set_up_bytes;
  std::size_t move_bytes = starts_game ? 0 : end_.move_bytes;
  std::visit(Overloaded{[&](const GameDetails& set_up) {
                          record = {.type = Type::SetUp, .bytes = encode_game(set_up.game)};
                          set_up_bytes = record.bytes.size();
                          ids_.insert(set_up.game.id);
                        },
                        [&](const LoggedMove& logged) {
                          record = {.type = Type::Move, .bytes = encode_move(logged)};
                          move_bytes += record.bytes.size() + key_and_length;
                        },
                        [&](const Undo& undo) { record = {.type = Type::Undo, .undo_millis = undo.unix_millis}; }},
             change);
  if (set_up_bytes + move_bytes > max_game_bytes) return refusal("limit.game-bytes"_msg);
  if (starts_game) {
    ++end_.game;
    end_.previous_game_records = std::exchange(end_.records, 0);
  }
  end_.set_up_bytes = set_up_bytes;
  end_.move_bytes = move_bytes;
  try {
    append(std::move(record));
  } catch (const Failure& failure) {
    return tl::unexpected(failure.problem());
  }
  return {};
}

void Journal::append(JournalRecord record) {
  record.game = end_.game;
  record.sequence = end_.records;
  record.previous_game_records = end_.previous_game_records;
  const std::string frame = framed(record, end_.link);
  write(frame);
  end_.link = unframed(frame).value().digest;
  ++end_.records;
}

void Journal::write(std::string_view bytes) {
  if (broken_) throw Failure(*broken_);
  try {
    const std::size_t first = bytes.size() > most_bytes_written_at_once ? record_head_size : bytes.size();
    for (const std::string_view part : {bytes.substr(0, first), bytes.substr(first)}) {
      if (part.empty()) continue;
      storage_->append(part);
      storage_->sync();
    }
    end_.offset += bytes.size();
  } catch (const Failure& failure) {
    broken_ = failure.problem();
    // A move that was refused should not turn up later. If this fails too, that is the error.
    storage_->truncate(end_.offset);
    throw;
  }
}

}  // namespace qalaa
