// This has a program to itself, because it replaces operator new.
#include <cstdlib>
#include <new>

#include "replay/host/for_each_game.h"
#include "replay/verifier/judge.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

namespace {

std::size_t& allocations() {
  static std::size_t count = 0;
  return count;
}

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations();
  return std::malloc(size);
}
void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace qalaa::test {
namespace {

// From opening a log of that many copies of a game, to the last verdict.
std::size_t allocations_to_judge(const Game& game, std::size_t copies) {
  const std::string one = log_of({game});
  std::string log;
  for (std::size_t copy = 0; copy < copies; ++copy) log += one;
  Archive archive({{"a log with a name of some length.pb"}}, {},
                  [&log](const std::string&) { return Input::from_bytes(log); });
  std::size_t legal = 0;
  const std::size_t before = allocations();
  for_each_game<Judgement>(
      archive, 1,
      [&legal](const LogEntry& entry, Judgement& judgement) {
        judge(entry.game, entry.game.rules, judgement);
        legal += judgement.verdict == Verdict::Legal ? 1U : 0U;
      },
      [](const Judgement&) {}, Remarks::CheckOnly);
  const std::size_t made = allocations() - before;
  EXPECT_EQ(legal, copies);
  return made;
}

TEST(ALegalGame, IsReadAndJudgedWithNoAllocation) {
  for (const char* log : {"cases/binary/legal.pb", "cases/binary/hidden.pb"}) {
    const Game game = games_in(read_file(fixture(log))).at(0);
    const std::size_t to_warm_up = allocations_to_judge(game, 3000);
    EXPECT_GT(to_warm_up, 0U);
    EXPECT_LE(allocations_to_judge(game, 6000), to_warm_up) << log;
  }
}

}  // namespace
}  // namespace qalaa::test
