#include "cli/commands/tournament/standings_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "replay/core/list_of.h"
#include "replay/tournament/shown/sentences.h"
#include "replay/tournament/shown/standings_json.h"

namespace qalaa {
namespace {

// More would not fit a terminal; the JSON has them all.
constexpr std::size_t most_rounds_shown = 10;

std::string round_cell(const Tournament& tournament, const Standing& row, std::size_t round, const Texts& texts) {
  const auto record = std::ranges::find(row.rounds, round, &RoundRecord::round);
  if (record == row.rounds.end()) return "-";
  if (record->bye) return texts.say("standings.bye"_msg);
  if (record->game == nullptr) {
    const TournamentGame* seated = tournament.find(table_id(round, record->table));
    return seated != nullptr && seated->status == Status::Void ? "-" : "…";
  }
  const TournamentGame& game = *record->game;
  const std::string score = game.unplayed ? "-" : std::to_string(*game.scores[record->colour]);
  return texts
      .literal(fmt::format("{}{} ({})", game.unverified && !game.unplayed ? "*" : "",
                           game.places[record->colour].ahead + 1, score))
      .text;
}

std::vector<std::string> terminal_cells(const Totals& row, std::string name, const Texts& texts) {
  std::vector<std::string> cells = standing_cells(row, std::move(name));
  if (row.parts < 0) cells[3] = texts.literal(cells[3]).text;
  return cells;
}

std::string tournament_table(const Tournament& tournament, const Texts& texts, const Style& style) {
  const std::size_t rounds = tournament.rounds().size();
  const std::size_t first_round = rounds - std::min(rounds, most_rounds_shown) + 1;
  const bool has_opponents =
      std::ranges::any_of(tournament.table(), [](const Standing& row) { return row.opponents.has_value(); });
  std::vector<std::string> headings;
  if (has_opponents) headings.push_back(texts.say("column.opponents"_msg));
  for (std::size_t round = first_round; round <= rounds; ++round)
    headings.push_back(texts.say("column.round"_msg, {{"round", round}}));
  TextTable table = standings_frame(headings, texts, style);
  for (const Standing& row : tournament.table()) {
    Phrase name = texts.quote(tournament.name_of(row.player));
    if (row.disqualified || row.withdrawn != 0)
      name =
          texts.phrase(row.disqualified ? "standings.disqualified"_msg : "standings.withdrawn"_msg, {{"name", name}});
    std::vector<std::string> cells = terminal_cells(row, name.text, texts);
    if (has_opponents)
      cells.push_back(row.opponents ? texts.literal(points_text(std::llround(*row.opponents))).text : "-");
    for (std::size_t round = first_round; round <= rounds; ++round)
      cells.push_back(round_cell(tournament, row, round, texts));
    table.add(cells);
  }
  const bool has_cut = !tournament.table().empty() && tournament.table()[0].cut != 0;
  const std::string key =
      sentences({rounds == 0 ? "" : texts.say("standings.key"_msg), has_cut ? texts.say("standings.cut-key"_msg) : ""});
  return table.render() + (key.empty() ? "" : "\n" + key + "\n");
}

std::string remarks_on(const Tournament& tournament, const std::string& prefix, const Texts& texts,
                       const Style& style) {
  const std::vector<Notice> notices = notices_of(tournament);
  std::string text;
  const auto heading = [&](MessageId id) {
    text += fmt::format("\n{}\n", style(Tone::Strong, prefix + texts.say(id)));
  };
  if (!tournament.pending().empty())
    heading(tournament.draw() == nullptr ? "standings.pending"_msg : "standings.to-decide"_msg);
  for (const TournamentGame* game : tournament.pending()) text += pending_entry(*game, tournament, texts);
  if (!tournament.decisions().empty()) heading("standings.decisions"_msg);
  text += decisions_list(tournament, texts);
  if (!notices.empty()) heading("standings.notices"_msg);
  for (const Notice& notice : notices) text += indented(notice_text(notice, texts), "  ");
  return text;
}

}  // namespace

TextTable standings_frame(const std::vector<std::string>& more_headings, const Texts& texts, const Style& style) {
  std::vector<std::string> headings = standing_headings(texts);
  headings.insert(headings.end(), more_headings.begin(), more_headings.end());
  for (std::string& heading : headings) heading = style(Tone::Strong, heading);
  TextTable table(texts.language(), {Align::End, Align::Start, Align::End});
  table.add(headings);
  return table;
}

std::string standings_state(const Season& season, const Texts& texts) {
  std::size_t counted = 0;
  std::size_t pending = 0;
  bool is_final = true;
  for (const Season::Event& event : season.events()) {
    counted += event.tournament->count(Status::Counted);
    pending += event.tournament->pending().size();
    is_final = is_final && event.tournament->is_final();
  }
  const MessageId settled = is_final ? "standings.final"_msg : "standings.so-far"_msg;
  return texts.say(pending == 0 ? settled : "standings.provisional"_msg, {{"counted", counted}, {"pending", pending}});
}

std::string standings_table(const Season& season, const Texts& texts, const Style& style) {
  if (season.events().size() == 1) return tournament_table(*season.events()[0].tournament, texts, style);
  const auto headings = list_of(season.events(), [&](const auto& event) { return texts.quote(event.name).text; });
  TextTable table = standings_frame(headings, texts, style);
  for (const Season::Row& row : season.table()) {
    std::vector<std::string> cells = terminal_cells(row, texts.quote(row.name).text, texts);
    const std::size_t first = cells.size();
    cells.resize(first + headings.size(), "-");
    for (const Season::Entry& entry : row.entries) {
      const std::string points = points_text(entry.standing->parts);
      cells[first + entry.event] = texts.literal(entry.counts ? points : "(" + points + ")").text;
    }
    table.add(cells);
  }
  return table.render() + "\n" + texts.say("standings.season-key"_msg) + "\n";
}

std::string pending_entry(const TournamentGame& game, const Tournament& tournament, const Texts& texts) {
  std::string text = fmt::format("  {}: {}\n", title_of(game, texts).text,
                                 pending_text(game, tournament, texts.language(), Medium::Terminal));
  // A table that is still playing needs no decision.
  if (game.status == Status::Missing && game.sources().decisions.empty()) return text;
  for (const std::string& line : settling_lines(game, tournament, texts)) text += indented(line, "      ");
  return text;
}

std::string decisions_list(const Tournament& tournament, const Texts& texts) {
  std::string text;
  for (const Decision& decision : tournament.decisions()) {
    const Args args{{"number", decision.serial},
                    {"decision", Phrase{decision_sentence(as_shown(decision, tournament), texts)}},
                    {"reason", decision.reason}};
    text += indented(texts.say(tournament.is_stale(decision) ? "decided.listed-stale"_msg : "decided.listed"_msg, args),
                     "  ");
  }
  return text;
}

std::string standings_remarks(const Season& season, const Texts& texts, const Style& style) {
  std::string text;
  for (const Season::Event& event : season.events())
    text += remarks_on(*event.tournament, season.events().size() == 1 ? "" : texts.quote(event.name).text + ". ", texts,
                       style);
  if (!season.notices().empty()) text += fmt::format("\n{}\n", style(Tone::Strong, texts.say("standings.notices"_msg)));
  for (const Notice& notice : season.notices()) text += indented(notice_text(notice, texts), "  ");
  return text;
}

}  // namespace qalaa
