// The outlook where only the castles score, and each for itself. docs/disputes.md has the argument.
#pragma once

#include <cstdint>
#include <span>

#include "engine/outlook.h"
#include "engine/reach.h"

namespace qalaa {

// Whether it never matters who plays a card, and a reaction never helps but to strip a victim who must defend.
bool demands_suffice(const Rules& rules);

// The best and worst over all of `starts`, of which there must be one.
Outlook solve_by_demands(std::span<const Start> starts, std::int64_t budget);

}  // namespace qalaa
