// A whole tournament's day, with its slips, held to a plain model and to what must be true after every step.
#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

#include "replay/host/folder_store.h"
#include "tests/cli/hall/served.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/program.h"

namespace qalaa::test {
namespace {

bool starts_with(const Turns& whole, const Turns& start) {
  return start.size() <= whole.size() && std::equal(start.begin(), start.end(), whole.begin());
}

// One game, as the manual tells it.
struct ModelGame {
  struct Log {
    Turns turns{};
    std::size_t events = 0;
    std::size_t set_aside_by = 0;
  };
  struct Ruling {
    std::string kind;
    Turns made_on{};
    std::string scores{};
  };

  std::map<std::string, Log> logs{};
  std::map<std::size_t, Ruling> rulings{};
  bool is_modelled = true;  // Not after a decision whose effect only the engine knows.

  bool has(std::string_view kind) const {
    return std::ranges::any_of(rulings, [kind](const auto& one) { return one.second.kind == kind; });
  }
  std::vector<Turns> standing() const {
    std::vector<Turns> all;
    for (const auto& [name, log] : logs) {
      if (log.set_aside_by == 0) all.push_back(log.turns);
    }
    std::ranges::sort(all, std::greater(), &Turns::size);
    return all;
  }
  Turns record() const { return standing().empty() ? Turns() : standing().front(); }
  bool conflicts() const {
    return !std::ranges::all_of(standing(), [this](const Turns& one) { return starts_with(record(), one); });
  }
  bool holds(const Ruling& ruling) const {
    const Turns now = record();
    if (ruling.kind == "replace") return !now.empty() && now[0] == ruling.made_on[0];
    return ruling.kind != "accept" ||
           (starts_with(now, ruling.made_on) && whole_game(now) == whole_game(ruling.made_on));
  }

  std::string fate() const {
    if (has("void")) return "void";
    for (const auto& [number, ruling] : std::views::reverse(rulings)) {
      if (ruling.kind == "result") return "counted " + ruling.scores;
    }
    if (conflicts()) return "conflict";
    if (!std::ranges::all_of(rulings, [this](const auto& one) { return holds(one.second); })) return "stale-decision";
    if (standing().empty()) return "missing";
    Turns turns = whole_game(record());
    if (has("replace")) turns[0] = Turn::Salam;
    if (!has("accept") && std::ranges::count(turns, Turn::Foul) > 0) return "illegal";
    if (!has("accept") && record().size() < turns.size()) return "unfinished";
    std::string text = "counted";
    for (std::size_t seat = 0; seat < 4; ++seat)
      text += fmt::format(" {}", 11 + (turns[seat] == Turn::Salam ? 0 : 2) + (seat == 1 && has("replace") ? 2 : 0));
    return text;
  }
};

Turns any_turns(std::size_t count, std::size_t from = 0) {
  Turns turns(count);
  for (std::size_t place = from; place < std::min<std::size_t>(4, from + count); ++place)
    turns[place - from] = one_in(2) ? Turn::Salam : any_of(std::array{Turn::Develop, Turn::Develop, Turn::Foul});
  return turns;
}

class Day {
 public:
  explicit Day(Store& store) : served_(store) { add_round(); }

  void step() {
    constexpr std::array steps{&Day::play,   &Day::play,      &Day::play,        &Day::undo,   &Day::second_phone,
                               &Day::choose, &Day::drop,      &Day::rename_file, &Day::rule,   &Day::rule,
                               &Day::amend,  &Day::on_player, &Day::revoke,      &Day::revoke, &Day::seat,
                               &Day::unseat, &Day::restart,   &Day::blunder};
    id_ = std::next(games_.begin(), static_cast<std::ptrdiff_t>(any_index(games_.size())))->first;
    (this->*any_of(steps))();
    check();
  }

  json standings() { return served_.get("standings"); }

 private:
  ModelGame& game() { return games_[id_]; }
  std::size_t rounds() const { return games_.size() / 2; }
  void add_round() {
    const std::size_t round = rounds() + 1;
    for (const int table : {1, 2}) games_[fmt::format("r{}-t{}", round, table)];
  }

  // A request that is refused changes no byte.
  template <class Ask>
  Answer checked(Ask ask) {
    const auto before = served_.bytes();
    const Answer answer = ask();
    RC_LOG() << id_ << " " << answer.status << " "
             << answer.body.value("message", answer.body.value("error", json()).dump()) << "\n";
    RC_ASSERT(answer.status < 500);
    if (answer.status != 200) RC_ASSERT(served_.bytes() == before);
    return answer;
  }

