#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "replay/host/file_descriptor.h"

namespace qalaa {

// A program that answers each line with a line. It shares our standard error, and ends when this goes.
class ChildProcess {
 public:
  enum class Silence : std::uint8_t { Ended, TooSlow, TooLong };
  static constexpr std::size_t longest_answer = 65'536;

  // The first word is looked for in PATH; no shell reads any of them. Throws std::system_error.
  explicit ChildProcess(std::vector<std::string> words);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  // Neither line has its line break.
  tl::expected<std::string, Silence> ask(std::string line, std::chrono::milliseconds patience);

 private:
  struct Pipe {
    Pipe();

    FileDescriptor reading;
    FileDescriptor writing;
  };

  void stop() const;

  Pipe questions_;  // Holding its reading end too means that a write never raises SIGPIPE.
  Pipe answers_;
  pid_t child_ = 0;
  std::string unread_;
};

}  // namespace qalaa
