// Blank logs to fill in, in the language of `texts`.
#pragma once

#include <string>

#include "replay/views/texts.h"

namespace qalaa {

std::string sheet_template(const Texts& texts);
std::string csv_template(const Texts& texts, char separator);
std::string paper_template(const Texts& texts);
// The bytes of an .xlsx file. Throws Failure.
std::string workbook_template(const Texts& texts);

}  // namespace qalaa
