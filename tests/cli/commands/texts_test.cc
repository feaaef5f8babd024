#include "replay/views/texts.h"

#include <algorithm>
#include <map>
#include <regex>
#include <set>
#include <sstream>

#include "cli/framework/command.h"
#include "cli/render/cli_files.h"
#include "cli/render/text_table.h"
#include "replay/views/catalog.h"
#include "replay/views/safe_text.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

[[maybe_unused]] const bool has_every_text = (add_texts(cli_files()), true);

Catalog catalog() {
  Catalog all = catalog_of(view_files());
  Catalog of_host = catalog_of(cli_files());
  all.merge(of_host);
  EXPECT_THAT(of_host, testing::IsEmpty()) << "An id has two texts";
  return all;
}

std::set<std::string> matches_in(const std::string& text, const std::regex& pattern) {
  std::set<std::string> found;
  for (auto match = std::sregex_iterator(text.begin(), text.end(), pattern); match != std::sregex_iterator(); ++match)
    found.insert((*match)[1]);
  return found;
}

std::set<std::string> placeholders_in(const Translations& languages, std::size_t language) {
  static const std::regex placeholder(R"(\{([a-z_]+))");
  std::set<std::string> names = matches_in(languages.at(language).at("other"), placeholder);
  // The choice of a plural form may say the number by itself.
  if (languages[0].size() + languages[1].size() > 2) names.insert("count");
  return names;
}

// What a Perl pattern matches in the files with those endings, under the program's folders.
std::set<std::string> found_in_source(const std::string& endings, const std::string& pattern,
                                      const std::string& folders = "engine replay cli web") {
  std::istringstream lines(run_script("set -f; grep -rhzoP --exclude-dir=node_modules $(printf -- '--include=*.%s ' " +
                                          endings + ") -f - " + folders,
                                      pattern)
                               .out);
  std::set<std::string> found;
  for (std::string match; std::getline(lines, match, '\0');) found.insert(match);
  return found;
}

// The pages' catalogues, by file. Two pages may each have their own text of one id.
std::map<std::string, Catalog> page_catalogs() {
  std::map<std::string, Catalog> catalogs;
  std::istringstream paths(run_script("find web -name node_modules -prune -o -path '*texts*.json' -print").out);
  for (std::string path; paths >> path;) {
    const std::string content = read_file(project_root() / path);
    catalogs[path] = catalog_of(std::array{EmbeddedFile{"web/texts/page.json", content}});
  }
  return catalogs;
}

// The source uses an id by naming it whole, or by a pattern such as "fault.*" and, somewhere, the code for each *.
struct Uses {
  std::set<std::string> ids;
  std::set<std::string> patterns;
  std::set<std::string> codes;

  // A number, a code, or two with a dot between.
  bool is_code(const std::string& code) const {
    const std::size_t dot = code.find('.');
    return codes.contains(code) || code.find_first_not_of("0123456789") == std::string::npos ||
           (dot != std::string::npos && codes.contains(code.substr(0, dot)) && codes.contains(code.substr(dot + 1)));
  }

  bool fits(const std::string& id, const std::string& pattern) const {
    const std::size_t star = pattern.find('*');
    if (star == std::string::npos) return id == pattern;
    for (std::size_t end = star + 1; end <= id.size() && id.starts_with(pattern.substr(0, star)); ++end) {
      if (is_code(id.substr(star, end - star)) && fits(id.substr(end), pattern.substr(star + 1))) return true;
    }
    return false;
  }

  bool has(const std::string& id) const {
    return ids.contains(id) || std::ranges::any_of(patterns, [&](const std::string& one) { return fits(id, one); });
  }
};

// Each command also names two texts by its own name.
std::set<std::string> named_ids() {
  std::set<std::string> ids = found_in_source("cc h", R"("\K[a-z0-9.-]+(?="_msg))");
  for (const Command& command : all_commands()) {
    for (const char* part : {".summary", ".details"}) ids.insert(std::string(command.name) + part);
  }
  return ids;
}

Uses program_uses() {
  Uses uses{named_ids(), {}, found_in_source("cc h", R"("\K[\w .-]+(?="(?!_msg)))")};
  // The first argument of phrase(), either side of a choice there, and the start of a formatted key.
  for (const char* family : {R"(phrase\(\s*(?:[^,;"]*\?\s*)?"\K[a-z.-]+(?="[,\s]))",
                             R"(phrase\([^,;]*:\s*"\K[a-z.-]+(?=",))", R"("\K[a-z.-]+(?=\.\{\}"))"}) {
    for (const std::string& name : found_in_source("cc h", family)) uses.patterns.insert(name + ".*");
  }
  return uses;
}

