#pragma once

#include <cerrno>
#include <exception>
#include <string>
#include <type_traits>
#include <utility>

#include "replay/core/problem.h"

namespace qalaa {

// A problem that ends a command, or the reading of one file. It means exit status 2.
class Failure : public std::exception {
 public:
  explicit Failure(Problem problem) : problem_(std::move(problem)) {}
  explicit Failure(MessageId id, Args args = {}) : problem_{id, std::move(args)} {}

  const Problem& problem() const { return problem_; }
  Failure in_file(std::string file) const {
    return Failure({problem_.id, problem_.args, problem_.place, std::move(file), problem_.kind});
  }
  const char* what() const noexcept override { return problem_.id.key.data(); }

 private:
  Problem problem_;
};

inline Problem refused_by_disk(MessageId id, const std::string& file, int error = errno) {
  return {id, {{"reason", SystemError{error}}}, {}, file, ProblemKind::Storage};
}

// For a caller that cannot go on without the value.
template <class Value>
Value required(Result<Value> result) {
  if (!result) throw Failure(std::move(result.error()));
  if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

// The same for what is made of one file, which the Failure then names.
template <class Value>
Value required(Result<Value> result, const std::string& file) {
  if (!result) result.error().file = file;
  return required(std::move(result));
}

}  // namespace qalaa
