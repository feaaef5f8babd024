#include "cli/framework/command.h"
#include "cli/framework/destination.h"
#include "cli/framework/log_flags.h"
#include "cli/commands/tournament/round_views.h"
#include "replay/tournament/organiser.h"

namespace qalaa {
namespace {

class Pair final : public Command {
 public:
  About about() const override {
    return {"pair",
            Topic::Tournaments,
            "pair.summary"_msg,
            "pair.details"_msg,
            {"qalaa pair cup", "qalaa pair cup --round 2 -o round2.html", "qalaa pair cup --redo"}};
  }

  void declare(Flags& flags) override {
    flags.operands("FOLDER", "pair.flag.folder"_msg, [this](const std::string& path) { path_ = path; }).required();
    flags.number("--round", "pair.flag.round"_msg, round_, 1);
    flags.toggle("--redo", "pair.flag.redo"_msg, options_.redo);
    flags.toggle("--anyway", "pair.flag.anyway"_msg, options_.anyway);
    output_.declare(flags, "OUT.html", "pair.flag.output"_msg);
    reading_.declare(flags);
    format_.declare(flags);
  }

  ExitStatus run(Console& console) override {
    if (round_ != 0 && options_.redo) throw Failure("pair.round-or-redo"_msg);
    if (output_.path.empty()) {
      print(seated(), console);
      return ExitStatus::Fine;
    }
    // A page that cannot be written is refused before a round is seated for it.
    std::vector<LogFile> inputs = find_tournament_logs({path_});
    for (std::string& path : FolderPaths{path_}.state_files()) inputs.push_back({std::move(path)});
    OutputFile page = output_.open(Product::Page, console, inputs);
    const Seated round = seated();
    if (output_.path != "-") print(round, console);
    page.write(round_page(round.folder, round.number, console.texts()));
    page.finish();
    if (output_.path != "-") console.note(console.texts().say("pair.page-done"_msg, {{"file", output_.path}}));
    return ExitStatus::Fine;
  }

 private:
  Seated seated() {
    options_.reading = reading_.options;
    if (round_ == 0) return required(seat_next_round(path_, options_));
    TournamentFolder folder = required(open_tournament(path_));
    if (round_ > folder.rounds().size())
      throw Failure("pair.no-such-round"_msg, {{"round", round_}, {"stored", folder.rounds().size()}});
    return {std::move(folder), round_};
  }

  void print(const Seated& round, Console& console) const {
    const Texts& texts = console.texts();
    const TournamentFolder& folder = round.folder;
    console.write(format_.is_json() ? json_text(round_json(folder, round.number)) + "\n"
                                    : round_listing(folder, round.number, texts, console.style()));
    if (round_ != 0) return;
    if (round.repeats_ahead + repeats_in(folder, round.number) > 0) {
      console.note(sentences(
          {round.repeats_ahead > 0 ? texts.say("pair.repeats-ahead"_msg, {{"repeats", round.repeats_ahead}}) : "",
           texts.say(round.repeats_are_certain ? "pair.unavoidable"_msg : "pair.none-better"_msg)}));
    }
    if (round.number > folder.settings.rounds) {
      console.warn(Problem{
          "pair.beyond-plan"_msg,
          {{"round", round.number}, {"planned", folder.settings.rounds}, {"file", folder.round_path(round.number)}}});
    }
  }

  std::string path_;
  std::size_t round_ = 0;
  SeatingOptions options_;
  Destination output_;
  ReadFlags reading_;
  FormatFlag format_;
};

}  // namespace

std::unique_ptr<Command> make_pair_command() { return std::make_unique<Pair>(); }

}  // namespace qalaa
