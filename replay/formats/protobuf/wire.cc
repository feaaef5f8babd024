#include "replay/formats/protobuf/wire.h"

namespace qalaa::wire {

[[gnu::noinline]] Cursor Cursor::past_field(Cursor cursor, std::uint32_t field_key, int depth) {
  constexpr std::uint32_t group_start = 3;
  constexpr int deepest = 100;  // As in libprotobuf.
  const std::uint32_t type = field_key & 7U;
  if (field_of(field_key) == 0 || depth >= deepest) {
    cursor.fail();
  } else if (type == static_cast<std::uint32_t>(Type::length_delimited)) {
    cursor.bytes();
  } else if (type == static_cast<std::uint32_t>(Type::varint)) {
    cursor.number();
  } else if (type == static_cast<std::uint32_t>(Type::fixed64) || type == static_cast<std::uint32_t>(Type::fixed32)) {
    cursor.take(type == static_cast<std::uint32_t>(Type::fixed64) ? 8 : 4);
  } else {
    if (type != group_start) cursor.fail();
    for (std::uint32_t inner = cursor.key(); !cursor.failed() && inner != field_key + 1; inner = cursor.key())
      cursor = past_field(cursor, inner, depth + 1);
  }
  return cursor;
}

}  // namespace qalaa::wire
