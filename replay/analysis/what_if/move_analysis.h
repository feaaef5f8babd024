// What can be said of the position before one move. One past the last move is the end of the log.
#pragma once

#include "engine/bots.h"
#include "replay/analysis/what_if/case.h"

namespace qalaa {

// How the chances of winning are estimated.
struct Policy {
  Bot bot = Bot::Greedy;
  int samples = 2000;
  std::uint64_t seed = 1;
};

// What each player can still reach.
struct OutlookReport {
  Rows rows;
  std::string notes;  // Which figures are exact, and why any is missing.
  Json json;
};

// Whether the game is over and its winners are known, so that nothing is left to chance.
bool is_decided(const Position& position);
OutlookReport outlook_report(const Case& dispute, std::size_t place, const Policy& policy);
// Who is to act and on what, in a sentence.
std::string state_text(const Position& position, const GameTexts& words);
// That, and why it is their turn.
std::string why_turn(const Case& dispute, std::size_t place);

}  // namespace qalaa
