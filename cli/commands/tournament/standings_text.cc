#include "cli/commands/tournament/standings_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/render/text_table.h"
#include "cli/commands/logs/text_report.h"
#include "replay/tournament/cup_sentences.h"

namespace qalaa {
namespace {

// More would not fit a terminal; the JSON has them all.
constexpr std::size_t most_rounds_shown = 10;

std::string round_cell(const Standing& row, std::size_t round, const Texts& texts) {
  const auto record = std::ranges::find(row.rounds, round, &RoundRecord::round);
  if (record == row.rounds.end()) return "-";
  if (record->bye) return texts.say("standings.bye"_msg);
  if (record->bout == nullptr) return "…";
  const Bout& bout = *record->bout;
  return texts
      .literal(fmt::format("{}{} ({})", bout.unverified ? "*" : "", bout.places[record->colour].ahead + 1,
                           *bout.scores[record->colour]))
      .text;
}

std::string name_cell(const Standing& row, const Cup& cup, const Texts& texts) {
  const Args name{{"name", cup.name_of(row)}};
  if (row.disqualified) return texts.say("standings.disqualified"_msg, name);
  return row.withdrawn != 0 ? texts.say("standings.withdrawn"_msg, name) : texts.quote(cup.name_of(row)).text;
}

}  // namespace

std::vector<std::string> standing_cells(const Standing& row, std::string name) {
  return {row.rank == 0 ? "" : std::to_string(row.rank),
          std::move(name),
          std::to_string(row.games),
          points_text(row.parts),
          std::to_string(row.score),
          std::to_string(row.wins)};
}

std::string standings_state(const Cup& cup, const Texts& texts) {
  return texts.say(cup.pending().empty() ? "standings.final"_msg : "standings.provisional"_msg,
                   {{"counted", cup.counted()}, {"pending", cup.pending().size()}});
}

std::string standings_table(const Cup& cup, const Texts& texts, const Style& style) {
  const std::size_t rounds = cup.folder() == nullptr ? 0 : cup.folder()->rounds().size();
  const std::size_t first_round = rounds - std::min(rounds, most_rounds_shown) + 1;
  std::vector<std::string> header;
  header.reserve(standings_columns.size() + most_rounds_shown);
  for (const std::string_view column : standings_columns)
    header.push_back(style(Tone::Strong, texts.phrase("column", column).text));
  for (std::size_t round = first_round; round <= rounds; ++round)
    header.push_back(style(Tone::Strong, texts.say("column.round"_msg, {{"round", round}})));
  std::vector<Align> columns(header.size(), Align::End);
  columns[1] = Align::Start;
  TextTable table(texts.language(), std::move(columns));
  table.add(std::move(header));
  for (const Standing& row : cup.table()) {
    std::vector<std::string> cells = standing_cells(row, name_cell(row, cup, texts));
    if (row.parts < 0) cells[3] = texts.literal(cells[3]).text;
    for (std::size_t round = first_round; round <= rounds; ++round) cells.push_back(round_cell(row, round, texts));
    table.add(std::move(cells));
  }
  return table.render() + (rounds == 0 ? "" : "\n" + texts.say("standings.key"_msg) + "\n");
}

std::string pending_entry(const Bout& bout, const Cup& cup, const Texts& texts) {
  std::string text = fmt::format("  {}: {}\n", title_of(bout, texts).text, pending_text(bout, cup, texts.language()));
  // A table that is still playing needs no decision.
  if (bout.status == Status::Missing && bout.decisions().empty()) return text;
  for (const std::string& line : settling_lines(bout, cup, texts)) text += indented(line, "      ");
  return text;
}

std::string standings_remarks(const Cup& cup, const Texts& texts, const Style& style) {
  std::string text;
  const auto heading = [&](MessageId id) { text += fmt::format("\n{}\n", style(Tone::Strong, texts.say(id))); };
  if (!cup.pending().empty()) heading(cup.folder() == nullptr ? "standings.pending"_msg : "standings.to-decide"_msg);
  for (const Bout* bout : cup.pending()) text += pending_entry(*bout, cup, texts);
  const std::vector<Decision>& decisions = cup.decisions().all();
  if (!decisions.empty()) heading("standings.decisions"_msg);
  for (const Decision& decision : decisions) text += indented(decision_text(decision, texts), "  ");
  if (!cup.notices().empty()) heading("standings.notices"_msg);
  for (const Notice& notice : cup.notices()) text += indented(notice_text(notice, texts), "  ");
  return text;
}

}  // namespace qalaa
