#include "tests/support/program.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>

#include "tests/support/files.h"

namespace qalaa::test {
namespace {

// Starts the command in a process group of its own, with those files as its standard streams.
pid_t start(const std::vector<std::string>& command, const std::array<int, 3>& streams) {
  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; const int file : streams) posix_spawn_file_actions_adddup2(&actions, file, stream++);
  posix_spawnattr_t attributes{};
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);

  std::vector<std::string> words{"env",       "-C",         project_root(), "LC_ALL=C.UTF-8",
                                 "LANGUAGE=", "TERM=xterm", "NO_COLOR=",    "qalaa=" + qalaa_path()};
  words.insert(words.end(), command.begin(), command.end());
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) pointers[index] = words[index].data();

  pid_t child = 0;
  const int error = ::posix_spawnp(&child, "env", &actions, &attributes, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (error != 0) throw std::runtime_error("cannot run " + command.front());
  return child;
}

int status_of(pid_t child) {
  int status = 0;
  if (::waitpid(child, &status, 0) != child) throw std::runtime_error("lost a child process");
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace

Ran run(const std::vector<std::string>& command, std::string_view input) {
  const TemporaryFolder folder;
  const FileDescriptor in(::open(folder.write("in", input).c_str(), O_RDONLY | O_CLOEXEC));
  const FileDescriptor out(::open(folder.write("out", "").c_str(), O_WRONLY | O_CLOEXEC));
  const FileDescriptor err(::open(folder.write("err", "").c_str(), O_WRONLY | O_CLOEXEC));
  const int status = status_of(start(command, {in.get(), out.get(), err.get()}));
  return {status, read_file(folder.path("out")), read_file(folder.path("err"))};
}

Ran run_qalaa(std::vector<std::string> arguments, std::string_view input) {
  arguments.insert(arguments.begin(), qalaa_path());
  return run(arguments, input);
}

Ran run_script(const std::string& script, std::string_view input) { return run({"bash", "-c", script}, input); }

nlohmann::json qalaa_json(std::vector<std::string> arguments, std::string_view input) {
  arguments.insert(arguments.end(), {"--format", "json"});
  const Ran ran = run_qalaa(std::move(arguments), input);
  if (!nlohmann::json::accept(ran.out)) throw std::runtime_error("no JSON: " + ran.err + ran.out);
  return nlohmann::json::parse(ran.out);
}

Session::Session(const std::vector<std::string>& command, Line line) {
  std::array<int, 2> ends{};
  const winsize window{50, 200, 0, 0};
  const int error = line == Line::Terminal ? ::openpty(ends.data(), &ends[1], nullptr, nullptr, &window)
                                           : ::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data());
  if (error != 0) throw std::runtime_error("cannot open a line");
  for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
  line_ = FileDescriptor(ends[0]);
  const FileDescriptor theirs(ends[1]);
  child_ = start(command, {theirs.get(), theirs.get(), line == Line::Terminal ? theirs.get() : STDERR_FILENO});
}

void Session::send(std::string_view bytes) const {
  if (!line_.write_all(bytes)) throw std::runtime_error("cannot send");
}

std::string Session::until(std::string_view text) {
  // Only a hang takes this long.
  constexpr int patience_millis = 120'000;
  for (std::size_t searched = 0; unread_.find(text, searched) == std::string::npos;) {
    searched = unread_.size() - std::min(unread_.size(), text.size());
    pollfd waiting{line_.get(), POLLIN, 0};
    std::array<char, 65536> piece{};
    const ssize_t count =
        ::poll(&waiting, 1, patience_millis) == 1 ? ::read(line_.get(), piece.data(), piece.size()) : 0;
    if (count <= 0) throw std::runtime_error("never saw \"" + std::string(text) + "\" after: " + unread_);
    unread_.append(piece.data(), static_cast<std::size_t>(count));
  }
  const std::size_t end = unread_.find(text) + text.size();
  return std::exchange(unread_, unread_.substr(end)).substr(0, end);
}

void Session::kill() {
  if (child_ == 0) return;
  ::kill(-child_, SIGKILL);
  ::waitpid(std::exchange(child_, 0), nullptr, 0);
}

int Session::wait() { return status_of(std::exchange(child_, 0)); }

}  // namespace qalaa::test
