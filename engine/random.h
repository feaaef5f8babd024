#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace qalaa {

// SplitMix64. The standard distributions and std::shuffle differ between libraries, and a seed must not.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  // A generator of its own for each number, whatever has been drawn from the others.
  static constexpr Random stream(std::uint64_t seed, std::uint64_t number) {
    return Random(Random(Random(seed).next() + number).next());
  }

  constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
  }

  // From 0 to count - 1, where count is below 2^32. The bias is at most count / 2^32.
  constexpr std::size_t below(std::size_t count) { return static_cast<std::size_t>(((next() >> 32U) * count) >> 32U); }

  template <class List>
  constexpr auto pick(const List& list) {
    return list[below(list.size())];
  }

  template <class List>
  constexpr void shuffle(List& list) {
    const std::span items(list);
    for (std::size_t size = items.size(); size > 1; --size) std::swap(items[size - 1], items[below(size)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace qalaa
