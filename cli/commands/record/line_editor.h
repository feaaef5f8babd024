#pragma once

#include <optional>
#include <string>
#include <vector>

namespace qalaa {

// Reads lines from the terminal with editing, history and completion. libedit keeps its state in
// globals, so there is one of these at a time.
class LineEditor {
 public:
  LineEditor();

  // Nothing at the end of the input. Tab completes the last word from `words`.
  std::optional<std::string> read(const std::string& prompt, std::vector<std::string> words);
  static void remember(const std::string& line);
  // The bytes that take the line just typed off the screen.
  std::string erasure() const;

 private:
  std::size_t last_width_ = 0;
};

}  // namespace qalaa
