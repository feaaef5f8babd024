#include "cli/framework/command.h"
#include "cli/render/json_list.h"
#include "cli/commands/tournament/cup.h"
#include "cli/commands/tournament/standings_text.h"
#include "replay/formats/spreadsheet/csv.h"
#include "replay/formats/text/encoding.h"
#include "replay/formats/text/values.h"
#include "replay/tournament/cup_json.h"
#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

void write_text(const Cup& cup, Console& console) {
  const Texts& texts = console.texts();
  if (cup.folder() != nullptr && !cup.folder()->settings.name.empty())
    console.write_line(console.style()(Tone::Strong, texts.quote(cup.folder()->settings.name).text));
  console.write(standings_state(cup, texts) + "\n\n");
  console.write(standings_table(cup, texts, console.style()));
  console.write(standings_remarks(cup, texts, console.style()));
}

void write_json(const Cup& cup, Console& console) {
  JsonListWriter players(console, "players");
  for (const Standing& row : cup.table()) players.write(JsonListWriter::item(player_json(row, cup)));
  players.close(remarks_json(cup, console.texts(), Audience::Arbiter));
}

// A table alone cannot say that it is provisional, so standard error does.
void write_csv(const Cup& cup, Console& console) {
  console.write(std::string(byte_order_mark) + csv_line({standings_columns.begin(), standings_columns.end()}));
  for (const Standing& row : cup.table())
    console.write(csv_line(standing_cells(row, guarded_cell(printable(cup.name_of(row))))));
  if (const std::string remarks = standings_remarks(cup, console.texts(), Style()); !remarks.empty())
    console.note(remarks.substr(0, remarks.find_last_not_of('\n') + 1));
}

class Standings final : public Command {
 public:
  About about() const override {
    return {"standings",
            Topic::Tournaments,
            "standings.summary"_msg,
            "standings.details"_msg,
            {"qalaa standings cup/", "qalaa standings cup/ --decisions cup.decisions --points 5,3,1,0 --format csv"}};
  }

  void declare(Flags& flags) override {
    flags_.declare(flags);
    flags.choice("--format", "flag.format"_msg, {"text", "json", "csv"}, format_);
  }

  ExitStatus run(Console& console) override {
    Archive archive = flags_.logs.open(console);
    const Cup cup = read_cup(flags_, archive, console, Keep::Summaries);
    if (format_ == "json") {
      write_json(cup, console);
    } else if (format_ == "csv") {
      write_csv(cup, console);
    } else {
      write_text(cup, console);
    }
    return cup.has_unreadable() ? ExitStatus::Failed : ExitStatus::Fine;
  }

 private:
  CupFlags flags_;
  std::string format_ = "text";
};

}  // namespace

std::unique_ptr<Command> make_standings_command() { return std::make_unique<Standings>(); }

}  // namespace qalaa
