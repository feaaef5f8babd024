// A made-up tournament of nine players, asked through its service.
#pragma once

#include <fmt/format.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli/render/cli_files.h"
#include "replay/host/failure.h"
#include "replay/service/service.h"
#include "replay/views/catalog.h"
#include "tests/support/testing.h"

namespace qalaa::test {

using nlohmann::json;

inline const bool has_the_services_texts = (add_texts(cli_files()), true);
inline constexpr std::array seat_colours{"blue", "yellow", "red", "green"};
inline constexpr Sender the_arbiter{Role::Arbiter};

// What each player does on a turn. Only a game's first four turns may be other than a Salam.
enum class Turn : std::uint8_t { Salam, Develop, Foul };
using Turns = std::vector<Turn>;

inline Turns whole_game(Turns opening = {}) {
  opening.resize(24);
  return opening;
}

// A foul develops with the next colour's card.
inline std::string line_of(Turn turn, std::size_t place) {
  const char* player = seat_colours.at(place % 4);
  if (turn != Turn::Foul) return fmt::format("{} {}", player, turn == Turn::Salam ? "salam" : "develop");
  return fmt::format("{} develop with {} naqsh", player, seat_colours.at((place + 1) % 4));
}

inline std::string sheet_of(const std::string& id, const Turns& turns) {
  std::string text = "game: " + id + "\n";
  for (std::size_t place = 0; place < turns.size(); ++place) text += line_of(turns[place], place) + "  # SECRET\n";
  return text;
}

// The events that add these turns to a journal that has `stored` events and `played` moves.
inline json events_of(const Turns& turns, std::size_t stored = 0, std::size_t played = 0) {
  json events = json::array();
  if (stored == 0) events.push_back({{"seq", ++stored}, {"start", json::object()}});
  for (const Turn turn : turns) events.push_back({{"seq", ++stored}, {"line", line_of(turn, played++)}});
  return {{"events", events}};
}

struct Answer {
  int status = 0;
  json body;
};

class Served {
 public:
  explicit Served(Store& files, int rounds = 3) : store(files) {
    restart();
    json settings{{"name", "Test Cup"}, {"rounds", rounds}};
    for (const char* name : players) settings["players"].push_back({{"name", name}});
    post("tournament", settings);
    post("rounds");
  }

  void restart() { service_.emplace(store); }
  Answer ask(const std::string& method, const std::string& path, Sender sender, const std::string& body = "") {
    const Response response = service_->answer({method, path, {}, body, Language::English, sender});
    return {static_cast<int>(response.status), json::parse(response.body)};
  }
  json get(const std::string& path, Sender sender = {}) { return ask("GET", path, sender).body; }
  Answer post(const std::string& path, const json& body = json::object()) {
    return ask("POST", path, the_arbiter, body.dump());
  }
  Answer decide(const std::string& line) { return post("decisions", {{"line", line}}); }
  // From the link of that game's table.
  Answer send(const std::string& id, const json& body, const std::string& what = "events") {
    return ask("POST", fmt::format("games/{}/{}", id, what), table_of(id), body.dump());
  }
  static Sender table_of(const std::string& id) { return {Role::Table, static_cast<std::size_t>(id.back() - '0')}; }
  void drop(const std::string& name, const std::string& text) const { required(store.write("logs/" + name, text)); }

  // "counted 13 11 11 11", or why it does not count.
  std::string fate(const std::string& id) {
    const json game = get("replays/" + id, the_arbiter);
    std::string text = game["status"] == "playing" ? game["pending"]["reason"] : game["status"];
    for (const json& seat : game["seats"]) text += text.starts_with("counted") ? " " + seat["score"].dump() : "";
    return text;
  }
  json row(const std::string& name) {
    const json standings = get("standings");
    return *std::ranges::find_if(standings["players"], [&name](const json& one) { return one["name"] == name; });
  }
  std::string seated(const std::string& id, std::size_t seat) {
    return get("replays/" + id, the_arbiter)["seats"][seat]["name"];
  }
  std::map<std::string, std::string> bytes() const {
    std::map<std::string, std::string> files;
    for (const StoredFile& file : store.list("")) files[file.name] = store.read(file.name).value();
    return files;
  }

  static constexpr std::array players{"Amal", "Badr", "Dana", "Faris", "Huda", "Omar Ali", "Sara", "عبد الله", "Zaid"};
  Store& store;

 private:
  std::optional<Service> service_;
};

}  // namespace qalaa::test
