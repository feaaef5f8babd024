#pragma once

#include <string>

#include "replay/core/settings.h"

namespace qalaa {

// A Rules message in text format or JSON. A mistake comes with its line.
Result<Rules> parse_rules(const std::string& text);

// The same from a file; the word "standard" is the standard rules. Throws Failure.
Rules load_rules(const std::string& path);

// Such a file; or, if there is none of that name, changes such as "must_defend,base_points=7". Throws Failure.
RuleChoice rules_named(const std::string& name);

}  // namespace qalaa
