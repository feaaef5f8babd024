#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "replay/core/interface.h"
#include "replay/host/failure.h"

namespace qalaa {

// A reader that finds no new game in this many bytes stops, so that an endless input gets a quick answer.
inline constexpr std::uint64_t longest_search = std::uint64_t{64} << 20U;

// Bytes from a file, from memory, or from a filter over another source.
class ByteSource : public Interface {
 public:
  // Returns how many bytes it stored, and 0 only at the end. Throws Failure.
  virtual std::size_t read(std::span<char> buffer) = 0;
  // The descriptor of the file that it reads, or -1.
  virtual int descriptor() const { return -1; }
};

// A source with a window to look ahead in. It never seeks, so a pipe is as good as a file.
class Input {
 public:
  explicit Input(std::unique_ptr<ByteSource> source) : source_(std::move(source)) {}
  // "-" is standard input. Throws Failure.
  static Input open(const std::string& path);
  static Input from_bytes(std::string bytes);

  // The bytes ahead: at least `count`, unless the source ends or fails first. Valid until the next peek.
  std::string_view peek(std::size_t count) {
    if (end_ - begin_ < count) fill(count);
    return {buffer_.data() + begin_, end_ - begin_};
  }
  // Moves past bytes that peek has shown.
  void skip(std::size_t count) {
    begin_ += count;
    offset_ += count;
  }
  std::uint64_t offset() const { return offset_; }
  // For a format that must seek: the file, unless the bytes come from memory or a filter, and then -1.
  int descriptor() const { return source_->descriptor(); }
  // If the source failed, this throws its Failure once the bytes before it are used up, so that
  // a cut is never taken for the end.
  bool at_end();
  // Everything that is left. Throws Failure, with `too_large` if that is more than `limit`.
  std::string read_rest(std::size_t limit, const Problem& too_large);

 private:
  void make_room();
  void fill(std::size_t count);

  std::unique_ptr<ByteSource> source_;
  std::vector<char> buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::uint64_t offset_ = 0;
  bool exhausted_ = false;
  std::optional<Problem> failure_;
};

}  // namespace qalaa
