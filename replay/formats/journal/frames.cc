#include "replay/formats/journal/frames.h"

#include <algorithm>

#include "replay/formats/codecs.h"
#include "replay/formats/protobuf/wire.h"

namespace qalaa {
namespace {

constexpr std::string_view record_end =
    "\xFD"
    "END";
constexpr std::size_t digest_size = 16;
constexpr std::size_t frame_overhead = record_head_size + (2 * digest_size) + record_end.size();

std::string head_for(std::uint32_t length) {
  std::string head(record_start);
  for (unsigned shift = 0; shift < 32; shift += 8) head += static_cast<char>(length >> shift);
  return head + blake2b(head, digest_size).substr(0, 4);
}

std::string payload_of(const JournalRecord& record) {
  std::string payload;
  wire::put_number(payload, 1, record.game);
  wire::put_number(payload, 2, record.sequence);
  wire::put_number(payload, 3, record.previous_game_records);
  if (record.type == JournalRecord::Type::Undo) {
    wire::put_number(payload, static_cast<std::uint32_t>(record.type), record.undo_millis);
  } else {
    wire::put_bytes(payload, static_cast<std::uint32_t>(record.type), record.bytes);
  }
  if (!record.shared_labels.empty()) wire::put_bytes(payload, 9, record.shared_labels);
  return payload;
}

std::optional<JournalRecord> record_in(std::string_view payload) {
  using Type = JournalRecord::Type;
  JournalRecord record;
  wire::Cursor cursor(payload);
  while (cursor.more()) {
    const std::uint32_t key = cursor.key();
    switch (key) {
      case wire::number_key(1): record.game = static_cast<std::uint32_t>(cursor.number()); continue;
      case wire::number_key(2): record.sequence = static_cast<std::uint32_t>(cursor.number()); continue;
      case wire::number_key(3): record.previous_game_records = static_cast<std::uint32_t>(cursor.number()); continue;
      case wire::bytes_key(9): record.shared_labels = cursor.bytes(); continue;
      case wire::number_key(static_cast<std::uint32_t>(Type::Undo)):
        record.undo_millis = static_cast<std::int64_t>(cursor.number());
        break;
      case wire::bytes_key(static_cast<std::uint32_t>(Type::SetUp)):
      case wire::bytes_key(static_cast<std::uint32_t>(Type::Move)):
      case wire::bytes_key(static_cast<std::uint32_t>(Type::Amend)):
      case wire::bytes_key(static_cast<std::uint32_t>(Type::Torn)): record.bytes = cursor.bytes(); break;
      default: return std::nullopt;
    }
    record.type = static_cast<Type>(wire::field_of(key));
  }
  return cursor.failed() || record.type == Type{} ? std::nullopt : std::optional(record);
}

}  // namespace

bool looks_like_journal(std::string_view head) {
  if (head.starts_with(journal_header.substr(0, journal_magic_size)) ||
      (!head.empty() && journal_header.starts_with(head)))
    return true;
  const std::size_t first = head.substr(0, 8192).find(record_start);
  return first != std::string_view::npos && frame_size(head.substr(first));
}

std::string first_link() { return blake2b(journal_header, digest_size); }

std::string framed(const JournalRecord& record, std::string_view link) {
  const std::string payload = payload_of(record);
  std::string frame = head_for(static_cast<std::uint32_t>(payload.size())).append(link).append(payload);
  return frame.append(blake2b(frame, digest_size)).append(record_end);
}

std::optional<std::size_t> frame_size(std::string_view bytes) {
  if (bytes.size() < record_head_size || !bytes.starts_with(record_start)) return std::nullopt;
  std::uint32_t length = 0;
  for (unsigned byte = 0; byte < 4; ++byte)
    length |= std::uint32_t{static_cast<unsigned char>(bytes[record_start.size() + byte])} << (8 * byte);
  if (length > max_record_size - frame_overhead || !bytes.starts_with(head_for(length))) return std::nullopt;
  return length + frame_overhead;
}

std::optional<FramedRecord> unframed(std::string_view bytes) {
  const std::optional<std::size_t> size = frame_size(bytes);
  if (!size || bytes.size() < *size || !bytes.substr(0, *size).ends_with(record_end)) return std::nullopt;
  const std::string_view covered = bytes.substr(0, *size - digest_size - record_end.size());
  const std::string_view digest = bytes.substr(covered.size(), digest_size);
  if (blake2b(covered, digest_size) != digest) return std::nullopt;
  std::optional<JournalRecord> record = record_in(covered.substr(record_head_size + digest_size));
  if (!record) return std::nullopt;
  return FramedRecord{std::move(*record), std::string(covered.substr(record_head_size, digest_size)),
                      std::string(digest), *size};
}

bool is_torn(std::string_view tail, std::uint64_t offset, std::string_view link) {
  const std::optional<std::size_t> size = frame_size(tail);
  if (tail.size() > size.value_or(most_bytes_written_at_once)) return false;
  // A disk may have made room for a write, and stored only some of its sectors.
  constexpr std::size_t sector = 512;
  const std::size_t written_from = size ? record_head_size : 0;
  const std::size_t to_boundary = sector - ((offset + written_from) % sector);
  const std::string_view written = tail.substr(written_from);
  const bool holds_one_end = tail.find(record_end) >= tail.size() - std::min(tail.size(), record_end.size());
  if (written.find_first_not_of('\0') >= to_boundary && !written.starts_with(link) && holds_one_end) return true;
  tail = tail.substr(0, std::max(written_from, tail.find_last_not_of('\0') + 1));

  if (tail.size() < record_head_size)
    return tail.find(record_end) == std::string_view::npos &&
           record_start.starts_with(tail.substr(0, record_start.size()));
  // A short record that still has its end has lost bytes from its middle.
  if (!size || tail.size() >= *size || tail.ends_with(record_end) ||
      !link.starts_with(tail.substr(record_head_size, digest_size)))
    return false;
  const std::size_t covered = *size - digest_size - record_end.size();
  return tail.size() <= covered ||
         blake2b(tail.substr(0, covered), digest_size).append(record_end).starts_with(tail.substr(covered));
}

}  // namespace qalaa
