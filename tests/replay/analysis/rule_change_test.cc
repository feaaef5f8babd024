#include "replay/analysis/diff/rule_change.h"

#include "replay/verifier/judge.h"
#include "tests/support/games.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

bool is_judged_otherwise(Game game, const Rules& after) {
  const Judgement before = judge(game, game.rules);
  fix_obvious_cards(game, game.rules);
  Judgement judgement = judge(game, after);
  carry_over_claims(before, judgement);
  return Synopsis::of(before, game) != Synopsis::of(judgement, game);
}

RC_GTEST_PROP(RuleChange, AGameThatTheTrueCardsWouldChangeIsChangedOrUndecided, ()) {
  Game whole = any_legal_game(any_edition());
  if (one_in(3)) whole.moves.resize(any_index(whole.moves.size()));
  Game record = whole;
  hide_cards(record);
  for (LoggedMove& logged : record.moves) {
    if (logged.move.slot && one_in(2)) logged.move = {logged.move.player, Action::Hit};
  }
  fix_obvious_cards(record, record.rules);
  std::vector<Rules> changes(1, whole.rules);
  std::swap(changes[0].points.naqsh, changes[0].points.safw);
  for (const Setting& setting : all_settings()) {
    if (setting.is_option()) setting.set_in(changes.emplace_back(whole.rules), 1 - setting.value_in(whole.rules));
  }
  for (const Rules& after : changes) {
    if (why_unplayable(after)) continue;
    if (is_judged_otherwise(whole, after)) {
      RC_LOG() << to_string(after) << "\n";
      RC_ASSERT(is_judged_otherwise(record, after) || may_conceal_change(record, record.rules, after));
    } else {
      RC_ASSERT(!may_conceal_change(whole, whole.rules, after));
    }
  }
}

RC_GTEST_PROP(RuleChange, OtherPointsNeverChangeAVerdict, ()) {
  Game game = with_cards_hidden(any_legal_game(any_rules()));
  if (one_in(2)) game.result[any_index(game.result.size())].points += 1;
  Rules after = game.rules;
  after.points = {static_cast<int>(any_index(7)), static_cast<int>(any_index(4)), static_cast<int>(any_index(3))};
  const Judgement before = judge(game, game.rules);
  Judgement judgement = judge(game, after);
  carry_over_claims(before, judgement);
  RC_ASSERT(judgement.verdict == before.verdict && judgement.findings == before.findings);
}

}  // namespace
}  // namespace qalaa::test
