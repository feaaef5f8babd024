// The numbered clauses of docs/rules.md, and which of them each fault and option touches.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "engine/faults.h"
#include "engine/rules.h"
#include "engine/types.h"

namespace qalaa {

// Who says so: the game's rule sheet, our ruling where the sheet is silent, or an option in force.
enum class Basis : std::uint8_t { Sheet, Ruling, Option };

struct Clause {
  std::string_view number;
  Basis basis{};

  constexpr bool operator==(const Clause&) const = default;
};

std::span<const Clause> all_clauses();

// The option without which there is no such fault.
std::optional<Option> option_behind(Fault fault);
// Whether a log can have this fault under these rules.
bool can_occur(Fault fault, const Rules& rules);

// The clause that `move` breaks when it has this fault. Set-up and score faults ignore the move.
Clause clause_broken(Fault fault, const Move& move, const Rules& rules);

// The clause that lets a legal move of this kind be made.
Clause clause_allowing(Action action);

bool changes(Option option, const Clause& clause);

}  // namespace qalaa
