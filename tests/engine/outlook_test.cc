#include "engine/outlook.h"

#include <map>

#include "engine/reach.h"
#include "engine/sampling.h"
#include "replay/core/settings.h"
#include "replay/verifier/timeline.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

// Tries every legal move with every card, and asks the verifier whether each finished game is legal.
class NaiveOutlook {
 public:
  explicit NaiveOutlook(const Game& game) : game_(game) {
    game_.result.clear();
    visit(Timeline(game, game.rules).after(game.moves.size()), {});
  }

  ByColour<Prospect> players;

 private:
  using Excuses = std::vector<std::array<std::uint32_t, 4>>;

  void visit(const Position& position, Excuses excuses) {
    std::vector<std::pair<Position, Excuses>>& alike = seen_[hash_of(position)];
    if (std::ranges::count(alike, std::pair(position, excuses)) > 0) return;
    alike.emplace_back(position, excuses);
    if (position.phase() == Phase::Over && judge(game_, game_.rules).verdict == Verdict::Legal) note(position);
    for (const Move& move : legal_moves(position)) {
      Position next = position;
      const std::optional<Lack> excuse = next.play(move).excuse;
      game_.moves.push_back({move});
      const bool matters_later = excuse.has_value();
      if (matters_later)
        excuses.push_back({excuse->arms.bits(), excuse->shown.bits(), excuse->gone_unseen,
                           static_cast<std::uint32_t>(excuse->player)});
      visit(next, excuses);
      if (matters_later) excuses.pop_back();
      game_.moves.pop_back();
    }
  }

  static std::uint64_t hash_of(const Position& position) {
    std::uint64_t hash = 0;
    for (const std::uint64_t part : hands_key(position.hands(), {})) hash = Random(hash + part).next();
    for (const Castle& castle : position.castles().values) {
      for (const Slot slot : castle.slots_hit())
        hash = Random(hash + static_cast<unsigned>((8 * number_of(slot)) +
                                                   static_cast<int>(castle.kind_in(slot).value_or(Kind::KasrArm))))
                   .next();
      hash = Random(hash + static_cast<unsigned>(castle.developments())).next();
    }
    return hash;
  }

  void note(const Position& end) {
    const Scores scores = scores_of(end);
    const ByColour<MeritRange> merits = merits_of(end, scores);
    for (const Colour player : end.seated()) {
      const ColourSet rivals = end.seated() - end.side_of(player);
      const auto is_level = [&](Colour rival) { return merits[player].most >= merits[rival].least; };
      const auto is_safe = [&](Colour rival) { return merits[player].least >= merits[rival].most; };
      Prospect& prospect = players[player];
      prospect = {std::min(prospect.min_score.value_or(scores[player].front()), scores[player].front()),
                  std::max(prospect.max_score.value_or(0), scores[player].back()),
                  prospect.can_win.value_or(false) || std::ranges::all_of(rivals, is_level),
                  prospect.sure_to_win.value_or(true) && std::ranges::all_of(rivals, is_safe)};
    }
  }

  Game game_;
  std::map<std::uint64_t, std::vector<std::pair<Position, Excuses>>> seen_;
};

Outlook outlook_after(const Game& game, std::size_t moves) {
  const Timeline timeline(game, game.rules);
  return outlook_of(timeline.after(moves), timeline.hindsight_after(moves));
}

void assert_exact_with_cards_left(Game game, int cards) {
  const Timeline timeline(game, game.rules);
  std::size_t moves = 0;
  while (moves < timeline.size() && timeline.after(moves).hands().cards_held() > cards) ++moves;
  game.moves.resize(std::min(moves + any_index(2), game.moves.size()));
  RC_LOG() << game;
  const Outlook outlook = outlook_after(game, game.moves.size());
  RC_PRE(!outlook.search_stopped || game.rules.house_rules.empty());
  RC_ASSERT(outlook.players == NaiveOutlook(game).players);
}

// Small point values and must_defend make for close games, in which the order of play matters.
Rules close_rules() {
  Rules rules = any_rules();
  rules.set(Option::MustDefend, one_in(2));
  return rules;
}

