#include <atomic>
#include <csignal>
#include <filesystem>
#include <thread>
#include "tests/support/hall.h"
#include "tests/support/testing.h"

namespace qalaa::test {

namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

json line_event(int seq, const std::string& line) { return {{"events", {{{"seq", seq}, {"line", line}}}}}; }

std::size_t logs_in(const RunningHall& hall) {
  return static_cast<std::size_t>(std::ranges::distance(std::filesystem::directory_iterator(hall.folder() + "/logs")));
}

TEST(Serve, HasACardForEachTableOfThreeBeforeTheFirstRound) {
  RunningHall hall(7, "--tables-of-three");
  std::filesystem::remove(hall.folder() + "/rounds/round-1.csv");
  std::filesystem::remove(hall.folder() + "/.tokens");
  hall.start();
  EXPECT_EQ(hall.links()["tables"].size(), 2U);
}

TEST(Serve, TellsThePublicWhyAGameWaitsOnceTheArbiterHasDecidedOnIt) {
  const RunningHall hall(4);
  hall.post("games/r1-t1/events", hall.table(1), quiet_events(1, 25));
  hall.post("decisions", hall.arbiter(), {{"line", "strike r1-t1 2: not played"}});
  EXPECT_EQ(hall.get("standings").json()["pending"][0]["reason"], "illegal");
}

TEST(Serve, LetsEachTokenDoOnlyItsOwnWork) {
  const RunningHall hall(8);
  EXPECT_THAT(hall.links()["url"].get<std::string>(), testing::StartsWith("http://127.0.0.1:"));
  EXPECT_EQ(hall.get("standings").status, 200);
  EXPECT_EQ(hall.get("rounds/1").json(), qalaa_json({"pair", hall.folder(), "--round", "1"}));
  EXPECT_EQ(hall.get("rounds/2").status, 404);
  EXPECT_EQ(hall.get("games/r1-t1").status, 401);
  EXPECT_EQ(hall.get("games/r1-t1", std::string(32, 'x')).status, 401);
  EXPECT_EQ(hall.get("games/r1-t1", hall.table(2)).status, 403);
  EXPECT_EQ(hall.get("games/r1-t1", hall.table(1)).json()["stored"], 0);
  EXPECT_EQ(hall.get("games/r1-t1", hall.arbiter()).json()["state"]["id"], "r1-t1");
  for (const char* id : {"r2-t1", "r1-t3", "..", "..%2F..%2Fplayers.csv", "r1-t1%2F.."})
    EXPECT_EQ(hall.post("games/" + std::string(id) + "/events", hall.arbiter(), quiet_events(1, 1)).status, 404) << id;
  for (const char* route :
       {"decisions", "rounds", "players", "uploads/a.txt", "tables/1/token", "games/r1-t1/result"}) {
    EXPECT_EQ(hall.post(route, "", json::object()).status, 401) << route;
    EXPECT_EQ(hall.post(route, hall.table(1), json::object()).status, 403) << route;
  }
  for (const char* route : {"overview", "cards"}) EXPECT_EQ(hall.get(route, hall.table(1)).status, 403) << route;
  for (const char* path : {"/.tokens", "/table/../.tokens", "/logs/", "/players.csv"})
    EXPECT_EQ(HttpClient(hall.port()).ask("GET", path).status, 404) << path;
  EXPECT_EQ(logs_in(hall), 0U);

  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(hall.folder() + "/.tokens").permissions(), perms::owner_read | perms::owner_write);
  const Reply reply = hall.get("standings");
  EXPECT_THAT(reply.header("Content-Security-Policy"), HasSubstr("default-src 'none'"));
  EXPECT_THAT(reply.head, Not(HasSubstr("Access-Control")));

  const std::string renewed = hall.post("tables/1/token", hall.arbiter(), json::object()).json()["token"];
  EXPECT_EQ(hall.get("table", hall.table(1)).status, 401);
  EXPECT_EQ(hall.get("table", renewed).json()["id"], "r1-t1");
}

