// Rules as the command line names them. Both throw Failure.
#pragma once

#include <string>

#include "replay/core/settings.h"

namespace qalaa {

// Those of a file; the word "standard" is the standard rules.
Rules load_rules(const std::string& path);

// Such a file; or, if there is none of that name, changes such as "must_defend,base_points=7".
RuleChoice rules_named(const std::string& name);

}  // namespace qalaa
