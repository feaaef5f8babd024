#pragma once

#include <fmt/format.h>

#include <string>
#include <utility>

#include "replay/host/output.h"
#include "replay/views/json.h"

namespace qalaa {

// Streams an object that has a long list, one item a line, after the members of `head`.
class JsonListWriter final : public ByteSink {
 public:
  JsonListWriter(ByteSink& sink, std::string_view key, Json head = Json::object())
      : sink_(sink), key_(key), head_(std::move(head)) {}

  // The bytes that write() takes for one item. Threads can make them.
  static std::string item(const Json& json) { return ",\n  " + json_text(json); }
  void write(std::string_view items) override {
    if (items.empty()) return;
    if (!opened_) items.remove_prefix(1);
    open();
    sink_.write(items);
  }

  void finish() override { close(Json::object()); }
  // Ends the list, and adds the members of `rest` after it.
  void close(const Json& rest) {
    open();
    sink_.write("\n]");
    for (const auto& [key, value] : rest.items()) sink_.write(fmt::format(",\n\"{}\": {}", key, json_text(value)));
    sink_.write("}\n");
  }

 private:
  void open() {
    if (std::exchange(opened_, true)) return;
    sink_.write("{");
    for (const auto& [key, value] : head_.items()) sink_.write(fmt::format("\"{}\": {},\n", key, json_text(value)));
    sink_.write(fmt::format("\"{}\": [", key_));
  }

  ByteSink& sink_;
  std::string key_;
  Json head_;
  bool opened_ = false;
};

}  // namespace qalaa
