#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "replay/formats/bytes/input.h"

namespace qalaa {

inline constexpr std::size_t max_line_bytes = std::size_t{1} << 16U;

// How far a reader has come since a game began.
struct Stretch {
  // Excel may save a million blank rows. Twice that is no log, and short lines are slow to fill 64 MiB.
  static constexpr std::uint32_t most_lines = 2'000'000;

  std::uint64_t bytes = 0;
  std::uint32_t lines = 0;

  bool is_too_long() const { return bytes > longest_search || lines > most_lines; }
};

struct Line {
  std::uint32_t number = 0;
  std::string text{};                // UTF-8, without its line break.
  std::optional<MessageId> fault{};  // It is too long or damaged, and `text` is only its start.

  // Only a chat has the rest. Its time, its sender and the app's own marks are not part of `text`.
  std::string sender{};
  bool starts_message = false;
  std::uint32_t message = 0;  // Its id, and that of the one that it answers, where the app gives them.
  std::uint32_t replies_to = 0;
  bool starts_game = false;            // The lines above it are another table's.
  std::optional<MessageId> warning{};  // For the game that it stands in. Such a line has nothing else to read.

  bool is_from_chat() const { return !sender.empty(); }
  Place place() const { return {.line = number, .text = text}; }
};

// The first 200 that are not blank, which are enough to tell a text's format by.
std::vector<std::string_view> first_lines(std::string_view head);

class LineSource : public Source {
 public:
  // Returns false at the end.
  virtual bool next(Line& line) = 0;
  // Tells the source that the search for a game starts afresh.
  virtual void found_game() {}
};

// The lines of a text in UTF-8, without most empty ones, whatever its line breaks.
class LineReader final : public LineSource {
 public:
  explicit LineReader(Input input, std::size_t longest = max_line_bytes)
      : input_(std::move(input)), longest_(longest) {}

  bool next(Line& line) override;
  void found_game() override { search_ = {}; }

 private:
  bool skip_empty_lines();
  void skip_rest_of_line();
  void advance(std::size_t count);

  Input input_;
  std::size_t longest_;
  std::uint32_t number_ = 1;
  Stretch search_;
  bool after_return_ = false;
  std::optional<Problem> past_limit_;
};

// Lines that are read before their turn. A failure waits until those before it have been taken.
class LinesAhead final : public LineSource {
 public:
  explicit LinesAhead(std::unique_ptr<LineSource> lines) : lines_(std::move(lines)) {}

  bool next(Line& line) override;
  void found_game() override { lines_->found_game(); }
  // Reads one more line into waiting(), or returns false.
  bool read_ahead();
  std::deque<Line>& waiting() { return waiting_; }

 private:
  std::unique_ptr<LineSource> lines_;
  std::deque<Line> waiting_;
};

}  // namespace qalaa