TEST(Serve, TakesEventsUpToTheFirstErrorWithItsStatus) {
  const RunningHall hall(4);
  const auto send = [&hall](const json& body) {
    const Reply reply = hall.post("games/r1-t1/events", hall.table(1), body);
    return std::to_string(reply.status) + " " + reply.json().value("stored", json()).dump();
  };
  EXPECT_EQ(send({{"events", {{{"seq", 1}, {"start", {{"id", "r1-t2"}}}}}}}), "400 0");
  EXPECT_EQ(send(quiet_events(2, 2)), "409 0");
  EXPECT_EQ(logs_in(hall), 0U);
  EXPECT_EQ(send(quiet_events(1, 3)), "200 3");
  EXPECT_EQ(send(quiet_events(1, 4)), "200 4");
  EXPECT_EQ(send(line_event(4, "red develop")), "409 4");
  json broken = quiet_events(5, 7);
  broken["events"][1]["move"].erase("player");
  EXPECT_EQ(send(broken), "400 5");
  EXPECT_EQ(send(json::array()), "400 null");
  EXPECT_EQ(send(line_event(6, std::string(1 << 20, 'x'))), "413 null");
  EXPECT_EQ(send(quiet_events(1, 1001)), "400 null");
  EXPECT_EQ(games_in(read_file(hall.folder() + "/logs/r1-t1.journal")).at(0).moves.size(), 4U);
}

TEST(Serve, GoesOnAfterAKillWithTheSameLinksAndAllThatItAcknowledged) {
  RunningHall hall(16);
  const json links = hall.links();
  const Ran second = run_qalaa({"serve", hall.folder(), "--port", "0"});
  EXPECT_EQ(second.status, 2);
  EXPECT_THAT(second.err, HasSubstr("Another server"));

  std::array<std::atomic<int>, 4> acknowledged{};
  std::vector<std::jthread> tables;
  for (std::size_t table = 1; table <= acknowledged.size(); ++table) {
    tables.emplace_back([&, table, client = HttpClient(hall.port())]() mutable {
      const std::string path = "/api/v1/games/r1-t" + std::to_string(table) + "/events";
      for (int seq = 1; client.ask("POST", path, hall.table(table), quiet_events(seq, seq).dump()).status == 200; ++seq)
        acknowledged[table - 1] = seq;
    });
  }
  while (acknowledged[0] < 10) hall.get("standings");
  hall.server().kill();
  tables.clear();
  hall.start();
  EXPECT_EQ(hall.links(), links);
  for (std::size_t table = 1; table <= acknowledged.size(); ++table) {
    const int sure = acknowledged[table - 1];
    const std::string game = "games/r1-t" + std::to_string(table);
    EXPECT_THAT(hall.get(game, hall.table(table)).json()["stored"].get<int>(), testing::AnyOf(sure, sure + 1));
    EXPECT_EQ(hall.post(game + "/events", hall.table(table), quiet_events(sure + 1, sure + 2)).json()["stored"],
              sure + 2);
  }
  ::kill(hall.server().pid(), SIGTERM);
  EXPECT_EQ(hall.server().wait(), 0);
}

TEST(Serve, AFullDiskIsAnErrorAndTheEventsCanBeSentLater) {
  RunningHall hall(4);
  hall.start("ulimit -f 1");
  const Reply full = hall.post("games/r1-t1/events", hall.table(1), quiet_events(1, 25));
  EXPECT_EQ(full.status, 507);
  EXPECT_EQ(full.json()["stored"], 1 + games_in(read_file(hall.folder() + "/logs/r1-t1.journal")).at(0).moves.size());
  EXPECT_EQ(hall.get("games/r1-t1", hall.table(1)).json()["stored"], full.json()["stored"]);
  hall.start();
  EXPECT_EQ(hall.post("games/r1-t1/events", hall.table(1), quiet_events(1, 25)).json()["state"]["phase"], "over");
}

