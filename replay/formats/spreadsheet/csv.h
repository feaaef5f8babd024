#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "replay/core/game.h"
#include "replay/core/language.h"
#include "replay/formats/bytes/input.h"
#include "replay/formats/spreadsheet/rows.h"

namespace qalaa {

// The separator under which one of a text's first lines is a header.
std::optional<char> header_separator(std::span<const std::string_view> lines);
std::unique_ptr<RowSource> csv_rows(Input input, char separator);

// The cells must already be guarded against being run as formulas.
std::string csv_line(const std::vector<std::string>& cells, char separator = ',');
std::string csv_header(Language language, char separator);
std::string csv_text(const Game& game, Language language, char separator);

}  // namespace qalaa
