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
  std::vector<Align> columns(rows[0].size(), Align::Start);
  columns[0] = Align::End;
  TextTable table(texts.language(), std::move(columns));
  for (const TextRow& row : rows) table.add(row);
  const std::size_t repeats = draw.repeats_in(number);
  const std::string meetings =
      texts.say(repeats == 0 ? "pair.no-repeats"_msg : "pair.repeats"_msg, {{"repeats", repeats}});
  const std::string remarks = sentences({byes_sentence(draw, round, texts), number == 1 ? "" : meetings});
  return style(Tone::Strong, round_title(draw, round, texts)) + "\n\n" + table.render() +
         (remarks.empty() ? "" : "\n" + remarks + "\n");
}

class Pair final : public Command {
 public:
  Pair() : Command("pair", Topic::Tournaments) {
    examples = {"qalaa pair cup", "qalaa pair cup --round 2 -o round2.html", "qalaa pair cup --cut 4"};
    flags.operand("FOLDER", "pair.flag.folder"_msg, path_);
    flags.number("--round", "pair.flag.round"_msg, round_, 1);
    flags.toggle("--redo", "pair.flag.redo"_msg, options_.redo);
    flags.toggle("--anyway", "pair.flag.anyway"_msg, options_.anyway);
    flags.number("--cut", "pair.flag.cut"_msg, options_.cut, 2);
    flags.toggle("--unseat", "pair.flag.unseat"_msg, unseats_);
    output_.declare(flags, "OUT.html", "pair.flag.output"_msg);
    reading_.declare(flags);
    format_.declare(flags);
  }

  ExitStatus run(Console& console) override {
    const int jobs = (round_ != 0 ? 1 : 0) + (options_.redo || options_.cut != 0 ? 1 : 0) + (unseats_ ? 1 : 0);
    if (jobs > 1 || (unseats_ && !output_.path.empty())) throw Failure("pair.one-job"_msg);
    FolderStore store(path_);
    TournamentFolder folder(store, reading_.options);
    if (unseats_) {
      const std::size_t round = required(unseat_round(folder));
      console.write_line(format_.is_json() ? json_text({{"unseated", round}})
                                           : console.texts().say("pair.unseated"_msg, {{"round", round}}));
    } else if (output_.path.empty()) {
      print(seated(folder), console);
    } else {
      // A page that cannot be written is refused before a round is seated for it.
      OutputFile page = output_.open(Product::Page, console, files_among({path_}));
      const Seated round = seated(folder);
      if (output_.path != "-") print(round, console);
      page.write(round_page(*round.tournament->draw(), round.number, console.texts()));
      page.finish();
      if (output_.path != "-") console.note(console.texts().say("pair.page-done"_msg, {{"file", output_.path}}));
    }
    return ExitStatus::Fine;
  }

 private:
  Seated seated(TournamentFolder& folder) const {
    if (round_ == 0) return required(seat_next_round(folder, options_));
    Snapshot now = required(folder.current());
    if (round_ > now->rounds().size())
      throw Failure("pair.no-such-round"_msg, {{"round", round_}, {"stored", now->rounds().size()}});
    return {std::move(now), round_};
  }

  void print(const Seated& round, Console& console) const {
    const Draw& draw = *round.tournament->draw();
    console.write(format_.is_json() ? json_text(round_json(draw, round.number)) + "\n"
                                    : round_listing(draw, round.number, console.texts(), console.style()));
    for (const Problem& warning : round.tournament->registry().warnings) console.warn(warning);
    for (const Problem& remark : round.remarks) console.note(console.texts().problem(remark));
  }

  bool unseats_ = false;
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
