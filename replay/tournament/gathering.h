#pragma once

#include <deque>
#include <string>
#include <unordered_map>

#include "replay/tournament/bout.h"

namespace qalaa {

// Gathers the logs of a tournament into games. Only a game that has several logs is judged again.
class Gathering {
 public:
  // The decisions must outlive this, and the bouts.
  explicit Gathering(const Decisions& decisions) : decisions_(decisions) {}

  // The bout of one log.
  void add(Bout log);
  // After the last: adds each seated table that has none.
  void add_missing_tables(Keep keep);

  const Bout* last() const { return bouts_.empty() ? nullptr : &bouts_.back(); }
  std::deque<Bout> finish() &&;

 private:
  Bout* lookalike_of(const Bout& log);

  const Decisions& decisions_;
  std::deque<Bout> bouts_;
  std::unordered_map<std::string, Bout*> by_id_;
  // The latest few with each outline.
  std::unordered_multimap<std::uint32_t, Bout*> by_outline_;
};

}  // namespace qalaa
