// Whether a record is of the set-up that its rules describe. Only such a game can be judged.
#pragma once

#include "replay/core/log_entry.h"
#include "replay/core/settings.h"

namespace qalaa {

// Refuses unplayable rules, another number of seats, a colour that is not seated, and a slot beyond the castle.
Result<> check_fit(const Game& game, const Rules& rules);
// The same for one move, which would have this number.
Result<> check_fit(const Move& move, std::size_t number, ColourSet seated, const SetUp& set_up);

// A reader's last step: makes a readable entry unreadable if its game does not fit its own rules.
void require_fit(LogEntry& entry);

// Gives a decoded entry the rules that it is to be judged by. Those decide anew whether its game fits: a log of two
// seats that names no rules is unreadable as it stands, and readable under rules for two.
void choose_rules(const RuleChoice& choice, LogEntry& entry);

}  // namespace qalaa
