#include "replay/formats/journal/journal_reader.h"

#include <algorithm>
#include <iterator>
#include "replay/formats/protobuf/decoder.h"
#include "replay/formats/protobuf/schema.h"
#include "replay/formats/protobuf/wire.h"

namespace qalaa {

JournalReader::JournalReader(Input input, Keep keep) : input_(std::move(input)), keep_(keep) {
  const std::string_view head = input_.peek(journal_header.size() + max_record_size);
  if (head.starts_with(journal_header)) {
    input_.skip(journal_header.size());
    end_.offset = input_.offset();
  } else if (journal_header.starts_with(head.substr(0, head.find_last_not_of('\0') + 1)) &&
             head.size() <= journal_header.size()) {
    input_.skip(head.size());
  } else if (head.starts_with(journal_header.substr(0, journal_magic_size))) {
    // The first link covers the header, so it tells a damaged version number from a newer one.
    const std::optional<FramedRecord> first = unframed(head.substr(std::min(head.find(record_start), head.size())));
    if (!first || first->link != first_link())
      stop(Problem{"journal.newer-version"_msg, {}, {.byte = journal_magic_size}});
  }
}

bool JournalReader::next(LogEntry& entry) {
  while (ready_.empty() && !finished_ && !failure()) read_record();
  if (ready_.empty()) return false;
  hand_over(ready_.front(), entry);
  ready_.pop_front();
  return true;
}

void JournalReader::read_record() {
  if (input_.at_end()) {
    stop(input_.failure());
    if (!failure()) finish_file();
    return;
  }
  const std::uint64_t offset = input_.offset();
  const std::optional<FramedRecord> frame = record_here();
  if (!frame) {
    skip_damage();
    return;
  }
  if ((frame->link != end_.link || offset == 0) && !damage_)
    damage_ = Problem{"journal.broken-chain"_msg, {}, {.byte = offset}};
  admit(frame->record, offset);
  apply(frame->record);
  input_.skip(frame->size);
  end_.link = frame->digest;
  end_.offset = input_.offset();
}

std::optional<FramedRecord> JournalReader::record_here() {
  const std::optional<std::size_t> size = frame_size(input_.peek(record_head_size));
  return size ? unframed(input_.peek(*size)) : std::nullopt;
}

void JournalReader::skip_damage() {
  const std::uint64_t start = input_.offset();
  const std::string tail(input_.peek(max_record_size).substr(0, max_record_size));
  // Bytes made to look like many long records must not make the search quadratic.
  std::uint64_t work = 0;
  do {
    work += frame_size(input_.peek(record_head_size)).value_or(0);
    const std::string_view bytes = input_.peek(1);
    input_.skip(std::min(bytes.find(record_start.front(), 1), bytes.size()));
    if (input_.offset() - start + work > longest_search) stop(past_limit("binary.hopeless"_msg, {.byte = start}));
  } while (!failure() && !input_.at_end() && !record_here());

  if (start > 0 && input_.at_end() && input_.offset() - start == tail.size() && is_torn(tail, start, end_.link)) {
    end_.torn = tail;
    return;
  }
  damage_ = Problem{"journal.damaged"_msg, {{"count", input_.offset() - start}}, {.byte = start}};
  end_.offset = input_.offset();
}

// Decides which game a record belongs to, and which games any damage before it has spoilt.
void JournalReader::admit(const JournalRecord& record, std::uint64_t offset) {
  const bool same_game = open_ && record.game == end_.game;
  const bool follows = record.game == end_.game + 1 && record.previous_game_records == end_.records;
  const bool in_place = same_game ? record.sequence == end_.records : follows && record.sequence == 0;
  if (!in_place && !damage_) damage_ = Problem{"journal.broken-chain"_msg, {}, {.byte = offset}};
  std::optional<Problem> damage = std::exchange(damage_, std::nullopt);
  const bool spoils_open = damage && open_ && (same_game || !follows);
  if (spoils_open && !open_->error) open_->error = damage;
  if (!same_game) {
    if (open_) ready_.push_back(std::move(*open_));
    if (damage && !spoils_open && record.sequence == 0)
      ready_.push_back({.offset = damage->place.byte.value_or(0), .error = damage});
    open_ = OpenGame{.offset = offset, .error = record.sequence == 0 ? std::nullopt : damage};
  }
  end_.game = record.game;
  end_.records = record.sequence + 1;
  end_.previous_game_records = record.previous_game_records;
}

void JournalReader::apply(const JournalRecord& record) {
  using Type = JournalRecord::Type;
  OpenGame& game = *open_;
  if (record.type == Type::SetUp) {
    game.set_up = record.bytes;
    end_.shared_labels = record.shared_labels;
  }
  if (game.error || record.type == Type::Torn) return;
  Step& step = game.steps.emplace_back(Step{record.type});
  const auto add_move = [&](std::string_view bytes) {
    wire::put_bytes(game.moves, schema::game::moves, bytes);
    ++step.moves;
  };
  if (record.type == Type::SetUp && keep_ == Keep::Changes) step.set_up = record.bytes;
  if (record.type == Type::Move) add_move(record.bytes);
  wire::Cursor amend(record.type == Type::Amend ? std::string_view(record.bytes) : "");
  while (amend.more()) {
    switch (const std::uint32_t key = amend.key()) {
      case wire::number_key(amend_at_field):
        step.at = static_cast<std::uint32_t>(std::min<std::uint64_t>(amend.number(), INT32_MAX));
        break;
      case wire::number_key(amend_remove_field):
        step.remove = static_cast<std::uint32_t>(std::min<std::uint64_t>(amend.number(), INT32_MAX));
        break;
      case wire::bytes_key(amend_moves_field): add_move(amend.bytes()); break;
      default: amend.skip(key);
    }
  }
  if (amend.failed()) game.error = Problem{"game.damaged"_msg, {}, {.byte = game.offset}};
  end_.set_up_bytes = game.set_up.size();
  end_.move_bytes = game.moves.size();
  if (game.moves.size() > max_game_bytes || game.steps.size() > 3 * max_game_moves)
    game.error = Problem{"limit.game-bytes"_msg, {}, {.byte = game.offset}};
}

void JournalReader::finish_file() {
  finished_ = true;
  if (damage_ && !open_) open_ = OpenGame{};
  if (!open_) return;
  if (!open_->error) open_->error = damage_;
  if (!end_.torn.empty())
    open_->warning = Problem{"journal.torn"_msg, {{"count", end_.torn.size()}}, {.byte = end_.offset}};
  ready_.push_back(std::move(*open_));
}

void JournalReader::hand_over(const OpenGame& game, LogEntry& entry) {
  changes_.clear();
  entry.place.byte = game.offset;
  decode_game(game.error ? game.set_up : game.set_up + game.moves, std::nullopt, entry);
  if (game.error) entry.errors.assign(1, *game.error);
  if (game.warning) entry.warnings.push_back(*game.warning);
  if (!entry.readable()) return;

  std::vector<LoggedMove> typed = std::exchange(entry.game.moves, {});
  auto next = std::move_iterator(typed.begin());
  for (const Step& step : game.steps) {
    using Type = JournalRecord::Type;
    if (step.type == Type::SetUp && keep_ == Keep::Changes) {
      LogEntry decoded;
      decode_game(step.set_up, std::nullopt, decoded);
      changes_.emplace_back(GameDetails::of(std::move(decoded.game)));
    }
    if (step.type == Type::SetUp) continue;
    const Amend reach{step.type == Type::Amend ? step.at : 1, step.type == Type::Undo ? 1 : step.remove};
    if (!reach.fits(entry.game)) {
      entry.errors.push_back({"game.damaged"_msg, {}, entry.place});
      return;
    }
    Change change = Undo{};
    if (step.type == Type::Move) change = *next;
    if (step.type == Type::Amend)
      change = Amend{step.at, step.remove, {next, next + static_cast<std::ptrdiff_t>(step.moves)}};
    next += static_cast<std::ptrdiff_t>(step.moves);
    if (keep_ == Keep::Changes) changes_.push_back(change);
    make_change(std::move(change), entry.game);
  }
  if (next.base() != typed.end()) entry.errors.push_back({"game.damaged"_msg, {}, entry.place});
}

}  // namespace qalaa
