#include "replay/formats/store.h"

namespace qalaa {

std::vector<StoredFile> MemoryStore::list(std::string_view folder) const {
  const std::string start = folder.empty() ? "" : std::string(folder) + "/";
  std::vector<StoredFile> found;
  for (auto file = files_.lower_bound(start); file != files_.end() && file->first.starts_with(start); ++file)
    found.push_back({file->first, file->second.stamp});
  return found;
}

std::uint64_t MemoryStore::stamp(const std::string& name) const {
  const auto file = files_.find(name);
  return file == files_.end() ? 0 : file->second.stamp;
}

Result<Input> MemoryStore::open(const std::string& name) const {
  const std::string* bytes = bytes_of(name);
  if (bytes == nullptr) return refusal(ProblemKind::Missing, "store.no-such-file"_msg, {{"name", name}});
  return Input::from_bytes(*bytes);
}

Result<> MemoryStore::write(const std::string& name, std::string_view bytes) {
  files_[name] = {std::string(bytes), ++writes_};
  changed_.insert(name);
  return {};
}

Result<> MemoryStore::remove(const std::string& name) {
  if (files_.erase(name) > 0) changed_.insert(name);
  return {};
}

const std::string* MemoryStore::bytes_of(const std::string& name) const {
  const auto file = files_.find(name);
  return file == files_.end() ? nullptr : &file->second.bytes;
}

}  // namespace qalaa