TEST(Serve, ShowsThePublicNoMoveInPlayAndNothingHidden) {
  const RunningHall hall(4);
  const auto everything = [&hall] {
    return hall.get("standings").body + hall.get("hall").body + hall.get("replays/r1-t1").body;
  };
  json events = quiet_events(1, 2);
  events["events"][1]["move"].update({{"card", "CARD_GREEN_KASR_ARM"}, {"note", "a private note"}});
  hall.post("games/r1-t1/events", hall.table(1), events);
  const std::string early = everything();
  hall.post("games/r1-t1/events", hall.table(1), quiet_events(3, 24));
  EXPECT_EQ(everything(), early);
  EXPECT_EQ(hall.get("replays/r1-t1", hall.table(1)).status, 404);
  EXPECT_EQ(hall.get("replays/r1-t1", hall.arbiter()).json()["replay"]["frames"].size(), 24U);
  hall.post("games/r1-t1/events", hall.table(1), quiet_events(25, 25));
  const json replay = hall.get("replays/r1-t1").json();
  EXPECT_EQ(replay["replay"]["frames"][1]["move"], json({{"player", "blue"}, {"action", "salam"}}));
  EXPECT_THAT(everything(),
              testing::AllOf(Not(HasSubstr("private")), Not(HasSubstr("journal")), Not(HasSubstr("green kasr"))));
}

TEST(Serve, KeepsBothRecordsOfTwoPhonesForTheArbiter) {
  const RunningHall hall(4);
  json first = quiet_events(1, 25);
  first["phone"] = "one";
  hall.post("games/r1-t1/events", hall.table(1), first);
  EXPECT_EQ(hall.get("table", hall.table(1)).json()["phone"], "one");
  json second = quiet_events(1, 25);
  second["events"][1]["move"]["action"] = "ACTION_DEVELOP";
  EXPECT_EQ(hall.post("games/r1-t1/events", hall.table(1), second).status, 409);
  for (int time = 0; time < 2; ++time) EXPECT_EQ(hall.post("games/r1-t1/copies", hall.table(1), second).status, 200);
  EXPECT_EQ(logs_in(hall), 2U);
  EXPECT_EQ(hall.get("standings").json()["pending"][0]["reason"], "conflict");
  const std::string copy = hall.get("replays/r1-t1", hall.arbiter()).json()["records"][0]["reference"];
  EXPECT_EQ(hall.post("decisions", hall.arbiter(), {{"line", "void " + copy + ": the other is right"}}).status, 200);
  EXPECT_EQ(hall.get("standings").json()["provisional"], false);
}

TEST(Serve, TheArbiterWorksThroughTheFolderAsTheCommandsDo) {
  const RunningHall hall(16);
  std::string sheet = "game: r1-t2\n";
  for (int round = 0; round < 6; ++round) sheet += "blue salam\nyellow salam\nred salam\ngreen salam\n";
  const auto upload = [&hall](const std::string& bytes) {
    return HttpClient(hall.port()).ask("POST", "/api/v1/uploads/..%5C..%5Cplayers.csv.txt", hall.arbiter(), bytes);
  };
  EXPECT_THAT(upload("game: r1-t2\nblue attacks\n").body, HasSubstr("line 2"));
  EXPECT_EQ(upload(sheet).status, 200);
  write_file(hall.folder() + "/logs/dropped.txt", sheet.replace(sheet.find("t2"), 2, "t3"));
  json scores{{"reason", "on paper"}};
  for (int player = 1; player <= 4; ++player) scores["result"].push_back({{"player", player}, {"points", 99}});
  EXPECT_EQ(hall.post("games/r1-t4/result", hall.arbiter(), scores).status, 400);
  for (json& score : scores["result"]) score["points"] = 9 + score["player"].get<int>();
  EXPECT_EQ(hall.post("games/r1-t4/result", hall.arbiter(), scores).status, 200);

  json foul = quiet_events(1, 25);
  foul["events"][1]["move"] = {
      {"player", "blue"}, {"action", "develop"}, {"card", "red naqsh arm"}, {"castle", "blue"}};
  hall.post("games/r1-t1/events", hall.table(1), foul);
  EXPECT_EQ(hall.get("overview", hall.arbiter()).json()["seating"][0]["tables"][0]["live"]["findings"], 1);
  EXPECT_EQ(hall.post("decisions", hall.arbiter(), {{"line", "accept r9-t1: no such game"}}).status, 400);
  EXPECT_EQ(hall.post("decisions", hall.arbiter(), {{"line", "accept r1-t1: a slip"}}).status, 200);
  EXPECT_EQ(hall.get("standings").json()["provisional"], false);
  EXPECT_EQ(hall.get("standings").json()["players"], qalaa_json({"standings", hall.folder()})["players"]);

  EXPECT_EQ(hall.post("players", hall.arbiter(), {{"name", "هدى"}}).status, 200);
  EXPECT_EQ(hall.post("rounds", hall.arbiter(), {{"round", 2}}).json()["byes"].size(), 1U);
  EXPECT_EQ(hall.post("rounds", hall.arbiter(), {{"round", 2}}).status, 409);
  ASSERT_EQ(run_qalaa({"pair", hall.folder()}).status, 0);
  EXPECT_EQ(hall.get("table", hall.table(1)).json()["id"], "r3-t1");
}

