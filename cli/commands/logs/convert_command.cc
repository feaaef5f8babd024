#include "cli/framework/command.h"
#include "cli/framework/destination.h"
#include "cli/framework/log_flags.h"
#include "replay/formats/writer.h"
#include "replay/host/for_each_game.h"
#include "replay/host/log_writer.h"

namespace qalaa {
namespace {

struct ConvertedCounts {
  std::uint64_t written = 0;
  std::uint64_t unreadable = 0;
  Losses losses;

  void add(const ConvertedCounts& more) {
    *this = {written + more.written, unreadable + more.unreadable, losses | more.losses};
  }
};

struct ConvertedGames {
  std::string encoded;
  Transcript transcript;
  ConvertedCounts totals;
};

void tell_losses(const ConvertedCounts& totals, const Registry& registry, Console& console) {
  constexpr std::array losses{"convert.lost-times"_msg, "convert.lost-tags"_msg, "convert.lost-struck"_msg};
  for (const Loss loss : totals.losses) console.warn(Problem{losses[static_cast<std::size_t>(loss)]});
  if (!registry.decisions.all().empty()) console.warn(Problem{"convert.lost-decisions"_msg});
  if (totals.unreadable > 0) console.error(Problem{"convert.left-out"_msg, {{"count", totals.unreadable}}});
}

}  // namespace

void convert_command(Command& command) {
  command.topic = Topic::Recording;
  command.examples = {"qalaa convert round1/ -o round1.pb.zst", "qalaa convert --lang ar table3.journal -o table3.csv",
                      "qalaa convert cup.pb --game r1-t3 --to txt -o -"};
  auto& logs = command.flags.add<LogFlags>(LogUse::Reading);
  const auto& output = command.flags.add<OutputFlags>("convert.flag.output"_msg);
  const auto& rules = command.flags.add<RuleFlags>();
  command.run = [&](Console& console) {
    const Format format = output.format();
    Archive archive = logs.open(console);
    OutputFile file = output.open(Product::Log, console, logs.inputs());
    LogWriter writer(file, format, output.compression(), console.language());
    ConvertedCounts totals;
    for_each_game<ConvertedGames>(
        archive, console.jobs(),
        [&](LogEntry& entry, ConvertedGames& batch) {
          logs.apply(rules.choice, entry);
          report_problems(entry, console.texts(), batch.transcript);
          ++(entry.readable() ? batch.totals.written : batch.totals.unreadable);
          if (!entry.readable()) return;
          batch.totals.losses = batch.totals.losses | losses_in(entry.game, format);
          writer.encode(entry.game, batch.encoded);
        },
        [&](ConvertedGames& batch) {
          batch.transcript.play(console, console);
          writer.write(std::exchange(batch.encoded, {}));
          totals.add(std::exchange(batch.totals, {}));
          console.progress(totals.written);
        });
    logs.finish(archive, console);
    // Part of a log must not take the place of a whole one.
    if (totals.unreadable > 0 && (totals.written == 0 || file.replaces_a_file()))
      throw Failure({.id = "convert.not-written"_msg, .file = output.path});
    writer.finish();
    tell_losses(totals, logs.registry(), console);
    if (output.path != "-")
      console.note(console.texts().say("write.done"_msg, {{"games", totals.written}, {"file", output.path}}));
    return totals.unreadable > 0 ? ExitStatus::Failed : ExitStatus::Fine;
  };
}

}  // namespace qalaa
