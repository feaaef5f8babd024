// The ways to record. Each runs until its input ends, and throws Failure if the journal cannot be written.
#pragma once

#include <string>
#include <vector>

#include "cli/framework/console.h"
#include "replay/formats/journal/recorder.h"

namespace qalaa {

// One line for each: its code, its move, and the reason. None gives a hidden card away.
std::vector<std::string> live_findings(const std::vector<Finding>& findings, const Game& game, Language language);

// For a program: one line of answer for each move, undo and line that is not understood.
void record_from_pipe(Recorder& recorder, Console& console);

// For a program: one JSON answer for each JSON event, as docs/table.md has them.
void record_events(TableSession& session, Console& console);

// For a person at a terminal, which the players can see.
void record_at_table(Recorder& recorder, Console& console);

}  // namespace qalaa
