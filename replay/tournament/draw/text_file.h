// The small files of a tournament, read and written whole.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "replay/formats/read_options.h"
#include "replay/formats/spreadsheet/rows.h"

namespace qalaa {

// A file's content, with the path that messages name it by.
struct NamedInput {
  Input input;
  std::string path;
};

// As UTF-8, however it was saved. Both add to `warnings` if they have to assume an encoding.
Result<std::string> text_of(NamedInput file, const ReadOptions& options, std::vector<Problem>& warnings);
// The rows that are not empty, with their cells tidied.
Result<std::vector<Row>> rows_of(NamedInput file, const ReadOptions& options, std::vector<Problem>& warnings);
// CSV that a spreadsheet program opens rightly.
std::string table_text(const std::vector<std::vector<std::string>>& rows);

// The problem, in that file and, if one is given, at that place.
tl::unexpected<Problem> refusal_in(const std::string& path, Problem problem, const Place& place = {});

}  // namespace qalaa
