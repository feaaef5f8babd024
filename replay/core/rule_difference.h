#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/rules.h"

namespace qalaa {

// One setting or house rule in which two sets of rules differ.
struct RuleDifference {
  std::string name;  // The setting's, or the house rule's text.
  std::optional<HouseRule> house_rule;
  // Either may be unplayable.
  Rules only_this;     // The old rules with this one change.
  Rules all_but_this;  // The new rules without it.
};

std::vector<RuleDifference> differences_between(const Rules& before, const Rules& after);

}  // namespace qalaa
