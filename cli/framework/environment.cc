#include "cli/framework/environment.h"

#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>

namespace qalaa {

std::string_view environment_value(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing changes the environment.
  return value == nullptr ? "" : value;
}

// The order is gettext's: LANGUAGE is a list of preferences, which counts unless the locale is "C" or not set.
Language locale_language() {
  std::string_view locale;
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (locale.empty()) locale = environment_value(name);
  }
  if (locale.empty() || locale == "C" || locale == "POSIX") return Language::English;
  std::string_view list = environment_value("LANGUAGE");
  if (list.empty()) list = locale;
  for (; !list.empty(); list.remove_prefix(std::min(list.find(':'), list.size() - 1) + 1)) {
    const std::string_view code = list.substr(0, list.find_first_of("_-.:@"));
    if (code == "C" || code == "POSIX") break;
    for (const Language language : all_languages) {
      if (code == code_of(language)) return language;
    }
  }
  return Language::English;
}

// Each is opened the wrong way round, so that using it still fails.
void reserve_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

void print_aside(std::string_view text) {
  sigset_t broken_pipe{};
  sigset_t before{};
  ::sigemptyset(&broken_pipe);
  ::sigaddset(&broken_pipe, SIGPIPE);
  ::pthread_sigmask(SIG_BLOCK, &broken_pipe, &before);
  const timespec at_once{};
  if (std::fwrite(text.data(), 1, text.size(), stderr) < text.size()) ::sigtimedwait(&broken_pipe, nullptr, &at_once);
  ::pthread_sigmask(SIG_SETMASK, &before, nullptr);
}

unsigned usable_cores() {
  cpu_set_t cores{};
  return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<unsigned>(std::max(1, CPU_COUNT(&cores))) : 1;
}

}  // namespace qalaa
