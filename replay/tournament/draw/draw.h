// Who has entered a tournament and where they sit, with the arbiter's changes to both.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "replay/core/game.h"
#include "replay/tournament/decisions/decisions.h"
#include "replay/tournament/draw/round_file.h"

namespace qalaa {

// Whether a player is to be seated in a round.
enum class Presence : std::uint8_t { Here, Absent, Withdrawn, Disqualified, Out };

std::string_view code_of(Presence presence);

// Players are known by their places in the list.
class Draw {
 public:
  // Adds to `problems` for each decision that names nobody, or makes two listed players one; but to `warnings` if its
  // player has only been taken off the list since.
  Draw(TournamentSettings settings, PlayerList players, std::vector<Round> rounds, const Decisions& decisions,
       std::vector<Problem>& problems, std::vector<Problem>& warnings);

  const TournamentSettings& settings() const { return settings_; }
  const PlayerList& players() const { return players_; }
  const std::vector<Round>& rounds() const { return rounds_; }

  const std::string& name_of(std::size_t player) const { return entries_[player].name; }
  // Of every name that the list or a decision gives the player. The listed name's is first.
  const std::vector<std::string>& keys_of(std::size_t player) const { return entries_[player].keys; }
  std::optional<std::size_t> player_named(std::string_view name) const;
  // The two players of a `swap`.
  Result<std::pair<std::size_t, std::size_t>> players_of(const Decision& swap) const;

  // Whether the decision's player has been taken off the list since it was made.
  bool has_lost_its_player(const Decision& decision) const { return orphans_.contains(decision.serial); }

  // Never Out, which only the results can tell.
  Presence presence(std::size_t player, std::size_t round) const;
  // Whether the player has neither left nor is absent, whatever else keeps them from a table.
  bool attends(std::size_t player, std::size_t round) const;
  // The first round that a player misses who has not come back, or 0.
  std::size_t withdrawn_from(std::size_t player) const;

  // The round that a decision on a player counts in. A line typed by hand is from after the last cut, since a cut
  // marks the lines before it.
  std::size_t round_of(const Decision& decision) const;

  // Ids are matched as names are. Null if no such game is seated.
  const SeatedTable* table(std::string_view id) const;
  // The one table of that round, or of any, at which just these players sit, or null.
  const SeatedTable* table_of(std::vector<std::size_t> seated, std::optional<std::size_t> in_round = {}) const;
  Rules rules_for(std::size_t seats) const;
  // Its id, labels, seats and rules, with no move yet.
  Game starting_game(const SeatedTable& seated) const;
  // The pairs of players in that round who have shared a table before.
  std::size_t repeats_in(std::size_t round) const;

 private:
  struct Entry {
    std::string name;
    std::vector<std::string> keys{};
    std::map<std::size_t, bool> leaves{};  // By round: whether the player leaves then, or comes back.
    std::vector<std::size_t> absences{};
    bool disqualified = false;
  };
  using TablePlace = std::pair<std::size_t, std::size_t>;

  void enter_names(const Decisions& decisions, std::vector<Problem>& problems);
  Result<> apply(const Decision& decision);
  Result<std::size_t> listed(const std::string& name) const;
  void index_rounds();

  TournamentSettings settings_;
  PlayerList players_;
  std::vector<Round> rounds_;
  std::vector<Entry> entries_;
  std::set<std::size_t> orphans_;  // By serial.
  std::size_t last_cut_ = 0;       // Its round.
  std::unordered_map<std::string, std::size_t> by_key_;
  std::unordered_map<std::string, TablePlace> by_id_;
  std::multimap<std::vector<std::size_t>, TablePlace> by_players_;
};

}  // namespace qalaa
