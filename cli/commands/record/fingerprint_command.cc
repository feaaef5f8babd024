#include <fmt/format.h>

#include "cli/framework/command.h"
#include "cli/framework/log_flags.h"
#include "cli/render/json_list.h"
#include "replay/formats/journal/fingerprint.h"
#include "replay/host/for_each_game.h"
#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

class Fingerprint final : public Command {
 public:
  Fingerprint() : Command("fingerprint", Topic::Recording) {
    examples = {"qalaa fingerprint table3.journal"};
    logs_.declare(flags);
    format_.declare(flags);
  }

  ExitStatus run(Console& console) override {
    Archive archive = logs_.open(console);
    JsonListWriter list(console, "games");
    std::uint64_t done = 0;
    for_each_game<Batch>(
        archive, console.jobs(),
        [&](const LogEntry& entry, Batch& batch) {
          report_problems(entry, console.texts(), batch.transcript);
          if (entry.readable()) batch.transcript.write(line_for(entry));
          ++batch.games;
        },
        [&](Batch& batch) {
          batch.transcript.play(format_.is_json() ? static_cast<ByteSink&>(list) : console, console);
          console.progress(done += std::exchange(batch.games, 0));
        });
    if (format_.is_json()) list.finish();
    logs_.finish(archive, console);
    return console.has_shown_errors() ? ExitStatus::Failed : ExitStatus::Fine;
  }

 private:
  struct Batch {
    Transcript transcript;
    std::uint64_t games = 0;
  };

  std::string line_for(const LogEntry& entry) const {
    const std::string digest = recorded_fingerprint(entry);
    if (format_.is_json())
      return JsonListWriter::item(
          {{"file", entry.file}, {"index", entry.index}, {"id", entry.game.id}, {"fingerprint", digest}});
    return fmt::format("{}{}{}\n", digest, entry.game.id.empty() ? "" : "  ", printable(entry.game.id));
  }

  LogFlags logs_;
  FormatFlag format_;
};

}  // namespace

std::unique_ptr<Command> make_fingerprint_command() { return std::make_unique<Fingerprint>(); }

}  // namespace qalaa
