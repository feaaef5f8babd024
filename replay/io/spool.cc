#include "replay/io/spool.h"

#include <fcntl.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>

#include "replay/core/problem.h"

namespace qalaa {
namespace {

constexpr std::size_t most_in_memory = std::size_t{1} << 20U;

std::filesystem::path temporary_folder() {
  std::error_code error;
  const std::filesystem::path folder = std::filesystem::temp_directory_path(error);
  return error ? "/tmp" : folder;
}

[[noreturn]] void fail_spool() {
  const SystemError reason{errno};
  throw Failure({.id = "file.cannot-spool"_msg, .args = {{"reason", reason}}, .file = temporary_folder()});
}

}  // namespace

void Spool::write(std::string_view bytes) {
  recent_ += bytes;
  if (recent_.size() > most_in_memory) spill();
}

void Spool::copy_to(ByteSink& sink) {
  std::string piece(file_.is_open() ? most_in_memory : 0, '\0');
  for (off_t offset = 0; file_.is_open();) {
    const ssize_t count = ::pread(file_.get(), piece.data(), piece.size(), offset);
    if (count < 0) fail_spool();
    if (count == 0) break;
    sink.write(std::string_view(piece).substr(0, static_cast<std::size_t>(count)));
    offset += count;
  }
  sink.write(recent_);
}

void Spool::spill() {
  if (!file_.is_open()) {
    std::string path = temporary_folder() / "qalaa-XXXXXX";
    file_ = FileDescriptor(::mkostemp(path.data(), O_CLOEXEC));
    if (!file_.is_open()) fail_spool();
    ::unlink(path.c_str());
  }
  if (!file_.write_all(recent_)) fail_spool();
  recent_.clear();
}

}  // namespace qalaa
