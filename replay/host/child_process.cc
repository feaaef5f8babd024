#include "replay/host/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <system_error>

namespace qalaa {
namespace {

[[noreturn]] void throw_system_error(int number) { throw std::system_error(number, std::generic_category()); }

}  // namespace

ChildProcess::Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw_system_error(errno);
  reading = FileDescriptor(ends[0]);
  writing = FileDescriptor(ends[1]);
}

ChildProcess::ChildProcess(std::vector<std::string> words) {
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) arguments[index] = words[index].data();
  Pipe start;
  child_ = ::fork();
  if (child_ < 0) throw_system_error(errno);
  if (child_ == 0) {
    // Its own group lets us end what it starts. That group misses a Ctrl-C, so it must go when we do.
    ::setpgid(0, 0);
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    ::dup2(questions_.reading.get(), STDIN_FILENO);
    ::dup2(answers_.writing.get(), STDOUT_FILENO);
    ::execvp(arguments.front(), arguments.data());
    const int error = errno;
    ::_exit(::write(start.writing.get(), &error, sizeof error) < 0 ? 126 : 127);
  }
  start.writing = FileDescriptor();
  answers_.writing = FileDescriptor();
  if (int error = 0; ::read(start.reading.get(), &error, sizeof error) > 0) {
    stop();
    throw_system_error(error);
  }
  ::fcntl(questions_.writing.get(), F_SETFL, O_NONBLOCK);
}

// The end of its input tells it to finish, and it has a second to do so.
ChildProcess::~ChildProcess() {
  questions_.writing = FileDescriptor();
  pollfd hung_up{answers_.reading.get(), 0, 0};
  ::poll(&hung_up, 1, 1000);
  stop();
}

void ChildProcess::stop() const {
  ::kill(-child_, SIGKILL);
  ::kill(child_, SIGKILL);
  ::waitpid(child_, nullptr, 0);
}

tl::expected<std::string, ChildProcess::Silence> ChildProcess::ask(std::string line,
                                                                   std::chrono::milliseconds patience) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point deadline = Clock::now() + patience;
  line += '\n';
  while (!line.empty() || unread_.find('\n') == std::string::npos) {
    if (unread_.size() > longest_answer) return tl::unexpected(Silence::TooLong);
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
    if (left <= 0) return tl::unexpected(Silence::TooSlow);
    std::array<pollfd, 2> ends{
        {{line.empty() ? -1 : questions_.writing.get(), POLLOUT, 0}, {answers_.reading.get(), POLLIN, 0}}};
    if (::poll(ends.data(), ends.size(), static_cast<int>(left)) <= 0) continue;
    if (ends[0].revents != 0) {
      const ssize_t written = ::write(ends[0].fd, line.data(), line.size());
      if (written > 0) line.erase(0, static_cast<std::size_t>(written));
      continue;
    }
    std::array<char, 4096> bytes{};
    const ssize_t got = ::read(ends[1].fd, bytes.data(), bytes.size());
    if (got <= 0) return tl::unexpected(Silence::Ended);
    unread_.append(bytes.data(), static_cast<std::size_t>(got));
  }
  std::string answer = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, answer.size() + 1);
  return answer;
}

}  // namespace qalaa
