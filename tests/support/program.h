// Runs real programs, as a user would.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "replay/host/file_descriptor.h"

namespace qalaa::test {

struct Ran {
  int status = 0;  // 128 plus the signal, if one ended it.
  std::string out;
  std::string err;
};

std::string qalaa_path();

// Runs a program from PATH, in the project's top folder and the C.UTF-8 locale.
Ran run(const std::vector<std::string>& command, std::string_view input = "");
Ran run_qalaa(std::vector<std::string> arguments, std::string_view input = "");
// Runs a bash script, in which $qalaa is the program.
Ran run_script(const std::string& script, std::string_view input = "");

// The JSON that the program prints with `--format json` added.
nlohmann::json qalaa_json(std::vector<std::string> arguments, std::string_view input = "");

// A program that is still running, to talk to. It is killed when this goes.
class Session {
 public:
  enum class Line : std::uint8_t { Pipe, Terminal };

  // The program's standard input and output are the line; so is its standard error, on a terminal.
  Session(const std::vector<std::string>& command, Line line);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() { kill(); }

  void send(std::string_view bytes) const;
  // What it prints up to and including the text. Throws if that never comes.
  std::string until(std::string_view text);
  // With SIGKILL.
  void kill();
  int wait();
  pid_t pid() const { return child_; }

 private:
  FileDescriptor line_;
  pid_t child_ = 0;
  std::string unread_;
};

}  // namespace qalaa::test
