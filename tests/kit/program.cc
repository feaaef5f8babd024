#include "tests/kit/program.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <stdexcept>

#include "tests/kit/files.h"

namespace qalaa::test {

Ran run(const std::vector<std::string>& command, std::string_view input) {
  const TemporaryFolder folder;
  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, folder.write("in", input).c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, folder.write("out", "").c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, folder.write("err", "").c_str(), O_WRONLY, 0);

  std::vector<std::string> words{"env", "-C", project_root(), "LC_ALL=C.UTF-8", "LANGUAGE=", "qalaa=" + qalaa_path()};
  words.insert(words.end(), command.begin(), command.end());
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) pointers[index] = words[index].data();

  pid_t child = 0;
  const int error = ::posix_spawnp(&child, "env", &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  int status = 0;
  if (error != 0 || ::waitpid(child, &status, 0) != child) throw std::runtime_error("cannot run " + command.front());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(folder.path("out")),
          read_file(folder.path("err"))};
}

Ran run_qalaa(std::vector<std::string> arguments, std::string_view input) {
  arguments.insert(arguments.begin(), qalaa_path());
  return run(arguments, input);
}

Ran run_script(const std::string& script, std::string_view input) { return run({"bash", "-c", script}, input); }

}  // namespace qalaa::test
