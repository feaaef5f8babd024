#pragma once

#include <unistd.h>

#include <cerrno>
#include <string_view>
#include <utility>

namespace qalaa {

// Whether the error says that this filesystem, such as a network's or a memory stick's, cannot sync or lock at all.
inline bool is_unsupported(int error) {
  return error == EINVAL || error == ENOTSUP || error == ENOLCK || error == ENOSYS;
}

// Owns an open file. A negative number, as a failed open() gives, is no file.
class FileDescriptor {
 public:
  explicit FileDescriptor(int number = -1) : number_(number) {}
  FileDescriptor(FileDescriptor&& other) noexcept : number_(other.release()) {}
  FileDescriptor& operator=(FileDescriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~FileDescriptor() {
    if (is_open()) ::close(number_);
  }

  bool is_open() const { return number_ >= 0; }
  int get() const { return number_; }
  int release() { return std::exchange(number_, -1); }

  // On failure of these two, errno says why.
  bool sync() const { return ::fdatasync(number_) == 0 || is_unsupported(errno); }
  bool write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t written = ::write(number_, bytes.data(), bytes.size());
      if (written < 0 && errno != EINTR) return false;
      if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
  }

 private:
  int number_;
};

}  // namespace qalaa
