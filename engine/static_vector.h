#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <memory>

namespace qalaa {

// A list with a fixed capacity, so that positions and move lists never touch the heap.
template <class T, std::size_t Capacity>
class StaticVector {
 public:
  using value_type = T;
  using const_iterator = const T*;
  static constexpr std::size_t capacity = Capacity;

  // Leaves the room unwritten: clearing it would cost more than filling a list of moves.
  constexpr StaticVector() {}  // NOLINT(modernize-use-equals-default): that would let {} clear it.

  constexpr void push_back(const T& item) {
    assert(size_ < Capacity);
    std::construct_at(items_ + size_++, item);
  }
  constexpr void clear() { size_ = 0; }

  constexpr std::size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool contains(const T& item) const { return std::find(begin(), end(), item) != end(); }
  constexpr const T& operator[](std::size_t index) const {
    assert(index < size_);
    return items_[index];
  }
  constexpr const T& front() const { return (*this)[0]; }
  constexpr const T& back() const { return (*this)[size_ - 1]; }
  constexpr const T* begin() const { return items_; }
  constexpr const T* end() const { return items_ + size_; }
  constexpr T* begin() { return items_; }
  constexpr T* end() { return items_ + size_; }

  constexpr bool operator==(const StaticVector& other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
  }

 private:
  union {
    T items_[Capacity];  // NOLINT(modernize-avoid-c-arrays, readability-identifier-naming)
  };
  std::size_t size_ = 0;
};

}  // namespace qalaa
