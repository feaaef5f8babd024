#include "replay/formats/bytes/input.h"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include <bit>
#include "replay/host/file_descriptor.h"

namespace qalaa {
namespace {

constexpr std::size_t read_size = std::size_t{1} << 16U;

class FileSource final : public ByteSource {
 public:
  explicit FileSource(FileDescriptor file) : file_(std::move(file)) {}

  std::size_t read(std::span<char> buffer) override {
    for (;;) {
      const ssize_t count = ::read(file_.get(), buffer.data(), buffer.size());
      if (count >= 0) return static_cast<std::size_t>(count);
      if (errno != EINTR) throw Failure("file.cannot-read"_msg, {{"reason", SystemError{errno}}});
    }
  }
  int descriptor() const override { return file_.get(); }

 private:
  FileDescriptor file_;
};

class MemorySource final : public ByteSource {
 public:
  explicit MemorySource(std::string bytes) : bytes_(std::move(bytes)) {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count = bytes_.copy(buffer.data(), buffer.size(), position_);
    position_ += count;
    return count;
  }

 private:
  std::string bytes_;
  std::size_t position_ = 0;
};

}  // namespace

Input Input::open(const std::string& path) {
  FileDescriptor file(path == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                  : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open())
    throw Failure({.id = "file.cannot-read"_msg, .args = {{"reason", SystemError{errno}}}, .file = path});
  return Input(std::make_unique<FileSource>(std::move(file)));
}

Input Input::from_bytes(std::string bytes) { return Input(std::make_unique<MemorySource>(std::move(bytes))); }

bool Input::at_end() {
  if (!peek(1).empty()) return false;
  if (failure_) throw Failure(*failure_);
  return true;
}

std::string Input::read_rest(std::size_t limit, const Problem& too_large) {
  std::string bytes;
  while (!at_end()) {
    const std::string_view more = peek(1);
    if (more.size() > limit - bytes.size()) throw Failure(too_large);
    // Doubling from wherever the first read ended could take twice the limit.
    constexpr std::size_t least_room = 64;
    bytes.reserve(std::bit_ceil(std::max(least_room, bytes.size() + more.size())));
    bytes += more;
    skip(more.size());
  }
  return bytes;
}

// The room follows the bytes that have come, so a small file is cheap however far a reader looks ahead.
// With twice as much, a wide window that creeps forward seldom has to be moved.
void Input::make_room() {
  std::shift_left(buffer_.data(), buffer_.data() + end_, static_cast<std::ptrdiff_t>(begin_));
  end_ -= std::exchange(begin_, 0);
  buffer_.resize(std::max(buffer_.size(), (2 * end_) + read_size));
}

void Input::fill(std::size_t count) {
  while (!exhausted_ && end_ - begin_ < count) {
    if (buffer_.size() - end_ < read_size) make_room();
    try {
      const std::size_t added = source_->read(std::span(buffer_).subspan(end_));
      end_ += added;
      exhausted_ = added == 0;
    } catch (const Failure& failure) {
      failure_ = failure.problem();
      exhausted_ = true;
    }
  }
}

}  // namespace qalaa
