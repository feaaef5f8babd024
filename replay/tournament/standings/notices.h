#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "replay/tournament/tournament.h"
#include "replay/views/texts.h"

namespace qalaa {

// Something about a tournament that its organiser should look at, though it stops no game from counting.
struct Notice {
  std::string_view code;             // Its text is the message "notice.CODE".
  std::vector<std::string> items{};  // Names, games or files, which the text lists.
  Args args{};
  std::optional<Problem> warning{};  // For the code "file", whose text is this.
};

std::vector<Notice> notices_of(const Tournament& tournament);
std::vector<Phrase> quoted_items(const std::vector<std::string>& items, const Texts& texts);
std::string notice_text(const Notice& notice, const Texts& texts);

}  // namespace qalaa
