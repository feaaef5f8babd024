// The small files of a tournament's folder, read and written whole. Everything here throws Failure, with the path.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "replay/formats/read_options.h"
#include "replay/formats/spreadsheet/rows.h"
#include "replay/host/file_descriptor.h"

namespace qalaa {

bool is_there(const std::string& path);
// As UTF-8, however it was saved.
std::string text_of_file(const std::string& path);
// The rows that are not empty, with their cells tidied.
std::vector<Row> rows_of_file(const std::string& path, const ReadOptions& options = {});
// CSV that a spreadsheet program opens rightly.
std::string table_text(const std::vector<std::vector<std::string>>& rows);

// The file is as it was, or has all of the text.
void store_file(const std::string& path, std::string_view text);
void make_folder(const std::string& path);

// Held by whoever changes a tournament, from reading it to the last write. Readers need none.
class FolderLock {
 public:
  // Waits for its turn.
  explicit FolderLock(const std::string& path);

 private:
  FileDescriptor folder_;
};

}  // namespace qalaa
