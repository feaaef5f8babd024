// Several tournaments as one table. Each counts by its own rules, points and decisions.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "replay/tournament/standings/notices.h"

namespace qalaa {

class Season {
 public:
  struct Event {
    std::string name;  // Different for each event.
    Snapshot tournament;
  };
  // What a player did at one event.
  struct Entry {
    std::size_t event = 0;
    const Standing* standing = nullptr;
    bool counts = true;  // It is among the player's best, and the player was not disqualified there.
  };
  struct Row : Totals {
    std::string name{};
    std::vector<Entry> entries{};
    double score_for_ties = 0;  // With each bye as the player's own mean score in its event.
  };

  // With `best`, only that many events count for each player; 0 for all.
  explicit Season(std::vector<Event> events, std::size_t best = 0);

  const std::vector<Event>& events() const { return events_; }
  std::size_t best() const { return best_; }
  // Best first. Empty if there is only one event, whose own table then serves.
  const std::vector<Row>& table() const { return table_; }
  // Who an event's player is among all the season's.
  std::size_t player_of(std::size_t event, std::size_t player) const;
  std::vector<std::string> player_names() const;
  // Players and events that may be counted apart, or together, by mistake.
  const std::vector<Notice>& notices() const { return notices_; }
  // With the event's name before it, if there are several.
  std::string id_of(std::size_t event, std::string_view id) const;

 private:
  void match_players();
  void add_up(Row& row) const;
  void point_out_near_names();
  void point_out(const Row& one, const Row& other);
  void point_out_doubles();

  std::vector<Event> events_;
  std::size_t best_;
  std::vector<Row> table_;
  std::vector<std::vector<std::size_t>> rows_;  // By event and player.
  std::vector<Notice> notices_;
  std::set<std::pair<std::string, std::string>> pointed_out_;
};

}  // namespace qalaa
