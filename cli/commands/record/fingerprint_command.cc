#include <fmt/format.h>

#include "cli/framework/command.h"
#include "cli/framework/log_flags.h"
#include "cli/render/json_list.h"
#include "replay/formats/journal/fingerprint.h"
#include "replay/host/for_each_game.h"
#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

std::string fingerprint_line(const LogEntry& entry, const FormatFlag& format) {
  const std::string digest = recorded_fingerprint(entry);
  if (format.is_json())
    return JsonListWriter::item(
        {{"file", entry.file}, {"index", entry.index}, {"id", entry.game.id}, {"fingerprint", digest}});
  return fmt::format("{}{}{}\n", digest, entry.game.id.empty() ? "" : "  ", printable(entry.game.id));
}

}  // namespace

void fingerprint_command(Command& command) {
  command.topic = Topic::Recording;
  command.examples = {"qalaa fingerprint table3.journal"};
  auto& logs = command.flags.add<LogFlags>(LogUse::Reading);
  const auto& format = command.flags.add<FormatFlag>();
  command.run = [&](Console& console) {
    struct Batch {
      Transcript transcript;
      std::uint64_t games = 0;
    };
    Archive archive = logs.open(console);
    JsonListWriter list(console, "games");
    std::uint64_t done = 0;
    for_each_game<Batch>(
        archive, console.jobs(),
        [&](const LogEntry& entry, Batch& batch) {
          report_problems(entry, console.texts(), batch.transcript);
          if (entry.readable()) batch.transcript.write(fingerprint_line(entry, format));
          ++batch.games;
        },
        [&](Batch& batch) {
          batch.transcript.play(format.is_json() ? static_cast<ByteSink&>(list) : console, console);
          console.progress(done += std::exchange(batch.games, 0));
        });
    if (format.is_json()) list.finish();
    logs.finish(archive, console);
    return console.has_shown_errors() ? ExitStatus::Failed : ExitStatus::Fine;
  };
}

}  // namespace qalaa
