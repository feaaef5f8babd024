// A tournament as it stands: its games, its table, and what its organiser should look at.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "replay/tournament/gathering.h"
#include "replay/tournament/notices.h"

namespace qalaa {

// It only adds up what its bouts already know.
class Cup {
 public:
  // The decisions are those of the gathering, and must outlive this. Throws Failure if a game has more seats than
  // there are points.
  Cup(Gathering games, const Decisions& decisions, const PlacePoints& points);
  Cup(const Cup&) = delete;
  Cup& operator=(const Cup&) = delete;
  ~Cup() = default;

  const std::deque<Bout>& bouts() const { return bouts_; }
  const std::vector<Standing>& table() const { return table_; }
  const std::vector<Notice>& notices() const { return notices_; }
  const std::vector<const Bout*>& pending() const { return pending_; }
  const Decisions& decisions() const { return decisions_; }
  // Null unless the logs are those of a tournament's folder.
  const TournamentFolder* folder() const { return decisions_.folder(); }
  const Roster& roster() const { return roster_; }

  const std::string& name_of(const Standing& row) const { return roster_.players()[row.player].name(); }
  const Standing& row_of(std::size_t player) const { return table_[rows_[player]]; }
  // Null if that seat's player has no row.
  const Standing* row_of(const Bout& bout, Colour seat) const;
  // The game of that id, or else a void or unreadable log of it, or null. It searches them all.
  const Bout* find(std::string_view id) const;
  // How many games count.
  std::size_t counted() const;
  bool has_unreadable() const;

 private:
  const Decisions& decisions_;
  std::deque<Bout> bouts_;
  Roster roster_;
  std::vector<Standing> table_;
  std::vector<std::size_t> rows_;  // Of each player.
  std::vector<Notice> notices_;
  std::vector<const Bout*> pending_;
};

}  // namespace qalaa
