#include "replay/views/audience.h"

#include "engine/codes.h"
#include "replay/views/position_json.h"
#include "replay/views/replay_json.h"
#include "tests/support/games.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr Move salam_by(Colour player) { return {player, Action::Salam}; }

Json frames_for(const Game& game, Viewer viewer) { return replay_json(game, viewer, Language::English)["frames"]; }

RC_GTEST_PROP(View, OfALegalGameIsTheSameWhateverIsHiddenFromItsViewer, ()) {
  Game whole = any_legal_game(any_edition());
  const Viewer viewer = any_of(std::vector<Viewer>{Audience::Public, Audience::Table, any_of(whole.players())});
  Game bare = whole;
  hide_cards(bare, viewer.player);
  whole.tags["secret"] = "secret";
  for (LoggedMove& logged : whole.moves) {
    logged.note = "secret";
    logged.unix_millis = 1;
    if (logged.move.slot) logged.move.card.reset();
  }
  RC_ASSERT(view_of(whole, viewer) == view_of(bare, viewer));
  RC_ASSERT(frames_for(whole, viewer).dump() == frames_for(bare, viewer).dump());
}

RC_GTEST_PROP(View, OfAnyGameHasOnlyTheViewersOwnHiddenCards, ()) {
  const Game whole = any_game();
  const Viewer viewer = one_in(2) ? Viewer(Audience::Public) : Viewer(any_of(whole.players()));
  const Game seen = view_of(whole, viewer);
  for (const Seat& seat : whole.seats)
    RC_ASSERT(seen.seat(seat.colour) == (seat.colour == viewer.player ? seat : Seat{seat.colour, seat.name}));
  const std::string own = viewer.player ? std::string(code_of(*viewer.player)) : "";
  for (Json frame : frames_for(whole, viewer)) {
    for (const auto& hand : frame["changes"]["hands"].items()) RC_ASSERT(hand.key() == own);
    for (const auto& castle : frame["changes"]["castles"].items())
      RC_ASSERT(castle.value().contains("cards") == (castle.key() == own));
    if (frame["move"]["action"] == "salam" && frame["move"]["player"] != own)
      RC_ASSERT(!frame["move"].contains("card") && frame["card"].empty());
  }
}

RC_GTEST_PROP(Replay, ChangesAddUpToEachPosition, ()) {
  const Game game = any_game();
  const Timeline timeline(game, game.rules);
  Json position = Json::object();
  std::size_t place = 0;
  for (const Json& frame : frames_for(game, Audience::Arbiter)) {
    for (const auto& [key, value] : frame["changes"].items()) {
      if (key != "castles" && key != "hands" && key != "cards_left") position[key] = Json();
      if (value.is_object()) {
        position[key].update(value);
      } else {
        position[key] = value;
      }
    }
    const Json whole = position_json(timeline.shown_after(place++), game, {everybody, &timeline.end()});
    RC_ASSERT(nlohmann::json(position).dump() == nlohmann::json(whole).dump());
  }
}

TEST(Replay, KeepsRecordedNumbersAndMarksWhatTheArbiterChanged) {
  Game game =
      game_of({salam_by(Colour::Blue), salam_by(Colour::Yellow), salam_by(Colour::Red), salam_by(Colour::Blue)});
  game.inserted = {2};
  game.moves[2].replaced = true;
  game.moves[3].struck = true;
  std::vector<std::string> marks;
  for (const Json& frame : frames_for(game, Audience::Public))
    marks.push_back(frame["number"].dump() + frame.value("mark", ""));
  EXPECT_THAT(marks, testing::ElementsAre("0", "1", "2inserted", "2replaced", "3struck"));
}

TEST(Replay, ShowsAnAwardedScoreOnlyAtTheEnd) {
  Game game = game_of({salam_by(Colour::Blue), salam_by(Colour::Yellow)});
  game.awarded[Colour::Red] = 3;
  const Json frames = frames_for(game, Audience::Public);
  EXPECT_EQ(frames[0]["changes"]["scores"]["red"], 11);
  EXPECT_EQ(frames[1]["changes"]["scores"]["red"], 11);
  EXPECT_EQ(frames[2]["changes"]["scores"]["red"], 3);
  EXPECT_EQ(frames[2]["notes"], Json({"The arbiter set the score of red at 3."}));
}

TEST(Findings, ThatRestOnHiddenCardsGiveOnlyTheirRule) {
  const Card kasr{Colour::Red, Kind::KasrArm};
  Game game = game_of({salam_by(Colour::Blue), {Colour::Yellow, Action::Salam, kasr}, salam_by(Colour::Blue)});
  game.seats[0].hand = {kasr, kasr, {}, {}, {}, {}};
  EXPECT_THAT(frames_for(game, Audience::Arbiter)[2]["findings"].dump(), HasSubstr("red Kasr arm"));

  const Json frames = frames_for(game, Audience::Public);
  EXPECT_EQ(frames[2]["findings"][0]["code"], "card-not-held");
  EXPECT_THAT(frames.dump(), Not(testing::ContainsRegex("[Kk]asr")));
  EXPECT_THAT(frames[3]["findings"][0]["heading"].dump(), HasSubstr("blue, move 3"));
  EXPECT_FALSE(frames_for(game, Colour::Green)[2].contains("findings"));
}

}  // namespace
}  // namespace qalaa::test
