// What `standings` and `report` both say of a tournament.
#pragma once

#include <string>
#include <vector>

#include "replay/tournament/notices.h"
#include "replay/views/texts.h"

namespace qalaa {

// "2.5", or "1.33" for a third.
std::string points_text(std::int64_t parts);
std::string notice_text(const Notice& notice, const Texts& texts);
// Why a game is pending.
std::string pending_text(const Bout& bout, Language language);
// The lines of a decisions file that would settle it, each with a place for the reason.
std::vector<std::string> settling_lines(const Bout& bout, const Texts& texts);

}  // namespace qalaa
