#include <fmt/format.h>

#include "tests/bench/bench.h"
#include "tests/support/zips.h"

namespace qalaa::test {

namespace {

// One short game on each tab, with a merged cell.
std::string workbook_with_tabs(int count) {
  std::string rows;
  for (const auto& [player, action] : {std::pair("player", "action"), {"blue", "develop"}, {"", "salam"}})
    rows += fmt::format("<row><c t='str'><v>{}</v></c><c t='str'><v>{}</v></c></row>", player, action);
  std::vector<std::pair<std::string, std::string>> parts;
  std::string tabs;
  std::string links;
  for (int tab = 0; tab < count; ++tab) {
    parts.emplace_back(fmt::format("xl/{}.xml", tab), "<a>" + rows + "<mergeCell ref='A2:A3'/></a>");
    tabs += fmt::format("<sheet name='{0}' r:id='{0}'/>", tab);
    links += fmt::format("<Relationship Id='{0}' Target='{0}.xml'/>", tab);
  }
  parts.emplace_back("xl/workbook.xml", "<a>" + tabs + "</a>");
  parts.emplace_back("xl/_rels/workbook.xml.rels", "<a>" + links + "</a>");
  return zip_of(parts);
}

// Ten scorers take turns to send a line of their own games.
std::string group_chat(const std::string& sheets) {
  std::vector<std::vector<std::string_view>> scorers(10);
  std::size_t games = 0;
  for (std::string_view rest = sheets; !rest.empty(); rest.remove_prefix(rest.find('\n') + 1)) {
    if (rest.starts_with("game:")) ++games;
    scorers[games % scorers.size()].push_back(rest.substr(0, rest.find('\n')));
  }
  std::string chat;
  for (std::size_t turn = 0, before = 1; chat.size() != before; ++turn) {
    before = chat.size();
    for (std::size_t scorer = 0; scorer < scorers.size(); ++scorer) {
      if (turn < scorers[scorer].size())
        chat += fmt::format("14/03/2026, 18:22 - Scorer {}: {}\n", scorer, scorers[scorer][turn]);
    }
  }
  return chat;
}

void bench_saved(const TemporaryFolder& folder) {
  fmt::print("Workbooks and chats, at one and ten times the size:\n");
  for (const int tabs : {3000, 30'000}) {
    print_rate(fmt::format("verify, a workbook of {} tabs", tabs), tabs,
               "verify --jobs 1 --summary " + folder.write("tabs.xlsx", workbook_with_tabs(tabs)));
  }
  for (const unsigned games : {500U, 5000U}) {
    const std::string chat = group_chat(read_file(write_archive(folder, "scorers.txt", games)));
    print_rate(fmt::format("verify, a chat of {} games at ten tables", games), games,
               "verify --jobs 1 --summary " + folder.write("chat.txt", chat));
  }
}

const BenchPart saved_part("saved", bench_saved);

}  // namespace

}  // namespace qalaa::test
