#include "replay/host/output.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <random>

#include "replay/host/files.h"

namespace qalaa {
namespace {

// Random, because processes on several machines may share a folder.
std::string unused_name() {
  std::random_device random;
  return ".qalaa-" + std::to_string(random()) + "-" + std::to_string(random()) + ".tmp";
}

}  // namespace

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
    temporary_.emplace(target.parent_path() / unused_name());
    file_ = FileDescriptor(::open(temporary_->path(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (exists && file_.is_open()) ::fchmod(file_.get(), existing.st_mode & 0777U);
  }
  if (!file_.is_open()) fail();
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
  if (!temporary_) return;
  if (!file_.sync() || ::close(file_.release()) != 0 || std::rename(temporary_->path(), target_.c_str()) != 0) fail();
  temporary_.reset();
  if (!sync_folder_holding(target_))
    throw Failure({.id = "file.cannot-sync"_msg,
                   .args = {{"reason", SystemError{errno}}},
                   .file = path_,
                   .kind = ProblemKind::Storage});
}

void OutputFile::fail() const {
  const SystemError reason{errno};
  if (path_ == "-") throw Failure("file.cannot-print"_msg, {{"reason", reason}});
  throw Failure(
      {.id = "file.cannot-write"_msg, .args = {{"reason", reason}}, .file = path_, .kind = ProblemKind::Storage});
}

}  // namespace qalaa
