// The clauses as they stand under some rules.
#pragma once

#include "engine/clauses.h"
#include "replay/core/settings.h"
#include "replay/views/json.h"
#include "replay/views/texts.h"

namespace qalaa {

// With the numbers of these rules. What an option changes is said apart, by departure_text().
Phrase clause_text(const Clause& clause, const Rules& rules, const Texts& texts);
Basis basis_of(const Clause& clause, const Rules& rules);
// The departures from the standard rules that change this clause.
std::vector<RuleChange> changes_to(const Clause& clause, const Rules& rules);
std::string departure_text(const RuleChange& change, const Rules& rules, const Texts& texts);

Json rule_book_json(const Rules& rules, const Texts& texts);

}  // namespace qalaa
