// The lines of a decisions file: reading them, and writing what they name.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "replay/core/language.h"
#include "replay/formats/reader.h"

namespace qalaa {

// The word that starts such a line.
std::string_view verb_for(Decision::Type type, Language language);

Result<Decision> parse_decision(std::string_view line);
// Adds to `problems` for each line that is not understood. Throws Failure if the file cannot be read.
std::vector<Decision> read_decisions(Input input, std::vector<Problem>& problems);

bool has_decision(const LogEntry& entry, Decision::Type type);
// Whether the arbiter has said what becomes of the game, whatever its verdict.
bool is_settled(const LogEntry& entry);

// How a decision names this game: by its id, or by this one log if it has none or `this_log` is set.
std::string reference_to(const LogEntry& entry, bool this_log = false);
// FILE@INDEX.
std::string log_reference(std::string_view file, std::uint64_t index);
// Whether a decision can name a game by this id.
bool is_citable(std::string_view id);
// An id or a name as a decision has to spell it. It is safe to print.
std::string decision_word(std::string_view text);

}  // namespace qalaa
