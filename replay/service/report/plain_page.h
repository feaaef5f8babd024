// The report in words, for where no script runs, as in an iPhone's preview. The script replaces it.
#pragma once

#include <string>

#include "replay/service/report/game_list.h"

namespace qalaa {

// It is made from the script's own data, so it shows nothing that the script would not.
std::string plain_page(const Json& report, const WrittenMoves& moves, const Texts& texts);

}  // namespace qalaa
