#include "tests/support/files.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "replay/formats/archive.h"
#include "tests/support/zips.h"

namespace qalaa::test {

std::string fixture(std::string_view name) { return project_root() / "fixtures" / name; }

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  std::filesystem::create_directories(path.parent_path());
  if (!(std::ofstream(path, std::ios::binary) << bytes << std::flush))
    throw std::runtime_error("cannot write " + path.string());
}

std::vector<LogEntry> read_log(std::string bytes, const std::string& name) {
  Archive archive({{name}}, {}, [&bytes](const std::string&) { return Input::from_bytes(std::move(bytes)); });
  std::vector<LogEntry> entries;
  for (LogEntry entry; archive.next(entry);) entries.push_back(entry);
  return entries;
}

std::vector<Game> games_in(std::string bytes, const std::string& name) {
  std::vector<Game> games;
  for (LogEntry& entry : read_log(std::move(bytes), name)) {
    if (!entry.readable())
      throw std::runtime_error(std::string(entry.errors.front().id.key) + " at: " + entry.errors.front().place.text);
    games.push_back(std::move(entry.game));
  }
  return games;
}

std::string log_of(const std::vector<Game>& games, Format format, Language language) {
  StringSink sink;
  LogWriter writer(sink, format, Compression::None, language);
  std::string encoded;
  for (const Game& game : games) writer.encode(game, encoded);
  writer.write(encoded);
  writer.finish();
  return sink.bytes();
}

Game sheet(const std::string& text) { return games_in("game: test\n" + text).at(0); }

std::vector<std::string> ids_of(const std::vector<Problem>& problems) {
  std::vector<std::string> ids;
  ids.reserve(problems.size());
  for (const Problem& problem : problems) ids.emplace_back(problem.id.key);
  return ids;
}

std::string workbook_of(std::string_view tab, std::string_view shared_strings, const std::string& more_tabs) {
  const std::string book = R"(<workbook><sheets><sheet name="One" r:id="a"/>)" + more_tabs + "</sheets></workbook>";
  return zip_of(
      {{"xl/workbook.xml", book},
       {"xl/_rels/workbook.xml.rels",
        R"(<R><Relationship Id="a" Target="one.xml"/><Relationship Id="b" Type="/sharedStrings" Target="/xl/s.xml"/></R>)"},
       {"xl/one.xml", std::string(tab)},
       {"xl/s.xml", std::string(shared_strings)}});
}

void expect_snapshot(std::string_view name, std::string_view text) {
  const std::filesystem::path path = project_root() / "tests/snapshots" / name;
  if (std::getenv("QALAA_ACCEPT") != nullptr) write_file(path, text);  // NOLINT(concurrency-mt-unsafe)
  EXPECT_EQ(read_file(path), std::string(text)) << "If this change is intended, run ./dev accept.";
}

TemporaryFolder::TemporaryFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "qalaa-test-XXXXXX";
  if (::mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string TemporaryFolder::write(std::string_view name, std::string_view bytes) const {
  write_file(path(name), bytes);
  return path(name);
}

}  // namespace qalaa::test
