#include "replay/service/report/json_pool.h"

namespace qalaa {

std::size_t JsonPool::add(const Json& value) {
  if (!value.is_structured()) {
    const auto known = scalars_.find(value);
    return known != scalars_.end() ? known->second : scalars_[value] = append(json_text(value));
  }
  std::string list = "[null";
  if (value.is_object()) {
    std::string keys;
    for (const auto& member : value.get_ref<const Json::object_t&>()) keys.append(member.first).push_back(',');
    list = "[" + std::to_string(add(std::move(keys)));
  }
  for (const Json& inner : value) list.append(",").append(std::to_string(add(inner)));
  list += ']';
  const auto known = lists_.find(list);
  return known != lists_.end() ? known->second : lists_[list] = append(list);
}

std::size_t JsonPool::append(std::string_view item) {
  items_.append(size_ == 0 ? "" : ",").append(item);
  return size_++;
}

}  // namespace qalaa
