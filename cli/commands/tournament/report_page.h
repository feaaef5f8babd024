#pragma once

#include <string>

#include "replay/tournament/cup_json.h"

namespace qalaa {

struct PageChoices {
  std::string title{};  // By default, the tournament's name or the games' event.
  Audience audience = Audience::Arbiter;
};

// One HTML file that needs nothing else. The cup must have kept whole logs.
std::string report_page(const Cup& cup, const PageChoices& choices, const Texts& texts);

}  // namespace qalaa
