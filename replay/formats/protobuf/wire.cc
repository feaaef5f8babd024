#include "replay/formats/protobuf/wire.h"

namespace qalaa::wire {

void put_varint(std::string& bytes, std::uint64_t value) {
  for (; value >= 0x80; value >>= 7U) bytes += static_cast<char>(value | 0x80U);
  bytes += static_cast<char>(value);
}

void put_number(std::string& message, std::uint32_t field, std::int64_t value) {
  put_varint(message, number_key(field));
  put_varint(message, static_cast<std::uint64_t>(value));
}

void put_bytes(std::string& message, std::uint32_t field, std::string_view value) {
  put_varint(message, bytes_key(field));
  put_varint(message, value.size());
  message += value;
}

[[gnu::noinline]] std::uint64_t Cursor::long_varint(const char* start, const char* end) {
  std::uint64_t value = 0;
  while (end != start) value = (value << 7U) | (static_cast<unsigned char>(*--end) & 0x7FU);
  return value;
}

[[gnu::noinline]] Cursor Cursor::past_field(Cursor cursor, std::uint32_t field_key, int depth) {
  constexpr int deepest = 100;  // As in libprotobuf.
  if (field_of(field_key) == 0 || depth >= deepest) cursor.fail();
  switch (static_cast<Type>(field_key & 7U)) {
    case Type::Bytes: cursor.bytes(); break;
    case Type::Varint: cursor.number(); break;
    case Type::Fixed64: cursor.take(8); break;
    case Type::Fixed32: cursor.take(4); break;
    case Type::GroupStart:
      for (std::uint32_t inner = cursor.key(); !cursor.failed() && inner != field_key + 1; inner = cursor.key())
        cursor = past_field(cursor, inner, depth + 1);
      break;
    default: cursor.fail();
  }
  return cursor;
}

}  // namespace qalaa::wire
