// The scores among a game's lines: under a heading, in a sentence, or as a list with one player to a line.
#pragma once

#include <optional>
#include <vector>

#include "replay/formats/sheet/sheet_pass.h"
#include "replay/formats/sheet/sheet_seats.h"
#include "replay/formats/notation/claim_words.h"

namespace qalaa {

class ScoreReader {
 public:
  // A line of told scores is added to `history`, so that it can be taken back.
  ScoreReader(SheetLines& lines, SheetPass& pass, std::vector<LineSpan>& history)
      : lines_(lines), pass_(pass), history_(history) {}

  // Each returns whether that line was one of scores. Every line is offered to the first.
  bool read_headed(std::size_t index);
  bool read_bare(std::size_t index, bool is_bystander);
  // Scores that play goes on from were only the scores so far. Below a result, the moves would be another game's.
  void play_goes_on();

 private:
  Game& game() { return pass_.draft.game(); }
  void note(const Result<>& step) { note_error(pass_.draft, pass_.entry, step); }
  Result<ToldClaims> claims_in(TokenSpan tokens, std::size_t index);
  bool is_one_score(std::size_t index);
  void add_claims(const ToldClaims& told, std::size_t index);

  SheetLines& lines_;
  SheetPass& pass_;
  std::vector<LineSpan>& history_;
  bool in_result_ = false;
  bool was_in_result_ = false;  // At the line above.
  bool has_ended_ = false;
  std::optional<std::size_t> running_scores_;  // Where the claims start that a later move would void.
};

}  // namespace qalaa
