// Every path that uses threads. `./dev sanitize` runs these under ThreadSanitizer.
#include <latch>

#include "replay/host/in_order.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

class AnyNumberOfJobs : public testing::TestWithParam<std::string> {};

TEST_P(AnyNumberOfJobs, GivesTheSameBytes) {
  const auto with = [](const std::string& jobs) {
    return run_script(
        "logs='fixtures/cases/binary/careless.pb fixtures/cases/typed/pitfalls.txt fixtures/cases/binary/hidden.pb'; "
        "$qalaa " +
        GetParam() + " --jobs " + jobs);
  };
  const Ran one = with("1");
  const Ran many = with("5");
  ASSERT_GT(one.out.size(), 50U) << one.err;
  EXPECT_EQ(one.status, many.status);
  EXPECT_TRUE(one.out == many.out);
  EXPECT_EQ(one.err, many.err);
}

INSTANTIATE_TEST_SUITE_P(
    Of, AnyNumberOfJobs,
    testing::Values("verify $logs", "verify $logs --summary", "verify $logs --format junit", "fingerprint $logs",
                    "convert $logs --to jsonl -o -", "diff $logs --set must_defend --format json",
                    "diff $logs --baseline fixtures/frozen/v1/baseline.json",
                    "simulate --games 1600 --bots random --slips 5% --compare must_defend --to txt -o -"));

TEST(RunInOrder, GoesOnBehindASlowBatch) {
  int next = 0;
  std::latch fourth_begun(1);
  std::vector<int> emitted;
  const auto work = [&](int batch) {
    if (batch == 1) fourth_begun.wait();
    if (batch == 4) fourth_begun.count_down();
  };
  run_in_order<int>(
      2, [&](int& batch) { return (batch = ++next) < 9; }, work, [&](int batch) { emitted.push_back(batch); });
  EXPECT_THAT(emitted, testing::ElementsAre(1, 2, 3, 4, 5, 6, 7, 8));
}

TEST(RunInOrder, StopsAtTheFirstFailureInOrder) {
  int next = 0;
  std::vector<int> emitted;
  const auto fail_from_four = [](int batch) {
    if (batch >= 4) throw std::runtime_error(std::to_string(batch));
  };
  EXPECT_THAT(
      [&] {
        run_in_order<int>(
            4, [&](int& batch) { return (batch = ++next) < 1000; }, fail_from_four,
            [&](int batch) { emitted.push_back(batch); });
      },
      testing::ThrowsMessage<std::runtime_error>(testing::StrEq("4")));
  EXPECT_THAT(emitted, testing::ElementsAre(1, 2, 3));
}

}  // namespace
}  // namespace qalaa::test
