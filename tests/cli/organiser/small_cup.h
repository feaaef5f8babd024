// A small made-up tournament for tests to run.
#pragma once

#include <fmt/format.h>

#include <string>
#include <vector>

#include "replay/host/folder_store.h"
#include "replay/tournament/folder.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {

// A whole game that opens with these moves, which use that many turns; every other card is a Salam.
inline std::string played_game(const std::string& heading, const std::string& opening = "blue develop",
                               std::size_t turns = 1, std::size_t seats = 4) {
  constexpr std::array colours{"blue", "yellow", "red", "green"};
  std::string text = heading + "\n" + opening + "\n";
  for (; turns < 6 * seats; ++turns) text += fmt::format("{} salam\n", colours.at(turns % seats));
  return text;
}

inline std::string seat_lines(const std::string& id, const std::array<std::string, 4>& names) {
  return fmt::format("game: {}\nseat blue: {}\nseat yellow: {}\nseat red: {}\nseat green: {}", id, names[0], names[1],
                     names[2], names[3]);
}

class SmallCup : public testing::Test {
 protected:
  // Nine players, with the first round seated by hand so that a test can name them.
  void start(std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"init", cup, "--players", folder.write("names.csv", nine_players)});
    ASSERT_EQ(run_qalaa(flags).err, "");
    folder.write("cup/rounds/round-1.csv",
                 "1,Amal Hassan,Badr,Dana,Faris\n2,Huda,Omar Ali,Omar Saleh,عبد الله\nbye,Zaid\n");
  }
  void log(const std::string& name, const std::string& text) const { folder.write("cup/logs/" + name, text); }
  Ran decide(const std::string& line) const { return run_qalaa({"decide", cup, line}); }
  nlohmann::json standings() const { return qalaa_json({"standings", cup}); }

  nlohmann::json row(const std::string& name) const {
    const nlohmann::json all = standings();
    for (const nlohmann::json& player : all["players"]) {
      if (player["name"] == name) return player;
    }
    return {};
  }
  std::string pending() const {
    const nlohmann::json all = standings();
    std::string list;
    for (const nlohmann::json& game : all["pending"])
      list += fmt::format("{} {}; ", game["id"].get<std::string>(), game["reason"].get<std::string>());
    return list;
  }

  static constexpr std::string_view nine_players =
      "name,aliases\nAmal Hassan,أمل\nBadr\nDana\nFaris\nHuda\nOmar Ali\nOmar Saleh\nعبد الله\nZaid\n";
  TemporaryFolder folder;
  std::string cup = folder.path("cup");
  FolderStore store{cup};
  TournamentFolder live{store};
};

}  // namespace qalaa::test
