#include "engine/bots.h"

#include "engine/sampling.h"
#include "tests/support/games.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

template <class Viewer>
concept ShowsThePosition = requires(const Viewer& viewer) { viewer.position(); };
static_assert(ShowsThePosition<Table> && !ShowsThePosition<View>);

TEST(Random, GivesSplitMix64sPublishedNumbers) {
  Random random(1234567);
  EXPECT_EQ(random.next(), 6457827717110365317U);
  EXPECT_EQ(random.next(), 3203168211198807973U);
}

TEST(Bots, ChooseTheSameWhateverTheCardsThatTheyCannotSee) {
  for (std::uint64_t seed = 0; seed < 2; ++seed) {
    Random dealer(seed);
    const DealtCards cards = DealtCards::shuffled({}, all_colours, dealer);
    DealtCards other = cards;
    std::swap(other.hands[Colour::Yellow], other.hands[Colour::Green]);
    dealer.shuffle(other.layouts[Colour::Red]);
    for (const Bot bot : every_bot) {
      if (bot == Bot::Spy || bot == Bot::Seer) continue;
      const auto first_move = [bot](const DealtCards& dealt) {
        std::vector<Move> record;
        const Table table(dealt.opening({}), &record);
        Random random(7);
        return choose_at(table, bot, table.choice(), random);
      };
      EXPECT_EQ(first_move(cards), first_move(other));
    }
  }
}

RC_GTEST_PROP(Bots, AreNeverShownAHiddenCard, ()) {
  Random random(any_index(100'000));
  std::vector<Move> record;
  Table table(DealtCards::shuffled({}, all_colours, random).opening(any_rules()), &record);
  for (Choice choice = table.choice(); !choice.options.empty(); choice = table.choice()) {
    const Position known = View(table, choice.player).knowledge().position;
    for (const Colour other : everybody - ColourSet{choice.player}) {
      const auto offers = std::ranges::count_if(
          record, [other](const Move& move) { return move.player == other && move.action == Action::Truce; });
      const auto salams = std::ranges::count_if(
          record, [other](const Move& move) { return move.player == other && move.action == Action::Salam; });
      RC_ASSERT(known.hands()[other].traced_total <= offers);
      RC_ASSERT(known.hands()[other].gone_unseen == salams);
      for (const Slot slot : SetUp{}.slots())
        RC_ASSERT(known.castle(other).kind_in(slot).has_value() == known.castle(other).slots_hit().contains(slot));
    }
    for (const Move& option : choice.options)
      RC_ASSERT(option.player == choice.player && !(option.slot && option.card));
    table.make(random.pick(choice.options));
  }
  RC_ASSERT(table.position().phase() == Phase::Over);
}

}  // namespace
}  // namespace qalaa::test
