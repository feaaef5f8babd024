#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>

namespace qalaa {

inline constexpr auto members_in_byte = [] {
  std::array<std::uint8_t, 256> counts{};
  for (unsigned byte = 0; byte < counts.size(); ++byte) counts[byte] = static_cast<std::uint8_t>(std::popcount(byte));
  return counts;
}();

// The first enumerators of an enumeration that counts from 0, up to and including `Last`.
template <auto Last>
inline constexpr auto enumerators_to = [] {
  std::array<decltype(Last), static_cast<std::size_t>(Last) + 1> all{};
  for (std::size_t index = 0; index < all.size(); ++index) all[index] = static_cast<decltype(Last)>(index);
  return all;
}();

// A set of enumerators in one machine word. It iterates in the order of the enumeration.
template <class Enum, class Bits = std::uint32_t>
class EnumSet {
 public:
  class Iterator {
   public:
    using value_type = Enum;
    using difference_type = std::ptrdiff_t;

    constexpr Iterator() = default;
    constexpr explicit Iterator(Bits rest) : rest_(rest) {}
    constexpr Enum operator*() const { return static_cast<Enum>(std::countr_zero(rest_)); }
    constexpr Iterator& operator++() {
      rest_ = static_cast<Bits>(rest_ & (rest_ - 1U));
      return *this;
    }
    constexpr Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    constexpr bool operator==(const Iterator&) const = default;

   private:
    Bits rest_ = 0;
  };

  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> members) {
    for (const Enum member : members) insert(member);
  }

  static constexpr EnumSet from_bits(Bits bits) {
    EnumSet set;
    set.bits_ = bits;
    return set;
  }

  constexpr Bits bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  // std::popcount is a library call unless the build targets a newer processor.
  constexpr int size() const {
    if constexpr (sizeof(Bits) == 1) return members_in_byte[bits_];
    std::uint32_t sums = bits_;
    sums -= (sums >> 1U) & 0x55555555U;
    sums = (sums & 0x33333333U) + ((sums >> 2U) & 0x33333333U);
    return static_cast<int>((((sums + (sums >> 4U)) & 0x0F0F0F0FU) * 0x01010101U) >> 24U);
  }
  constexpr bool contains(Enum member) const {
    return ((std::uint32_t{bits_} >> static_cast<unsigned>(member)) & 1U) != 0;
  }
  constexpr Enum front() const { return *begin(); }
  constexpr Iterator begin() const { return Iterator(bits_); }
  constexpr Iterator end() const { return Iterator(); }

  constexpr void insert(Enum member) { bits_ |= bit(member); }
  constexpr void erase(Enum member) { bits_ &= static_cast<Bits>(~bit(member)); }
  constexpr void set(Enum member, bool present) {
    bits_ = static_cast<Bits>((bits_ & ~bit(member)) | (present ? bit(member) : 0));
  }

  constexpr EnumSet operator|(EnumSet other) const { return from_bits(bits_ | other.bits_); }
  constexpr EnumSet operator&(EnumSet other) const { return from_bits(bits_ & other.bits_); }
  constexpr EnumSet operator-(EnumSet other) const { return from_bits(bits_ & static_cast<Bits>(~other.bits_)); }
  constexpr bool operator==(const EnumSet&) const = default;

 private:
  static constexpr Bits bit(Enum member) {
    assert(static_cast<unsigned>(member) < 8 * sizeof(Bits));
    return static_cast<Bits>(1U << static_cast<unsigned>(member));
  }

  Bits bits_ = 0;
};

}  // namespace qalaa
