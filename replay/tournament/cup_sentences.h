// What the standings, the report and the server all say of a tournament.
#pragma once

#include <string>
#include <vector>

#include "replay/tournament/cup.h"
#include "replay/views/texts.h"

namespace qalaa {

std::string notice_text(const Notice& notice, const Texts& texts);
// Its log, or its id if it has none.
Phrase title_of(const Bout& bout, const Texts& texts);
// Why a game is pending.
std::string pending_text(const Bout& bout, const Cup& cup, Language language);
// The lines of a decisions file that would settle it, each with a place for the reason.
std::vector<std::string> settling_lines(const Bout& bout, const Cup& cup, const Texts& texts);
// The listed names nearest to each of its names that is not listed.
std::vector<std::pair<std::string, std::vector<std::string>>> unlisted_names(const Bout& bout, const Cup& cup);

}  // namespace qalaa
