// Where two records of one game differ, in their moves and around them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "replay/analysis/what_if/case.h"
#include "replay/tournament/decisions/registry.h"

namespace qalaa {

struct AlignedMove {
  enum class Agreement : std::uint8_t {
    Same,      // Though one may say more of it.
    Optional,  // A pass or an answer that only one has, and that no record needs.
    Beyond,    // The other record has ended.
    Missing,   // The other record goes on without it.
    Differs,
  };

  Agreement agreement{};
  std::array<std::size_t, 2> places{};  // In each record, from 1; or 0 if it is not there.

  bool disagrees() const { return agreement == Agreement::Missing || agreement == Agreement::Differs; }
};

// Every move of both that is not struck, in order, with the fewest differences: one dropped line is one.
std::vector<AlignedMove> aligned(const Game& first, const Game& second);

inline constexpr std::array<std::string_view, 2> record_sides{"first", "second"};

class RecordComparison {
 public:
  // The registry says which names are one player's. The cases must outlive this.
  RecordComparison(const Case& first, const Case& second, const Registry& registry);

  const Case& record(std::size_t side) const { return *records_.at(side); }
  const std::vector<AlignedMove>& moves() const { return moves_; }
  // Leaving something out, or stopping early, is no disagreement.
  std::size_t disagreements() const;
  // A sentence for each part of the set-up or the result on which they disagree.
  std::vector<std::string> conflicts() const;
  // A sentence for each record that says more than the other.
  std::vector<std::string> extras() const;
  std::string conclusion() const;
  // A move as one record has it, or null.
  Json move_in(const AlignedMove& row, std::size_t side) const;
  Json json() const;

 private:
  // A part of the set-up or the result, as each record has it; empty if it does not.
  struct Part {
    std::string_view about;
    std::optional<Colour> seat;
    std::array<std::string, 2> texts;
    bool disagrees = false;
  };

  void compare_scores();
  // The moves of which that record gives a card or a slot that the other does not.
  std::vector<std::size_t> fuller_moves(std::size_t side) const;
  Phrase label(const Part& part) const;

  std::array<const Case*, 2> records_;
  std::vector<AlignedMove> moves_;
  std::vector<Part> parts_;
};

}  // namespace qalaa
