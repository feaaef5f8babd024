#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "replay/core/problem.h"

namespace qalaa {

// Table points are counted in these parts: a thousandth, which any tie of up to four still divides.
inline constexpr std::int64_t parts_per_point = 12'000;

// What binds a decision to its record. In the file, a dash comes before each of the details.
struct RecordDigest {
  std::string main{};
  std::vector<std::string> details{};

  bool empty() const { return main.empty(); }
  bool operator==(const RecordDigest&) const = default;
};

// One line of an arbiter's decisions file.
struct Decision {
  enum class Type : std::uint8_t {
    Accept,
    Void,
    Strike,
    Score,
    Forfeit,
    Penalty,
    Alias,
    Replace,
    Insert,
    Withdraw,
    Disqualify,
    Outcome,  // Its word is `result`.
    Refile,
    Return,
    Absent,
    Swap,
    Rename,
    Bonus,
  };
  // The number of `score GAME PLAYER ?`, which sets the table's claim aside and awards nothing.
  static constexpr std::int64_t unknown_score = -1;

  Type type{};
  std::string game{};       // An id, or FILE@INDEX for one log of it.
  std::string player{};     // A name, or in a game also a colour.
  std::string same_as{};    // The second name, or the game that a log is filed under.
  std::int64_t number = 0;  // A move as recorded, a score, a round, or the parts of a point.
  std::string move{};       // The move put in, or the scores of a result, as a score sheet has them.
  std::string reason{};
  std::string text{};  // The line up to its reason.
  Place place{};
  std::size_t serial = 0;         // From 1. Revoking another decision does not change it.
  RecordDigest digest{};          // Of the record that it was made on. With none, it applies to whatever is there.
  std::size_t made_in_round = 0;  // 0 if that is not known.
};

constexpr std::string_view code_of(Decision::Type type) {
  constexpr auto codes = std::to_array<std::string_view>(
      {"accept", "void", "strike", "score", "forfeit", "penalty", "alias", "replace", "insert", "withdraw",
       "disqualify", "result", "refile", "return", "absent", "swap", "rename", "bonus"});
  return codes[static_cast<std::size_t>(type)];
}

}  // namespace qalaa