  bool is_closed() {
    const bool is_last = std::cmp_equal(id_[1] - '0', rounds());
    const std::string fate = game().is_modelled ? game().fate() : served_.fate(id_);
    return game().has("accept") || game().has("void") || game().has("result") ||
           (!is_last && fate.starts_with("counted"));
  }

  // A table's request changes a closed game in no way.
  bool from_table(const json& body, const std::string& what) {
    const bool closed = is_closed();
    const std::string before = served_.fate(id_);
    const Answer answer = checked([&] { return served_.send(id_, body, what); });
    if (closed) RC_ASSERT(served_.fate(id_) == before);
    if (game().is_modelled) RC_ASSERT(answer.status == (closed && what == "events" ? 409 : 200));
    return answer.status == 200 && !closed;
  }

  std::string journal() { return served_.get("games/" + id_, Served::table_of(id_))["record"]; }

  void play() {
    const std::string name = journal();
    ModelGame::Log log = game().logs.contains(name) ? game().logs[name] : ModelGame::Log();
    const std::size_t left = 24 - log.turns.size();
    if (left == 0) return;
    const Turns more = any_turns(one_in(2) ? left : 1 + any_index(left), log.turns.size());
    const json body = events_of(more, log.events, log.turns.size());
    if (!game().is_modelled && served_.get("games/" + id_, the_arbiter)["stored"] != log.events) return;
    if (!from_table(body, "events")) return;
    log.turns.insert(log.turns.end(), more.begin(), more.end());
    log.events += body["events"].size();
    game().logs[name] = log;
  }

  void undo() {
    const auto found = game().logs.find(journal());
    if (found == game().logs.end() || found->second.turns.empty() || !game().is_modelled) return;
    ModelGame::Log& log = found->second;
    const std::size_t count = 1 + any_index(log.turns.size());
    json events;
    for (std::size_t undone = 1; undone <= count; ++undone)
      events.push_back({{"seq", log.events + undone}, {"undo", true}});
    if (!from_table({{"events", events}}, "events")) return;
    log.events += count;
    log.turns.resize(log.turns.size() - count);
  }

  void second_phone() {
    const Turns turns = any_turns(1 + any_index(24));
    const auto before = served_.bytes();
    if (!from_table(events_of(turns), "copies")) return;
    for (const auto& [name, bytes] : served_.bytes()) {
      if (!before.contains(name) && name.starts_with("logs/")) game().logs[name.substr(5)] = {turns, turns.size() + 1};
    }
  }

  void choose() {
    const json records = served_.get("replays/" + id_, the_arbiter)["records"];
    if (records.size() < 2) return;
    const json chosen = any_of(records);
    const bool was_void = game().has("void");
    const Answer answer = checked([&] {
      return served_.post("games/" + id_ + "/choice", {{"reference", chosen["reference"]}, {"reason", fresh_reason()}});
    });
    const std::string name =
        chosen["reference"].get<std::string>().substr(5, chosen["reference"].get<std::string>().size() - 7);
    const auto is_dropped = [](const auto& log) { return log.first.ends_with(".txt"); };
    if (chosen["state"] == "late" || was_void || std::ranges::any_of(game().logs, is_dropped))
      game().is_modelled = false;
    if (!game().is_modelled) return;
    RC_ASSERT(answer.status == 200);
    note(answer);
    for (const json& decision : answer.body["decisions"]) {
      const std::string line = decision["decision"];
      game().logs.at(line.substr(10, line.size() - 12)).set_aside_by = decision["number"];
    }
    RC_ASSERT(journal() == name);
  }

  // It adds a file, replaces one, or removes one.
  void drop() {
    const std::string name = fmt::format("SECRET-{}-{}.txt", id_, any_index(2));
    const bool has_choice =
        std::ranges::any_of(game().logs, [](const auto& log) { return log.second.set_aside_by != 0; });
    if (has_choice) game().is_modelled = false;
    if (one_in(4)) {
      required(served_.store.remove("logs/" + name));
      game().logs.erase(name);
    } else {
      game().logs[name] = {any_turns(one_in(3) ? 1 + any_index(24) : 24)};
      served_.drop(name, sheet_of(id_, game().logs[name].turns));
    }
  }

  void rename_file() {
    const auto file = std::ranges::find_if(game().logs, [](const auto& log) { return log.first.ends_with(".txt"); });
    if (file == game().logs.end() || !game().is_modelled) return;
    const json before = standings();
    const std::string name = fmt::format("{}SECRET-{}.txt", any_of(std::array{"", "z"}), ++changes_);
    served_.drop(name, served_.store.read("logs/" + file->first).value());
    required(served_.store.remove("logs/" + file->first));
    game().logs[name] = file->second;
    game().logs.erase(file);
    RC_ASSERT(standings() == before);
  }

