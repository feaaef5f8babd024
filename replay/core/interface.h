#pragma once

namespace qalaa {

// The base of a class with virtual functions, which a copy would slice.
class Interface {
 public:
  Interface() = default;
  Interface(const Interface&) = delete;
  Interface& operator=(const Interface&) = delete;
  virtual ~Interface() = default;
};

}  // namespace qalaa
