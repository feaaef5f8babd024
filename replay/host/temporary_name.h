#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace qalaa {

// The name of a file that must not outlive this object, nor the process if a signal such as SIGINT ends it.
class TemporaryName {
 public:
  explicit TemporaryName(std::string path);
  TemporaryName(const TemporaryName&) = delete;
  TemporaryName& operator=(const TemporaryName&) = delete;
  ~TemporaryName();

  const char* path() const { return path_.c_str(); }

 private:
  std::string path_;
  std::optional<std::size_t> slot_;
};

}  // namespace qalaa
