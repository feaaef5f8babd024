#include "cli/commands/record/line_editor.h"

#include <editline/readline.h>
#include <fmt/format.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <clocale>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "cli/render/text_table.h"
#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

std::vector<std::string>& completions() {
  static std::vector<std::string> words;
  return words;
}

// Called with a count from 0 until it has no more; libedit frees what it returns.
char* next_completion(const char* start, int count) {
  for (const std::string& word : completions()) {
    if (word.starts_with(start) && count-- == 0) return ::strdup(word.c_str());
  }
  return nullptr;
}

char** complete(const char* start, int /*from*/, int /*to*/) {
  rl_attempted_completion_over = 1;
  return rl_completion_matches(start, next_completion);
}

}  // namespace

// NOLINTBEGIN(concurrency-mt-unsafe): the recorder has one thread.
LineEditor::LineEditor() {
  // Arabic has to be typed whatever the locale is.
  if (std::setlocale(LC_CTYPE, "") == nullptr || std::string_view(::nl_langinfo(CODESET)) != "UTF-8")
    static_cast<void>(std::setlocale(LC_CTYPE, "C.UTF-8"));
  rl_attempted_completion_function = complete;
}
// NOLINTEND(concurrency-mt-unsafe)

std::optional<std::string> LineEditor::read(const std::string& prompt, std::vector<std::string> words) {
  completions() = std::move(words);
  const std::unique_ptr<char, decltype(&std::free)> line(::readline(prompt.c_str()), std::free);
  if (!line) return std::nullopt;
  last_width_ = display_width(prompt + line.get());
  return line.get();
}

void LineEditor::remember(const std::string& line) { ::add_history(line.c_str()); }

std::string LineEditor::erasure() const {
  winsize window{};
  const std::size_t columns = ::ioctl(STDIN_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 ? window.ws_col : 80;
  return fmt::format("\x1b[{}A\r\x1b[J", 1 + (last_width_ / columns));
}

}  // namespace qalaa
