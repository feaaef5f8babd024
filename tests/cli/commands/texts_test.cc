#include "replay/views/texts.h"

#include <regex>
#include <set>

#include "cli/render/cli_files.h"
#include "cli/render/text_table.h"
#include "cli/commands/logs/shell_help.h"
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

std::set<std::string> placeholders_in(const Forms& forms) {
  static const std::regex placeholder(R"(\{([a-z_]+))");
  std::set<std::string> names = matches_in(forms.at("other"), placeholder);
  // The choice of a plural form may say the number by itself.
  if (forms.size() > 1) names.insert("count");
  return names;
}

TEST(Messages, EachHasEveryLanguageWithTheSamePlaceholders) {
  for (const auto& [id, languages] : catalog()) {
    for (const Forms& forms : languages) ASSERT_TRUE(forms.contains("other")) << id;
    EXPECT_EQ(placeholders_in(languages[0]), placeholders_in(languages[1])) << id;
    const bool has_words = std::regex_search(languages[0].at("other"), std::regex("(^| )[A-Za-z]{3}"));
    EXPECT_TRUE(!has_words || languages[1].at("other").find_first_of("\xD8\xD9") != std::string::npos)
        << id << " is not in Arabic";
  }
}

TEST(Messages, EachThatTheSourceNamesExistsAndEachThatExistsIsUsed) {
  const std::string source = run_script("find cli replay web/referee -name '*.cc' -o -name '*.h' | xargs cat").out;
  const std::string pages = run_script("find cli web/report -name '*.html' | xargs cat").out;
  std::set<std::string> named;
  std::istringstream ids(run({"grep", "-oP", R"("\K[a-z0-9.-]+(?="_msg))"}, source).out +
                         run({"grep", "-oP", R"(\{\{\K[a-z-]+\.[a-z.-]+(?=\}\}))"}, pages).out);
  for (std::string id; ids >> id; named.insert(id)) EXPECT_NE(translations_of(id), nullptr) << id;
  ASSERT_GT(named.size(), 300U);
  for (const auto& [id, languages] : catalog()) {
    // A family, such as "verdict", is used with a code after it.
    bool used = named.contains(id);
    for (std::size_t dot = id.find('.'); dot != std::string::npos; dot = id.find('.', dot + 1)) {
      used = used || source.find("\"" + id.substr(0, dot) + "\"") != std::string::npos ||
             source.find("\"" + id.substr(0, dot) + ".{}") != std::string::npos;
    }
    EXPECT_TRUE(used) << id;
  }
}

TEST(Help, OfEveryCommandHasAnExampleInEachLanguage) {
  const CommandTable commands;
  for (const auto& [about, flags] : commands.entries()) {
    for (const char* language : {"en", "ar"})
      EXPECT_THAT(run_qalaa({std::string(about.name), "--help", "--lang", language}).out,
                  testing::HasSubstr(std::string(about.examples.at(0))));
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
