// A what-if in sentences, as JSON and as decisions. Nothing here needs a console.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/commands/dispute/case.h"
#include "cli/render/style.h"
#include "replay/analysis/what_if/what_if.h"

namespace qalaa {

// A move by its number in the log, and what to play instead in a score sheet's words; or nothing, to take it out.
struct AskedChange {
  std::size_t number = 0;
  std::optional<std::string> replacement{};
};

class WhatIfReport {
 public:
  // At least one change. The case must outlive the report.
  static Result<WhatIfReport> of(const Case& told, const std::vector<AskedChange>& asked);

  const WhatIf& facts() const { return facts_; }
  std::string conclusion() const;
  std::vector<std::string> assumptions() const;
  // The lines for a decisions file that give this outcome and no new finding; or why there are none.
  Result<std::vector<std::string>> decisions() const;

  std::string text(const Style& style) const;
  Json json() const;

 private:
  WhatIfReport(const Case& told, WhatIf facts) : told_(&told), facts_(std::move(facts)) {}

  Phrase leaders(const WhatIf::Result& result) const;
  std::string sentence_for(const Assumption& assumption) const;
  std::string decisions_text() const;

  const Case* told_;
  WhatIf facts_;
};

}  // namespace qalaa
