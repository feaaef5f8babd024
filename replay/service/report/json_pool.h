// Cards, castles and sentences recur from game to game, so a page stores each value once. web/report/data.ts reads it.
#pragma once

#include <cstddef>
#include <string>
#include <unordered_map>

#include "replay/views/json.h"

namespace qalaa {

class JsonPool {
 public:
  // Gives the value's place. No key may have a comma.
  std::size_t add(const Json& value);
  // A JSON list, safe inside a script element.
  std::string text() const { return "[" + items_ + "]"; }

 private:
  std::size_t append(std::string_view item);

  std::unordered_map<Json, std::size_t> scalars_;
  std::unordered_map<std::string, std::size_t> lists_;
  std::string items_;
  std::size_t size_ = 0;
};

}  // namespace qalaa
