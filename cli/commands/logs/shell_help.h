// The man page and the completions, made from the same declarations as the parser and --help.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/framework/program.h"

namespace qalaa {

// Every command with all its flags, in the order of the program's help.
class CommandTable {
 public:
  struct Entry {
    About about;
    Flags flags;
  };

  CommandTable();
  const std::vector<Entry>& entries() const { return entries_; }

 private:
  std::vector<std::unique_ptr<Command>> commands_ = all_commands();
  CommonFlags common_;
  std::vector<Entry> entries_;
};

std::string man_page(const CommandTable& commands, const Texts& texts);
std::string bash_completions(const CommandTable& commands);
std::string zsh_completions(const CommandTable& commands, const Texts& texts);
std::string fish_completions(const CommandTable& commands, const Texts& texts);

}  // namespace qalaa