RC_GTEST_PROP(Outlook, EqualsEnumerationWithHandsKnown, ()) {
  assert_exact_with_cards_left(any_legal_game(close_rules()), 7);
}

RC_GTEST_PROP(Outlook, EqualsEnumerationWithCardsHidden, ()) {
  assert_exact_with_cards_left(with_cards_hidden(any_legal_game(close_rules())), 3);
}

// With few kinds of card, the last ones meet often.
Rules close_edition() {
  Rules rules = any_edition();
  for (const Option option : {Option::MustDefend, Option::RefusalIsFinal, Option::NoGifts})
    rules.set(option, one_in(2));
  if (one_in(2)) rules.set(Option::Teams, false).set_up = {2 + static_cast<int>(any_index(2)), 1, 1, 1, 1, 1, 0};
  return rules;
}

RC_GTEST_PROP(Outlook, OfAnEditionEqualsEnumerationWithHandsKnown, ()) {
  assert_exact_with_cards_left(any_legal_game(close_edition()), 6);
}

RC_GTEST_PROP(Outlook, OfAnEditionEqualsEnumerationWithCardsHidden, ()) {
  assert_exact_with_cards_left(with_cards_hidden(any_legal_game(close_edition())), 3);
}

// A small table, on which no offer can be made for ever.
Rules close_design() {
  Rules rules = any_design();
  rules.set(one_in(2) ? Option::RefusedTruceIsLost : Option::RefusalIsFinal).set(Option::MustDefend, one_in(2));
  if (!rules.has(Option::Teams)) rules.set_up = {2 + static_cast<int>(any_index(2)), 1, 1, 1, 1, 1, 0};
  return rules;
}

RC_GTEST_PROP(Outlook, UnderHouseRulesAndMechanicsEqualsEnumeration, ()) {
  const Game game = any_legal_game(close_design());
  const bool hidden = one_in(2);
  assert_exact_with_cards_left(hidden ? with_cards_hidden(game) : game, hidden ? 2 : 4);
}

TEST(Outlook, HasNoHighestScoreWhereRefusalsEarnForEver) {
  Rules rules{{}, {}, {2, 1, 1, 0}};
  ASSERT_TRUE(add_house_rule(rules.house_rules, "add 1 per refuse by me"));
  const Outlook outlook = outlook_of(Position(rules));
  EXPECT_TRUE(outlook.search_stopped);
  EXPECT_EQ(outlook.players[Colour::Blue].max_score, std::nullopt);
  EXPECT_EQ(outlook.players[Colour::Blue].can_win, true);
}

RC_GTEST_PROP(Outlook, OfAnEditionIsWholeNearTheEndAndNeverWrongBefore, ()) {
  const Game whole = any_legal_game(any_edition());
  const Judgement real = judge(whole, whole.rules);
  const Game game = one_in(3) ? whole : with_cards_hidden(whole);
  const Timeline timeline(game, game.rules);
  const std::size_t moves = any_index(game.moves.size() + 1);
  const bool near_the_end = timeline.after(moves).hands().cards_held() <= always_exact_cards;
  const Outlook outlook =
      outlook_of(timeline.after(moves), timeline.hindsight_after(moves), near_the_end ? outlook_budget : 1000);
  RC_ASSERT(!near_the_end || !outlook.search_stopped);
  for (const Colour player : game.players()) {
    const Prospect& prospect = outlook.players[player];
    const int score = real.scores[player].front();
    RC_ASSERT(prospect.min_score.value_or(score) <= score && score <= prospect.max_score.value_or(score));
    RC_ASSERT((real.winners.contains(player) ? prospect.can_win != false : prospect.sure_to_win != true));
  }
}

