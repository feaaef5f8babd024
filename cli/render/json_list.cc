#include "cli/render/json_list.h"
#include <fmt/format.h>
#include <utility>

namespace qalaa {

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
