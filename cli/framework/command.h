#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "cli/framework/console.h"
#include "cli/framework/flags.h"
#include "replay/core/interface.h"

namespace qalaa {

// In rising order, so that the worse of two is their maximum.
enum class ExitStatus : std::uint8_t { Fine = 0, Flagged = 1, Failed = 2 };

// The headings of the program's help, in order.
enum class Topic : std::uint8_t { Judging, Recording, Tournaments, Design, Setup };

struct About {
  std::string_view name;
  Topic topic{};
  MessageId summary;  // One line, with no full stop.
  MessageId details;  // Paragraphs, one a line.
  std::vector<std::string_view> examples;
};

// A file cli/FOLDER/NAME_command.cc defines `std::unique_ptr<Command> make_NAME_command()`; the build finds it.
class Command : public Interface {
 public:
  virtual About about() const = 0;
  // --lang and --help are added to every command, as is --jobs, whose value is Console::jobs().
  virtual void declare(Flags& flags) = 0;
  // A Failure that it throws is printed, and means ExitStatus::Failed.
  virtual ExitStatus run(Console& console) = 0;
};

std::vector<std::unique_ptr<Command>> all_commands();
std::string_view program_version();

}  // namespace qalaa
