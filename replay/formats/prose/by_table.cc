// Which lines of a group chat are which table's.
#include <algorithm>
#include <deque>
#include <map>
#include <span>

#include "replay/formats/chat/game_words.h"
#include "replay/formats/prose/reader.h"
#include "replay/formats/sheet/sheet_line.h"
#include "replay/verifier/judge.h"

namespace qalaa {
namespace {

// How much of a chat is held at once. A game that lies within a quarter of that is always kept whole.
constexpr std::size_t stretch_bytes = std::size_t{8} << 20U;

// A game that one sender's messages give by themselves. Its lines are counted from 0 in the stretch of chat.
struct ChatTable {
  std::string scorer;
  std::size_t first = 0;
  std::size_t last = 0;
  std::vector<std::string> name_words{};  // Folded.
  bool has_own_start = false;             // An id, or named seats.
  bool has_result = false;
  bool is_whole = false;  // Finished and legal, and so in need of nobody else's messages.
};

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
  while (first > 1 && is_label(key_of(lines[own[first - 2]]))) --first;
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

// In the order in which they start.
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

// Deals out the lines of a stretch of chat, in order, to the tables that they belong to.
class TableSorter {
 public:
  explicit TableSorter(const std::vector<ChatTable>& tables) : tables_(tables), lines_(tables.size()) {
    for (std::size_t index = 0; index < tables.size(); ++index) current_.try_emplace(tables[index].scorer, index);
  }

  // The table of the line at that position. It has none if it is above them all, or could be of several.
  std::optional<std::size_t> table_for(const Line& line, std::size_t position) {
    for (; started_ < tables_.size() && tables_[started_].first <= position; ++started_) {
      current_[tables_[started_].scorer] = started_;
      std::erase_if(open_, [this](std::size_t table) { return tables_[table].scorer == tables_[started_].scorer; });
      if (open_.size() == most_open) open_.erase(open_.begin());
      open_.push_back(started_);
    }
    std::erase_if(open_,
                  [&](std::size_t table) { return tables_[table].has_result && tables_[table].last < position; });
    const auto own = current_.find(line.sender);
    if (own != current_.end() && (own->second < started_ || open_.empty())) return own->second;
    if (started_ == 0) return std::nullopt;
    if (open_.empty()) return is_label(key_of(line)) && started_ < tables_.size() ? started_ : started_ - 1;
    const std::vector<std::size_t> named = open_tables_named_in(line.text);
    if (named.size() == 1) return named.front();
    if (own != current_.end()) return own->second;
    const bool is_plain_chatter = named.empty() && !line.warning && !has_game_word(line.text);
    return open_.size() == 1 || is_plain_chatter ? std::optional(open_.back()) : std::nullopt;
  }

  bool has_started() const { return started_ > 0; }

  // A line that could be of several tables is put to each as a doubt, and to none as a move.
  void add_to_open_tables(const Line& line) {
    const bool may_be_move = has_colour_and_action(line.text);
    for (const std::size_t table : open_) {
      Line doubt = line;
      doubt.text.resize(std::min(doubt.text.size(), doubt.text.find(' ', longest_quote)));
      if (may_be_move && !tables_[table].is_whole) {
        doubt.fault = "chat.whose-move"_msg;
      } else if (!doubt.warning) {
        doubt.warning = "chat.whose-message"_msg;
      }
      lines_[table].push_back(std::move(doubt));
    }
  }

  std::vector<Line>& lines_of(std::size_t table) { return lines_[table]; }

 private:
  static constexpr std::size_t most_open = 64;
  static constexpr std::size_t longest_quote = 200;

  std::vector<std::size_t> open_tables_named_in(std::string_view text) const {
    const Tokens words = tokens_of(text);
    std::vector<std::size_t> named;
    std::ranges::copy_if(open_, std::back_inserter(named), [&](std::size_t table) {
      const std::vector<std::string>& names = tables_[table].name_words;
      return std::ranges::any_of(words, [&](const Token& word) { return std::ranges::count(names, word.folded) > 0; });
    });
    return named;
  }

