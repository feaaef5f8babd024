// Hostile sizes get a clear refusal, under a cap on memory and processor time.
#include "tests/kit/files.h"
#include "tests/kit/program.h"
#include "tests/kit/testing.h"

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

void expect_refusal(const std::string& source, const std::string& reason) {
  const Ran ran = verify_capped(source);
  EXPECT_EQ(ran.status, 2) << source;
  EXPECT_THAT(ran.err.substr(0, 1000), HasSubstr(reason)) << source;
}

std::string endless(char letter) { return std::string("tr '\\0' '") + letter + "' </dev/zero"; }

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
  std::string tab;
  for (int depth = 0; depth < 1000; ++depth) tab += "<a>";
  EXPECT_THAT(ids_of(read_log(workbook_of(tab)).at(0).errors), testing::ElementsAre("limit.nesting"));
}

TEST(Limits, AHighlyCompressedFile) {
  expect_refusal("head -c 1G /dev/zero | zstd -1", "1 MiB");
  expect_refusal("yes '' | head -c 100M | gzip -1", "64 MiB");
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
