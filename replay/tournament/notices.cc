#include "replay/tournament/notices.h"

#include <algorithm>

namespace qalaa {
namespace {

// Of each kind; any more are only counted.
constexpr std::size_t most_listed = 50;

class Noticer {
 public:
  Noticer(const Tournament& tournament, const Roster& roster) : roster_(roster) {
    for (const Bout& bout : tournament.bouts()) {
      if (bout.status != Status::Void && bout.status != Status::Unreadable) bouts_.push_back(&bout);
    }
  }

  std::vector<Notice> all(const std::vector<Standing>& table) {
    names();
    duplicates();
    seatings();
    numbers_of_games(table);
    rules();
    if (unlisted_ > 0) notices_.push_back({"more", {}, {{"count", unlisted_}}});
    return std::move(notices_);
  }

 private:
  void add(Notice notice) {
    if (++listed_[notice.code] <= most_listed) {
      notices_.push_back(std::move(notice));
    } else {
      ++unlisted_;
    }
  }

  void names() {
    const std::vector<Roster::Player>& players = roster_.players();
    for (const Roster::Player& player : players) {
      if (player.spellings.size() > 1) add({"merged-names", player.spellings, {{"name", player.name}}});
    }
    for (const auto& [one, other] : roster_.near_matches(most_listed)) {
      add({"similar-names",
           {players[one].name, players[other].name},
           {{"one", decision_word(players[one].name)}, {"other", decision_word(players[other].name)}}});
    }
    const auto unnamed = std::ranges::count_if(bouts_, [](const Bout* bout) {
      return std::ranges::any_of(bout->entry.game.seats, [](const Seat& seat) { return seat.name.empty(); });
    });
    if (unnamed > 0) add({"unnamed-seats", {}, {{"count", unnamed}}});
  }

  void duplicates() {
    for (const Bout* bout : bouts_) {
      if (bout->logs.size() == 1 || bout->status == Status::Conflict) continue;
      Notice notice{"duplicate", {}, {{"game", reference_to(bout->entry)}}};
      for (const Bout::Log& log : bout->logs) notice.items.push_back(log.file);
      notice.items.resize(std::min(notice.items.size(), most_listed));
      add(std::move(notice));
    }
  }

  void seatings() {
    std::unordered_map<std::string, const Bout*> seated;
    for (const Bout* bout : bouts_) {
      const Game& game = bout->entry.game;
      // With no round, a player can still be seated twice at one table.
      if (game.round.empty() && std::ranges::all_of(game.seats, [&](const Seat& seat) {
            return seats_of(roster_.player_in(seat), game) == 1;
          }))
        continue;
      for (const Seat& seat : game.seats) {
        const std::size_t player = roster_.player_in(seat);
        const std::string round = game.round.empty() ? reference_to(bout->entry, true) : name_key(game.round);
        const auto [earlier, added] = seated.try_emplace(std::to_string(player) + "\n" + round, bout);
        const bool same_event = game.event.empty() || earlier->second->entry.game.event.empty() ||
                                name_key(game.event) == name_key(earlier->second->entry.game.event);
        if (added || seat.name.empty() || !same_event) continue;
        const Args args{{"name", roster_.players()[player].name}, {"round", game.round}};
        add(earlier->second == bout
                ? Notice{"two-seats", {reference_to(bout->entry)}, args}
                : Notice{"seated-twice", {reference_to(earlier->second->entry), reference_to(bout->entry)}, args});
      }
    }
  }

  std::ptrdiff_t seats_of(std::size_t player, const Game& game) const {
    return std::ranges::count_if(game.seats, [&](const Seat& seat) { return roster_.player_in(seat) == player; });
  }

  void numbers_of_games(const std::vector<Standing>& table) {
    if (table.empty()) return;
    const auto [fewest, most] = std::ranges::minmax(table, {}, &Standing::games);
    if (fewest.games == most.games) return;
    add({"unequal-games",
         {},
         {{"fewest", fewest.games},
          {"most", most.games},
          {"one", roster_.players()[fewest.player].name},
          {"other", roster_.players()[most.player].name}}});
  }

  void rules() {
    const auto differs = std::ranges::find_if(
        bouts_, [this](const Bout* bout) { return bout->entry.game.rules != bouts_.front()->entry.game.rules; });
    if (differs == bouts_.end()) return;
    Notice notice{
        "mixed-rules", {}, {{"one", reference_to(bouts_.front()->entry)}, {"other", reference_to((*differs)->entry)}}};
    for (const RuleChange& change : changes_between(bouts_.front()->entry.game.rules, (*differs)->entry.game.rules))
      notice.items.emplace_back(change.setting.name);
    add(std::move(notice));
  }

  const Roster& roster_;
  std::vector<const Bout*> bouts_;
  std::vector<Notice> notices_;
  std::map<std::string_view, std::size_t> listed_;
  std::size_t unlisted_ = 0;
};

}  // namespace

std::vector<Notice> notices_of(const Tournament& tournament, const Roster& roster, const std::vector<Standing>& table) {
  return Noticer(tournament, roster).all(table);
}

}  // namespace qalaa
