// The outlook under any rules, by a search of the play itself. docs/disputes.md has the argument.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "engine/outlook.h"
#include "engine/reach.h"

namespace qalaa {

// The best and worst over all of `starts`, of which there must be one. With no budget, every value is found.
Outlook solve_by_goals(std::span<const Start> starts, std::optional<std::int64_t> budget);

}  // namespace qalaa
