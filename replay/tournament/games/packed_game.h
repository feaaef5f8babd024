#pragma once

#include <cstdint>
#include <memory>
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

  explicit PackedGame(const Game& game);

  // Cheap. It lasts as long as this does.
  Heading heading() const;
  std::string_view bytes() const { return {bytes_.get(), size_}; }
  Rules rules() const;
  Game unpacked() const;

 private:
  std::shared_ptr<char[]> bytes_;  // NOLINT(*-c-arrays): one allocation, shared by every copy.
  std::uint32_t size_ = 0;
};

}  // namespace qalaa
