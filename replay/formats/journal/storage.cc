#include "replay/formats/journal/storage.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <filesystem>

#include <algorithm>
#include <array>
#include <utility>
#include "replay/host/file_descriptor.h"

namespace qalaa {
namespace {

class FileStorage final : public Storage {
 public:
  explicit FileStorage(std::string path)
      : path_(std::move(path)), file_(::open(path_.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) {
    struct stat status{};
    if (!file_.is_open() || ::fstat(file_.get(), &status) != 0) fail();
    if (!S_ISREG(status.st_mode)) throw Failure("journal.something-else"_msg);
    // The lock goes when the process does, however that ends.
    if (::flock(file_.get(), LOCK_EX | LOCK_NB) != 0) {
      if (errno == EWOULDBLOCK) throw Failure("journal.in-use"_msg);
      fail();
    }
    ending_ = ending();
  }

  Input read() override { return Input::open(path_); }

  void append(std::string_view bytes) override {
    require_unchanged();
    const bool written = file_.write_all(bytes);
    const int error = errno;
    ending_ = ending();
    if (!written) fail(error);
  }

  void truncate(std::uint64_t size) override {
    require_unchanged();
    if (::ftruncate(file_.get(), static_cast<off_t>(size)) != 0) fail();
    ending_ = ending();
  }

  void sync() override {
    if (::fdatasync(file_.get()) != 0) fail();
    require_unchanged();
    if (folder_synced_) return;
    // Even an old file's entry may be new, if its maker was killed before this point.
    std::error_code ignored;
    const FileDescriptor folder(
        ::open(std::filesystem::canonical(path_, ignored).parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!folder.is_open() || ::fsync(folder.get()) != 0) fail();
    folder_synced_ = true;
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

  [[noreturn]] static void fail(int error = errno) {
    throw Failure("journal.cannot-write"_msg, {{"reason", SystemError{error}}});
  }

  Ending ending() const {
    Ending found{::lseek(file_.get(), 0, SEEK_END), {}};
    const off_t from = std::max<off_t>(0, found.first - std::ssize(found.second));
    if (::pread(file_.get(), found.second.data(), found.second.size(), from) < 0) fail();
    return found;
  }

  // Writing to a file that was deleted or replaced succeeds, and is lost.
  void require_unchanged() const {
    if (!is_unchanged()) throw Failure("journal.replaced"_msg);
  }

  std::string path_;
  FileDescriptor file_;
  Ending ending_;
  bool folder_synced_ = false;
};

class MemoryStorage final : public Storage {
 public:
  explicit MemoryStorage(std::string& bytes) : bytes_(bytes) {}

  Input read() override { return Input::from_bytes(bytes_); }
  void append(std::string_view bytes) override { bytes_ += bytes; }
  void truncate(std::uint64_t size) override { bytes_.resize(size); }
  void sync() override {}

 private:
  std::string& bytes_;
};

}  // namespace

std::unique_ptr<Storage> open_storage(const std::string& path) { return std::make_unique<FileStorage>(path); }

std::unique_ptr<Storage> storage_in(std::string& bytes) { return std::make_unique<MemoryStorage>(bytes); }

}  // namespace qalaa
