#include "replay/views/json.h"

#include <fmt/format.h>

#include <algorithm>

#include "replay/core/unicode.h"
#include "replay/views/safe_text.h"

namespace qalaa {

Json object_with_room(std::size_t keys) {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(keys);
  return object;
}

std::string json_text(const Json& json, JsonLayout layout) {
  std::string text = json.dump(layout == JsonLayout::Indented ? 2 : -1, ' ', false, Json::error_handler_t::replace);
  // The library escapes only ASCII controls. What else needs it can only be inside a string.
  const auto may_need_escape = [](char byte) { return byte == '<' || static_cast<unsigned char>(byte) > '~'; };
  if (std::ranges::none_of(text, may_need_escape)) return text;
  std::string escaped;
  for (const char32_t code_point : code_points(text)) {
    if (code_point == U'<' || (code_point != U'\n' && is_unsafe_to_show(code_point))) {
      escaped += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code_point));
    } else {
      append_utf8(escaped, code_point);
    }
  }
  return escaped;
}

}  // namespace qalaa
