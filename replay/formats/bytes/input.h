#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "replay/core/interface.h"
#include "replay/core/problem.h"

namespace qalaa {

// A reader that finds no new game in this many bytes stops, so that an endless input gets a quick answer.
inline constexpr std::uint64_t longest_search = std::uint64_t{64} << 20U;

inline Problem past_limit(MessageId id, Place place = {}) {
  return {.id = id, .place = std::move(place), .kind = ProblemKind::Limit};
}

// Something that is read piece by piece. One that fails ends there, so a caller that reaches the end asks failure().
class Source : public Interface {
 public:
  const std::optional<Problem>& failure() const { return failure_; }
  // Notes why it ends early, if it does and has no reason yet. Returns false, as next() does at the end.
  bool stop(const std::optional<Problem>& reason) {
    if (!failure_) failure_ = reason;
    return false;
  }
  // At the end: an error, unless that was the true one.
  Result<> check() const { return failure_ ? Result<>(tl::unexpected(*failure_)) : Result<>(); }

 private:
  std::optional<Problem> failure_;
};

// Bytes from a file, from memory, or from a filter over another source.
class ByteSource : public Source {
 public:
  // Returns how many bytes it stored, and 0 only at the end.
  virtual std::size_t read(std::span<char> buffer) = 0;
  // The descriptor of the file that it reads, or -1.
  virtual int descriptor() const { return -1; }
};

// A source with a window to look ahead in. It never seeks, so a pipe is as good as a file.
class Input {
 public:
  explicit Input(std::unique_ptr<ByteSource> source) : source_(std::move(source)) {}
  // With a `failure`, that is what comes after the bytes.
  static Input from_bytes(std::string bytes, const std::optional<Problem>& failure = {});
  static Input failed(const Problem& problem) { return from_bytes({}, problem); }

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
  bool at_end() { return peek(1).empty(); }
  // Why the source ended early, once the bytes before that are used up. A cut must never be taken for the end.
  std::optional<Problem> failure() const { return exhausted_ && begin_ == end_ ? source_->failure() : std::nullopt; }
  // Everything that is left; or `too_large`, if that is more than `limit`.
  Result<std::string> read_all(std::size_t limit, const Problem& too_large);

 private:
  void make_room();
  void fill(std::size_t count);

  std::unique_ptr<ByteSource> source_;
  std::string buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::uint64_t offset_ = 0;
  bool exhausted_ = false;
};

}  // namespace qalaa
