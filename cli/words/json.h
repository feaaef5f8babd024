#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>

#include "replay/io/output.h"

namespace qalaa {

using Json = nlohmann::ordered_json;

enum class JsonLayout : std::uint8_t { OneLine, Indented };

// JSON that is safe on a terminal and inside an HTML script element, with no line break at its end.
std::string json_text(const Json& json, JsonLayout layout = JsonLayout::OneLine);

// Streams an object that has a long list, one item a line, after the members of `head`.
class JsonListWriter final : public ByteSink {
 public:
  JsonListWriter(ByteSink& sink, std::string_view key, Json head = Json::object())
      : sink_(sink), key_(key), head_(std::move(head)) {}

  // The bytes that write() takes for one item. Threads can make them.
  static std::string item(const Json& json) { return ",\n  " + json_text(json); }
  void write(std::string_view items) override;
  void finish() override { close(Json::object()); }
  // Ends the list, and adds the members of `rest` after it.
  void close(const Json& rest);

 private:
  void open();

  ByteSink& sink_;
  std::string key_;
  Json head_;
  bool opened_ = false;
};

}  // namespace qalaa
