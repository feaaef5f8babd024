#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "replay/tournament/standings.h"

namespace qalaa {

// Something about a tournament that its organiser should look at, though it stops no game from counting.
struct Notice {
  std::string_view code;             // Its text is the message "notice.CODE".
  std::vector<std::string> items{};  // Names, games or files, which the text lists.
  Args args{};
};

std::vector<Notice> notices_of(const Tournament& tournament, const Roster& roster, const std::vector<Standing>& table);

}  // namespace qalaa
