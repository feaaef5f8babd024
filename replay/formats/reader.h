#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "replay/core/game.h"
#include "replay/core/interface.h"
#include "replay/core/problem.h"
#include "replay/io/input.h"

namespace qalaa {

struct Decision;

// One game of a file, or one stretch of a file that cannot be read.
struct LogEntry {
  std::string file;         // Set by Archive, as is the index.
  std::uint64_t index = 0;  // From 1 within the file.
  Place place;              // Where it starts.
  Game game;                // When unreadable, only its labels and names mean anything, as far as they were read.
  std::vector<Problem> errors{};
  std::vector<Problem> warnings{};
  std::vector<const Decision*> decisions{};  // The arbiter's, which have been applied to the game.

  // A reader may leave the game as protobuf bytes, so that decoding can be spread over threads.
  // decode() in formats/protobuf/decoder.h finishes the job.
  bool undecoded = false;
  std::string wire{};
  std::optional<std::uint64_t> wire_offset{};  // Where those bytes are in the file, if they are there as such.

  bool readable() const { return errors.empty(); }
  // Keeps its memory for the next game.
  void clear();
};

class LogReader : public Interface {
 public:
  // Fills a cleared entry, or returns false at the end. A bad game is an entry with errors;
  // Failure is thrown only when nothing more of the file can be read.
  virtual bool next(LogEntry& entry) = 0;
};

// Chooses a reader by the content; the name's extension is only a hint. Throws Failure.
std::unique_ptr<LogReader> open_log(Input input, std::string_view name);

// Whether a search of a folder takes this file.
bool has_log_extension(std::string_view name);

}  // namespace qalaa
