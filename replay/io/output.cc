#include "replay/io/output.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>

#include "replay/io/failure.h"

namespace qalaa {

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
  struct stat existing{};
  const bool exists = ::stat(path_.c_str(), &existing) == 0;
  if (path_ == "-") {
    file_ = FileDescriptor(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));
  } else if (exists && !S_ISREG(existing.st_mode)) {
    file_ = FileDescriptor(::open(path_.c_str(), O_WRONLY | O_CLOEXEC));
  } else {
    std::error_code ignored;
    const std::filesystem::path target =
        exists ? std::filesystem::canonical(path_, ignored) : std::filesystem::path(path_);
    target_ = target;
    replaces_a_file_ = exists;
    for (int attempt = 0; attempt == 0 || (!file_.is_open() && errno == EEXIST); ++attempt) {
      temporary_ =
          target.parent_path() / (".qalaa-" + std::to_string(::getpid()) + "-" + std::to_string(attempt) + ".tmp");
      file_ = FileDescriptor(::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    }
    if (exists && file_.is_open()) ::fchmod(file_.get(), existing.st_mode & 0777U);
  }
  if (!file_.is_open()) fail();
}

OutputFile::~OutputFile() {
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  constexpr std::size_t worth_a_call = std::size_t{1} << 16U;
  buffer_ += bytes;
  if (buffer_.size() >= worth_a_call) flush();
}

void OutputFile::flush() {
  const bool written = file_.write_all(buffer_);
  buffer_.clear();
  if (!written) fail();
}

void OutputFile::finish() {
  flush();
  if (temporary_.empty()) return;
  if (::fsync(file_.get()) != 0 || ::close(file_.release()) != 0 ||
      std::rename(temporary_.c_str(), target_.c_str()) != 0)
    fail();
  temporary_.clear();
}

void OutputFile::fail() const {
  const SystemError reason{errno};
  if (path_ == "-") throw Failure("file.cannot-print"_msg, {{"reason", reason}});
  throw Failure({.id = "file.cannot-write"_msg, .args = {{"reason", reason}}, .file = path_});
}

}  // namespace qalaa
