#pragma once

#include <optional>
#include <string>

#include "cli/dispute/case.h"
#include "replay/analysis/what_if.h"

namespace qalaa {

class WhatIfReport {
 public:
  // `replacement` is in a score sheet's words. Throws Failure if it could not have been played.
  WhatIfReport(const Case& told, std::size_t number, const std::optional<std::string>& replacement);

  std::string text(const Style& style) const;
  Json json() const;

 private:
  Move possible_move(const std::string& typed) const;
  Phrase winners(const Scores& scores) const;
  std::string conclusion() const;

  const Case& told_;
  std::size_t number_;
  std::optional<Move> replacement_;
  Scores played_;
  WhatIf changed_;
};

}  // namespace qalaa
