#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "replay/formats/reader.h"
#include "replay/host/output.h"
#include "replay/host/spool.h"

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

// A case named after the game.
JunitCase case_for(const LogEntry& entry, JunitCase::Result result = JunitCase::Result::Passed,
                   std::string_view type = "", std::string message = "", std::string details = "");

// A JUnit report starts with its counts, so the cases wait in a spool until all are known.
class JunitReport {
 public:
  // Leaves `cases` empty.
  void take(std::vector<JunitCase>& cases);
  void write(std::string_view suite_name, ByteSink& sink);

 private:
  std::string unique_name(const JunitCase& test);

  Spool xml_;
  std::array<std::uint64_t, 4> counts_{};                // By result.
  std::unordered_map<std::size_t, std::uint32_t> uses_;  // By the hash of a group and a name.
};

}  // namespace qalaa
