#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "replay/core/interface.h"
#include "replay/formats/bytes/input.h"

namespace qalaa {

// The file under a journal. Tests put one here that fails and forgets as a disk does. Everything throws Failure.
class Storage : public Interface {
 public:
  virtual Input read() = 0;
  virtual void append(std::string_view bytes) = 0;
  virtual void truncate(std::uint64_t size) = 0;
  // Returns once the bytes, and the file's entry in its folder, would outlast a power cut.
  virtual void sync() = 0;
  // Whether the file is still there, with nothing in it but what was read or written through this.
  virtual bool is_unchanged() const { return true; }
};

// Opens or creates the file, and keeps any other recorder out of it.
std::unique_ptr<Storage> open_storage(const std::string& path);

// For a journal that is made whole and then written. The bytes must outlive it.
std::unique_ptr<Storage> storage_in(std::string& bytes);

}  // namespace qalaa
