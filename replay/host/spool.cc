#include "replay/host/spool.h"

#include <fcntl.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>

#include "replay/host/failure.h"

namespace qalaa {
namespace {

constexpr std::size_t most_in_memory = std::size_t{1} << 20U;

std::filesystem::path temporary_folder() {
  std::error_code error;
  const std::filesystem::path folder = std::filesystem::temp_directory_path(error);
  return error ? "/tmp" : folder;
}

Problem spool_problem() {
  const SystemError reason{errno};
  return {.id = "file.cannot-spool"_msg, .args = {{"reason", reason}}, .file = temporary_folder()};
}

}  // namespace

void Spool::write(std::string_view bytes) {
  recent_ += bytes;
  if (recent_.size() > most_in_memory) spill();
}

std::size_t Spool::read(std::span<char> buffer) {
  std::size_t count = 0;
  if (read_so_far_ < spilled_) {
    const ssize_t result = ::pread(file_.get(), buffer.data(), buffer.size(), static_cast<off_t>(read_so_far_));
    if (result <= 0) stop(spool_problem());
    count = failure() ? 0 : static_cast<std::size_t>(result);
  } else {
    count = recent_.copy(buffer.data(), buffer.size(), read_so_far_ - spilled_);
  }
  read_so_far_ += count;
  return count;
}

void Spool::copy_to(ByteSink& sink) {
  std::string piece(std::size_t{1} << 16U, '\0');
  while (const std::size_t count = read(piece)) sink.write(std::string_view(piece).substr(0, count));
  required(check());
}

void Spool::spill() {
  if (!file_.is_open()) {
    std::string path = temporary_folder() / "qalaa-XXXXXX";
    file_ = FileDescriptor(::mkostemp(path.data(), O_CLOEXEC));
    if (!file_.is_open()) throw Failure(spool_problem());
    ::unlink(path.c_str());
  }
  if (!file_.write_all(recent_)) throw Failure(spool_problem());
  spilled_ += recent_.size();
  recent_.clear();
}

}  // namespace qalaa
