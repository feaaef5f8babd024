// Hands and Castle count where they might list. These list every deal and layout of small games, and compare.
#include <numeric>
#include <set>

#include "engine/scoring.h"
#include "replay/verifier/judge.h"
#include "tests/engine/model.h"
#include "tests/support/games.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

// One deal, with one choice of each card that went unseen: the hands now, and at one earlier moment.
struct World {
  ByColour<ArmCounts> now{};
  ByColour<ArmCounts> then{};

  bool operator<(const World& other) const {
    return std::bit_cast<std::array<std::uint32_t, 8>>(*this) < std::bit_cast<std::array<std::uint32_t, 8>>(other);
  }
};

class EveryDeal {
 public:
  EveryDeal(ArmCounts deck, int players) {
    Arms cards = listed(deck);
    do {
      World world;
      for (std::size_t place = 0; place < cards.size(); ++place)
        world.now[all_colours[place % static_cast<std::size_t>(players)]].add(cards[place]);
      worlds_.insert(world);
    } while (std::next_permutation(cards.begin(), cards.end()));
  }

  void require(Colour player, Arm arm, int copies) {
    std::erase_if(worlds_, [&](const World& world) { return world.now[player][arm] < copies; });
  }

  void take_one_of(Colour player, ArmSet arms) {
    for (const World& world : std::exchange(worlds_, {})) {
      for (const Arm arm : world.now[player].present() & arms) {
        World next = world;
        next.now[player].remove(arm);
        worlds_.insert(next);
      }
    }
  }

  void mark_the_moment() {
    for (const World& world : std::exchange(worlds_, {})) worlds_.insert({world.now, world.now});
  }

  // The arms that the player has in some world, and in every world.
  std::pair<ArmSet, ArmSet> held(ByColour<ArmCounts> World::* when, Colour player) const {
    std::pair<ArmSet, ArmSet> arms{{}, all_arms};
    for (const World& world : worlds_) {
      const ArmSet present = (world.*when)[player].present();
      arms = {arms.first | present, arms.second & present};
    }
    return arms;
  }

 private:
  std::set<World> worlds_;
};

void assert_same_knowledge(const Hands& hands, const std::optional<Hands>& then, const EveryDeal& deals) {
  for (const Colour player : all_colours) {
    const auto [possible, sure] = deals.held(&World::now, player);
    const auto [possible_then, sure_then] = deals.held(&World::then, player);
    RC_ASSERT(hands.possible(player) == possible);
    for (const Arm arm : hands.deck().present()) {
      RC_ASSERT(hands.must_hold(player, arm) == sure.contains(arm));
      if (!then) continue;
      RC_ASSERT(hands.must_have_held(player, arm, (*then)[player]) == sure_then.contains(arm));
      RC_ASSERT(hands.may_have_held(player, arm, (*then)[player]) == possible_then.contains(arm));
    }
  }
}

RC_GTEST_PROP(Hands, KnowExactlyWhatEveryDealThatFitsHasInCommon, ()) {
  const SetUp set_up =
      any_of(std::array<SetUp, 5>{{{2, 1, 1, 1}, {2, 2, 0, 1}, {2, 3, 1, 0}, {2, 2, 2, 0}, {3, 0, 1, 1}}});
  Hands hands(set_up, first_seats(all_colours, set_up.players));
  EveryDeal deals(hands.deck(), set_up.players);
  const auto any_in = [](auto set) { return any_of(std::vector(set.begin(), set.end())); };
  for (std::size_t recorded = any_index(listed(hands.deck()).size()); recorded > 0; --recorded) {
    const Colour player = any_in(hands.holders());
    if (hands[player].untraced() == 0) continue;
    const Arm arm = any_in(hands.untraced().present());
    RC_LOG() << player << " is dealt " << card_of(arm) << "\n";
    hands.deal(player, arm);
    deals.require(player, arm, hands[player].traced[arm]);
  }
  std::optional<Hands> then;
  while (!hands.holders().empty()) {
    if (!then && one_in(4)) {
      RC_LOG() << "the moment\n";
      then = hands;
      deals.mark_the_moment();
    }
    const Colour player = any_in(hands.holders());
    const Arm arm = any_in(hands.possible(player));
    const std::size_t deed = any_index(3);
    RC_LOG() << player << std::array{" plays ", " offers ", " hides a card, perhaps "}[deed] << card_of(arm) << "\n";
    if (deed == 0) {
      hands.play(player, arm);
      deals.take_one_of(player, {arm});
    } else if (deed == 1) {
      hands.offer(player, arm);
      deals.require(player, arm, 1);
    } else {
      hands.play_unseen(player);
      deals.take_one_of(player, all_arms);
    }
    assert_same_knowledge(hands, then, deals);
  }
}

