#pragma once

#include <optional>
#include <string>

#include "cli/framework/console.h"
#include "replay/formats/prose/mending.h"
#include "replay/formats/text/lines.h"

namespace qalaa {

// Puts a game's questions to the user, on a terminal or through a pipe.
class MendDialogue {
 public:
  // With no `answers`, every question is left open. `words_path` is where new words may be kept, if it is not empty.
  MendDialogue(Console& console, std::optional<Input> answers, std::string words_path, bool owns_output);

  // Nothing, if the question is left open.
  std::optional<Answer> ask(const Question& question, const Game& game, const std::string& file);
  // Whether an answer can still come.
  bool is_open() const { return answers_.has_value(); }
  void say(const std::string& text);

 private:
  void show(const Question& question, const Game& game, const std::string& file);
  void offer_to_remember(const std::string& word, Action action);
  std::optional<std::string> answer_to(const std::string& prompt);

  Console& console_;
  std::optional<LineReader> answers_;
  std::string words_path_;
  bool owns_output_;  // Otherwise the copy goes to standard output, and the questions to standard error.
};

}  // namespace qalaa
