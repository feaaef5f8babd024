#pragma once

#include <string>
#include <string_view>

#include "replay/io/file_descriptor.h"
#include "replay/io/output.h"

namespace qalaa {

// Holds bytes that must wait, such as a list that follows its own summary, in constant memory:
// past a small size they go to a temporary file that has no name. Throws Failure.
class Spool {
 public:
  void write(std::string_view bytes);
  void copy_to(ByteSink& sink);

 private:
  void spill();

  std::string recent_;
  FileDescriptor file_;
};

}  // namespace qalaa
