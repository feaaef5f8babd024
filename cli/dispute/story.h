// A game told move by move.
#pragma once

#include <string>

#include "cli/dispute/case.h"

namespace qalaa {

struct Story {
  const Case& told;
  // Whether a card that turns up later is shown in the hand that held it. No player knew that at the time.
  bool with_hindsight = true;
  Style style{};

  std::string whole_text() const;
  Json whole_json() const;
  // The table after that many moves, with the last of them.
  std::string moment_text(std::size_t moves) const;
  Json moment_json(std::size_t moves) const;

  const Position& known_by(std::size_t moves) const {
    return with_hindsight ? told.timeline().end() : told.timeline().shown_after(moves);
  }
};

}  // namespace qalaa
