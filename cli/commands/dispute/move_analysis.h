#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cli/commands/dispute/case.h"
#include "cli/render/style.h"
#include "engine/outlook.h"

namespace qalaa {

// How the chances of winning are estimated.
struct Policy {
  Bot bot = Bot::Greedy;
  int samples = 2000;
  std::uint64_t seed = 1;
};

// All that can be said of the position before one move. One past the last move is the end of the log.
class MoveAnalysis {
 public:
  MoveAnalysis(const Case& told, std::size_t number, const Policy& policy);

  std::string text(const Style& style) const;
  Json json() const;

 private:
  bool is_move() const { return number_ <= told_.timeline().size(); }
  std::vector<const Explanation*> findings() const;
  const Hit* hit() const;
  std::string why_turn() const;
  std::string verdict_text(const Style& style) const;
  std::string knowledge_text() const;
  std::string legal_moves_text() const;
  std::string outlook_text() const;
  // Empty if every exact value is there.
  std::string why_incomplete() const;

  const Case& told_;
  std::size_t number_;
  Policy policy_;
  const Position& position_;
  std::vector<Move> legal_moves_;
  Outlook outlook_;
  ByColour<int> wins_;
};

}  // namespace qalaa
