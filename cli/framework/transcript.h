#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/framework/console.h"

namespace qalaa {

// What a thread would have printed, results and notes in their order, kept until its turn comes.
class Transcript {
 public:
  void write(std::string_view text) { results_ += text; }
  void warn(Phrase problem) { notes_.push_back({results_.size(), std::move(problem), false}); }
  void error(Phrase problem) { notes_.push_back({results_.size(), std::move(problem), true}); }

  // Prints it all, and empties this.
  void play(ByteSink& results, Console& console) {
    const std::string_view all = results_;
    std::size_t written = 0;
    for (const Note& aside : notes_) {
      results.write(all.substr(written, aside.after - written));
      aside.is_error ? console.error(aside.problem) : console.warn(aside.problem);
      written = aside.after;
    }
    results.write(all.substr(written));
    results_.clear();
    notes_.clear();
  }

 private:
  struct Note {
    std::size_t after = 0;
    Phrase problem;
    bool is_error = false;
  };

  std::string results_;
  std::vector<Note> notes_;
};

}  // namespace qalaa
