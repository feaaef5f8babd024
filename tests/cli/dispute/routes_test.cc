// The routes of the desk's places "Games" and "A game", over a store in memory.
#include <fmt/format.h>

#include <map>
#include <set>

#include "replay/service/service.h"
#include "replay/views/json.h"
#include "tests/cli/dispute/games.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;
using Query = std::map<std::string, std::string>;

class Desk {
 public:
  json get(const std::string& path, const Query& query = {}) { return ask("GET", path, query, ""); }
  json post(const std::string& path, const json& body) { return ask("POST", path, {}, body.dump()); }
  json drop(const std::vector<std::pair<std::string, std::string>>& files, const std::string& path = "dropped") {
    json list = json::array();
    std::string bytes;
    for (const auto& [name, content] : files) {
      list.push_back({{"name", name}, {"size", content.size()}});
      bytes += content;
    }
    return ask("POST", path, {{"count", "1000"}}, list.dump() + "\n" + bytes);
  }
  json ask(const std::string& method, const std::string& path, const Query& query, const std::string& body) {
    return json::parse(service_->answer({method, path, query, body, Language::English, {Role::Arbiter}}).body);
  }
  // As after a reload: only the store is left.
  void restart() { service_.emplace(store); }

  MemoryStore store;

 private:
  std::optional<Service> service_{std::in_place, store};
};

std::string fouled() { return read_file(fixture("disputes/hit-after-defence.txt")); }
Query first_of(const std::string& file) { return {{"file", file}, {"index", "1"}}; }
json with(const Query& game, const json& more) {
  json all = game;
  all.update(more);
  return all;
}

TEST(Dropped, GivesTheVerdictsOfTheCommandLine) {
  json expected = qalaa_json({"verify", fixture("cases/binary/one-slip.pb")});
  for (json& game : expected["games"]) game["file"] = "slips.pb";
  const json answer = Desk().drop({{"slips.pb", read_file(fixture("cases/binary/one-slip.pb"))}});
  EXPECT_EQ(answer["games"], expected["games"]);
  EXPECT_EQ(answer["summary"], expected["summary"]);
}

TEST(Dropped, RefusesBadFilesBesideThoseThatAreReadAndKeepsNoneOfThem) {
  Desk desk;
  const json answer = desk.drop({{"photo.png", std::string("\x89PNG\r\n\x1a\n\0\0\0", 11)},
                                 {"../logs/r1-t1.txt", fouled()},
                                 {"good.txt", fouled()},
                                 {"empty.txt", ""},
                                 {"huge.txt", std::string((std::size_t{16} << 20U) + 1, '\n')}});
  EXPECT_EQ(answer["added"], 1);
  EXPECT_EQ(answer["refused"].size(), 4U);
  EXPECT_EQ(desk.store.take_changes(), std::set<std::string>{"dropped/good.txt"});
  EXPECT_EQ(desk.ask("POST", "dropped", {}, "[{\"name\": \"a.txt\", \"size\": 99}]\nblue salam")["ok"], false);
}

TEST(Dropped, ListsInPagesAndAsPeopleNumberThings) {
  Desk desk;
  desk.drop({{"t10.txt", "blue: Huda\nblue salam"}, {"t2.txt", fouled()}, {"t1.txt", twice_hit()}});
  EXPECT_EQ(desk.get("dropped", {{"from", "2"}, {"count", "5"}})["games"][0]["file"], "t10.txt");
  EXPECT_EQ(desk.get("dropped", {{"verdict", "illegal"}, {"count", "5"}})["shown"][0]["title"], "hit-after-defence");
  EXPECT_EQ(desk.get("dropped", {{"search", "HUDA"}})["matching"], 1);
}

TEST(Dropped, AnAnswerMakesAGameReadableAndLeavesItsFileAlone) {
  Desk desk;
  const std::string told =
      "blue: Amal\nyellow: Badr\nred: Dana\ngreen: Faris\nAmal salam\nBadr frobs green\nDana salam\n";
  desk.drop({{"told.txt", told}});
  const json question = desk.get("dropped/questions", first_of("told.txt"))["questions"][0];
  ASSERT_EQ(question["line"], 6);
  desk.post("dropped/answers", {{"file", "told.txt"}, {"answers", {{{"line", 6}, {"text", "yellow gift green"}}}}});
  desk.restart();
  const json copy = desk.get("dropped/copy", {{"to", "txt"}});
  EXPECT_EQ(moves_of(games_in(copy["text"], "games.txt").at(0)),
            moves_of(sheet("blue salam\nyellow gift green\nred salam")));
  EXPECT_EQ(*desk.store.bytes_of("dropped/told.txt"), told);
}

