#pragma once

#include <memory>

#include "replay/formats/spreadsheet/rows.h"
#include "replay/io/input.h"

namespace qalaa {

// The rows of every tab of an .xlsx file. Throws Failure.
std::unique_ptr<RowSource> workbook_rows(Input input);

}  // namespace qalaa
