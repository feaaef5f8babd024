#pragma once

#include <string>

#include "cli/standings/cup.h"

namespace qalaa {

// One HTML file that needs nothing else. With no title, it takes the games' event.
std::string report_page(const Cup& cup, const std::string& title, const Texts& texts);

}  // namespace qalaa