TEST(Outlook, KnowsThatAFinalRefusalFreesAVictimWhoMustDefend) {
  const auto lowest_for_yellow = [](bool is_final) {
    Rules rules{{Option::MustDefend}, {}, {2, 1, 1, 1}};
    Hands hands(rules.set_up, {Colour::Blue, Colour::Yellow});
    for (const Kind kind : arm_kinds)
      hands.deal(kind == Kind::KasrArm ? Colour::Yellow : Colour::Blue, arm_of({Colour::Yellow, kind}));
    Position position(rules.set(Option::RefusalIsFinal, is_final), all_colours, hands);
    position.play({Colour::Blue, Action::Attack, {}, Colour::Yellow});
    return outlook_of(position).players[Colour::Yellow].min_score;
  };
  EXPECT_EQ(lowest_for_yellow(false), 11);
  EXPECT_EQ(lowest_for_yellow(true), 6);
}

RC_GTEST_PROP(Outlook, AlwaysHoldsTheRealResult, ()) {
  const Game whole = any_legal_game(close_rules());
  const Judgement real = judge(whole, whole.rules);
  const Game game = one_in(3) ? whole : with_cards_hidden(whole);
  for (std::size_t moves = any_index(4); moves <= game.moves.size(); moves += 4) {
    const Outlook outlook = outlook_after(game, moves);
    for (const Colour player : all_colours) {
      const Prospect& prospect = outlook.players[player];
      RC_ASSERT(prospect.min_score.value() <= real.scores[player].front() &&
                real.scores[player].front() <= prospect.max_score.value());
      RC_ASSERT((real.winners.contains(player) ? prospect.can_win.value() : !prospect.sure_to_win.value()));
    }
  }
}

TEST(Outlook, OfAHiddenOpeningIsTheWholeRange) {
  for (const Prospect& prospect : outlook_of(Position(Rules{})).players.values)
    EXPECT_EQ(prospect, (Prospect{4, 15, true, false}));
}

TEST(Outlook, KnowsThatAVictimWhoMustDefendNeedsTimeToDiscard) {
  std::string moves =
      "rules: must_defend\nhand blue: red safw, red safw, blue kasr, blue kasr, blue naqsh, blue naqsh\n"
      "hand red: red kasr, red kasr, green kasr, green kasr, yellow kasr, yellow kasr\n";
  for (const std::string round :
       {"blue kasr|green kasr", "blue kasr|green kasr", "blue naqsh|yellow kasr", "blue naqsh|yellow kasr"}) {
    moves += "blue salam " + round.substr(0, round.find('|')) + "\nyellow salam\nred salam " +
             round.substr(round.find('|') + 1) + "\ngreen salam\n";
  }
  // Red holds both Kasr arms. Only if it defends the first attack and throws the other away can the second hit.
  EXPECT_EQ(outlook_after(sheet(moves), 16).players[Colour::Red].min_score, 6);
  EXPECT_EQ(outlook_after(sheet(moves + "blue salam red safw"), 17).players[Colour::Red].min_score, 11);
}

TEST(Outlook, GivesNoValueRatherThanAGuessWhenItsBudgetRunsOut) {
  const Outlook outlook = outlook_of(Position(Rules{}), {}, 1);
  EXPECT_TRUE(outlook.search_stopped);
  EXPECT_EQ(outlook.players[Colour::Green].min_score, std::nullopt);
}

RC_GTEST_PROP(SampledWorld, FitsTheRecord, ()) {
  const Game game = with_cards_hidden(any_legal_game(one_in(2) ? close_rules() : any_design()));
  const Timeline timeline(game, game.rules);
  const std::size_t moves = any_index(game.moves.size() + 1);
  const Position& known = timeline.after(moves);
  Random random(any_index(1000));
  const Position world = sample_world(known, timeline.hindsight_after(moves), random);
  RC_ASSERT(world.hands().accounts_for_every_arm());
  for (const Colour player : known.seated()) {
    RC_ASSERT(world.hands()[player].traced_total == known.hands()[player].size);
    RC_ASSERT((world.hands().possible(player) - known.hands().possible(player)).empty());
    RC_ASSERT(scores_of(known)[player].contains(scores_of(world)[player].front()));
    for (const Arm arm : all_arms)
      RC_ASSERT(!known.hands().must_hold(player, arm) || world.hands().must_hold(player, arm));
  }
}

}  // namespace
}  // namespace qalaa::test
