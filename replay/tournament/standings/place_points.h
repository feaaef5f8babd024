#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "replay/core/decision.h"

namespace qalaa {

// What each place in a game earns, in parts of a point.
class PlacePoints {
 public:
  // "3,2,1,0", for a table of at least `fewest_places`.
  static Result<PlacePoints> parse(std::string_view text, std::size_t fewest_places);

  std::size_t places() const { return parts_.size(); }
  // A smaller table keeps the first and the last place's points, and a table of three takes the mean of the others.
  std::vector<std::int64_t> at_table_of(std::size_t seats) const;
  // What a bye is worth.
  std::int64_t mean_at_table_of(std::size_t seats) const;
  std::string text() const;

 private:
  std::vector<std::int64_t> parts_{3 * parts_per_point, 2 * parts_per_point, parts_per_point, 0};
};

// "2.5", or "1.33" for a third.
std::string points_text(std::int64_t parts);

}  // namespace qalaa
