#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "replay/analysis/what_if/course.h"
#include "replay/analysis/what_if/hit_ledger.h"

namespace qalaa {

// One turn of the game as played, with the reactions and the hit that follow it: the places from `first` to `last`.
struct Exchange {
  std::size_t first = 0;
  std::size_t last = 0;
};

// Plays a game's exchanges again, in whatever order it is told, and mends each move that a change has spoilt.
class Rehearsal {
 public:
  // All three must outlive this.
  Rehearsal(const MoveChanges& changes, const Game& game, const Timeline& timeline);

  // Between two exchanges, with a waiting truce accepted.
  Position settled() const;
  // The cards that a player holds, less those that their remaining moves need.
  int spare_cards(Colour player) const;

  // Gives the replacement that could not have been played, if there is one.
  std::optional<ImpossibleMove> play(const Exchange& exchange);
  void play_spare_card(Colour player);
  void assume_once(Assumption::Type type);
  Course finish() &&;

 private:
  // All that trying an exchange changes, besides the lists that it adds to.
  struct State {
    Position position;
    HitLedger hits;
    ByColour<int> cards_needed{};
    ByColour<int> salams_left{};
    ByColour<ArmCounts> borrowed{};  // Played by a new move, and so not there for a later Salam to name.
    std::size_t offer_origin = 0;
  };

  std::optional<ImpossibleMove> play_moves(const Exchange& exchange);
  void take_out(std::size_t place);
  std::optional<ImpossibleMove> replace(std::size_t place, const TypedMove& typed);
  void weigh_new_card(std::size_t place, const Move& move);
  bool may_lack(Colour player, Arm arm, std::size_t place) const;
  void keep(std::size_t place);
  bool loses_its_card(std::size_t place, const Outcome& outcome) const;
  void keep_salam(std::size_t place, Move move);
  void keep_answer(std::size_t place, const std::optional<Move>& next);
  void drop(std::size_t place, Assumption::Type why);
  void add(const Move& move, std::size_t origin);
  bool loses_its_hit(const Exchange& exchange) const;
  void close(const Exchange& exchange);
  const Move& recorded(std::size_t place) const { return game_.moves[place - 1].move; }

  const MoveChanges& changes_;
  const Game& game_;
  const Timeline& timeline_;
  std::vector<bool> spends_card_;  // By place.
  std::vector<bool> undone_;       // By place: the turns whose reactions and hits go with them.
  State state_;
  Course course_;
  EnumSet<Assumption::Type> assumed_;
};

}  // namespace qalaa
