#include "cli/words/json.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/words/safe_text.h"
#include "replay/core/unicode.h"

namespace qalaa {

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

void JsonListWriter::write(std::string_view items) {
  if (items.empty()) return;
  if (!opened_) items.remove_prefix(1);
  open();
  sink_.write(items);
}

void JsonListWriter::close(const Json& rest) {
  open();
  sink_.write("\n]");
  for (const auto& [key, value] : rest.items()) sink_.write(fmt::format(",\n\"{}\": {}", key, json_text(value)));
  sink_.write("}\n");
}

void JsonListWriter::open() {
  if (std::exchange(opened_, true)) return;
  sink_.write("{");
  for (const auto& [key, value] : head_.items()) sink_.write(fmt::format("\"{}\": {},\n", key, json_text(value)));
  sink_.write(fmt::format("\"{}\": [", key_));
}

}  // namespace qalaa
