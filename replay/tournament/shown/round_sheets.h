// A round on paper: the lists for the wall, and a form for each table.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "replay/core/embedded.h"
#include "replay/tournament/draw/draw.h"
#include "replay/views/texts.h"

namespace qalaa {

using TextRow = std::vector<std::string>;

std::string round_title(const Draw& draw, const Round& round, const Texts& texts);
// The first row is the heading.
std::vector<TextRow> rows_by_table(const Draw& draw, const Round& round, const Texts& texts);
std::string byes_sentence(const Draw& draw, const Round& round, const Texts& texts);

std::string round_page(const Draw& draw, std::size_t number, const Texts& texts);
// A page with one form, filled in as far as the game is.
std::string paper_template(const Game& game, const Texts& texts);

// The style of both.
std::span<const EmbeddedFile> paper_files();

}  // namespace qalaa
