// Stable identifiers for scripts and JSON. They are never translated and never change.
#pragma once

#include <string>
#include <string_view>

#include "engine/bots.h"
#include "engine/clauses.h"
#include "engine/faults.h"
#include "engine/rules.h"
#include "engine/types.h"

namespace qalaa {

std::string_view code_of(Colour colour);  // "blue"
std::string_view code_of(Kind kind);      // "safw arm"
std::string code_of(Card card);           // "blue safw arm"
std::string_view code_of(Action action);  // "attack"
std::string_view code_of(Option option);  // "must_defend"
std::string_view code_of(Fault fault);    // "wrong-colour"
std::string_view code_of(Basis basis);    // "sheet"
std::string_view code_of(Bot bot);        // "greedy"

}  // namespace qalaa
