#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace qalaa {

// What was made of some short texts, in fixed memory. What it gives lasts until the next text is kept.
template <class Value, std::size_t Places = 4096>
class Recall {
 public:
  const Value* find(std::string_view text) const {
    const std::size_t place = place_of(text);
    for (const Kept* kept : {&kept_[place], &kept_[place ^ 1U]}) {
      if (kept->value && kept->text == text) return &*kept->value;
    }
    return nullptr;
  }

  const Value& keep(std::string_view text, Value value) {
    if (text.size() > longest) return unkept_.emplace(std::move(value));
    const std::size_t place = place_of(text);
    std::swap(kept_[place], kept_[place ^ 1U]);
    kept_[place].text = text;
    return kept_[place].value.emplace(std::move(value));
  }

  template <class Make>
  const Value& recall(std::string_view text, Make make) {
    const Value* known = find(text);
    return known != nullptr ? *known : keep(text, make());
  }

 private:
  static constexpr std::size_t longest = 160;

  struct Kept {
    std::string text{};
    std::optional<Value> value{};
  };

  // Eight bytes at a time, the last eight overlapping. The standard hash takes the last few one by one.
  static std::size_t place_of(std::string_view text) {
    constexpr std::uint64_t golden = 0x9E3779B97F4A7C15;
    std::uint64_t word = 0;
    if (text.size() < sizeof word) return std::hash<std::string_view>()(text) % Places;
    std::uint64_t hash = 0;
    for (std::size_t start = 0; start < text.size(); start += sizeof word) {
      std::memcpy(&word, &text[std::min(start, text.size() - sizeof word)], sizeof word);
      hash = (std::rotl(hash, 23) ^ word) * golden;
    }
    return static_cast<std::size_t>((((hash >> 32U) ^ hash) * golden) >> 40U) % Places;
  }

  std::vector<Kept> kept_ = std::vector<Kept>(Places);
  std::optional<Value> unkept_;
};

}  // namespace qalaa
