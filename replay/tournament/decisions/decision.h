// The lines of a decisions file: reading them, and writing them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "replay/core/language.h"
#include "replay/core/log_entry.h"
#include "replay/views/json.h"

namespace qalaa {

// A revoked decision stays in its file behind this.
inline constexpr std::string_view revoked_mark = "# revoked: ";

// The word that starts such a line.
std::string_view verb_for(Decision::Type type, Language language);

Result<Decision> parse_decision(std::string_view line);
// The line for a decision that a page gives as fields: type, game, player, other, number, move and scores.
Result<std::string> decision_line(const Json& fields, std::string_view reason, Language language);
// For a new line: in its file, the sign of "form # 3" would start a comment. After two spaces, it is meant to.
std::string with_whole_reason(std::string line);
// The line with a comment that keeps the decision's digest or round.
std::string stored_line(std::string_view line, const Decision& decision);
// Whether a decision about a player was stored by the program, and so named somebody who was listed then.
bool was_checked(const Decision& decision);
// Each player of a `result`, with their score. Empty if it has another form.
std::vector<std::pair<std::string, int>> scores_in(const Decision& result);

bool has_decision(const LogEntry& entry, Decision::Type type);
// Whether the arbiter has said what becomes of the game, whatever its verdict.
bool settles(const Decision& decision);
bool is_settled(const LogEntry& entry);
// Whether it is about one log, and not about that log's game.
bool moves_a_log(const Decision& decision);

// How a decision names this game: by its id, or as FILE@INDEX if it has none.
std::string reference_to(const LogEntry& entry);
// Whether a decision can name a game by this id.
bool is_citable(std::string_view id);
// An id or a name as a decision has to spell it. It is safe to print.
std::string decision_word(std::string_view text);

}  // namespace qalaa