TEST(Serve, FollowsHttp) {
  const RunningHall hall(4);
  HttpClient client(hall.port());
  const auto coding = [&client](const std::string& accepted) {
    return client.ask("GET", "/api/v1/standings", "", "", "Accept-Encoding: " + accepted + "\r\n")
        .header("Content-Encoding");
  };
  for (const char* accepted : {"gzip", "br, GZIP;q=0.5", "*"}) EXPECT_EQ(coding(accepted), "gzip") << accepted;
  for (const char* accepted : {"identity", "gzip;q=0, *", "gzipped"}) EXPECT_EQ(coding(accepted), "") << accepted;
  const Reply wrong = client.ask("PUT", "/api/v1/rounds/1");
  EXPECT_EQ(wrong.status, 405);
  EXPECT_EQ(wrong.header("Allow"), "GET, HEAD, DELETE");
  EXPECT_EQ(client.ask("GET", "/arbiter").header("Location"), "/arbiter/");
  EXPECT_THAT(client.ask("GET", "/api/v1/table", "", "", "Accept-Language: fr, en;q=0.3, ar;q=0.8\r\n").body,
              HasSubstr("الرابط"));
}

TEST(Serve, ARenewedTokenNeverComesBack) {
  RunningHall hall(4);
  const std::string old = hall.table(1);
  // An editor or a sync program puts a new file in its place.
  const std::string tokens = hall.folder() + "/.tokens";
  const std::string before = read_file(tokens);
  std::filesystem::remove(tokens);
  write_file(tokens, before);
  ASSERT_EQ(hall.post("tables/1/token", hall.arbiter(), json::object()).status, 200);
  EXPECT_THAT(read_file(tokens), Not(HasSubstr(old)));
  hall.start();
  EXPECT_EQ(hall.get("table", old).status, 401);
  EXPECT_EQ(hall.get("table", hall.table(1)).status, 200);
}

TEST(Serve, SlowOrBrokenClientsHoldUpNobody) {
  RunningHall hall(4);
  hall.start("ulimit -n 300");
  std::vector<HttpClient> slow;
  for (int count = 0; count < 400; ++count)
    slow.emplace_back(hall.port()).send("POST /api/v1/rounds HTTP/1.1\r\nContent-Length: 9\r\n\r\n{");
  EXPECT_EQ(hall.post("games/r1-t1/events", hall.table(1), quiet_events(1, 2)).status, 200);
  EXPECT_EQ(slow.front().receive().status, 0);
  EXPECT_THAT(HttpClient(hall.port()).ask("GET", "/", "", "", "X: " + std::string(40'000, 'x') + "\r\n").status,
              testing::AnyOf(0, 431));
  HttpClient endless(hall.port());
  endless.send("POST /api/v1/rounds HTTP/1.1\r\nAuthorization: Bearer " + hall.arbiter() +
               "\r\nContent-Length: 99999999999\r\n\r\n");
  EXPECT_EQ(endless.receive().status, 413);

  HttpClient watcher(hall.port());
  const std::string version = watcher.ask("GET", "/api/v1/standings").header("ETag");
  EXPECT_EQ(watcher.ask("GET", "/api/v1/standings", "", "", "If-None-Match: " + version + "\r\n").status, 304);
  EXPECT_THAT(watcher.ask("GET", "/api/v1/table", "", "", "Accept-Language: ar-EG\r\n").body, HasSubstr("الرابط"));
}

}  // namespace

}  // namespace qalaa::test
