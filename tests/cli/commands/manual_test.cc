// Runs the manual's examples. In a `console` block a line after "$ " is a command, and the lines below it are
// its output, in which "..." stands for any lines.
#include <sstream>

#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

namespace fs = std::filesystem;

struct Example {
  std::string command;
  std::vector<std::string> output;
};

// Direction marks are left out of the manual, where they could not be seen or typed.
std::vector<std::string> visible_lines(std::string text) {
  // NOLINTNEXTLINE(misc-misleading-bidirectional)
  const std::array marks{"\xE2\x80\x8F", "\xE2\x81\xA6", "\xE2\x81\xA8", "\xE2\x81\xA9", "\r"};
  for (const std::string_view mark : marks) {
    for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at))
      text.erase(at, mark.size());
  }
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::vector<Example> examples_in(const fs::path& page) {
  std::vector<Example> examples;
  bool in_block = false;
  for (const std::string& line : visible_lines(read_file(page))) {
    if (line.starts_with("```")) {
      in_block = line == "```console";
    } else if (in_block && line.starts_with("$ ")) {
      examples.push_back({line.substr(2), {}});
    } else if (in_block) {
      examples.back().output.push_back(line);
    }
  }
  return examples;
}

bool fits(std::span<const std::string> pattern, std::span<const std::string> lines) {
  if (pattern.empty()) return lines.empty();
  if (pattern.front() == "...")
    return fits(pattern.subspan(1), lines) || (!lines.empty() && fits(pattern, lines.subspan(1)));
  return !lines.empty() && pattern.front() == lines.front() && fits(pattern.subspan(1), lines.subspan(1));
}

std::vector<fs::path> manual_pages() {
  std::vector<fs::path> pages{project_root() / "README.md", project_root() / "README.ar.md"};
  for (const fs::directory_entry& file : fs::directory_iterator(project_root() / "docs")) {
    if (file.path().extension() == ".md") pages.push_back(file);
  }
  return pages;
}

TEST(Manual, ExamplesPrintWhatTheyShow) {
  std::size_t count = 0;
  for (const fs::path& page : manual_pages()) {
    const TemporaryFolder folder;
    fs::create_directory_symlink(project_root() / "fixtures", folder.path("fixtures"));
    for (const Example& example : examples_in(page)) {
      const std::string printed =
          run_script("cd " + folder.path() + "; PATH=$(dirname $qalaa):$PATH; exec 2>&1; " + example.command).out;
      EXPECT_TRUE(fits(example.output, visible_lines(printed))) << page << ": " << example.command << "\n" << printed;
      ++count;
    }
  }
  EXPECT_GT(count, 15U);
}

TEST(Manual, ScoreSheetsCanBeReadAndLinksLeadSomewhere) {
  for (const fs::path& page : manual_pages()) {
    const std::string text = read_file(page);
    for (std::size_t at = text.find("```sheet\n"); at != std::string::npos; at = text.find("```sheet\n", at + 1)) {
      EXPECT_EQ(run_qalaa({"verify", "-"}, text.substr(at + 9, text.find("```", at + 9) - at - 9)).err, "") << page;
    }
    for (std::size_t at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
      const std::string target = text.substr(at + 2, text.find_first_of(")#", at) - at - 2);
      EXPECT_TRUE(target.starts_with("https:") || fs::exists(page.parent_path() / target)) << page << ": " << target;
    }
  }
}

}  // namespace
}  // namespace qalaa::test
