#include "replay/formats/bytes/zip_file.h"

#include <algorithm>

#include "replay/core/ascii.h"

namespace qalaa {
namespace {

// Some programs write a path from the root, or with Windows's backslashes.
std::string plain_path(std::string_view path) {
  std::string plain = lower_case(path.substr(std::min(path.find_first_not_of("/\\"), path.size())));
  std::ranges::replace(plain, '\\', '/');
  return plain;
}

}  // namespace

Result<ZipFile> ZipFile::from(Input input) {
  return unzip(std::move(input)).map([](std::unique_ptr<Zip> zip) {
    ZipFile file;
    for (std::size_t index = 0; const Zip::Entry& entry : zip->entries())
      file.entries_.try_emplace(plain_path(entry.path), Entry{index++, entry.size});
    file.zip_ = std::move(zip);
    return file;
  });
}

bool ZipFile::has(std::string_view path) const { return entries_.contains(plain_path(path)); }

std::uint64_t ZipFile::size_of(std::string_view path) const {
  const auto entry = entries_.find(plain_path(path));
  return entry == entries_.end() ? 0 : entry->second.size;
}

Input ZipFile::open(std::string_view path) const {
  const auto entry = entries_.find(plain_path(path));
  return entry == entries_.end() ? Input::failed({"zip.damaged"_msg}) : zip_->open(entry->second.index);
}

}  // namespace qalaa
