#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "replay/tournament/cup_json.h"
#include "replay/verifier/judged_game.h"
#include "replay/views/game_texts.h"

namespace qalaa {

struct ShownFinding {
  Fault fault{};
  std::size_t frame = 0;  // How many moves a replay has made when it shows this.
  std::string heading;    // What and where; and who, only if the log proves it to be their doing.
  std::string why;
};

// A readable game as a page's readers may see it. For the public it holds only what the whole table saw.
class ShownGame {
 public:
  // The game is judged under its own rules.
  ShownGame(const LogEntry& whole, Audience audience, Language language);
  ShownGame(const ShownGame&) = delete;
  ShownGame& operator=(const ShownGame&) = delete;
  ~ShownGame() = default;

  const Game& game() const { return entry_.game; }
  const Timeline& timeline() const { return *judged_.timeline; }
  const GameTexts& words() const { return words_; }
  // Hands are face down to the public, even where later moves show what they held.
  bool shows_hands() const { return audience_ == Audience::Arbiter; }
  // Those of the whole record, by frame.
  const std::vector<ShownFinding>& findings() const { return findings_; }
  // Each on a line, with its number.
  std::string moves_text() const;

 private:
  void add_finding(const Finding& finding, std::string why);
  void add_public_findings(const LogEntry& whole);

  Audience audience_;
  LogEntry entry_;
  JudgedGame judged_;
  GameTexts words_;
  std::vector<ShownFinding> findings_;
};

}  // namespace qalaa
