#include "replay/host/journal_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

#include "replay/host/file_descriptor.h"
#include "replay/host/files.h"

namespace qalaa {
namespace {

Result<> journal_written(bool succeeded) {
  if (succeeded) return {};
  return refusal(ProblemKind::Storage, "journal.cannot-write"_msg, {{"reason", SystemError{errno}}});
}

class FileStorage final : public Storage {
 public:
  FileStorage(std::string path, FileDescriptor file) : path_(std::move(path)), file_(std::move(file)) {}

  Result<Input> read() override { return open_file(path_); }
  Result<> append(std::string_view bytes) override {
    return change([&] { return file_.write_all(bytes); });
  }
  Result<> truncate(std::uint64_t size) override {
    return change([&] { return ::ftruncate(file_.get(), static_cast<off_t>(size)) == 0; });
  }

  Result<> sync() override {
    // Even an old file's entry may be new, if its maker was killed before this point.
    const bool synced = file_.sync() && (std::exchange(folder_synced_, true) || sync_folder_holding(path_));
    return journal_written(synced).and_then([this] { return check_unchanged(); });
  }

  bool is_unchanged() const override {
    struct stat opened{};
    struct stat named{};
    return ::fstat(file_.get(), &opened) == 0 && ::stat(path_.c_str(), &named) == 0 && opened.st_dev == named.st_dev &&
           opened.st_ino == named.st_ino && ending() == ending_;
  }

 private:
  // The file's size and its last bytes, which hold a digest of all that is before them.
  using Ending = std::pair<off_t, std::array<char, 32>>;

  Ending ending() const {
    Ending found{::lseek(file_.get(), 0, SEEK_END), {}};
    const off_t from = std::max<off_t>(0, found.first - std::ssize(found.second));
    return ::pread(file_.get(), found.second.data(), found.second.size(), from) < 0 ? Ending{-1, {}} : found;
  }

  // Writing to a file that was deleted or replaced succeeds, and is lost.
  Result<> check_unchanged() const {
    return is_unchanged() ? Result<>() : refusal(ProblemKind::Storage, "journal.replaced"_msg);
  }

  template <class Call>
  Result<> change(Call call) {
    return check_unchanged().and_then([&] {
      Result<> changed = journal_written(call());
      ending_ = ending();
      return changed;
    });
  }

  std::string path_;
  FileDescriptor file_;
  Ending ending_ = ending();
  bool folder_synced_ = false;
};

}  // namespace

Result<std::unique_ptr<Storage>> open_storage(const std::string& path) {
  FileDescriptor file(::open(path.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  struct stat status{};
  const bool is_open = file.is_open() && ::fstat(file.get(), &status) == 0;
  if (is_open && !S_ISREG(status.st_mode)) return refusal("journal.something-else"_msg);
  // The lock goes when the process does, however that ends.
  const bool is_ours = is_open && (::flock(file.get(), LOCK_EX | LOCK_NB) == 0 || is_unsupported(errno));
  if (!is_ours && errno == EWOULDBLOCK) return refusal(ProblemKind::Conflict, "journal.in-use"_msg);
  return journal_written(is_ours).map(
      [&]() -> std::unique_ptr<Storage> { return std::make_unique<FileStorage>(path, std::move(file)); });
}

std::int64_t JournalHost::unix_millis() {
  using std::chrono::milliseconds;
  return std::chrono::duration_cast<milliseconds>(std::chrono::system_clock::now().time_since_epoch()).count();
}

}  // namespace qalaa
