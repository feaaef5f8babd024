#include "replay/journal/storage.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <filesystem>

#include "replay/io/file_descriptor.h"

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
    if (::flock(file_.get(), LOCK_EX | LOCK_NB) == 0) return;
    if (errno == EWOULDBLOCK) throw Failure("journal.in-use"_msg);
    fail();
  }

  Input read() override { return Input::open(path_); }

  void append(std::string_view bytes) override {
    if (!file_.write_all(bytes)) fail();
  }

  void truncate(std::uint64_t size) override {
    if (::ftruncate(file_.get(), static_cast<off_t>(size)) != 0) fail();
  }

  void sync() override {
    if (::fdatasync(file_.get()) != 0) fail();
    if (folder_synced_) return;
    // Even an old file's entry may be new, if its maker was killed before this point.
    std::error_code ignored;
    const FileDescriptor folder(
        ::open(std::filesystem::canonical(path_, ignored).parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!folder.is_open() || ::fsync(folder.get()) != 0) fail();
    folder_synced_ = true;
  }

 private:
  [[noreturn]] static void fail() { throw Failure("journal.cannot-write"_msg, {{"reason", SystemError{errno}}}); }

  std::string path_;
  FileDescriptor file_;
  bool folder_synced_ = false;
};

}  // namespace

std::unique_ptr<Storage> open_storage(const std::string& path) { return std::make_unique<FileStorage>(path); }

}  // namespace qalaa
