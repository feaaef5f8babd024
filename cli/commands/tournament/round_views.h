// A stored round, for the terminal and for the wall.
#pragma once

#include <string>

#include "cli/render/style.h"
#include "replay/tournament/folder.h"
#include "replay/views/texts.h"

namespace qalaa {

std::string round_listing(const TournamentFolder& folder, std::size_t number, const Texts& texts, const Style& style);
// The list by name, the list by table, and each table's paper form.
std::string round_page(const TournamentFolder& folder, std::size_t number, const Texts& texts);

}  // namespace qalaa