Uses page_uses(const Uses& program) {
  Uses uses{found_in_source("ts tsx", R"("\K[a-z0-9.-]+(?="))"),
            {},
            found_in_source("ts tsx", R"("\K[\w .<=>-]+(?=")|\b\w+(?=\??: ))")};
  uses.codes.insert(program.codes.begin(), program.codes.end());
  for (const std::string& text : found_in_source("ts tsx", R"(`\K(?:[a-z.-]|\$\{[^}`]*\})+(?=`))")) {
    const std::string pattern = std::regex_replace(text, std::regex(R"(\$\{[^}]*\})"), "*");
    if (std::regex_search(pattern, std::regex(R"([a-z]\.|\.[a-z])"))) uses.patterns.insert(pattern);
  }
  return uses;
}

TEST(Messages, EachHasEveryLanguageWithTheSamePlaceholders) {
  std::map<std::string, Catalog> catalogs = page_catalogs();
  catalogs["the program"] = catalog();
  for (const auto& [file, texts] : catalogs) {
    for (const auto& [id, languages] : texts) {
      for (const Forms& forms : languages) ASSERT_TRUE(forms.contains("other")) << id << " of " << file;
      EXPECT_EQ(placeholders_in(languages, 0), placeholders_in(languages, 1)) << id << " of " << file;
      const bool has_words = std::regex_search(languages[0].at("other"), std::regex("(^| )[A-Za-z]{3}"));
      EXPECT_TRUE(!has_words || languages[1].at("other").find_first_of("\xD8\xD9") != std::string::npos)
          << id << " of " << file << " is not in Arabic";
    }
  }
}

TEST(Messages, EachThatTheSourceNamesExists) {
  const std::set<std::string> named = named_ids();
  ASSERT_GT(named.size(), 300U);
  for (const std::string& id : named) EXPECT_NE(translations_of(id), nullptr) << id;
}

TEST(Messages, TheDeskHasEachThatThePortableLayersName) {
  std::vector<EmbeddedFile> files;
  std::ranges::copy_if(cli_files(), std::back_inserter(files),
                       [](const EmbeddedFile& file) { return file.name.starts_with("cli/"); });
  const Catalog of_command_line = catalog_of(files);
  ASSERT_FALSE(of_command_line.empty());
  for (const std::string& id : found_in_source("cc h", R"("\K[a-z0-9.-]+(?="_msg))", "--exclude-dir=host replay web"))
    EXPECT_FALSE(of_command_line.contains(id)) << id;
}

TEST(Messages, EachIsUsed) {
  const Uses program = program_uses();
  const Uses pages = page_uses(program);
  const auto expect_used = [](const std::string& id, const std::string& file, auto is_used) {
    EXPECT_TRUE(is_used(id)) << "Unused: " << id << " of " << file;
    EXPECT_FALSE(is_used(id + "-unused")) << "Any text beside " << id << " would pass";
  };
  // The pages also have the game's own words.
  const Catalog shared = catalog_of(std::array{*std::ranges::find_if(
      view_files(), [](const EmbeddedFile& file) { return file.name.ends_with("vocabulary.json"); })});
  for (const auto& [id, languages] : catalog()) {
    expect_used(id, "the program",
                [&](const std::string& one) { return program.has(one) || (shared.contains(one) && pages.has(one)); });
  }
  const std::map<std::string, Catalog> catalogs = page_catalogs();
  ASSERT_FALSE(catalogs.empty());
  for (const auto& [file, texts] : catalogs) {
    for (const auto& [id, languages] : texts)
      expect_used(id, file, [&](const std::string& one) { return pages.has(one); });
  }
}

TEST(Help, OfEveryCommandHasAnExampleInEachLanguage) {
  for (const Command& command : all_commands()) {
    for (const char* language : {"en", "ar"})
      EXPECT_THAT(run_qalaa({std::string(command.name), "--help", "--lang", language}).out,
                  testing::HasSubstr(std::string(command.examples.at(0))));
  }
}

TEST(Arabic, HasItsOwnPlurals) {
  const auto games = [](int count) { return Texts(Language::Arabic).say("count.games"_msg, {{"count", count}}); };
  EXPECT_EQ(games(2), "لعبتان");
  EXPECT_EQ(games(7), "7 ألعاب");
  EXPECT_EQ(games(11), "11 لعبة");
}

TEST(Columns, LineUpWhateverTheScript) {
  const Texts texts(Language::Arabic);
  TextTable table(Language::Arabic, {Align::Start, Align::End});
  for (const char* name : {"عبد السلام", "Amal", "مُحَمَّد", "李"}) table.add({texts.quote(name).text, "7"});
  std::istringstream lines(table.render());
  for (std::string line; std::getline(lines, line);) EXPECT_EQ(display_width(line), 13U) << line;
}

}  // namespace
}  // namespace qalaa::test
