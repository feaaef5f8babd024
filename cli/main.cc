#include <csignal>

#include "cli/framework/command.h"
#include "cli/framework/environment.h"

int main(int argc, char** argv) {
  // A closed pipe ends the run quietly, even if the parent ignored the signal;
  // a file that outgrows its limit is a failed write like any other.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  qalaa::reserve_standard_streams();
  return static_cast<int>(qalaa::run_program({argv + 1, argv + argc}));
}
