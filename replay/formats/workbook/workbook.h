#pragma once

#include <memory>

#include "replay/formats/bytes/zip_file.h"
#include "replay/formats/spreadsheet/rows.h"

namespace qalaa {

bool is_workbook(const ZipFile& zip);

// The rows of every visible tab of an .xlsx file.
// Before them, each hidden tab that has a log's header gives one row with a warning and no cells.
std::unique_ptr<RowSource> workbook_rows(ZipFile zip);

}  // namespace qalaa
