#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

#include "cli/render/style.h"
#include "replay/host/failure.h"
#include "replay/host/files.h"
#include "replay/host/output.h"
#include "replay/views/texts.h"

namespace qalaa {

// Results go to standard output; progress, warnings and errors to standard error. For one thread at a time.
class Console final : public ByteSink {
 public:
  Console(Language language, unsigned jobs);
  ~Console() override;

  const Texts& texts() const { return texts_; }
  Language language() const { return texts_.language(); }
  // For standard output: coloured only on a terminal, and never under NO_COLOR.
  const Style& style() const { return style_; }
  unsigned jobs() const { return jobs_; }
  bool output_is_terminal() const { return output_is_terminal_; }

  // Whether results and errors go to the same place, so that saying a thing in both would show it twice.
  bool streams_are_one() const { return streams_are_one_; }

  // Buffered, unless the output is a terminal. Throws Failure.
  void write(std::string_view text) override;
  void write_line(std::string_view text);
  // For a line that its reader is waiting for.
  void reply(std::string_view line);
  // Passes on what is buffered. More may be written after it.
  void finish() override;

  // A line on standard error, after everything written so far.
  void note(std::string_view text);
  void warn(const Problem& problem) { warn(Phrase{texts_.problem(problem)}); }
  void error(const Problem& problem) { error(Phrase{texts_.problem(problem)}); }
  void warn(const Phrase& problem);
  void error(const Phrase& problem);
  bool has_shown_errors() const { return has_shown_errors_; }
  // Shows how many games are done, once a run has lasted a second and if standard error is a terminal.
  void progress(std::uint64_t done, std::optional<std::uint64_t> total = {});

 private:
  void clear_progress();

  Texts texts_;
  unsigned jobs_;
  bool output_is_terminal_;
  bool streams_are_one_;
  bool shows_progress_;
  Style style_;
  OutputFile output_{"-"};
  std::chrono::steady_clock::time_point next_progress_;
  bool progress_on_screen_ = false;
  bool has_shown_errors_ = false;
};

}  // namespace qalaa
