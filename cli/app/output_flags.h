#pragma once

#include <string>
#include <vector>

#include "cli/app/flags.h"
#include "replay/archive/log_files.h"
#include "replay/formats/format.h"

namespace qalaa {

// --output and --to, for the commands that write a log.
struct OutputFlags {
  std::string path;
  std::string format_name;

  // Returns the flag --output.
  Flag& declare(Flags& flags, MessageId help);
  // From --to, or else the path's extension. Throws Failure if that is no format that can be written.
  Format format() const;
  Compression compression() const { return type_named(path).compression; }
};

// Throws Failure if writing to the path would replace one of the inputs.
void refuse_to_replace(const std::string& path, const std::vector<LogFile>& inputs);

}  // namespace qalaa
