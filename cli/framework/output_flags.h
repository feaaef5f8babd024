#pragma once

#include <string>

#include "cli/framework/destination.h"
#include "replay/formats/format.h"

namespace qalaa {

// --output, --force and --to, for the commands that write a log.
struct OutputFlags : Destination {
  std::string format_name;

  // Returns the flag --output.
  Flag& declare(Flags& flags, MessageId help);
  // From --to, or else the path's extension. Throws Failure if that is no format that can be written.
  Format format() const;
  Compression compression() const { return type_named(path).compression; }
};

}  // namespace qalaa