// A layout in which each card that was hit has become nothing.
using Ruin = std::vector<std::optional<Kind>>;

std::set<Ruin> after_hit(const std::set<Ruin>& ruins, std::optional<Kind> kind, std::optional<Slot> slot) {
  std::set<Ruin> after;
  for (const Ruin& ruin : ruins) {
    for (std::size_t place = 0; place < ruin.size(); ++place) {
      if (!ruin[place] || (kind && kind != ruin[place]) || (slot && slot != every_slot[place])) continue;
      Ruin next = ruin;
      next[place].reset();
      after.insert(next);
    }
  }
  return after;
}

std::set<Ruin> layouts_fitting(RecordedCards recorded, const SetUp& set_up) {
  Ruin layout;
  for (const Kind kind : every_castle_kind)
    layout.insert(layout.end(), static_cast<std::size_t>(set_up.copies(kind)), kind);
  const auto fits = [](std::optional<Card> card, std::optional<Kind> kind) { return !card || card->kind == kind; };
  std::set<Ruin> layouts;
  do {
    if (std::ranges::equal(recorded, layout, fits)) layouts.insert(layout);
  } while (std::next_permutation(layout.begin(), layout.end()));
  return layouts;
}

RC_GTEST_PROP(Castle, AllowsExactlyTheHitsAndScoresOfTheLayoutsThatFit, ()) {
  const SetUp set_up = any_edition().set_up;
  RC_PRE(set_up.castle_size() <= 6);
  std::vector<std::optional<Card>> recorded(set_up.slots().size());
  for (std::optional<Card>& card : recorded) {
    if (one_in(4)) card = Card{Colour::Blue, any_of(every_castle_kind)};
  }
  std::set<Ruin> ruins = layouts_fitting(recorded, set_up);
  std::optional<Castle> castle = Castle::laid_out(Colour::Blue, recorded, set_up);
  RC_ASSERT(castle.has_value() == !ruins.empty());
  // With these, a score spells out the cards.
  const Points points{1, 4, 16, 64};
  for (int hits = 0; castle && hits < 7; ++hits) {
    const auto kind = one_in(2) ? std::optional(any_of(every_castle_kind)) : std::nullopt;
    const auto slot = one_in(2) ? std::optional(any_of(every_slot)) : std::nullopt;
    const std::set<Ruin> after = after_hit(ruins, kind, slot);
    RC_ASSERT(castle->lose(kind, slot) == !after.empty());
    if (!after.empty()) ruins = after;
    std::set<int> scores;
    for (const Ruin& ruin : ruins)
      scores.insert(std::accumulate(ruin.begin(), ruin.end(), 0,
                                    [&](int sum, auto card) { return sum + (card ? points.of(*card) : 0); }));
    RC_ASSERT(std::ranges::equal(castle->scores(points), scores));
  }
}

TEST(Castle, HasRoomForEveryWayThatHitsCanFall) {
  Castle castle({.kasr_feet = 2});
  std::vector<std::size_t> ways;
  while (castle.lose(std::nullopt, std::nullopt)) ways.push_back(castle.remains().size());
  EXPECT_THAT(ways, testing::ElementsAre(4, 9, 13, 13, 9, 4, 1));
}

// The winners of each game in which these hits took other cards.
void add_winners(Game game, const std::vector<std::size_t>& hits, std::set<unsigned>& winners) {
  Model model(game);
  for (std::size_t index = 0; index < game.moves.size(); ++index) {
    Move& move = game.moves[index].move;
    if (!hits.empty() && index == hits.front()) {
      for (const Slot slot : game.rules.set_up.slots()) {
        move.slot = slot;
        if (model.castles[*move.castle][static_cast<std::size_t>(number_of(slot) - 1)])
          add_winners(game, {hits.begin() + 1, hits.end()}, winners);
      }
      return;
    }
    model.play(move);
  }
  winners.insert(model.winners().bits());
}

RC_GTEST_PROP(Winners, AreNamedExactlyWhenEveryCardThatAHitMayHaveTakenAgrees, ()) {
  const Game whole = any_legal_game(any_edition());
  Game game = whole;
  std::vector<std::size_t> unseen_hits;
  // The last ones, so that no hit that is named can come upon an empty slot.
  for (std::size_t index = game.moves.size(); index-- > 0 && unseen_hits.size() < 2;) {
    Move& move = game.moves[index].move;
    if (!move.slot) continue;
    move = {move.player, move.action};
    unseen_hits.insert(unseen_hits.begin(), index);
  }
  std::set<unsigned> winners;
  add_winners(whole, unseen_hits, winners);
  RC_ASSERT(judge(game, game.rules).winners.bits() == (winners.size() == 1 ? *winners.begin() : 0U));
}

}  // namespace
}  // namespace qalaa::test
