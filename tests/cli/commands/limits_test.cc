// Hostile sizes get a clear refusal, under a cap on memory and processor time.
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using testing::HasSubstr;

// The sanitizers reserve terabytes of address space, so the cap cannot be set under them.
Ran verify_capped(const std::string& source, const std::string& command = "verify --summary") {
#ifdef NDEBUG
  const std::string cap = "ulimit -v 200000 -t 60; ";
#else
  const std::string cap;
#endif
  return run_script("{ " + source + "; } | (" + cap + "$qalaa " + command + " --jobs 1 -)");
}

void expect_refusal(const std::string& source, const std::string& reason,
                    const std::string& command = "verify --summary") {
  const Ran ran = verify_capped(source, command);
  EXPECT_EQ(ran.status, 2) << source;
  EXPECT_THAT(ran.err.substr(0, 1000), HasSubstr(reason)) << source;
}

std::string endless(char letter) { return std::string("tr '\\0' '") + letter + "' </dev/zero"; }

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (; times > 0; --times) all += text;
  return all;
}

void expect_workbook_refusal(const std::string& workbook, const std::string& reason) {
  const TemporaryFolder folder;
  expect_refusal("cat " + folder.write("a.xlsx", workbook), reason);
}

TEST(Limits, AnEndlessLine) {
  expect_refusal(endless('x'), "64 KiB");
  expect_refusal("echo player,action; " + endless('x'), "64 KiB");
  expect_refusal("echo 'games {'; " + endless('x'), "64 KiB");
  expect_refusal("echo {}; printf {; " + endless('x'), "1 MiB");
  expect_refusal(R"(printf '{"games": [{"id": "'; )" + endless('x'), "1 MiB");
}

TEST(Limits, TooManyMoves) {
  expect_refusal("yes 'blue pass' | head -10001", "10000 moves");
  expect_refusal("yes 'blue pass'", "10000 moves");
  expect_refusal("echo player,action; yes blue,pass", "10000 moves");
}

TEST(Limits, TooLargeAGame) { expect_refusal("yes \"blue pass # $(printf %060000d 0)\" | head -20", "1 MiB"); }

TEST(Limits, DeepNesting) {
  expect_refusal(R"(printf '{"games": [{"seats": '; )" + endless('['), "nested");
  expect_refusal("yes 'games {' | head -1; yes 'moves {' | head -100000", "no field");
  expect_refusal("echo blue salam | gzip | gzip | gzip | gzip | gzip", "nested");
  const std::string workbook = workbook_of(repeated("<a>", 1000));
  EXPECT_THAT(ids_of(read_log(workbook).at(0).errors), testing::ElementsAre("limit.nesting"));
  expect_workbook_refusal(workbook, "nested");
}

TEST(Limits, AHighlyCompressedFile) {
  expect_refusal("head -c 1G /dev/zero | zstd -1", "1 MiB");
  expect_refusal("yes '' | head -c 100M | gzip -1", "64 MiB");
  expect_refusal("yes '#' | gzip -1", "two million lines");
  expect_refusal("echo blue salam | zstd --long=28", "128 MiB");
}

TEST(Limits, BytesThatAreNoLog) { expect_refusal("head -c 2M /dev/zero", "not a log"); }

TEST(Limits, AnEndlessFileBesideTheLogs) {
  expect_refusal("yes 'void 1: again'", "64 MiB", "verify fixtures/tournament --decisions /dev/stdin");
  expect_refusal("yes '# nothing'", "too large", "verify fixtures/tournament --rules /dev/stdin");
}

TEST(Limits, EmptyCellsTakeNoMemory) {
  const Ran ran = verify_capped("echo player,action; yes \"blue,pass$(printf ,%.0s {1..1000})\" | head -5000");
  EXPECT_EQ(ran.status, 1) << ran.err;
}

TEST(Limits, AWorkbookThatRepeatsALongString) {
  expect_workbook_refusal(workbook_of("<a>" + repeated(R"(<row><c t="s"><v>0</v></c></row>)", 5000) + "</a>",
                                      "<sst><si><t>" + std::string(60'000, ' ') + "</t></si></sst>"),
                          "64 MiB");
}

TEST(Limits, AWorkbookOfTooManyTabsOrTooLongAName) {
  expect_workbook_refusal(workbook_of("<a/>", "<sst/>", repeated("<sheet/>", 70'000)), "65,536 tabs");
  expect_workbook_refusal(workbook_of("<a/>", "<sst/>", "<sheet name='" + std::string(2000, 'a') + "'/>"), "damaged");
}

TEST(Limits, AWorkbookTooLargeUnpacked) {
  std::string workbook = workbook_of("<a/>");
  // The high byte of the first file's size, in the zip's directory.
  workbook[workbook.find("PK\1\2") + 27] = '\x11';
  EXPECT_THAT(ids_of(read_log(workbook).at(0).errors), testing::ElementsAre("limit.workbook"));
}

TEST(Limits, AGameOfTenThousandFaultyMovesIsJudged) {
  const Ran ran = verify_capped("yes 'red attack red with blue base' | head -10000", "verify --format json");
  ASSERT_EQ(ran.status, 1) << ran.err;
  EXPECT_THAT(ran.out, HasSubstr(R"("code":"hand-empty","move":10000)"));
}

}  // namespace
}  // namespace qalaa::test
