#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/app/console.h"

namespace qalaa {

// What a thread would have printed, results and notes in their order, kept until its turn comes.
class Transcript {
 public:
  void write(std::string_view text) { results_ += text; }
  void note(std::string text) { notes_.push_back({results_.size(), std::move(text)}); }

  // Prints it all, and empties this.
  void play(ByteSink& results, Console& console) {
    const std::string_view all = results_;
    std::size_t written = 0;
    for (const Note& aside : notes_) {
      results.write(all.substr(written, aside.after - written));
      console.note(aside.text);
      written = aside.after;
    }
    results.write(all.substr(written));
    results_.clear();
    notes_.clear();
  }

 private:
  struct Note {
    std::size_t after = 0;
    std::string text;
  };

  std::string results_;
  std::vector<Note> notes_;
};

}  // namespace qalaa
