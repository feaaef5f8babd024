#pragma once

#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <utility>

#include "replay/core/message.h"

namespace qalaa {

// Where in a file something is. Each format gives what it has.
struct Place {
  std::uint32_t line = 0;  // From 1; a spreadsheet's row.
  std::optional<std::uint64_t> byte{};
  std::string tab{};   // Of a workbook.
  std::string text{};  // The line as it was written.
};

// Something wrong with an input or a call. Its message says what, and the cure.
struct Problem {
  MessageId id;
  Args args{};
  Place place{};
  std::string file{};  // Left empty by readers: their entry names the file.
};

// A problem that ends a command, or the reading of one file. It means exit status 2.
class Failure : public std::exception {
 public:
  explicit Failure(Problem problem) : problem_(std::move(problem)) {}
  explicit Failure(MessageId id, Args args = {}) : problem_{id, std::move(args)} {}

  const Problem& problem() const { return problem_; }
  Failure in_file(std::string file) const {
    return Failure({problem_.id, problem_.args, problem_.place, std::move(file)});
  }
  const char* what() const noexcept override { return problem_.id.key.data(); }

 private:
  Problem problem_;
};

}  // namespace qalaa
