#include "replay/formats/prose/tables.h"

#include <algorithm>
#include <map>
#include <span>

#include "replay/formats/chat/game_words.h"
#include "replay/formats/prose/reader.h"
#include "replay/formats/text/tokens.h"
#include "replay/verifier/judge.h"

namespace qalaa {
namespace {

// Some of the lines, numbered from 1 in their new order.
class ChosenLines final : public LineSource {
 public:
  ChosenLines(const std::deque<Line>& lines, std::span<const std::size_t> chosen) : lines_(lines), chosen_(chosen) {}

  bool next(Line& line) override {
    if (count_ == chosen_.size()) return false;
    line = lines_[chosen_[count_]];
    line.number = ++count_;
    return true;
  }

 private:
  const std::deque<Line>& lines_;
  std::span<const std::size_t> chosen_;
  std::uint32_t count_ = 0;
};

std::optional<ChatTable> table_of(const LogEntry& entry, const std::deque<Line>& lines,
                                  std::span<const std::size_t> own) {
  const Game& game = entry.game;
  const auto names = std::ranges::count_if(game.seats, [](const Seat& seat) { return !seat.name.empty(); });
  // A remark may name two colours.
  if (game.moves.empty() && (entry.readable() || names < 3)) return std::nullopt;

  std::size_t first = std::clamp<std::size_t>(entry.place.line, 1, own.size());
  std::size_t last = first;
  while (first > 1 && is_label_line(lines[own[first - 2]].text)) --first;
  for (const LoggedMove& logged : game.moves) last = std::max<std::size_t>(last, logged.line);
  for (const Claim& claim : game.result) last = std::max<std::size_t>(last, claim.line);
  ChatTable table{lines[own.front()].sender, own[first - 1], own[std::min(last, own.size()) - 1]};
  for (const Seat& seat : game.seats) {
    for (const Token& word : tokens_of(seat.name)) table.name_words.emplace_back(word.folded);
  }
  table.has_own_start = names > 1 || !game.id.empty();
  table.has_result = !game.result.empty();
  if (entry.readable()) {
    const Judgement judgement = judge(game, game.rules);
    table.is_whole = judgement.verdict == Verdict::Legal && judgement.finished();
  }
  return table;
}

// Moves with no start of their own go on with somebody else's game, unless that one has its own end.
void drop_continuations(std::vector<ChatTable>& tables) {
  std::vector<ChatTable> kept;
  for (std::size_t index = 0, reach = 0; index < tables.size(); ++index) {
    const ChatTable& table = tables[index];
    const bool next_overlaps =
        index + 1 < tables.size() && tables[index + 1].has_result && tables[index + 1].first < table.last;
    if (table.has_own_start || table.is_whole || (table.has_result && (table.first < reach || next_overlaps)))
      kept.push_back(table);
    if (table.has_result) reach = std::max(reach, table.last);
  }
  tables = std::move(kept);
}

}  // namespace

std::vector<ChatTable> tables_in(const std::deque<Line>& lines, const ReadOptions& options) {
  std::map<std::string_view, std::vector<std::size_t>> by_sender;
  for (std::size_t index = 0; index < lines.size(); ++index) by_sender[lines[index].sender].push_back(index);
  std::vector<ChatTable> tables;
  for (const auto& [sender, own] : by_sender) {
    const std::unique_ptr<LogReader> reader = read_sheet(std::make_unique<ChosenLines>(lines, own), options);
    for (LogEntry entry; reader->next(entry); entry.clear()) {
      entry.complete();
      if (std::optional<ChatTable> table = table_of(entry, lines, own)) tables.push_back(std::move(*table));
    }
  }
  std::ranges::sort(tables, {}, &ChatTable::first);
  drop_continuations(tables);
  return tables;
}

}  // namespace qalaa