  std::string fresh_reason() { return fmt::format("SECRET {}", ++changes_); }
  Answer decide(const std::string& words) {
    RC_LOG() << words << "\n";
    const Answer answer = checked([&] { return served_.decide(words + ": " + fresh_reason()); });
    if (answer.status == 200) note(answer);
    return answer;
  }
  void note(const Answer& answer) {
    for (const json& old : answer.body["revoked"]) {
      extra_points_.erase(old["number"]);
      for (auto& [id, one] : games_) {
        one.rulings.erase(old["number"]);
        for (auto& [name, log] : one.logs) log.set_aside_by = old["number"] == log.set_aside_by ? 0 : log.set_aside_by;
      }
    }
  }

  void rule() {
    const int score = 9 + static_cast<int>(any_index(5));
    const std::string kind = any_of(std::array{"accept", "accept", "replace", "result", "void"});
    if (kind != "result" && kind != "void" && (game().conflicts() || game().record().empty())) return;
    std::string words = kind + " " + id_;
    if (kind == "replace") words += " 1 \"blue gift yellow\"";
    if (kind == "result") words += fmt::format(" blue {}, yellow 11, red 11, green 10", score);
    // Which of these may follow which is for the examples to say.
    if (game().has("void") || (game().has("result") && kind != "result")) game().is_modelled = false;
    const bool contradicts = kind == "void" && std::ranges::any_of(game().rulings, [this](const auto& one) {
                               return one.second.kind == "accept" && game().holds(one.second);
                             });
    if (kind == "void" && game().conflicts()) game().is_modelled = game().is_modelled && !game().has("accept");
    const Answer answer = decide(words);
    if (game().is_modelled) RC_ASSERT(answer.status == (contradicts ? 400 : 200));
    if (answer.status == 200)
      game().rulings[answer.body["decision"]["number"]] = {kind, game().record(), fmt::format("{} 11 11 10", score)};
  }

  void amend() {
    const std::string other = id_.substr(0, 4) + (id_.back() == '1' ? "2" : "1");
    const std::size_t kind = any_index(6);
    const std::array lines{fmt::format("strike {} {}", id_, 1 + any_index(26)),
                           fmt::format("insert {} {} \"red salam\"", id_, 1 + any_index(26)),
                           fmt::format("score {} red 9", id_),
                           fmt::format("forfeit {} green", id_),
                           fmt::format("refile SECRET-{}-0.txt@1 {}", id_, other),
                           fmt::format("swap {} = {} {}", any_of(Served::players), any_of(Served::players), id_[1])};
    if (decide(lines.at(kind)).status != 200) return;
    game().is_modelled = false;
    if (kind >= 4) games_[other].is_modelled = false;
  }

  void on_player() {
    const std::string name = any_of(Served::players);
    const std::size_t kind = any_index(8);
    const std::size_t round = 1 + any_index(rounds() + 1);
    const std::array lines{fmt::format("penalty {} 0.5", name),
                           fmt::format("bonus {} 2", name),
                           fmt::format("absent {} {}", name, round),
                           fmt::format("withdraw {} {}", name, round),
                           fmt::format("return {} {}", name, round),
                           fmt::format("disqualify {}", name),
                           fmt::format("alias SECRET{} = {}", ++changes_, name),
                           fmt::format("rename {0} = {0}.", name)};
    const Answer answer = decide(lines.at(kind));
    RC_ASSERT(answer.status == 200);
    if (kind < 2) extra_points_[answer.body["decision"]["number"]] = kind == 0 ? -0.5 : 2;
  }

  void revoke() {
    const json standing = served_.get("overview", the_arbiter)["decisions"];
    if (standing.empty()) return;
    const std::string path = "decisions/" + any_of(standing)["number"].dump();
    const Answer answer = checked([&] { return served_.ask("DELETE", path, the_arbiter); });
    RC_ASSERT(answer.status == 200);
    note(answer);
    RC_ASSERT(checked([&] { return served_.ask("DELETE", path, the_arbiter); }).status == 404);
  }

  void seat() {
    const json body{{"round", rounds() + 1}};
    const json players = served_.get("overview", the_arbiter)["players"];
    if (rounds() == 3 || std::ranges::count_if(players, [](const json& one) { return one["next"] == "here"; }) < 8)
      return;
    RC_ASSERT(checked([&] { return served_.post("rounds", body); }).status == 200);
    add_round();
    RC_ASSERT(checked([&] { return served_.post("rounds", body); }).status == 409);
  }

