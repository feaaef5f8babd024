// Protobuf's wire format, read without allocating. protozero's reader throws, on groups too, and a page has no
// exceptions. Tests hold this to libprotobuf.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace qalaa::wire {

enum class Type : std::uint8_t { Varint = 0, Fixed64 = 1, Bytes = 2, GroupStart = 3, Fixed32 = 5 };

// The byte or bytes that open a field.
constexpr std::uint32_t key(std::uint32_t field, Type type) { return (field << 3U) | static_cast<std::uint32_t>(type); }
constexpr std::uint32_t number_key(std::uint32_t field) { return key(field, Type::Varint); }
constexpr std::uint32_t bytes_key(std::uint32_t field) { return key(field, Type::Bytes); }
constexpr std::uint32_t field_of(std::uint32_t key) { return key >> 3U; }

void put_varint(std::string& bytes, std::uint64_t value);
void put_number(std::string& message, std::uint32_t field, std::int64_t value);
void put_bytes(std::string& message, std::uint32_t field, std::string_view value);

// After a failure every read gives zero and more() is false, so callers check failed() once, at the end.
class Cursor {
 public:
  explicit Cursor(std::string_view bytes) : next_(bytes.data()), end_(bytes.data() + bytes.size()) {}

  bool more() const { return next_ != end_; }
  bool failed() const { return failed_; }
  const char* position() const { return next_; }

  // For a key of one byte, where there is more.
  bool is_at(std::uint32_t field_key) const { return static_cast<unsigned char>(*next_) == field_key; }
  std::string_view rest() const { return {next_, static_cast<std::size_t>(end_ - next_)}; }
  // Past bytes of rest() that the caller has read itself.
  void advance(std::size_t count) { next_ += count; }

  [[gnu::always_inline]] std::uint64_t number() { return varint(10); }
  // Keys and lengths are at most five bytes long.
  [[gnu::always_inline]] std::uint32_t key() { return static_cast<std::uint32_t>(varint(5)); }
  [[gnu::always_inline]] std::uint64_t length() { return varint(5); }
  [[gnu::always_inline]] std::string_view bytes() { return take(length()); }
  [[gnu::always_inline]] void skip(std::uint32_t field_key) { *this = past_field(*this, field_key, 0); }

 private:
  // The slow paths take and give a copy, so that a cursor never has to be in memory.
  static Cursor past_field(Cursor cursor, std::uint32_t field_key, int depth);
  static std::uint64_t long_varint(const char* start, const char* end);
  [[gnu::always_inline]] std::uint64_t varint(int most_bytes) {
    if (next_ != end_ && static_cast<signed char>(*next_) >= 0) [[likely]]
      return static_cast<unsigned char>(*next_++);
    for (int length = 0; length < most_bytes && length < end_ - next_; ++length) {
      if (static_cast<signed char>(next_[length]) >= 0) {
        const char* start = std::exchange(next_, next_ + length + 1);
        return long_varint(start, next_);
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

}  // namespace qalaa::wire
