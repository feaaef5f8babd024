#include "replay/formats/store.h"

namespace qalaa {

std::vector<std::string> Store::names_in(std::string_view folder) const {
  std::vector<std::string> names;
  for (StoredFile& file : list(folder)) {
    if (file.name.find('/', folder.size() + 1) == std::string::npos) names.push_back(std::move(file.name));
  }
  return names;
}

Result<std::string> Store::read(const std::string& name) const {
  return open(name).and_then(
      [](Input input) { return input.read_all(longest_search, past_limit("limit.decisions"_msg)); });
}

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

Result<> MemoryStore::append(const std::string& name, std::uint64_t size, std::string_view bytes) {
  return write(name, files_[name].bytes.substr(0, static_cast<std::size_t>(size)).append(bytes));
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