std::string whole_game(const std::string& id, const std::string& opening) {
  std::string text = fmt::format("game: {}\n{}\n", id, opening);
  for (std::size_t turn = 1; turn < 24; ++turn)
    text += std::array{"blue", "yellow", "red", "green"}.at(turn % 4) + std::string(" salam\n");
  return text;
}

class SeatedDesk : public testing::Test {
 protected:
  void SetUp() override {
    json players = json::array();
    for (const char* name : {"Amal", "Badr", "Dana", "Faris", "Huda", "Omar", "Sara", "Zaid"})
      players.push_back({{"name", name}});
    desk.post("tournament", {{"players", players}});
    desk.post("rounds", json::object());
  }
  json upload(const std::string& name, const std::string& text) {
    return desk.ask("POST", "uploads/" + name, {}, text);
  }
  json hand_in(const json& chosen = json::object()) { return desk.post("dropped/hand-in", chosen); }
  json waiting() { return desk.get("dropped", {{"waiting", "true"}})["matching"]; }
  json status(std::size_t table) { return desk.get("overview")["seating"][0]["tables"][table - 1]["status"]; }

  Desk desk;
};

TEST_F(SeatedDesk, ADroppedGameIsHandedInOnceAndCanStillBeRefiled) {
  desk.drop({{"one.txt", whole_game("r1-t1", "5. blue develop")}});
  EXPECT_EQ(waiting(), 1);
  const json receipt = hand_in()["files"][0];
  EXPECT_THAT(receipt["warnings"].dump(), HasSubstr("sequence"));
  const std::string reference = receipt["games"][0]["reference"];
  ASSERT_EQ(desk.post("decisions", {{"line", "refile " + reference + " r1-t2: wrong table"}})["ok"], true);
  EXPECT_EQ(status(2), "counted");
  EXPECT_EQ(waiting(), 0);
  EXPECT_EQ(hand_in()["error"]["code"], "conflict");

  desk.drop({{"two.txt", whole_game("r1-t2", "blue salam")}});
  EXPECT_EQ(waiting(), 1);
  desk.drop({{"three.txt", whole_game("other", "blue salam")}});
  EXPECT_EQ(hand_in()["files"].size(), 2U);
  EXPECT_EQ(hand_in()["error"]["code"], "conflict");
}

TEST_F(SeatedDesk, ManyFilesAreHandedInAtOnceAndEachCanBeRemovedByItself) {
  const std::string first = whole_game("r1-t1", "blue develop");
  desk.drop({{"a.txt", first},
             {"b.txt", first + whole_game("r1-t2", "blue salam")},
             {"c.txt", first},
             {"d.txt", "game: other\nblue salam\nyellow frobs green\nred salam"}});
  desk.store.take_changes();
  const json trial = hand_in({{"dry_run", true}});
  EXPECT_EQ(trial["games"], 2);
  EXPECT_THAT(trial["remarks"].dump(), HasSubstr("1 game cannot be read"));
  EXPECT_EQ(hand_in({{"file", "gone.txt"}})["error"]["code"], "not-found");
  EXPECT_THAT(desk.store.take_changes(), testing::IsEmpty());

  EXPECT_EQ(hand_in()["files"].size(), 2U);
  EXPECT_EQ(waiting(), 1);
  for (const json& file : desk.get("overview").value("uploads", json())) {
    if (file["label"] == "b.json") desk.ask("DELETE", "uploads/" + file["name"].get<std::string>(), {}, "");
  }
  EXPECT_EQ((json{status(1), status(2), waiting()}), (json{"counted", "missing", 2}));
}

TEST_F(SeatedDesk, OfManyUploadsEachIsStoredOrRefusedByItself) {
  const std::string game = whole_game("r1-t1", "blue develop");
  desk.store.take_changes();
  const json receipts = desk.drop({{"a.txt", game}, {"empty.txt", ""}, {"again.txt", game}}, "uploads")["files"];
  EXPECT_EQ(receipts[0]["games"][0]["status"], "counted");
  EXPECT_THAT(receipts[1]["refusal"].get<std::string>(), HasSubstr("empty.txt"));
  EXPECT_EQ(receipts[2]["name"], receipts[0]["name"]);
  EXPECT_EQ(desk.store.take_changes().size(), 1U);
}

