#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <string>
#include <string_view>
#include <vector>

#include "cli/framework/console.h"
#include "cli/framework/flags.h"

namespace qalaa {

// In rising order, so that the worse of two is their maximum.
enum class ExitStatus : std::uint8_t { Fine = 0, Flagged = 1, Failed = 2 };

// The headings of the program's help, in order.
enum class Topic : std::uint8_t { Judging, Recording, Tournaments, Design, Setup };

// A file cli/commands/TOPIC/NAME_command.cc defines `void NAME_command(Command&)`, which fills this in.
// The build finds it.
struct Command {
  explicit Command(std::string_view own_name) : name(own_name) {}

  // The text NAME.summary: one line, with no full stop.
  std::string summary(const Texts& texts) const { return texts.phrase(name, "summary").text; }
  // The text NAME.details: paragraphs, one a line.
  std::string details(const Texts& texts) const { return texts.phrase(name, "details").text; }

  std::string_view name;
  Topic topic{};
  std::vector<std::string_view> examples;
  Flags flags;  // --lang and --help are added to these, as is --jobs, whose value is Console::jobs().
  // Called once the flags have their values. A Failure that it throws is printed, and means ExitStatus::Failed.
  std::function<ExitStatus(Console&)> run;
};

// A list, because a command's parts point to its flags, and so it must not move.
using Commands = std::list<Command>;

Commands all_commands();
std::string_view program_version();

// Declares the flags that every command has. Returns the value of --jobs, which is 0 for every core.
const unsigned& add_common_flags(Flags& flags);

// The whole program, given its arguments without its own name.
ExitStatus run_program(const std::vector<std::string>& arguments);

}  // namespace qalaa
