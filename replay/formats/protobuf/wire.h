// Walks protobuf's wire format without allocating. protozero's own reader throws on groups and on some
// field numbers that libprotobuf skips, so only its varints are used; a test holds this to libprotobuf.
#pragma once

#include <cstddef>
#include <cstdint>
#include <protozero/types.hpp>
#include <protozero/varint.hpp>
#include <string_view>

namespace qalaa::wire {

using Type = protozero::pbf_wire_type;

// The byte or bytes that open a field.
constexpr std::uint32_t key(std::uint32_t field, Type type) { return (field << 3U) | static_cast<std::uint32_t>(type); }
constexpr std::uint32_t number_key(std::uint32_t field) { return key(field, Type::varint); }
constexpr std::uint32_t bytes_key(std::uint32_t field) { return key(field, Type::length_delimited); }
constexpr std::uint32_t field_of(std::uint32_t key) { return key >> 3U; }

// After a failure every read gives zero and more() is false, so callers check failed() once, at the end.
class Cursor {
 public:
  explicit Cursor(std::string_view bytes) : next_(bytes.data()), end_(bytes.data() + bytes.size()) {}

  bool more() const { return next_ != end_; }
  bool failed() const { return failed_; }
  const char* position() const { return next_; }

  std::string_view rest() const { return {next_, static_cast<std::size_t>(end_ - next_)}; }
  // Past bytes of rest() that the caller has read itself.
  void advance(std::size_t count) { next_ += count; }

  [[gnu::always_inline]] std::uint64_t number() { return varint(protozero::max_varint_length); }
  // Keys and lengths are at most five bytes long.
  [[gnu::always_inline]] std::uint32_t key() { return static_cast<std::uint32_t>(varint(5)); }
  [[gnu::always_inline]] std::uint64_t length() { return varint(5); }
  [[gnu::always_inline]] std::string_view bytes() { return take(length()); }
  void skip(std::uint32_t field_key, int depth = 0);

 private:
  [[gnu::always_inline]] std::uint64_t varint(int most_bytes) {
    if (next_ != end_ && static_cast<signed char>(*next_) >= 0) [[likely]]
      return static_cast<unsigned char>(*next_++);
    return long_varint(most_bytes);
  }
  [[gnu::noinline]] std::uint64_t long_varint(int most_bytes) {
    for (int length = 0; length < most_bytes && length < end_ - next_; ++length) {
      if (static_cast<signed char>(next_[length]) >= 0) {
        const char* start = next_;
        next_ += length + 1;
        return protozero::decode_varint(&start, next_);
      }
    }
    fail();
    return 0;
  }
  [[gnu::always_inline]] std::string_view take(std::uint64_t count) {
    if (count > static_cast<std::uint64_t>(end_ - next_)) {
      fail();
      return {};
    }
    next_ += count;
    return {next_ - count, static_cast<std::size_t>(count)};
  }
  void fail() {
    failed_ = true;
    end_ = next_;
  }

  const char* next_;
  const char* end_;
  bool failed_ = false;
};

inline void Cursor::skip(std::uint32_t field_key, int depth) {
  constexpr std::uint32_t group_start = 3;
  constexpr int deepest = 100;  // As in libprotobuf.
  const std::uint32_t type = field_key & 7U;
  if (field_of(field_key) == 0 || depth >= deepest) {
    fail();
  } else if (type == static_cast<std::uint32_t>(Type::length_delimited)) {
    bytes();
  } else if (type == static_cast<std::uint32_t>(Type::varint)) {
    number();
  } else if (type == static_cast<std::uint32_t>(Type::fixed64) || type == static_cast<std::uint32_t>(Type::fixed32)) {
    take(type == static_cast<std::uint32_t>(Type::fixed64) ? 8 : 4);
  } else {
    if (type != group_start) fail();
    for (std::uint32_t inner = key(); !failed_ && inner != field_key + 1; inner = key()) skip(inner, depth + 1);
  }
}

}  // namespace qalaa::wire
