#include "replay/host/for_each_game.h"

#include <algorithm>

namespace qalaa {
namespace {

// A batch does best in its thread's cache. Several threads must seldom meet at a lock, yet share one allowance.
std::size_t batch_bytes(unsigned jobs) {
  constexpr std::size_t kibibyte = 1024;
  return jobs == 1 ? 128 * kibibyte : std::clamp(8192 * kibibyte / batches_for(jobs), 16 * kibibyte, 640 * kibibyte);
}

std::size_t bytes_held(const LogEntry& entry) {
  std::size_t bytes = sizeof entry + entry.unfinished_bytes + entry.wire.capacity() +
                      (entry.game.moves.capacity() * sizeof(LoggedMove));
  for (const LoggedMove& logged : entry.game.moves) bytes += logged.note.size();
  return bytes + ((entry.errors.size() + entry.warnings.size()) * sizeof(Problem));
}

}  // namespace

bool EntryBatch::fill(Archive& archive, unsigned jobs) {
  const std::size_t most_batch_bytes = batch_bytes(jobs);
  std::size_t bytes = 0;
  for (size_ = 0; bytes < most_batch_bytes; ++size_) {
    if (size_ == entries_.size()) entries_.emplace_back();
    if (!archive.next_undecoded(entries_[size_])) break;
    bytes += bytes_held(entries_[size_]);
  }
  // Otherwise every place in the batch would in time keep the memory of the largest game.
  if (entries_.size() > size_ + (size_ / 4)) entries_.resize(size_);
  return size_ > 0;
}

LogEntry& EntryBatch::decoded(std::size_t index, Remarks remarks) {
  LogEntry& entry = entries_[index];
  entry.complete();
  if (!entry.undecoded) return entry;
  scratch_.clear();
  if (scratch_.file != entry.file) scratch_.file = entry.file;
  scratch_.index = entry.index;
  scratch_.place.byte = entry.place.byte;
  decode_game(entry.wire, entry.wire_offset, scratch_, remarks);
  return scratch_;
}

}  // namespace qalaa
