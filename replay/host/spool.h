#pragma once

#include <string>
#include <string_view>

#include "replay/formats/bytes/input.h"
#include "replay/host/file_descriptor.h"
#include "replay/host/output.h"

namespace qalaa {

// Holds bytes that must wait, such as a list that follows its own summary, in constant memory:
// past a small size they go to a temporary file that has no name. Throws Failure.
class Spool final : public ByteSource {
 public:
  void write(std::string_view bytes);
  // These two go through the bytes once, after the last write.
  std::size_t read(std::span<char> buffer) override;
  void copy_to(ByteSink& sink);

 private:
  void spill();

  std::string recent_;
  FileDescriptor file_;
  std::size_t spilled_ = 0;
  std::size_t read_so_far_ = 0;
};

}  // namespace qalaa
