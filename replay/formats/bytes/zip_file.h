#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "replay/formats/codecs.h"

namespace qalaa {

// A workbook, or the export of a chat.
class ZipFile {
 public:
  struct Entry {
    std::size_t index = 0;
    std::uint64_t size = 0;  // Unpacked. No more than this is ever read.
  };

  static Result<ZipFile> from(Input input);

  // By path: in lower case, with forward slashes, and with none at the start.
  const std::map<std::string, Entry>& entries() const { return entries_; }
  bool has(std::string_view path) const;
  std::uint64_t size_of(std::string_view path) const;
  // The input keeps the zip open.
  Input open(std::string_view path) const;

 private:
  std::shared_ptr<const Zip> zip_;
  std::map<std::string, Entry> entries_;
};

}  // namespace qalaa
