#include "replay/host/folder_store.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "replay/host/file_descriptor.h"
#include "replay/host/files.h"
#include "replay/host/log_files.h"

namespace qalaa {
namespace {

tl::unexpected<Problem> cannot_store(const std::string& path, int error = errno) {
  return tl::unexpected(refused_by_disk("file.cannot-write"_msg, path, error));
}

std::uint64_t stamp_of(const struct stat& file) {
  const std::array<std::int64_t, 4> figures{static_cast<std::int64_t>(file.st_ino), file.st_size, file.st_ctim.tv_sec,
                                            file.st_ctim.tv_nsec};
  return std::hash<std::string_view>()({reinterpret_cast<const char*>(figures.data()), sizeof figures}) | 1U;
}

std::string_view folder_of(std::string_view name) { return name.substr(0, name.rfind('/') + 1); }

}  // namespace

std::vector<StoredFile> FolderStore::list(std::string_view folder) const {
  std::vector<StoredFile> files;
  if (!has(std::string(folder))) return files;
  const std::size_t start = path_of("x").size() - 1;
  for (const LogFile& found : files_under(path_of(folder))) {
    struct stat file{};
    const bool is_plain = ::stat(found.path.c_str(), &file) == 0 && S_ISREG(file.st_mode);
    files.push_back({found.path.substr(std::min(start, found.path.size())), stamp_of(file), is_plain});
  }
  return files;
}

std::vector<std::string> FolderStore::names_in(std::string_view folder) const {
  std::vector<std::string> names;
  std::error_code ignored;
  for (const auto& file : std::filesystem::directory_iterator(path_of(folder), ignored))
    names.push_back(std::filesystem::path(folder) / file.path().filename());
  std::ranges::sort(names);
  return names;
}

std::uint64_t FolderStore::stamp(const std::string& name) const {
  struct stat file{};
  return ::stat(path_of(name).c_str(), &file) == 0 ? stamp_of(file) : 0;
}

Result<Input> FolderStore::open(const std::string& name) const { return open_file(path_of(name)); }

Result<> FolderStore::write(const std::string& name, std::string_view bytes) {
  return make_folder(folder_of(name)).and_then([&] { return write_file(path_of(name), bytes); });
}

Result<> FolderStore::append(const std::string& name, std::uint64_t size, std::string_view bytes) {
  const std::string path = path_of(name);
  if (Result<> made = size == 0 ? make_folder(folder_of(name)) : Result<>(); !made) return made;
  const FileDescriptor file(::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC | (size == 0 ? O_CREAT : 0), 0666));
  if (!file.is_open()) return cannot_store(path);
  if (::flock(file.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    return tl::unexpected(Problem{.id = "journal.in-use"_msg, .file = path, .kind = ProblemKind::Storage});
  const auto end = static_cast<off_t>(size);
  const off_t there = ::lseek(file.get(), 0, SEEK_END);
  if (there < end)
    return tl::unexpected(Problem{.id = "journal.replaced"_msg, .file = path, .kind = ProblemKind::Storage});
  // The truncation must be on disk before new bytes are written over the old ones.
  if (there > end && (::ftruncate(file.get(), end) != 0 || !file.sync())) return cannot_store(path);
  if (file.write_all(bytes) && file.sync() && (size != 0 || sync_folder_holding(path))) return {};
  // What was refused must not turn up later.
  const int error = errno;
  const int undone = size == 0 ? ::unlink(path.c_str()) : ::ftruncate(file.get(), end);
  return cannot_store(path, undone == 0 ? error : errno);
}

Result<> FolderStore::remove(const std::string& name) {
  const std::string path = path_of(name);
  if (::unlink(path.c_str()) != 0 && errno != ENOENT) return cannot_store(path);
  return {};
}

std::string FolderStore::path_of(std::string_view name) const {
  return path_ + (path_.ends_with('/') || name.empty() ? "" : "/") + std::string(name);
}

Store::Lock FolderStore::lock_threads(const std::string& name) {
  std::unique_lock lock(mutex_);
  std::mutex& named = locks_[name];
  lock.unlock();
  return std::make_shared<std::unique_lock<std::mutex>>(named);
}

Result<Store::Lock> FolderStore::lock_writers() {
  auto held = std::make_shared<std::pair<Lock, FileDescriptor>>(
      lock_threads("writers"), ::open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!held->second.is_open())
    return tl::unexpected(Problem{.id = "folder.not-a-tournament"_msg, .file = path_, .kind = ProblemKind::Missing});
  // Any other failure means that the share has no locks.
  while (::flock(held->second.get(), LOCK_EX) != 0 && errno == EINTR) {
  }
  return held;
}

Result<> FolderStore::make_folder(std::string_view name) const {
  std::error_code error;
  const std::string path = path_of(name);
  if (std::filesystem::create_directories(path, error) && !sync_folder_holding(path)) return cannot_store(path);
  return error ? cannot_store(path, error.value()) : Result<>();
}

}  // namespace qalaa
