#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "replay/formats/reader.h"
#include "replay/io/output.h"
#include "replay/io/spool.h"

namespace qalaa {

struct JunitCase {
  enum class Result : std::uint8_t { Passed, Failed, Error, Skipped };

  std::string group;  // The user's text, such as a file's name.
  std::string name;   // Likewise.
  Result result = Result::Passed;
  std::string type{};     // A code. It and the next two matter only for a case that did not pass.
  std::string message{};  // One line, from Texts.
  std::string details{};  // From Texts.
};

// A case that has passed, named after the game.
JunitCase case_for(const LogEntry& entry);

// Some test cases as XML, with their counts. Threads each fill their own.
struct JunitCases {
  std::string xml;
  std::uint64_t tests = 0;
  std::uint64_t failures = 0;
  std::uint64_t errors = 0;
  std::uint64_t skipped = 0;

  void add(const JunitCase& test);
};

// A JUnit report starts with its counts, so the cases wait in a spool until all are known.
class JunitReport {
 public:
  // Leaves `cases` empty.
  void take(JunitCases& cases);
  void write(std::string_view suite_name, ByteSink& sink);

 private:
  Spool xml_;
  JunitCases counts_;
};

}  // namespace qalaa
