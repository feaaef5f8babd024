#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace qalaa {

// What short texts were found to mean. It stops learning when it is full, so its memory is bounded.
template <class Value>
class TextMemo {
 public:
  const Value* find(std::string_view text) const {
    const auto known = known_.find(text);
    return known == known_.end() ? nullptr : &known->second;
  }
  void keep(std::string_view text, const Value& value) {
    if (known_.size() < most_kept && text.size() <= longest_kept) known_.emplace(text, value);
  }

 private:
  static constexpr std::size_t most_kept = 4096;
  static constexpr std::size_t longest_kept = 160;

  struct Hash : std::hash<std::string_view> {
    using is_transparent = void;
  };

  std::unordered_map<std::string, Value, Hash, std::equal_to<>> known_;
};

}  // namespace qalaa
