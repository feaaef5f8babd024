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

std::vector<Notice> notices_of(const std::deque<Bout>& bouts, const Roster& roster, const Decisions& decisions,
                               const std::vector<Standing>& table);

// How a decision names this game: by its id, or else by its log.
std::string reference_to(const Bout& bout, const Decisions& decisions);

}  // namespace qalaa
