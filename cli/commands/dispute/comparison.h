// Where two records of one game differ, in their moves and around them.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "cli/commands/dispute/case.h"
#include "cli/render/style.h"
#include "cli/render/text_table.h"
#include "replay/analysis/what_if/alignment.h"
#include "replay/tournament/decisions.h"

namespace qalaa {

class RecordComparison {
 public:
  // The decisions say which names are one player's. The cases must outlive this.
  RecordComparison(const Case& first, const Case& second, const Decisions& decisions);

  // Leaving something out, or stopping early, is no disagreement.
  std::size_t disagreements() const;
  std::string text(const Style& style) const;
  Json json() const;

 private:
  // A part of the set-up or the result, as each record has it; empty if it does not.
  struct Part {
    std::string_view about;
    std::optional<Colour> seat;
    std::array<std::string, 2> texts;
    bool disagrees = false;
  };

  void compare_parts(const Decisions& decisions);
  // The moves of which that record gives a card or a slot that the other does not.
  std::vector<std::size_t> fuller_moves(std::size_t side) const;
  void add_rows(const AlignedMove& row, const Style& style, TextTable& table) const;
  std::string moves_text(const Style& style) const;
  std::string parts_text(const Style& style) const;

  std::array<const Case*, 2> records_;
  std::vector<AlignedMove> moves_;
  std::vector<Part> parts_;
};

}  // namespace qalaa
