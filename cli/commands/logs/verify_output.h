#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "cli/framework/console.h"
#include "cli/framework/transcript.h"
#include "cli/render/json_list.h"
#include "cli/render/junit.h"
#include "replay/verifier/judged_game.h"
#include "replay/verifier/tally.h"

namespace qalaa {

// What one thread has to say of a run of games.
struct VerifyPiece {
  Transcript transcript;
  JunitCases cases;
};

// One of the forms of `verify --format`.
class VerifyOutput {
 public:
  struct Choices {
    std::string format = "text";
    bool summary_only = false;
    bool hits = false;
    bool allow_unfinished = false;
  };

  VerifyOutput(Choices choices, Console& console) : choices_(std::move(choices)), console_(console) {}

  // May be called from any thread.
  void add(const JudgedGame& judged, VerifyPiece& piece) const;
  // Prints the piece and empties it.
  void emit(VerifyPiece& piece);
  void finish(const Tally& tally);

 private:
  void add_text(const JudgedGame& judged, Transcript& transcript) const;
  JunitCase junit_case(const JudgedGame& judged) const;

  Choices choices_;
  Console& console_;
  JunitReport junit_;
  JsonListWriter games_{console_, "games"};
};

}  // namespace qalaa
