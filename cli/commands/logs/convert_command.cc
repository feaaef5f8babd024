#include "cli/framework/command.h"
#include "cli/framework/destination.h"
#include "cli/framework/log_flags.h"
#include "replay/formats/writer.h"
#include "replay/host/for_each_game.h"
#include "replay/host/log_writer.h"

namespace qalaa {
namespace {

class Convert final : public Command {
 public:
  Convert() : Command("convert", Topic::Recording) {
    examples = {"qalaa convert round1/ -o round1.pb.zst", "qalaa convert --lang ar table3.journal -o table3.csv",
                "qalaa convert cup.pb --game r1-t3 --to txt -o -"};
    logs_.declare(flags);
    output_.declare(flags, "convert.flag.output"_msg).required();
    rules_.declare(flags);
  }

  ExitStatus run(Console& console) override {
    const Format format = output_.format();
    Archive archive = logs_.open(console);
    OutputFile file = output_.open(Product::Log, console, logs_.inputs());
    LogWriter writer(file, format, output_.compression(), console.language());
    Totals totals;
    for_each_game<Batch>(
        archive, console.jobs(),
        [&](LogEntry& entry, Batch& batch) {
          logs_.apply(rules_.choice, entry);
          report_problems(entry, console.texts(), batch.transcript);
          ++(entry.readable() ? batch.totals.written : batch.totals.unreadable);
          if (!entry.readable()) return;
          batch.totals.losses = batch.totals.losses | losses_in(entry.game, format);
          writer.encode(entry.game, batch.encoded);
        },
        [&](Batch& batch) {
          batch.transcript.play(console, console);
          writer.write(std::exchange(batch.encoded, {}));
          totals.add(std::exchange(batch.totals, {}));
          console.progress(totals.written);
        });
    logs_.finish(archive, console);
    // Part of a log must not take the place of a whole one.
    if (totals.unreadable > 0 && (totals.written == 0 || file.replaces_a_file()))
      throw Failure({.id = "convert.not-written"_msg, .file = output_.path});
    writer.finish();
    report(totals, console);
    return totals.unreadable > 0 ? ExitStatus::Failed : ExitStatus::Fine;
  }

 private:
  struct Totals {
    std::uint64_t written = 0;
    std::uint64_t unreadable = 0;
    Losses losses;

    void add(const Totals& more) {
      *this = {written + more.written, unreadable + more.unreadable, losses | more.losses};
    }
  };
  struct Batch {
    std::string encoded;
    Transcript transcript;
    Totals totals;
  };

  void report(const Totals& totals, Console& console) const {
    constexpr std::array losses{"convert.lost-times"_msg, "convert.lost-tags"_msg, "convert.lost-struck"_msg};
    for (const Loss loss : totals.losses) console.warn(Problem{losses[static_cast<std::size_t>(loss)]});
    if (!logs_.registry().decisions.all().empty()) console.warn(Problem{"convert.lost-decisions"_msg});
    if (totals.unreadable > 0) console.error(Problem{"convert.left-out"_msg, {{"count", totals.unreadable}}});
    if (output_.path != "-")
      console.note(console.texts().say("write.done"_msg, {{"games", totals.written}, {"file", output_.path}}));
  }

  LogFlags logs_;
  OutputFlags output_;
  RuleFlags rules_;
};

}  // namespace

std::unique_ptr<Command> make_convert_command() { return std::make_unique<Convert>(); }

}  // namespace qalaa