  const std::vector<ChatTable>& tables_;
  std::vector<std::vector<Line>> lines_;
  std::map<std::string, std::size_t, std::less<>> current_;  // Each scorer's latest table, or else their first.
  std::vector<std::size_t> open_;
  std::size_t started_ = 0;
};

class TableLines final : public LineSource {
 public:
  TableLines(std::unique_ptr<LineSource> lines, ReadOptions options)
      : lines_(std::move(lines)), options_(std::move(options)) {}

  bool next(Line& line) override {
    while (ready_.empty()) {
      if (!lines_.next(line)) return stop(lines_.failure());
      if (!line.is_from_chat()) return true;
      lines_.waiting().push_front(std::move(line));
      sort_stretch();
    }
    line = std::move(ready_.front());
    ready_.pop_front();
    return true;
  }
  void found_game() override { lines_.found_game(); }

 private:
  // Returns whether the chat goes on beyond the lines that are now waiting.
  bool fill() {
    const auto size_of = [](const Line& line) { return sizeof line + line.text.size() + line.sender.size(); };
    std::size_t bytes = 0;
    for (const Line& line : lines_.waiting()) bytes += size_of(line);
    while (bytes < stretch_bytes) {
      if (!lines_.read_ahead()) return false;
      bytes += size_of(lines_.waiting().back());
    }
    return true;
  }

  // If the chat goes on, the games that start in the second half of this stretch wait for the next one.
  void sort_stretch() {
    const bool goes_on = fill();
    std::deque<Line>& lines = lines_.waiting();
    const auto same_sender = [&lines](const Line& line) { return line.sender == lines.front().sender; };
    const bool is_one_sender = std::ranges::all_of(lines, same_sender);
    const std::vector<ChatTable> tables =
        is_one_sender && !goes_on ? std::vector<ChatTable>() : tables_in(lines, options_);
    const std::size_t half = goes_on ? (lines.size() + 1) / 2 : lines.size();
    const auto late = std::ranges::lower_bound(tables, half, {}, &ChatTable::first);
    if (std::ranges::any_of(tables, [&](const ChatTable& table) { return table.scorer != tables.front().scorer; })) {
      deal_out(tables, static_cast<std::size_t>(late - tables.begin()), goes_on ? half + (half / 2) : lines.size());
      return;
    }
    const std::size_t end_of_games = tables.empty() ? 0 : tables.back().last + 1;
    const auto end =
        lines.begin() + static_cast<std::ptrdiff_t>(late == tables.end() ? std::max(half, end_of_games) : late->first);
    if (std::exchange(after_table_, false) && !tables.empty()) lines.front().starts_game = true;
    std::move(lines.begin(), end, std::back_inserter(ready_));
    lines.erase(lines.begin(), end);
  }

  // Makes the first `count` tables ready. A line from `tail` on, below its table's last, may start another game.
  void deal_out(const std::vector<ChatTable>& tables, std::size_t count, std::size_t tail) {
    TableSorter sorter(tables);
    std::deque<Line> lines = std::exchange(lines_.waiting(), {});
    for (std::size_t position = 0; position < lines.size(); ++position) {
      Line& line = lines[position];
      const std::optional<std::size_t> table = sorter.table_for(line, position);
      if (!sorter.has_started() && table.value_or(count) >= count) {
        ready_.push_back(std::move(line));
      } else if (!table) {
        sorter.add_to_open_tables(line);
        if (count < tables.size() && position > tables[count].first) lines_.waiting().push_back(std::move(line));
      } else if (*table < count && (position < tail || position <= tables[*table].last)) {
        sorter.lines_of(*table).push_back(std::move(line));
      } else {
        lines_.waiting().push_back(std::move(line));
      }
    }
    for (std::size_t table = 0; table < count; ++table) {
      std::vector<Line>& own = sorter.lines_of(table);
      if (!own.empty()) own.front().starts_game = std::exchange(after_table_, true);
      std::ranges::move(own, std::back_inserter(ready_));
    }
  }

  LinesAhead lines_;
  ReadOptions options_;
  std::deque<Line> ready_;
  bool after_table_ = false;
};

}  // namespace

std::unique_ptr<LineSource> by_table(std::unique_ptr<LineSource> lines, const ReadOptions& options) {
  return std::make_unique<TableLines>(std::move(lines), options);
}

}  // namespace qalaa
