// A game in progress among players who choose: who is asked what, and what each of them can see.
#pragma once

#include <vector>

#include "engine/hindsight.h"
#include "engine/legal_moves.h"
#include "engine/position.h"
#include "engine/scoring.h"

namespace qalaa {

// What one player may do now. A Pass declines to react, and a hit names a slot but not what is in it.
struct Choice {
  Colour player{};
  MoveList options{};
};

// An attack is put to its victim first, and then round the table. Each player offers at most one truce
// against it, so that a game always ends.
class Table {
 public:
  // Every card of the position must be known. Moves are added to `record`, if there is one.
  explicit Table(const Position& position, std::vector<Move>* record = nullptr, ColourSet asked = {})
      : start_(position), position_(position), record_(record), asked_(asked) {}

  const Position& position() const { return position_; }
  ColourSet asked() const { return asked_; }
  // No options, once the game is over.
  Choice choice() const;
  // Makes one of the options, and returns it as everybody then sees it.
  Move make(const Move& option);

 private:
  friend class View;

  void add_reaction_or_hit(Choice& choice) const;

  Position start_;
  Position position_;
  std::vector<Move>* record_;
  ColourSet asked_;  // Those who have declined to react to this attack, or have made their offer.
  ByColour<ArmCounts> face_down_;
};

// All that one player can see. A bot is given this and never the Table, so it cannot cheat.
class View {
 public:
  View(const Table& table, Colour player) : table_(table), player_(player) {}

  Colour player() const { return player_; }
  const Rules& rules() const { return table_.position_.rules(); }
  ArmCounts hand() const { return table_.position_.hands()[player_].traced; }
  int cards_held(Colour player) const { return table_.position_.hands()[player].size; }
  // How many copies of an arm are in the others' hands, or went face down from them since the table's start.
  int unseen(Arm arm) const;
  ColourSet seated() const { return table_.position_.seated(); }
  ColourSet side_of(Colour player) const { return table_.position_.side_of(player); }
  int seats_before(Colour player) const;
  // Every hit is shown, so what stands in a castle is no secret, and neither is its score.
  Remains remains(Colour castle) const;
  int score(Colour player) const { return score_with(remains(player), player); }
  int score_with(const Remains& standing, Colour player) const {
    return qalaa::score_with(standing, table_.position_, player);
  }
  int cards_standing(Colour castle) const { return table_.position_.castle(castle).cards_standing(); }
  int developments(Colour castle) const { return table_.position_.castle(castle).developments(); }
  // What house rules are likely to add to each score, in hundredths, if the player takes this option.
  ByColour<std::int64_t> house_points_from(const Move& option) const;
  const Attack& attack() const { return table_.position_.attack(); }
  Colour truce_castle() const { return table_.position_.truce_castle(); }

  // The game as this player could have written it down. These need a Table that has kept its record from the start.
  std::vector<Move> moves() const;
  struct Knowledge {
    Position position;
    Hindsight hindsight;
    ColourSet asked;
  };
  Knowledge knowledge() const;

 private:
  const Table& table_;
  Colour player_;
};

}  // namespace qalaa
