#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>

#include "replay/analysis/simulation/lineup.h"

namespace qalaa {

// A program that plays one seat, by the protocol of docs/bots.md. It is started when it is first asked.
class OutsideBot final : public OutsidePlayer {
 public:
  static constexpr std::string_view prefix = "exec:";

  // The name of a file, or else a program and its arguments with spaces between them.
  explicit OutsideBot(std::string program, std::chrono::milliseconds patience = std::chrono::seconds(10))
      : program_(std::move(program)), patience_(patience) {}

  std::string name() const override { return std::string(prefix) + program_; }
  void begin_game() override { ++games_; }
  Result<Move> choose(Game game, ArmCounts hand, const Choice& choice) override;

 private:
  class Process;

  std::string program_;
  std::chrono::milliseconds patience_;
  std::shared_ptr<Process> process_;
  std::uint64_t games_ = 0;
};

}  // namespace qalaa
