#pragma once

#include <optional>
#include <string>

#include "cli/framework/console.h"
#include "replay/formats/sheet/mending.h"
#include "replay/formats/text/lines.h"

namespace qalaa {

// Puts a game's questions to the user, on a terminal or through a pipe.
class MendDialogue {
 public:
  // With no `answers`, every question is left open. `words_path` is where new words may be kept, if it is not empty.
  MendDialogue(Console& console, std::optional<Input> answers, std::string words_path, bool owns_output);

  void ask_all(Mending& mending, const std::string& file);
  int answered() const { return answered_; }
  void say(const std::string& text);

 private:
  void show(const Question& question, const std::vector<Proposal>& proposals, const Game& game,
            const std::string& file);
  // Returns false if the answer has to be asked for again.
  bool take(const std::string& answer, const Question& question, const std::vector<Proposal>& proposals,
            Mending& mending);
  void offer_to_remember(const Proposal& proposal);
  std::optional<std::string> answer_to(const std::string& prompt);

  Console& console_;
  std::optional<LineReader> answers_;
  std::string words_path_;
  bool owns_output_;  // Otherwise the copy goes to standard output, and the questions to standard error.
  int answered_ = 0;
};

}  // namespace qalaa
