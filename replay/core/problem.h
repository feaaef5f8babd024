#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tl/expected.hpp>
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

// What a caller may act on. No code looks at a message's id.
enum class ProblemKind : std::uint8_t {
  Input,     // It cannot be understood.
  Limit,     // It is past a stated limit.
  Missing,   // It names something that is not there.
  Conflict,  // It does not go with what is stored.
  Damaged,   // What is stored has a mistake, which is none of the caller's making.
  Storage,   // The disk refused.
  Misfit,    // The game was read whole, and may fit other rules than its own.
  Assumed,   // The log leaves something out, and the usual was taken.
  KnockOn,   // A line that could not be read would bring it too.
};

// Something wrong with an input or a call. Its message says what, and the cure.
struct Problem {
  MessageId id;
  Args args{};
  Place place{};
  std::string file{};  // Left empty by readers: their entry names the file.
  ProblemKind kind = ProblemKind::Input;
};

// A value, or what kept it from being made. This is how bad input travels.
template <class Value = void>
using Result = tl::expected<Value, Problem>;

inline tl::unexpected<Problem> refusal(MessageId id, Args args = {}) {
  return tl::unexpected(Problem{id, std::move(args)});
}

inline tl::unexpected<Problem> refusal(ProblemKind kind, MessageId id, Args args = {}) {
  return tl::unexpected(Problem{.id = id, .args = std::move(args), .kind = kind});
}

}  // namespace qalaa
