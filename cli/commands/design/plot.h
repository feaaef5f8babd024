#pragma once

#include <optional>
#include <string>
#include <vector>

#include "replay/analysis/simulation/estimate.h"

namespace qalaa {

// Lines with their intervals, over the whole numbers from `first` on.
struct Plot {
  using Series = std::vector<std::optional<Estimate>>;

  int first = 0;
  int marked = 0;                // An upright line stands here, if it is in range.
  bool is_share = false;         // Shown in per cent.
  std::vector<Series> series{};  // All of one length. The nth has the CSS class "series-n".

  // `title` is markup already.
  std::string svg(const std::string& title) const;
};

}  // namespace qalaa
