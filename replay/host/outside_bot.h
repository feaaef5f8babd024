#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "engine/table.h"
#include "replay/core/game.h"
#include "replay/host/child_process.h"

namespace qalaa {

// A program that plays one seat, by the protocol of docs/bots.md. It is started when it is first asked.
class OutsideBot {
 public:
  static constexpr std::chrono::seconds usual_patience{10};

  // The name of a file, or else a program and its arguments with spaces between them.
  explicit OutsideBot(std::string program, std::chrono::milliseconds patience = usual_patience)
      : program_(std::move(program)), patience_(patience) {}

  const std::string& program() const { return program_; }
  void begin_game() { ++games_; }
  // `game` is the game so far, of which the program is told only what its seat has seen. Throws Failure.
  Move choose(Game game, ArmCounts hand, const Choice& choice);

 private:
  std::string answer_to(std::string question);

  std::string program_;
  std::chrono::milliseconds patience_;
  std::optional<ChildProcess> process_;
  std::uint64_t games_ = 0;
};

}  // namespace qalaa
