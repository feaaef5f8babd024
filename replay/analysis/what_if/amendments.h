#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "replay/analysis/what_if/course.h"

namespace qalaa {

// One thing that an arbiter would have to decide of a log's moves.
struct Amendment {
  enum class Type : std::uint8_t { Strike, Replace, Insert };

  Type type{};
  std::size_t place = 0;  // An insertion goes before it, and it may be one past the last.
  Move move{};
};

struct Amended {
  std::vector<Amendment> amendments{};  // In the order of the game.
  std::vector<std::size_t> places{};    // Where each move of the course then stands in the log; 0 if it is inserted.
};

// What turns the game's moves into those of the course, leaving as many as it can in their places.
Amended amended_to(const Course& course, const Game& game);

}  // namespace qalaa
