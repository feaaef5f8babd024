#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "replay/formats/reader.h"
#include "replay/formats/writer.h"
#include "replay/host/files.h"
#include "replay/host/log_writer.h"

namespace qalaa::test {

std::filesystem::path project_root();
// The path of a file under fixtures/.
std::string fixture(std::string_view name);

std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view bytes);

// Every entry of a log in any format, decoded. A file that fails ends with an unreadable entry.
std::vector<LogEntry> read_log(std::string bytes, const std::string& name = "log");
// The games of such a log, all of which must be readable.
std::vector<Game> games_in(std::string bytes, const std::string& name = "log");
std::string log_of(const std::vector<Game>& games, Format format = Format::Binary,
                   Language language = Language::English);

// The one game of a score sheet.
Game sheet(const std::string& text);
// The ids of an entry's errors or warnings.
std::vector<std::string> ids_of(const std::vector<Problem>& problems);
// A workbook with one tab, whose XML this is.
std::string workbook_of(std::string_view tab, std::string_view shared_strings = "<sst/>",
                        const std::string& more_tabs = "");

// Compares text with tests/snapshots/NAME. With QALAA_ACCEPT=1 in the environment, it stores the text there.
void expect_snapshot(std::string_view name, std::string_view text);

// An empty folder that goes when this does.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  std::string path(std::string_view name = "") const { return path_ / name; }
  // Returns the new file's path.
  std::string write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

}  // namespace qalaa::test
