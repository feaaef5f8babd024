#include "cli/framework/console.h"

#include <sys/stat.h>
#include <unistd.h>

#include "cli/framework/environment.h"

namespace qalaa {
namespace {

using namespace std::chrono_literals;

bool is_capable_terminal(int descriptor) { return ::isatty(descriptor) == 1 && environment_value("TERM") != "dumb"; }

bool is_same_file(int one, int other) {
  struct stat first{};
  struct stat second{};
  return ::fstat(one, &first) == 0 && ::fstat(other, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

}  // namespace

Console::Console(Language language, unsigned jobs)
    : texts_(language),
      jobs_(jobs),
      output_is_terminal_(::isatty(STDOUT_FILENO) == 1),
      streams_are_one_(is_same_file(STDOUT_FILENO, STDERR_FILENO)),
      shows_progress_(is_capable_terminal(STDERR_FILENO)),
      style_(is_capable_terminal(STDOUT_FILENO) && environment_value("NO_COLOR").empty()),
      next_progress_(std::chrono::steady_clock::now() + 1s) {}

Console::~Console() { clear_progress(); }

void Console::write(std::string_view text) {
  if (text.empty()) return;
  output_.write(text);
  if (output_is_terminal_) finish();
}

void Console::write_line(std::string_view text) { write(std::string(text) + '\n'); }

void Console::reply(std::string_view line) {
  write_line(line);
  finish();
}

void Console::finish() {
  clear_progress();
  output_.flush();
}

void Console::note(std::string_view text) {
  finish();
  print_aside(std::string(text) + '\n');
}

void Console::warn(const Phrase& problem) { note(texts_.say("console.warning"_msg, {{"problem", problem}})); }

void Console::error(const Phrase& problem) {
  has_shown_errors_ = true;
  note(texts_.say("console.error"_msg, {{"problem", problem}}));
}

void Console::progress(std::uint64_t done, std::optional<std::uint64_t> total) {
  if (!shows_progress_) return;
  const auto now = std::chrono::steady_clock::now();
  if (now < next_progress_) return;
  next_progress_ = now + 200ms;
  clear_progress();
  print_aside(total ? texts_.say("console.progress-of"_msg, {{"done", done}, {"total", *total}})
                    : texts_.say("console.progress"_msg, {{"done", done}}));
  progress_on_screen_ = true;
}

void Console::clear_progress() {
  if (progress_on_screen_) print_aside("\r\x1b[K");
  progress_on_screen_ = false;
}

}  // namespace qalaa
