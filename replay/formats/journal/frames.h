// The bytes of a journal, as docs/journal.md describes them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "replay/core/game.h"

namespace qalaa {

inline constexpr std::string_view journal_header{"\x89QALAAJ\n\x01\0\0\0", 12};
inline constexpr std::size_t journal_magic_size = 8;
inline constexpr std::string_view record_start = "\xF7QR\xFB";
inline constexpr std::size_t record_head_size = 12;
inline constexpr std::size_t max_record_size = (2 * max_game_bytes) + 4096;

// Fewer bytes than any two records. A longer record is written in two steps, its head first, so a stretch without a
// head that is longer than this was not left by one unacknowledged write.
inline constexpr std::size_t most_bytes_written_at_once = 111;

// Whether a file is a journal, even one whose header is cut or damaged.
bool looks_like_journal(std::string_view head);
// The link of a journal's first record.
std::string first_link();

// The message JournalRecord of proto/journal.proto.
struct JournalRecord {
  enum class Type : std::uint8_t { SetUp = 4, Move, Undo, Torn, Amend };

  std::uint32_t game = 0;
  std::uint32_t sequence = 0;
  std::uint32_t previous_game_records = 0;
  Type type{};
  std::string bytes{};
  std::int64_t undo_millis = 0;
  std::string shared_labels{};
};

// The fields of the message Amend.
inline constexpr std::uint32_t amend_at_field = 1;
inline constexpr std::uint32_t amend_remove_field = 2;
inline constexpr std::uint32_t amend_moves_field = 3;

struct FramedRecord {
  JournalRecord record;
  std::string link;  // The digest of the record before.
  std::string digest;
  std::size_t size = 0;
};

std::string framed(const JournalRecord& record, std::string_view link);
// The whole frame's size, if the bytes start with a sound head.
std::optional<std::size_t> frame_size(std::string_view bytes);
// The record that the bytes start with, if it is whole and unchanged.
std::optional<FramedRecord> unframed(std::string_view bytes);
// Whether the last bytes of a file, at that offset, are what a crash leaves of the record after `link`.
bool is_torn(std::string_view tail, std::uint64_t offset, std::string_view link);

}  // namespace qalaa
