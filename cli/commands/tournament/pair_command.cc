#include "cli/framework/command.h"
#include "cli/framework/destination.h"
#include "cli/framework/log_flags.h"
#include "cli/render/text_table.h"
#include "replay/host/folder_store.h"
#include "replay/tournament/changes/next_round.h"
#include "replay/tournament/shown/round_sheets.h"
#include "replay/tournament/shown/standings_json.h"

namespace qalaa {
namespace {

std::string round_listing(const Draw& draw, std::size_t number, const Texts& texts, const Style& style) {
  const Round& round = draw.rounds()[number - 1];
  std::vector<TextRow> rows = rows_by_table(draw, round, texts);
  for (std::string& cell : rows[0]) cell = style(Tone::Strong, cell);
  TextTable table(texts.language(), {Align::End, Align::Start});
  for (const TextRow& row : rows) table.add(row);
  const std::size_t repeats = draw.repeats_in(number);
  const std::string meetings =
      texts.say(repeats == 0 ? "pair.no-repeats"_msg : "pair.repeats"_msg, {{"repeats", repeats}});
  const std::string remarks = sentences({byes_sentence(draw, round, texts), number == 1 ? "" : meetings});
  return style(Tone::Strong, round_title(draw, round, texts)) + "\n\n" + table.render() +
         (remarks.empty() ? "" : "\n" + remarks + "\n");
}

// The stored round of that number; or, for 0, the next.
Seated round_asked(TournamentFolder& folder, std::size_t number, const SeatingOptions& options) {
  if (number == 0) return required(seat_next_round(folder, options));
  Snapshot now = required(folder.current());
  if (number > now->rounds().size())
    throw Failure("pair.no-such-round"_msg, {{"round", number}, {"stored", now->rounds().size()}});
  return {std::move(now), number};
}

void print_round(const Seated& round, const FormatFlag& format, Console& console) {
  const Draw& draw = *round.tournament->draw();
  console.write(format.is_json() ? json_text(round_json(draw, round.number)) + "\n"
                                 : round_listing(draw, round.number, console.texts(), console.style()));
  for (const Problem& warning : round.tournament->registry().warnings) console.warn(warning);
  for (const Problem& remark : round.remarks) console.note(console.texts().problem(remark));
}

}  // namespace

void pair_command(Command& command) {
  command.topic = Topic::Tournaments;
  command.examples = {"qalaa pair cup", "qalaa pair cup --round 2 -o round2.html", "qalaa pair cup --cut 4"};
  Flags& flags = command.flags;
  auto& number = flags.keep<std::size_t>();
  auto& options = flags.keep<SeatingOptions>();
  const std::string& path = flags.operand("FOLDER", "pair.flag.folder"_msg);
  flags.number("--round", "pair.flag.round"_msg, number, 1);
  flags.toggle("--redo", "pair.flag.redo"_msg, options.redo);
  flags.toggle("--anyway", "pair.flag.anyway"_msg, options.anyway);
  flags.number("--cut", "pair.flag.cut"_msg, options.cut, 2);
  const bool& unseats = flags.toggle("--unseat", "pair.flag.unseat"_msg);
  const auto& output = flags.add<Destination>("OUT.html", "pair.flag.output"_msg, Need::Optional);
  const auto& reading = flags.add<ReadFlags>();
  const auto& format = flags.add<FormatFlag>();
  command.run = [&](Console& console) {
    const int jobs = (number != 0 ? 1 : 0) + (options.redo || options.cut != 0 ? 1 : 0) + (unseats ? 1 : 0);
    if (jobs > 1 || (unseats && !output.path.empty())) throw Failure("pair.one-job"_msg);
    options.language = console.language();
    FolderStore store(path);
    TournamentFolder folder(store, reading.options);
    if (unseats) {
      const std::size_t round = required(unseat_round(folder));
      console.write_line(format.is_json() ? json_text({{"unseated", round}})
                                          : console.texts().say("pair.unseated"_msg, {{"round", round}}));
    } else if (output.path.empty()) {
      print_round(round_asked(folder, number, options), format, console);
    } else {
      // A page that cannot be written is refused before a round is seated for it.
      OutputFile page = output.open(Product::Page, console, files_among({path}));
      const Seated round = round_asked(folder, number, options);
      if (output.path != "-") print_round(round, format, console);
      page.write(round_page(*round.tournament->draw(), round.number, console.texts()));
      page.finish();
      if (output.path != "-") console.note(console.texts().say("pair.page-done"_msg, {{"file", output.path}}));
    }
    return ExitStatus::Fine;
  };
}

}  // namespace qalaa
