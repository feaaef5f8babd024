#pragma once

#include <string>
#include <string_view>

#include "replay/core/game.h"

namespace qalaa {

// A game in a tenth of the memory, with all that its verdict rests on and the arbiter's amendments. It has no notes,
// tags, times or line numbers, and is never stored.
class PackedGame {
 public:
  struct Heading {
    std::string_view id;
    std::string_view event;
    std::string_view round;
    std::string_view date;
    Players players;
    ByColour<std::string_view> names;
  };

  static std::string pack(const Game& game);
  // The bytes must outlive this, and its heading.
  explicit PackedGame(std::string_view bytes) : bytes_(bytes) {}

  // Cheap.
  Heading heading() const;
  std::string_view bytes() const { return bytes_; }
  Rules rules() const;
  Game unpacked() const;

 private:
  std::string_view bytes_;
};

}  // namespace qalaa
