#pragma once

#include <cstddef>
#include <vector>

#include "replay/formats/archive.h"
#include "replay/formats/protobuf/decoder.h"
#include "replay/host/in_order.h"

namespace qalaa {

// A run of entries that is small enough for constant memory, and large enough to keep threads from queueing.
class EntryBatch {
 public:
  // Returns false when the archive has no more. The more `jobs` share the memory, the less it takes.
  bool fill(Archive& archive, unsigned jobs);
  std::size_t size() const { return size_; }
  // The entry, decoded. Valid until the next call.
  LogEntry& decoded(std::size_t index, Remarks remarks);

 private:
  std::vector<LogEntry> entries_;
  std::size_t size_ = 0;
  LogEntry scratch_;  // One game at a time is decoded here, which keeps it in the cache.
};

// Calls work(entry, result) for every entry, on `jobs` threads, gathering runs of entries into a Result.
// emit(result) gets those in input order and must empty them: they are reused.
template <class Result, class Work, class Emit>
void for_each_game(Archive& archive, unsigned jobs, Work work, Emit emit, Remarks remarks = Remarks::Keep) {
  struct Batch {
    EntryBatch entries;
    Result result;
  };
  run_in_order<Batch>(
      jobs, [&](Batch& batch) { return batch.entries.fill(archive, jobs); },
      [&](Batch& batch) {
        for (std::size_t index = 0; index < batch.entries.size(); ++index)
          work(batch.entries.decoded(index, remarks), batch.result);
      },
      [&](Batch& batch) { emit(batch.result); });
}

}  // namespace qalaa
