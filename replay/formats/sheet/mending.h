// A told game whose questions are being answered. It prints nothing, and asks nobody.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "replay/core/language.h"
#include "replay/formats/sheet/questions.h"

namespace qalaa {

// One thing that a question's line may have meant. Choosing is left to a person.
struct Proposal {
  std::vector<Move> moves{};  // Of the question's first line.
  // If it rests on a new word: that word, and its meaning as a file of words has it.
  std::string word{};
  std::string meaning{};
  std::optional<Leaning> leaning{};  // If it takes a loose word one way, in every line of the question.
};

class Mending {
 public:
  // `words` learns each new word that an answer gives. Moves are written in `language`.
  Mending(SheetText text, std::shared_ptr<ClubWords> words, Language language);

  const LogEntry& entry() const { return entry_; }
  bool is_game() const { return holds_game(text_, entry_); }
  // The first question about a line that has not been left open.
  std::optional<Question> next_question() const;
  std::vector<Proposal> proposals(const Question& question) const;

  void choose(const Question& question, const Proposal& proposal);
  // With no text, the line is chatter.
  void replace(const Question& question, const std::vector<std::string>& texts);
  void add_above(const Question& question, const std::string& text);
  void leave_open(const Question& question) { left_open_.insert(question.problem.place.line); }

  // A score sheet. While the game is unreadable, it is the lines as they now stand.
  std::string text() const;

 private:
  std::vector<std::string> written(const std::vector<Move>& moves) const;
  void propose_words(const Question& question, std::vector<std::pair<std::size_t, Proposal>>& ranked) const;
  void propose_moves(const Question& question, std::vector<std::pair<std::size_t, Proposal>>& ranked) const;
  void put_in_place_of(std::size_t line, std::vector<std::string> texts);
  void read();

  SheetText text_;
  std::vector<Line> original_;
  std::shared_ptr<ClubWords> words_;
  Language language_;
  LogEntry entry_;
  std::vector<Question> questions_;
  std::set<std::uint32_t> left_open_;
};

}  // namespace qalaa
