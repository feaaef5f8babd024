#include "replay/host/files.h"

#include <fcntl.h>

#include <cerrno>
#include <filesystem>

#include "replay/host/file_descriptor.h"
#include "replay/host/output.h"

namespace qalaa {
namespace {

Problem unreadable(const std::string& path) {
  const ProblemKind kind = errno == ENOENT ? ProblemKind::Missing : ProblemKind::Storage;
  return {.id = "file.cannot-read"_msg, .args = {{"reason", SystemError{errno}}}, .file = path, .kind = kind};
}

class FileSource final : public ByteSource {
 public:
  explicit FileSource(FileDescriptor file) : file_(std::move(file)) {}

  std::size_t read(std::span<char> buffer) override {
    while (!failure()) {
      const ssize_t count = ::read(file_.get(), buffer.data(), buffer.size());
      if (count >= 0) return static_cast<std::size_t>(count);
      if (errno != EINTR) stop(unreadable(""));
    }
    return 0;
  }
  int descriptor() const override { return file_.get(); }

 private:
  FileDescriptor file_;
};

}  // namespace

Result<Input> open_file(const std::string& path) {
  FileDescriptor file(path == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                  : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open()) return tl::unexpected(unreadable(path));
  return Input(std::make_unique<FileSource>(std::move(file)));
}

Result<std::string> read_file(const std::string& path, std::size_t limit, const Problem& too_large) {
  return open_file(path).and_then([&](Input input) { return input.read_all(limit, too_large); });
}

Result<> write_file(const std::string& path, std::string_view bytes) {
  try {
    OutputFile file(path);
    file.write(bytes);
    file.finish();
    return {};
  } catch (const Failure& failure) {
    return tl::unexpected(failure.problem());
  }
}

// Some folders cannot be opened or synced at all; that is no failure of the write.
bool sync_folder_holding(const std::string& file) {
  std::error_code ignored;
  const FileDescriptor folder(
      ::open(std::filesystem::canonical(file, ignored).parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  return !folder.is_open() || ::fsync(folder.get()) == 0 || is_unsupported(errno);
}

}  // namespace qalaa
