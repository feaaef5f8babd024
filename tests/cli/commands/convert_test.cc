#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using testing::HasSubstr;

TEST(Convert, KeepsEveryVerdictThroughEveryFormat) {
  const TemporaryFolder folder;
  std::string log = fixture("cases/binary/many-slips.pb");
  const std::string baseline = folder.write("baseline", run_qalaa({"verify", log, "--format", "json"}).out);
  for (const std::string name : {"a.txt", "b.csv.gz", "c.json", "d.txtpb.zst", "e.tsv", "f.jsonl", "g.pb"}) {
    ASSERT_EQ(run_qalaa({"convert", log, "-o", folder.path(name), "--lang", name < "c" ? "ar" : "en"}).status, 0)
        << name;
    log = folder.path(name);
    EXPECT_EQ(run_qalaa({"diff", log, "--baseline", baseline}).status, 0) << name;
  }
  EXPECT_EQ(games_in(read_file(log)), games_in(read_file(fixture("cases/binary/many-slips.pb"))));
}

TEST(Convert, NeverDestroysItsInputOrAJournal) {
  const TemporaryFolder folder;
  const std::string log = folder.write("in/a.txt", "blue salam # mine");
  std::filesystem::create_symlink(log, folder.path("link.txt"));
  const std::string journal = folder.write("journal.pb", read_file(fixture("frozen/v1/logs/games.journal")));
  EXPECT_EQ(run_qalaa({"convert", log, "-o", folder.path("link.txt")}).status, 2);
  EXPECT_EQ(run_qalaa({"convert", folder.path("in"), "-o", log}).status, 2);
  EXPECT_EQ(run_qalaa({"report", log, "-o", log}).status, 2);
  EXPECT_EQ(run_qalaa({"convert", log, "-o", journal}).status, 2);
  EXPECT_EQ(read_file(log), "blue salam # mine");
}

TEST(Convert, LeavesAnOldFileAloneWhenItFails) {
  const TemporaryFolder folder;
  const std::string old = log_of({sheet("blue salam")}, Format::JsonLog);
  const std::string out = folder.write("out.json", old);
  const Ran too_large = run_script("ulimit -f 1; $qalaa convert fixtures/cases/binary/legal.pb -o " + out);
  EXPECT_EQ(too_large.status, 2);
  EXPECT_THAT(too_large.err, HasSubstr("cannot be written"));
  EXPECT_EQ(run_qalaa({"convert", fixture("cases/typed/pitfalls.txt"), "-o", out}).status, 2);
  EXPECT_EQ(read_file(out), old);
  EXPECT_EQ(run({"ls", "-A", folder.path()}).out, "out.json\n");
}

TEST(Convert, KeepsWhatCanBeReadInANewFileAndSaysWhatItLeftOut) {
  const TemporaryFolder folder;
  const Ran ran = run_qalaa({"convert", fixture("cases/typed/pitfalls.txt"), fixture("frozen/v1/logs/games.journal"),
                             "-o", folder.path("out.csv")});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, testing::AllOf(HasSubstr("not in the output: 2"), HasSubstr("times"), HasSubstr("undo")));
  EXPECT_EQ(games_in(read_file(folder.path("out.csv"))).size(), 8U);
}

TEST(Template, KeepsItsHouseRulesInEveryFormat) {
  const TemporaryFolder folder;
  for (const std::string kind : {"txt", "csv", "xlsx"}) {
    const std::string form = folder.path("form." + kind);
    run_qalaa({"template", "--house-rule", "bar attack if turn < 4", "-o", form});
    EXPECT_THAT(run_qalaa({"convert", form, "--to", "json", "-o", "-"}).out, HasSubstr("bar attack if turn")) << kind;
  }
}

TEST(Template, FilledInVerifies) {
  for (const auto& [language, move] :
       {std::pair<std::string, std::string>("en", "blue,develop"), {"ar", "الأزرق,تطوير"}}) {
    const TemporaryFolder folder;
    const Ran ran = run_script("set -e; cd " + folder.path() +
                               "; for kind in txt xlsx html; do $qalaa template --lang " + language +
                               " -o form.$kind; done\n"
                               "ssconvert -O sheet=$(test " +
                               language +
                               " = en && echo Games || echo الألعاب) -T Gnumeric_stf:stf_assistant form.xlsx rows.csv\n"
                               "echo '," +
                               move + "' >>rows.csv; ssconvert rows.csv filled.xlsx; sed -i '$i " + move +
                               "' form.txt\n"
                               "$qalaa verify --allow-unfinished --format json form.txt filled.xlsx form.xlsx");
    ASSERT_EQ(ran.status, 0) << ran.err;
    const nlohmann::json games = nlohmann::json::parse(ran.out)["games"];
    ASSERT_EQ(games.size(), 3U);
    for (const std::size_t game : {0U, 1U}) EXPECT_EQ(games[game]["scores"]["blue"], 13) << language;
    EXPECT_EQ(ran.out.find("warnings"), std::string::npos) << ran.out;
    EXPECT_EQ(run_qalaa({"template", "-o", folder.path("form.txt")}).status, 2);
  }
}

}  // namespace
}  // namespace qalaa::test
