#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>

namespace qalaa {

// A list with a fixed capacity, so that positions and move lists never touch the heap.
template <class T, std::size_t Capacity>
class StaticVector {
 public:
  using value_type = T;
  using const_iterator = const T*;
  static constexpr std::size_t capacity = Capacity;

  constexpr void push_back(const T& item) {
    assert(size_ < Capacity);
    items_[size_++] = item;
  }
  constexpr void clear() { size_ = 0; }

  constexpr std::size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool contains(const T& item) const { return std::find(begin(), end(), item) != end(); }
  constexpr const T& operator[](std::size_t index) const { return items_[index]; }
  constexpr const T& front() const { return items_[0]; }
  constexpr const T& back() const { return items_[size_ - 1]; }
  constexpr const T* begin() const { return items_.data(); }
  constexpr const T* end() const { return items_.data() + size_; }
  constexpr T* begin() { return items_.data(); }
  constexpr T* end() { return items_.data() + size_; }

  constexpr bool operator==(const StaticVector& other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
  }

 private:
  std::array<T, Capacity> items_{};
  std::size_t size_ = 0;
};

}  // namespace qalaa