TEST_F(SeatedDesk, ChoosingTheReplayOfAVoidGameMakesItCount) {
  upload("first.txt", "game: r1-t1\nblue develop");
  desk.post("decisions", {{"line", "void r1-t1: misdeal"}});
  const json reference = upload("again.txt", whole_game("r1-t1", "blue salam"))["games"][0]["reference"];
  ASSERT_EQ(status(1), "void");
  desk.post("games/r1-t1/choice", {{"reference", reference}, {"reason", "played again"}});
  EXPECT_EQ(status(1), "counted");
}

TEST(Dropped, RecordsAreComparedWithoutTheirDecisions) {
  Desk desk;
  desk.drop({{"a.txt", fouled()}, {"b.txt", fouled() + "\n"}});
  ASSERT_EQ(
      desk.post("case/decisions", with(first_of("a.txt"), {{"lines", {"strike hit-after-defence 10: late"}}}))["ok"],
      true);
  EXPECT_THAT(desk.post("case/comparison", {{"first", first_of("a.txt")}, {"second", first_of("b.txt")}})["conflicts"],
              testing::IsEmpty());
}

TEST(DisputeBoard, OneActionAppliesTheWhatIfThatIsShown) {
  Desk desk;
  desk.drop({{"a.txt", fouled()}});
  const json what_if = desk.post("case/what-if", with(first_of("a.txt"), {{"changes", {{{"move", 10}}}}}));
  json lines = json::array();
  for (const std::string head : what_if["decisions"]) lines.push_back(head + ": form # 3, defended in time");
  EXPECT_EQ(desk.post("case/decisions", with(first_of("a.txt"), {{"lines", lines}}))["ok"], true);
  const json game = desk.get("case", first_of("a.txt"));
  EXPECT_EQ((json{game["verdict"], game["scores"], game["winners"]}),
            (json{"legal", what_if["after"]["scores"], what_if["after"]["winners"]}));
  EXPECT_EQ((json{game["weighed"][0]["lifted"], game["weighed"][0]["winner_changed"]}), (json{true, true}));
  EXPECT_THAT(desk.get("case/ruling", first_of("a.txt"))["html"].get<std::string>(), HasSubstr("defended in time"));
}

TEST(DisputeBoard, EveryMoveOfItsMenusCanBeTried) {
  Desk desk;
  desk.drop({{"a.txt", fouled()}});
  for (const int move : {1, 7, 9, 16, 29}) {
    Query asked = first_of("a.txt");
    asked["move"] = std::to_string(move);
    const json choices = desk.get("case/choices", asked)["moves"];
    EXPECT_FALSE(choices.empty());
    for (const json& choice : choices) {
      const json changes{{"changes", {{{"move", move}, {"replacement", choice["line"]}}}}};
      EXPECT_TRUE(desk.post("case/what-if", with(first_of("a.txt"), changes)).contains("conclusion")) << choice;
    }
  }
}

TEST(DisputeBoard, ReplaysAGameAsOnePlayerSawIt) {
  Desk desk;
  desk.drop({{"a.txt", "hand blue: green kasr, ?, ?, ?, ?, ?\nblue salam green kasr # sly\nyellow salam\n"}});
  const auto seen_by = [&desk](const std::string& viewer) {
    return desk.get("case", {{"file", "a.txt"}, {"index", "1"}, {"as", viewer}})["replay"].dump();
  };
  EXPECT_THAT(seen_by(""), AllOf(HasSubstr("green kasr"), HasSubstr("sly")));
  EXPECT_THAT(seen_by("blue"), AllOf(HasSubstr("green kasr"), Not(HasSubstr("sly"))));
  for (const char* viewer : {"red", "public"}) EXPECT_THAT(seen_by(viewer), Not(HasSubstr("green kasr")));
}

