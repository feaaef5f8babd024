#pragma once

#include <cstddef>
#include <vector>

namespace qalaa {

// What `convert` makes of each item, in order.
template <class Items, class Convert>
auto list_of(const Items& items, const Convert& convert) {
  std::vector<decltype(convert(*items.begin()))> list;
  list.reserve(static_cast<std::size_t>(items.size()));
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

}  // namespace qalaa
