#include "replay/host/output.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <random>

#include "replay/host/files.h"

namespace qalaa {
namespace {

// A signal handler may neither lock nor allocate, so the names wait in fixed slots.
struct NameSlot {
  enum class State : std::uint8_t { Free, Filling, Named };

  std::atomic<State> state{};
  std::array<char, PATH_MAX> path{};
};
std::array<NameSlot, 16> name_slots;

extern "C" void remove_temporary_files_and_end(int signal) {
  for (const NameSlot& slot : name_slots) {
    if (slot.state == NameSlot::State::Named) ::unlink(slot.path.data());
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

// A signal that is ignored, or that a command handles itself, does not end the process.
void watch_ending_signals() {
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM}) {
    struct sigaction now{};
    if (::sigaction(signal, nullptr, &now) == 0 && now.sa_handler == SIG_DFL)
      std::signal(signal, remove_temporary_files_and_end);
  }
}

}  // namespace

// The name of a file that must not outlive this object, nor the process if a signal such as SIGINT ends it.
class OutputFile::TemporaryName final : public Interface {
 public:
  explicit TemporaryName(const std::filesystem::path& folder) {
    // Random, because processes on several machines may share a folder.
    std::random_device random;
    path_ = folder / (".qalaa-" + std::to_string(random()) + "-" + std::to_string(random()) + ".tmp");
    watch_ending_signals();
    for (std::size_t index = 0; index < name_slots.size() && !slot_ && path_.size() < PATH_MAX; ++index) {
      NameSlot& slot = name_slots[index];
      NameSlot::State expected = NameSlot::State::Free;
      if (!slot.state.compare_exchange_strong(expected, NameSlot::State::Filling)) continue;
      slot.path[path_.copy(slot.path.data(), path_.size())] = '\0';
      slot.state = NameSlot::State::Named;
      slot_ = index;
    }
  }
  ~TemporaryName() override {
    ::unlink(path());
    if (slot_) name_slots[*slot_].state = NameSlot::State::Free;
  }

  const char* path() const { return path_.c_str(); }

 private:
  std::string path_;
  std::optional<std::size_t> slot_;
};

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
  struct stat existing{};
  const bool exists = ::stat(path_.c_str(), &existing) == 0;
  if (path_ == "-") {
    file_ = FileDescriptor(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));
  } else if (exists && !S_ISREG(existing.st_mode)) {
    file_ = FileDescriptor(::open(path_.c_str(), O_WRONLY | O_CLOEXEC));
  } else {
    std::error_code ignored;
    target_ = exists ? std::filesystem::canonical(path_, ignored).string() : path_;
    replaces_a_file_ = exists;
    temporary_ = std::make_shared<TemporaryName>(std::filesystem::path(target_).parent_path());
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
  if (!sync_folder_holding(target_)) throw Failure(refused_by_disk("file.cannot-sync"_msg, path_));
}

void OutputFile::fail() const {
  const int error = errno;
  if (path_ == "-") throw Failure("file.cannot-print"_msg, {{"reason", SystemError{error}}});
  throw Failure(refused_by_disk("file.cannot-write"_msg, path_, error));
}

}  // namespace qalaa
