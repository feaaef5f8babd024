#include "replay/analysis/what_if/comparison.h"

#include <utility>

#include "replay/tournament/games/copies.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using Agreement = AlignedMove::Agreement;

std::vector<AlignedMove> differences(const Game& first, const Game& second) {
  std::vector<AlignedMove> rows = aligned(first, second);
  std::erase_if(rows, [](const AlignedMove& row) { return row.agreement == Agreement::Same; });
  return rows;
}

RC_GTEST_PROP(Alignment, OneDroppedLineIsOneDifference, ()) {
  const Game whole = with_cards_hidden(any_legal_game(any_rules()));
  for (std::size_t index = any_index(4); index < whole.moves.size(); index += 4) {
    Game shorter = whole;
    shorter.moves.erase(shorter.moves.begin() + static_cast<std::ptrdiff_t>(index));
    const std::vector<AlignedMove> rows = differences(whole, shorter);
    if (rows.size() != 1) RC_LOG() << whole << "\nwithout move " << index + 1;
    RC_ASSERT(rows.size() == 1U && rows[0].places[1] == 0U);
    RC_ASSERT(differences(shorter, whole).size() == 1U);
  }
}

RC_GTEST_PROP(Alignment, DisagreesJustWhenTheStandingsSeeAConflict, ()) {
  const Game whole = any_legal_game(any_rules());
  const Game first = with_cards_hidden(whole);
  Game second = with_cards_hidden(whole);
  second.moves.resize(one_in(2) ? second.moves.size() : 1 + any_index(second.moves.size()));
  if (one_in(2)) second.moves[any_index(second.moves.size())].move = {any_of(all_colours), Action::Salam};
  const std::vector<AlignedMove> rows = aligned(first, second);
  RC_ASSERT(std::ranges::any_of(rows, &AlignedMove::disagrees) == first_disagreement(first, second, {}).has_value());
  for (std::size_t side = 0; side < 2; ++side) {
    std::size_t next = 1;
    for (const AlignedMove& row : rows) {
      if (row.places[side] != 0) RC_ASSERT(row.places[side] == std::exchange(next, next + 1));
    }
    RC_ASSERT(next == 1 + (side == 0 ? first : second).moves.size());
  }
}

TEST(Alignment, AMoveWrittenOtherwiseIsOneDifference) {
  const std::vector<AlignedMove> rows =
      differences(sheet("blue attack red\nred defend\nyellow truce\nblue accept\nyellow salam"),
                  sheet("blue attack red\ngreen defend\nyellow truce\nblue refuse\nyellow salam"));
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_TRUE(rows[0].agreement == Agreement::Differs && rows[0].places == (std::array<std::size_t, 2>{2, 2}));
  EXPECT_TRUE(rows[1].agreement == Agreement::Differs && rows[1].places == (std::array<std::size_t, 2>{4, 4}));
}

TEST(Alignment, AHitWhoseAttackWasDroppedIsNoSecondDifference) {
  EXPECT_EQ(differences(sheet("blue attack red\nblue hit safw\nyellow attack green\nyellow hit base\nred salam"),
                        sheet("blue attack red\nblue hit safw\nyellow hit base\nred salam"))
                .size(),
            1U);
}

}  // namespace
}  // namespace qalaa::test
