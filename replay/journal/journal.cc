#include "replay/journal/journal.h"

#include "replay/formats/protobuf/encoder.h"

namespace qalaa {

Journal::Journal(std::unique_ptr<Storage> storage) : storage_(std::move(storage)) {
  Input input = storage_->read();
  const std::string_view head = input.peek(max_record_size);
  const bool blank = head.size() <= journal_header.size() && head.find_first_not_of('\0') == std::string_view::npos;
  if (!blank && !looks_like_journal(head)) throw Failure("journal.something-else"_msg);

  JournalReader reader(std::move(input));
  for (LogEntry entry; reader.next(entry); entry.clear()) {
    problems_.insert(problems_.end(), entry.errors.begin(), entry.errors.end());
    last_game_ = entry.readable() ? std::optional(std::move(entry.game)) : std::nullopt;
  }
  end_ = reader.end();
  if (end_.offset == 0 || !end_.torn.empty()) storage_->truncate(end_.offset);
  if (end_.offset == 0) store(journal_header);
  if (end_.torn.empty()) return;
  problems_.push_back({"journal.torn"_msg, {{"count", end_.torn.size()}}, {.byte = end_.offset}});
  // The cut has to last before anything is written where those bytes were.
  storage_->sync();
  if (last_game_) append({.change = JournalRecord::Change::Torn, .bytes = end_.torn.substr(0, max_game_bytes)});
}

bool Journal::has_room(std::size_t bytes) const {
  // A line's text is all that its record can add, but for a few numbers.
  constexpr std::size_t numbers = 64;
  return end_.move_bytes + end_.set_up_bytes + (3 * bytes) + numbers <= max_game_bytes;
}

void Journal::start_game(const Game& game) {
  ++end_.game;
  end_.previous_game_records = std::exchange(end_.records, 0);
  end_.move_bytes = 0;
  set_up(game);
}

void Journal::set_up(const Game& game) {
  Game without_moves = game;
  without_moves.moves.clear();
  std::string bytes = encode_game(without_moves);
  end_.set_up_bytes = bytes.size();
  append({.change = JournalRecord::Change::SetUp, .bytes = std::move(bytes)});
}

void Journal::add_move(const LoggedMove& move) {
  constexpr std::size_t key_and_length = 4;
  std::string bytes = encode_move(move);
  end_.move_bytes += bytes.size() + key_and_length;
  append({.change = JournalRecord::Change::Move, .bytes = std::move(bytes)});
}

void Journal::undo(std::int64_t unix_millis) {
  append({.change = JournalRecord::Change::Undo, .undo_millis = unix_millis});
}

void Journal::append(JournalRecord record) {
  record.game = end_.game;
  record.sequence = end_.records;
  record.previous_game_records = end_.previous_game_records;
  const std::string frame = framed(record, end_.link);
  store(frame);
  end_.link = unframed(frame).value().digest;
  ++end_.records;
}

void Journal::store(std::string_view bytes) {
  if (broken_) throw Failure(*broken_);
  try {
    storage_->append(bytes);
    storage_->sync();
    end_.offset += bytes.size();
  } catch (const Failure& failure) {
    broken_ = failure.problem();
    // A move that was refused should not turn up later. If this fails too, that is the error.
    storage_->truncate(end_.offset);
    throw;
  }
}

}  // namespace qalaa
