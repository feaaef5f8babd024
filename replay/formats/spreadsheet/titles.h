// The rows of a spreadsheet that stand under no header. They are passed over only if they tell nothing of a game.
#pragma once

#include <optional>
#include <vector>

#include "engine/types.h"
#include "replay/formats/spreadsheet/rows.h"

namespace qalaa {

bool gives_rules(const Row& title);
// Whether it gives or heads scores, or heads a column of rules.
bool may_head_scores_or_rules(const Row& title);

class Titles {
 public:
  void add(const Row& row);
  void start_tab();

  bool empty() const { return rows_.empty(); }
  bool hold_moves() const { return hold_moves_; }
  // What is wrong with a row that seems meant as the header, or else that there is none.
  Problem why_no_header() const;
  // If those of this tab seem to say who has which colour.
  std::optional<Problem> lost_seats() const;

 private:
  std::vector<Row> rows_;  // The first few, and the one that showed a move.
  bool hold_moves_ = false;
  int like_moves_ = 0;
  ColourSet colours_;
  Place first_colour_;
};

}  // namespace qalaa
