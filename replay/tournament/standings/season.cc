#include "replay/tournament/standings/season.h"

#include <algorithm>
#include <map>

#include "replay/core/list_of.h"

namespace qalaa {
namespace {

bool share_an_event(const Season::Row& one, const Season::Row& other) {
  return std::ranges::find_first_of(one.entries, other.entries, {}, &Season::Entry::event, &Season::Entry::event) !=
         one.entries.end();
}

const std::string& club_of(const Tournament& tournament, const Standing& standing) {
  return tournament.draw()->players().all()[standing.player].club;
}

}  // namespace

Season::Season(std::vector<Event> events, std::size_t best) : events_(std::move(events)), best_(best) {
  if (events_.size() == 1) return;
  match_players();
  for (Row& row : table_) add_up(row);
  const auto merit = [](const Row& row) { return std::tuple(row.parts, row.score_for_ties, row.wins); };
  std::ranges::sort(table_, {}, [](const Row& row) { return name_key(row.name); });
  std::ranges::stable_sort(table_, std::greater(), merit);
  for (const Event& event : events_) rows_.emplace_back(event.tournament->table().size());
  for (std::size_t place = 0; place < table_.size(); ++place) {
    table_[place].rank =
        place > 0 && merit(table_[place]) == merit(table_[place - 1]) ? table_[place - 1].rank : place + 1;
    for (const Entry& entry : table_[place].entries) rows_[entry.event][entry.standing->player] = place;
  }
  point_out_near_names();
  point_out_doubles();
}

// Two entries that share a key are one player, unless one event lists both. The surest keys are tried first.
void Season::match_players() {
  // Two people may well have one nickname, so an alias joins only if it is somebody's name.
  enum class Key : std::uint8_t { WithClub, Shown, Name, Alias };
  std::map<std::pair<Key, std::string>, std::vector<std::size_t>> by_key;
  for (std::size_t event = 0; event < events_.size(); ++event) {
    const Tournament& tournament = *events_[event].tournament;
    for (const Standing& standing : tournament.table()) {
      const std::string& name = tournament.name_of(standing.player);
      const std::string& club = club_of(tournament, standing);
      const std::vector<std::string>& keys = tournament.draw()->keys_of(standing.player);
      for (const std::string& key : keys) by_key[{Key::Alias, key}].push_back(table_.size());
      for (const std::string& key : {keys.front(), name_key(name)}) by_key[{Key::Name, key}].push_back(table_.size());
      by_key[{Key::Shown, name_key(name)}].push_back(table_.size());
      // An event with a namesake lists the player so.
      if (name.ends_with(')')) by_key[{Key::WithClub, name_key(name)}].push_back(table_.size());
      if (!club.empty()) by_key[{Key::WithClub, name_key(with_club({name, club}))}].push_back(table_.size());
      table_.push_back({{}, name, {{event, &standing}}});
    }
  }
  std::vector<std::size_t> moved_to(table_.size());
  std::set<std::pair<std::size_t, std::size_t>> alike;
  const auto row_of = [&](std::size_t place) {
    while (table_[place].entries.empty()) place = moved_to[place];
    return place;
  };
  for (const auto& [key, places] : by_key) {
    for (const std::size_t place : places) {
      // The latest event's spelling is the one shown.
      const auto [earlier, later] = std::minmax({row_of(places[0]), row_of(place)});
      if (share_an_event(table_[earlier], table_[later])) continue;
      if (key.first == Key::Alias && !by_key.contains({Key::Name, key.second})) {
        alike.emplace(earlier, later);
        continue;
      }
      std::ranges::copy(std::exchange(table_[earlier].entries, {}), std::back_inserter(table_[later].entries));
      moved_to[earlier] = later;
    }
  }
  for (const auto& [one, other] : alike) point_out(table_[row_of(one)], table_[row_of(other)]);
  std::erase_if(table_, [](const Row& row) { return row.entries.empty(); });
}

void Season::add_up(Row& row) const {
  std::ranges::stable_sort(row.entries, std::greater(), [](const Entry& entry) {
    return std::tuple(!entry.standing->disqualified, entry.standing->parts, entry.standing->score,
                      entry.standing->wins);
  });
  std::size_t counted = 0;
  for (Entry& entry : row.entries) {
    entry.counts = !entry.standing->disqualified && (best_ == 0 || ++counted <= best_);
    if (!entry.counts) continue;
    for (const auto figure : {&Totals::games, &Totals::parts, &Totals::score, &Totals::wins})
      row.*figure += entry.standing->*figure;
    const Standing& own = *entry.standing;
    row.score_for_ties += score_with_byes(static_cast<double>(own.score), static_cast<double>(own.games), own.byes);
  }
  std::ranges::sort(row.entries, {}, &Entry::event);
}

void Season::point_out_near_names() {
  const auto keys = list_of(table_, [](const Row& row) { return name_key(row.name); });
  for (const auto& [one, other] : near_matches({keys.begin(), keys.end()})) point_out(table_[one], table_[other]);
  // An event with namesakes lists each with a club, and another event may have one of them with none.
  for (const Row& row : table_) {
    const auto bare = row.name.ends_with(')')
                          ? std::ranges::find(keys, name_key(row.name.substr(0, row.name.rfind(" ("))))
                          : keys.end();
    if (bare != keys.end()) point_out(table_[static_cast<std::size_t>(bare - keys.begin())], row);
  }
}

void Season::point_out(const Row& one, const Row& other) {
  if (!share_an_event(one, other) && pointed_out_.insert(std::minmax(one.name, other.name)).second)
    notices_.push_back({"similar-in-season", {one.name, other.name}});
}

// Namesakes who were joined, and a folder that was given beside its own copy.
void Season::point_out_doubles() {
  for (const Row& row : table_) {
    std::map<std::string, std::string> clubs;
    std::set<std::string> spellings;
    for (const Entry& entry : row.entries) {
      const Tournament& tournament = *events_[entry.event].tournament;
      const std::string& name = tournament.name_of(entry.standing->player);
      if (name_key(name) == name_key(row.name)) spellings.insert(name);
      const std::string& club = club_of(tournament, *entry.standing);
      if (!club.empty()) clubs.emplace(name_key(club), club);
    }
    if (spellings.size() > 1)
      notices_.push_back({"merged-names", {spellings.begin(), spellings.end()}, {{"name", row.name}}});
    if (clubs.size() > 1)
      notices_.push_back({"clubs-in-season", {clubs.begin()->second, clubs.rbegin()->second}, {{"name", row.name}}});
  }
  std::map<std::string, const Event*> first;
  for (const Event& event : events_) {
    std::string games;
    for (const TournamentGame& game : event.tournament->games())
      games += game.status == Status::Counted ? game.packed().bytes() : "";
    const Event* earlier = first.try_emplace(games, &event).first->second;
    if (earlier != &event && !games.empty()) notices_.push_back({"same-event", {earlier->name, event.name}});
  }
}

std::size_t Season::player_of(std::size_t event, std::size_t player) const {
  return rows_.empty() ? player : rows_[event][player];
}

std::vector<std::string> Season::player_names() const {
  std::vector<std::string> names;
  if (events_.size() == 1) {
    for (const Roster::Player& player : events_[0].tournament->roster().players()) names.push_back(player.name);
  }
  for (const Row& row : table_) names.push_back(row.name);
  return names;
}

std::string Season::id_of(std::size_t event, std::string_view id) const {
  return (events_.size() == 1 ? "" : events_[event].name + "/") + std::string(id);
}

}  // namespace qalaa
