#include "cli/app/command.h"
#include "cli/dispute/stepper.h"
#include "replay/notation/draft.h"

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
    logs_.declare_with_decisions(flags);
    rules_.declare(flags);
    flags.number("--move", "replay.flag.move"_msg, 0, std::numeric_limits<std::int64_t>::max(),
                 [this](std::uint64_t number) { move_ = number; });
    flags.text("--as", "PLAYER", "replay.flag.as"_msg, viewer_);
    flags.toggle("--step", "replay.flag.step"_msg, step_);
    format_.declare(flags);
  }

  ExitStatus run(Console& console) override {
    if (step_ && (format_.is_json() || std::ranges::count(logs_.paths, "-") > 0))
      throw Failure("replay.cannot-step"_msg);
    LogEntry entry = sole_game(logs_, console);
    const Rules rules = rules_.choice.applied_to(entry.game.rules);
    if (!viewer_.empty()) entry.game = as_seen_by(entry.game, rules, viewer_in(entry.game, console.language()));
    const Case told(std::move(entry), rules, console.language());
    if (move_) told.require_move(*move_, 0, told.timeline().size());

    const Story story{told, viewer_.empty(), console.style()};
    if (step_) {
      step_through(story, move_.value_or(0), console);
    } else if (format_.is_json()) {
      console.write_line(json_text(move_ ? story.moment_json(*move_) : story.whole_json(), JsonLayout::Indented));
    } else {
      console.write(move_ ? story.moment_text(*move_) : story.whole_text());
    }
    return ExitStatus::Fine;
  }

 private:
  Colour viewer_in(const Game& game, Language language) const {
    try {
      return Draft(game).lexicon().seat_in(tokens_of(viewer_));
    } catch (const Failure&) {
      const GameTexts words(language, game);
      throw Failure("replay.no-such-player"_msg,
                    {{"name", viewer_}, {"players", words.all_of(words.players(everybody))}});
    }
  }

  LogFlags logs_;
  RuleFlags rules_;
  FormatFlag format_;
  std::optional<std::uint64_t> move_;
  std::string viewer_;
  bool step_ = false;
};

}  // namespace

std::unique_ptr<Command> make_replay_command() { return std::make_unique<Replay>(); }

}  // namespace qalaa
