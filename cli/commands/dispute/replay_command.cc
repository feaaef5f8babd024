#include "cli/commands/dispute/case_flags.h"
#include "cli/commands/dispute/stepper.h"
#include "cli/framework/command.h"

namespace qalaa {
namespace {

class Replay final : public Command {
 public:
  About about() const override {
    return {"replay",
            Topic::Judging,
            "replay.summary"_msg,
            "replay.details"_msg,
            {"qalaa replay round1.txt --game r1-t3", "qalaa replay table3.journal --move 12 --as Dana",
             "qalaa replay table3.journal --step"}};
  }

  void declare(Flags& flags) override {
    case_.declare(flags, "replay.flag.as"_msg);
    flags.number("--move", "replay.flag.move"_msg, 0, std::numeric_limits<std::int64_t>::max(),
                 [this](std::uint64_t number) { move_ = number; });
    flags.toggle("--step", "replay.flag.step"_msg, step_);
    format_.declare(flags);
  }

  ExitStatus run(Console& console) override {
    if (step_ && (format_.is_json() || case_.reads_standard_input())) throw Failure("replay.cannot-step"_msg);
    const LogEntry entry = case_.game(console);
    const Case dispute(entry, console.language(), {case_.viewer_in(entry.game, console.language())});
    const std::size_t place =
        required(place_numbered(move_.value_or(0), dispute.game(), 0, last_number_of(dispute.game())));

    const Story story{dispute, console.style()};
    if (step_) {
      step_through(story, place, console);
    } else if (format_.is_json()) {
      console.write_line(json_text(move_ ? story.moment_json(place) : story.whole_json(), JsonLayout::Indented));
    } else {
      console.write(move_ ? story.moment_text(place) : story.whole_text());
    }
    return ExitStatus::Fine;
  }

 private:
  CaseFlags case_;
  FormatFlag format_;
  std::optional<std::uint64_t> move_;
  bool step_ = false;
};

}  // namespace

std::unique_ptr<Command> make_replay_command() { return std::make_unique<Replay>(); }

}  // namespace qalaa
