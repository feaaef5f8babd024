#pragma once

#include <cstdint>
#include <memory>
#include <string>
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

// A file cli/commands/TOPIC/NAME_command.cc defines `std::unique_ptr<Command> make_NAME_command()`; the build finds it.
// Its constructor gives the examples and declares the flags.
class Command : public Interface {
 public:
  std::vector<std::string_view> examples;
  Flags flags;  // --lang and --help are added to these, as is --jobs, whose value is Console::jobs().

  Command(std::string_view name, Topic topic) : name_(name), topic_(topic) {}

  std::string_view name() const { return name_; }
  Topic topic() const { return topic_; }
  // The text NAME.summary: one line, with no full stop.
  std::string summary(const Texts& texts) const { return texts.phrase(name_, "summary").text; }
  // The text NAME.details: paragraphs, one a line.
  std::string details(const Texts& texts) const { return texts.phrase(name_, "details").text; }
  // A Failure that it throws is printed, and means ExitStatus::Failed.
  virtual ExitStatus run(Console& console) = 0;

 private:
  std::string_view name_;
  Topic topic_;
};

using Commands = std::vector<std::unique_ptr<Command>>;

Commands all_commands();
std::string_view program_version();

// The flags that every command has.
struct CommonFlags {
  unsigned jobs = 0;  // 0 for every core.
  std::string language;
  bool help = false;

  void declare(Flags& flags);
};

// The whole program, given its arguments without its own name.
ExitStatus run_program(const std::vector<std::string>& arguments);

}  // namespace qalaa
