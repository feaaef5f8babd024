#include <fmt/format.h>

#include "cli/app/command.h"
#include "cli/output/json_list.h"
#include "cli/output/text_table.h"
#include "cli/standings/cup.h"
#include "cli/standings/cup_sentences.h"
#include "cli/verify/text_report.h"
#include "replay/formats/spreadsheet/csv.h"
#include "replay/text/encoding.h"
#include "replay/text/values.h"
#include "replay/views/game_json.h"
#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

constexpr std::array standings_columns{"rank", "name", "games", "points", "score", "wins"};

Json points_json(std::int64_t parts) {
  return parts % parts_per_point == 0 ? Json(parts / parts_per_point)
                                      : Json(static_cast<double>(parts) / parts_per_point);
}

std::vector<std::string> cells_of(const Standing& row, std::string name) {
  return {std::to_string(row.rank), std::move(name),           std::to_string(row.games),
          points_text(row.parts),   std::to_string(row.score), std::to_string(row.wins)};
}

std::string remarks_text(const Cup& cup, const Texts& texts, const Style& style) {
  std::string text;
  const auto heading = [&](MessageId id) { text += fmt::format("\n{}\n", style(Tone::Strong, texts.say(id))); };
  if (!cup.pending().empty()) heading("standings.pending"_msg);
  for (const Bout* bout : cup.pending()) {
    text += fmt::format("  {}: {}\n", title_of(bout->entry, texts).text, pending_text(*bout, texts.language()));
    for (const std::string& line : settling_lines(*bout, texts)) text += indented(line, "      ");
  }
  const std::vector<Decision>& decisions = cup.tournament().decisions().all();
  if (!decisions.empty()) heading("standings.decisions"_msg);
  for (const Decision& decision : decisions) text += indented(decision_text(decision, texts), "  ");
  if (!cup.notices().empty()) heading("standings.notices"_msg);
  for (const Notice& notice : cup.notices()) text += indented(notice_text(notice, texts), "  ");
  return text;
}

void write_text(const Cup& cup, Console& console) {
  const Texts& texts = console.texts();
  TextTable table(texts.language(), {Align::End, Align::Start, Align::End, Align::End, Align::End, Align::End});
  std::vector<std::string> header;
  header.reserve(standings_columns.size());
  for (const std::string_view column : standings_columns)
    header.push_back(console.style()(Tone::Strong, texts.phrase("column", column).text));
  table.add(header);
  for (const Standing& row : cup.table()) {
    std::vector<std::string> cells = cells_of(row, texts.quote(cup.name_of(row)).text);
    if (row.parts < 0) cells[3] = texts.literal(cells[3]).text;
    table.add(std::move(cells));
  }
  const Args counts{{"counted", cup.counted()}, {"pending", cup.pending().size()}};
  console.write(texts.say(cup.pending().empty() ? "standings.final"_msg : "standings.provisional"_msg, counts) +
                "\n\n" + table.render() + remarks_text(cup, texts, console.style()));
}

void write_json(const Cup& cup, Console& console) {
  const Texts& texts = console.texts();
  JsonListWriter players(console, "players");
  for (const Standing& row : cup.table()) {
    players.write(JsonListWriter::item({{"rank", row.rank},
                                        {"name", cup.name_of(row)},
                                        {"games", row.games},
                                        {"points", points_json(row.parts)},
                                        {"score", row.score},
                                        {"wins", row.wins},
                                        {"penalty", points_json(row.penalty)}}));
  }
  Json rest{{"provisional", !cup.pending().empty()},
            {"counted", cup.counted()},
            {"pending", Json::array()},
            {"decisions", Json::array()},
            {"warnings", Json::array()}};
  for (const Bout* bout : cup.pending()) {
    Json& item = rest["pending"].emplace_back(Json{{"id", bout->entry.game.id},
                                                   {"reason", code_of(bout->status)},
                                                   {"file", bout->entry.file},
                                                   {"index", bout->entry.index},
                                                   {"message", pending_text(*bout, texts.language())},
                                                   {"settle_with", settling_lines(*bout, texts)}});
    if (bout->status == Status::Conflict) item["move"] = bout->parts_at;
  }
  for (const Decision& decision : cup.tournament().decisions().all())
    rest["decisions"].push_back(decision_json(decision));
  for (const Notice& notice : cup.notices())
    rest["warnings"].push_back(
        {{"code", notice.code}, {"items", notice.items}, {"message", notice_text(notice, texts)}});
  players.close(rest);
}

// A table alone cannot say that it is provisional, so standard error does.
void write_csv(const Cup& cup, Console& console) {
  console.write(std::string(byte_order_mark) + csv_line({standings_columns.begin(), standings_columns.end()}));
  for (const Standing& row : cup.table())
    console.write(csv_line(cells_of(row, guarded_cell(printable(cup.name_of(row))))));
  if (const std::string remarks = remarks_text(cup, console.texts(), Style()); !remarks.empty())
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
    const Cup cup(flags_, archive, console, Cup::Use::Own);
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
