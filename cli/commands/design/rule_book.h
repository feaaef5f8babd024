// The rules in force and the meaning of each finding, for people and for scripts.
#pragma once

#include <string>

#include "cli/render/style.h"
#include "engine/faults.h"
#include "engine/rules.h"
#include "replay/views/json.h"
#include "replay/views/texts.h"

namespace qalaa {

std::string rule_book_text(const Rules& rules, const Texts& texts, const Style& style);

// The example is the real verifier's report on fixtures/findings/CODE.txtpb.
std::string fault_text(Fault fault, const Texts& texts, const Style& style);
Json fault_json(Fault fault, const Texts& texts);

}  // namespace qalaa