// The model is each kept file's text, and how many decisions stand on its game.
RC_GTEST_PROP(Dropped, LosesNothingWhateverIsDoneToIt, ()) {
  const std::array texts{fouled(), twice_hit(), std::string("blue salam\n"), std::string("hello there\n")};
  const std::array<std::string, 3> names{"a.txt", "a (2).txt", "b.txt"};
  std::map<std::string, std::pair<std::string, std::size_t>> model;
  Desk desk;
  for (int step = 0; step < 8; ++step) {
    const std::string name = any_of(names);
    const std::string reference = desk.get("case", first_of(name)).value("reference", "x");
    const std::size_t act = any_index(6);
    if (act <= 1) {
      const std::string text = any_of(texts);
      const json answer = desk.drop({{name, text}});
      if (answer["added"] == 1) RC_ASSERT(model.try_emplace(answer["games"][0]["file"], text, 0).second);
      const auto has_it = [&text](const auto& kept) { return kept.second.first == text; };
      RC_ASSERT(std::ranges::any_of(model, has_it) == (text != texts.back()));
    } else if (act == 2) {
      const bool has_mistake = one_in(2);
      const json lines{"strike " + reference + " 1: twice",
                       "strike " + reference + (has_mistake ? " 99: no" : " 1: again")};
      const bool made = desk.post("case/decisions", with(first_of(name), {{"lines", lines}}))["ok"];
      RC_ASSERT(made == (model.contains(name) && !has_mistake));
      if (made) model[name].second += 2;
    } else if (act == 3) {
      const json numbers = one_in(2) ? json(1) : json{2, 1};
      desk.post("case/decisions", with(first_of(name), {{"revoke", numbers}}));
      if (model.contains(name)) model[name].second -= std::min(model[name].second, numbers.size());
    } else if (act == 4) {
      desk.ask("DELETE", "dropped", {{"file", name}}, "");
      model.erase(name);
    } else {
      desk.restart();
    }
  }
  RC_ASSERT(desk.get("dropped")["summary"]["games"] == model.size());
  for (const auto& [name, kept] : model) {
    RC_ASSERT(*desk.store.bytes_of("dropped/" + name) == kept.first);
    RC_ASSERT(desk.get("case", first_of(name))["decisions"].size() == kept.second);
  }
}

TEST_F(SeatedDesk, AnotherEventsTableIsNotTakenForThisOnes) {
  desk.drop({{"old.txt", "game: r1-t1\nevent: Last year\nblue: A1\nyellow: B1\nred: C1\ngreen: D1\nblue salam"}});
  EXPECT_EQ(waiting(), 0);
}

TEST(Dropped, ARuleChangeIsTriedOnEachGameThatStandsOnce) {
  Desk desk;
  desk.drop({{"a.txt", fouled()}, {"b.txt", fouled()}, {"c.txt", twice_hit()}});
  desk.post("case/decisions", with(first_of("c.txt"), {{"lines", {"void twice: misdeal"}}}));
  const json answer = desk.post("rules/diff", {{"base_points", 3}});
  EXPECT_EQ(answer["summary"]["games"], 1);
  EXPECT_EQ(answer["changed"].size(), 1U);
}

TEST_F(SeatedDesk, NothingIsDecidedOnARecordThatHasChangedSinceItWasSeen) {
  upload("first.txt", "game: r1-t1\nred salam");
  const json seen = desk.get("case", {{"game", "r1-t1"}})["record_version"];
  EXPECT_EQ(desk.get("overview")["pending"][0]["record_version"], seen);
  upload("second.txt", "game: r1-t1\nred salam\ngreen develop");
  const auto accept = [this](const json& version) {
    return desk.post("decisions", {{"line", "accept r1-t1: harmless"}, {"record_version", version}});
  };
  EXPECT_EQ(accept(seen)["error"]["code"], "conflict");
  EXPECT_THAT(desk.get("overview")["decisions"], testing::IsEmpty());
  EXPECT_EQ(accept(desk.get("case", {{"game", "r1-t1"}})["record_version"])["ok"], true);
}

TEST(Dropped, NothingIsDecidedOnARecordThatHasChangedSinceItWasSeen) {
  Desk desk;
  desk.drop({{"a.txt", "game: a\nblue salam"}});
  const auto strike = [&desk](const json& version) {
    return desk.post("case/decisions",
                     with(first_of("a.txt"), {{"lines", {"strike a 1: twice"}}, {"record_version", version}}))["ok"];
  };
  const json seen = desk.get("case", first_of("a.txt"))["record_version"];
  desk.store.write("dropped/a.txt", "game: a\nblue develop");
  EXPECT_EQ(strike(seen), false);
  EXPECT_EQ(strike(desk.get("case", first_of("a.txt"))["record_version"]), true);
}

}  // namespace
}  // namespace qalaa::test
