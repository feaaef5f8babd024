#include "cli/commands/dispute/reports.h"
#include "cli/commands/dispute/story.h"
#include "tests/cli/dispute/games.h"
#include "tests/support/games.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

// Anything at all, legal or not, in every place that the viewer could not see.
Game with_other_secrets(Game game, Colour viewer) {
  Random random(any_index(1000));
  for (Seat& seat : game.seats) {
    if (seat.colour == viewer) continue;
    random.shuffle(seat.castle);
    for (std::optional<Card>& card : seat.hand) card = any_move(game).card;
    if (one_in(4)) seat = Seat{seat.colour};
  }
  for (LoggedMove& logged : game.moves) {
    logged.note = one_in(4) ? "had a Kasr arm" : "";
    if (logged.move.action == Action::Salam && logged.move.player != viewer) logged.move.card = any_move(game).card;
  }
  return game;
}

std::string all_said_of(const Game& game, Colour viewer, std::size_t place) {
  const Case dispute({"log", 1, {}, game}, Language::English, {viewer});
  const Story story{dispute};
  const WhatIfReport without = WhatIfReport::of(dispute, {{place}}).value();
  return story.whole_text() + story.moment_text(place) + what_if_text(without, Style()) +
         Json{story.whole_json(), story.moment_json(place), without.json()}.dump();
}

std::string analysis_of(const Game& game, Colour viewer, std::size_t place) {
  const Case dispute({"log", 1, {}, game}, Language::English, {viewer, place});
  return move_report_text(dispute, place, {.samples = 3}, Style()) +
         move_report_json(dispute, place, {.samples = 3}).dump();
}

RC_GTEST_PROP(Viewer, LearnsNothingFromWhatTheyDidNotSee, ()) {
  const Game game = any_legal_game(any_edition());
  const Colour viewer = any_of(game.players());
  const std::size_t place = game.moves.size() - any_index(std::min<std::size_t>(8, game.moves.size()));
  Game other = with_other_secrets(game, viewer);
  RC_ASSERT(all_said_of(game, viewer, place) == all_said_of(other, viewer, place));

  other.moves.resize(place);
  other.result.clear();
  while (!one_in(4)) other.moves.push_back({any_move(game)});
  RC_ASSERT(analysis_of(game, viewer, place) == analysis_of(other, viewer, place));
}

TEST(Viewer, SeesTheirOwnHandAndAWiderOutlook) {
  const std::string log =
      "hand blue: blue naqsh, blue naqsh, red safw, red safw, green kasr, green kasr\n"
      "hand red: red naqsh, red naqsh, blue safw, blue safw, yellow kasr, yellow kasr\nblue salam\n";
  const nlohmann::json all = qalaa_json({"explain", "-", "--move", "1", "--samples", "1"}, log);
  const nlohmann::json seen = qalaa_json({"explain", "-", "--move", "1", "--samples", "1", "--as", "red"}, log);
  EXPECT_EQ(seen["position"]["hands"]["red"], all["position"]["hands"]["red"]);
  EXPECT_EQ(seen["position"]["hands"]["blue"][0], nlohmann::json::object());
  EXPECT_GT(seen["legal_moves"].size(), all["legal_moves"].size());
  EXPECT_EQ(run_qalaa({"explain", "-", "--as", ""}, log).status, 2);
}

}  // namespace
}  // namespace qalaa::test
