#pragma once

#include <cstdint>

#include "engine/table.h"

namespace qalaa {

// How the game is likely to end, from one player's View. Points and chances are in hundredths.
class Forecast {
 public:
  using Shift = ByColour<std::int64_t>;

  explicit Forecast(const View& view);

  // The final score that a player can expect.
  std::int64_t expected(Colour player) const { return expected_[player]; }
  // What a typical card is worth under these rules.
  std::int64_t card_worth() const { return card_worth_; }
  // What a castle loses with a card of this kind, which must be standing.
  std::int64_t loss(Colour castle, Kind kind) const;
  // How many copies of a card those players are likely to hold; the viewer's own are not counted.
  int likely_held(ColourSet players, Card card) const;
  // The chance that the viewer's side wins, in ten-thousandths, if the scores end that far from those expected.
  std::int64_t chance_with(const Shift& shift) const;

 private:
  std::int64_t worth_of(const Remains& remains, Colour player) const;
  std::int64_t still_to_come(Colour player) const;

  const View& view_;
  int unseen_ = 0;
  std::int64_t card_worth_ = 0;
  std::int64_t doubt_ = 0;  // The lead that makes one side twice as likely to win as another.
  ByColour<std::int64_t> now_;
  ByColour<std::int64_t> expected_;
};

}  // namespace qalaa
