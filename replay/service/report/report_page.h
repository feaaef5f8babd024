// A tournament or a season as one HTML file. docs/report.md describes it.
#pragma once

#include <string>
#include <string_view>

#include "replay/tournament/standings/season.h"
#include "replay/views/audience.h"
#include "replay/views/texts.h"

namespace qalaa {

// The tournaments must have kept whole logs. With no title, it takes the tournament's name or the games' event.
std::string report_page(const Season& season, std::string_view title, Audience audience, const Texts& texts);

// False in a build that lacked esbuild, whose pages are the plain ones alone.
bool report_has_script();

}  // namespace qalaa
