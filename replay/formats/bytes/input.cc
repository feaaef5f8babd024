#include "replay/formats/bytes/input.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace qalaa {
namespace {

// Reads start small, since a folder may have thousands of files of one game each.
std::size_t read_size_after(std::uint64_t bytes) {
  return static_cast<std::size_t>(std::clamp<std::uint64_t>(bytes, 1U << 12U, 1U << 16U));
}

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

Input Input::from_bytes(std::string bytes, const std::optional<Problem>& failure) {
  auto source = std::make_unique<MemorySource>(std::move(bytes));
  source->stop(failure);
  return Input(std::move(source));
}

Result<std::string> Input::read_all(std::size_t limit, const Problem& too_large) {
  std::string bytes;
  while (!at_end()) {
    const std::string_view more = peek(1);
    if (more.size() > limit - bytes.size()) return tl::unexpected(too_large);
    // Doubling from wherever the first read ended could take twice the limit.
    constexpr std::size_t least_room = 64;
    bytes.reserve(std::bit_ceil(std::max(least_room, bytes.size() + more.size())));
    bytes += more;
    skip(more.size());
  }
  return source_->check().map([&bytes] { return std::move(bytes); });
}

// The buffer grows with the bytes read, not with the count asked for, so a small file is cheap however far a reader
// looks ahead. It is twice what it holds, so that a wide window that creeps forward seldom has to be moved.
void Input::make_room() {
  std::shift_left(buffer_.data(), buffer_.data() + end_, static_cast<std::ptrdiff_t>(begin_));
  end_ -= std::exchange(begin_, 0);
  buffer_.resize(std::max(buffer_.size(), (2 * end_) + (2 * read_size_after(offset_ + end_))));
}

void Input::fill(std::size_t count) {
  while (!exhausted_ && end_ - begin_ < count) {
    if (buffer_.size() - end_ < read_size_after(offset_ + end_ - begin_)) make_room();
    const std::size_t added = source_->read(std::span(buffer_).subspan(end_));
    end_ += added;
    exhausted_ = added == 0;
  }
}

}  // namespace qalaa