  void unseat() {
    if (rounds() == 1) return;
    const std::array last{fmt::format("r{}-t1", rounds()), fmt::format("r{}-t2", rounds())};
    const Answer answer =
        checked([&] { return served_.ask("DELETE", fmt::format("rounds/{}", rounds()), the_arbiter); });
    const auto is_untouched = [this](const std::string& id) {
      return games_[id].is_modelled && games_[id].logs.empty() && games_[id].rulings.empty();
    };
    if (std::ranges::all_of(last, is_untouched)) RC_ASSERT(answer.status == 200);
    for (const std::string& id : answer.status == 200 ? std::span(last) : std::span<const std::string>()) {
      RC_ASSERT(!games_[id].is_modelled || (games_[id].record().empty() && games_[id].rulings.empty()));
      games_.erase(id);
    }
  }

  void restart() {
    const json before = standings();
    served_.restart();
    RC_ASSERT(standings() == before);
  }

  void blunder() {
    const std::array<std::pair<std::string, json>, 5> requests{{
        {"decisions", {{"lines", {"bonus Amal 1: fine", "void r9-t9: no such game"}}}},
        {"decisions", {{"line", "result " + id_ + " blue 99, yellow 11, red 11, green 11: a slip of the finger"}}},
        {"games/" + id_ + "/result", {{"result", {{{"player", "blue"}, {"points", 9}}}}, {"reason", "one score"}}},
        {"games/" + id_ + "/events", {{"events", {{{"seq", 999}, {"undo", true}}}}}},
        {"players", {{"name", "AMAL"}}},
    }};
    const auto request = any_of(requests);
    RC_ASSERT(checked([&] { return served_.post(request.first, request.second); }).status != 200);
  }

  void check() {
    const json table = standings();
    const json hall = served_.get("hall");
    std::string seen = table.dump() + hall.dump();
    double points = 0;
    for (const auto& [number, extra] : extra_points_) points += extra;
    for (const json& played : hall["games"]) {
      const std::string id = played["id"];
      if (games_.at(id).is_modelled) RC_ASSERT(id + " " + served_.fate(id) == id + " " + games_[id].fate());
      seen += served_.get("replays/" + id).dump();
      double own = 0;
      for (const json& seat : played["seats"]) own += seat["points"].is_null() ? 0 : seat["points"].get<double>();
      RC_ASSERT(std::abs(own - (played["status"] == "counted" ? 6 : 0)) < 1e-9);
      points += own;
    }
    RC_ASSERT(hall["games"].size() == games_.size());
    for (const json& row : table["players"]) {
      points += (1.5 * row["byes"].get<double>()) - row["points"].get<double>();
      std::set<int> rounds_had;
      for (const json& round : row["rounds"]) RC_ASSERT(rounds_had.insert(round["round"].get<int>()).second);
    }
    RC_ASSERT(std::abs(points) < 1e-9);
    RC_ASSERT(seen.find("SECRET") == std::string::npos);
  }

  Served served_;
  std::map<std::string, ModelGame> games_;
  std::map<std::size_t, double> extra_points_;  // By the decision's number.
  std::string id_;                              // Of the game that this step is about.
  int changes_ = 0;
};

RC_GTEST_PROP(TournamentDay, FollowsTheModel, ()) {
  MemoryStore store;
  Day day(store);
  for (std::size_t steps = 5 + any_index(35); steps > 0; --steps) day.step();
}

// Fewer and shorter days, since each step starts two programs.
RC_GTEST_PROP(TournamentDay, IsTheSameForTheServerTheCommandLineAndTheReport, ()) {
  if (!one_in(12)) return;
  const TemporaryFolder folder;
  FolderStore store(folder.path());
  Day day(store);
  for (int steps = 0; steps < 20; ++steps) {
    day.step();
    const json served = day.standings();
    const json printed = qalaa_json({"standings", folder.path()});
    for (const char* key : {"players", "provisional", "final", "counted"}) RC_ASSERT(printed[key] == served[key]);
    const std::string page = run_qalaa({"report", folder.path(), "--public", "-o", "-"}).out;
    const std::size_t start = page.find('{', page.find(R"(id="data">)"));
    json reported = json::parse(page.substr(start, page.find("</script>", start) - start))["standings"]["players"];
    for (json& row : reported) row.erase("figures");
    RC_ASSERT(reported == served["players"]);
    RC_ASSERT(page.find("SECRET") == std::string::npos);
  }
}

}  // namespace
}  // namespace qalaa::test
