#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "replay/core/interface.h"
#include "replay/io/input.h"

namespace qalaa {

// The file under a journal. Tests put one here that fails and forgets as a disk does. Everything throws Failure.
class Storage : public Interface {
 public:
  virtual Input read() = 0;
  virtual void append(std::string_view bytes) = 0;
  virtual void truncate(std::uint64_t size) = 0;
  // Returns once the bytes, and the file's entry in its folder, would outlast a power cut.
  virtual void sync() = 0;
};

// Opens or creates the file, and keeps any other recorder out of it.
std::unique_ptr<Storage> open_storage(const std::string& path);

}  // namespace qalaa
