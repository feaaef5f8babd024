#pragma once

#include <cstddef>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>

namespace qalaa {

using Json = nlohmann::ordered_json;

// An object that can take that many keys. Json copies all its values whenever it outgrows its room.
Json object_with_room(std::size_t keys);

enum class JsonLayout : std::uint8_t { OneLine, Indented };

// JSON that is safe on a terminal and inside an HTML script element, with no line break at its end.
std::string json_text(const Json& json, JsonLayout layout = JsonLayout::OneLine);

}  // namespace qalaa
