#pragma once

#include <memory>
#include <span>
#include <string>

#include "cli/framework/command.h"

namespace qalaa {

std::string program_help(std::span<const std::unique_ptr<Command>> commands, const Texts& texts);
std::string command_help(const About& about, const Flags& flags, const Texts& texts);

// "qalaa convert LOG... --output OUT [OPTIONS]"
std::string usage_of(const About& about, const Flags& flags);
// "-o, --output OUT"
std::string signature_of(const Flag& flag);

}  // namespace qalaa
