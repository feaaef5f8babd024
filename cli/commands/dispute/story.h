// A game told move by move.
#pragma once

#include <string>

#include "cli/render/style.h"
#include "replay/analysis/what_if/case.h"

namespace qalaa {

// Each player's score, castle and hand in a position. `later` is as for hand_view.
std::string table_text(const Position& position, const Position& later, const GameTexts& words, const Style& style);

struct Story {
  const Case& dispute;
  Style style{};

  std::string whole_text() const;
  Json whole_json() const;
  // The table after that many moves, with the last of them.
  std::string moment_text(std::size_t moves) const;
  Json moment_json(std::size_t moves) const;

  // The arbiter sees a card that turns up later in the hand that held it. No player knew that at the time.
  const Position& known_by(std::size_t moves) const {
    return dispute.viewer() ? dispute.timeline().shown_after(moves) : dispute.timeline().end();
  }
};

}  // namespace qalaa
