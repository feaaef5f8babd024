#pragma once

#include <optional>

#include "replay/formats/sheet/sheet_line.h"

namespace qalaa {

// For a line that mends one word of the line above, as "sorry, safw not naqsh" and "*safw" do: that line, mended.
std::optional<Tokens> mended_by(const SheetLine& line, const SheetLine& above, const Lexicon& lexicon);

}  // namespace qalaa
