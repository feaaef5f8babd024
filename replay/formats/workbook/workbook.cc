#include <algorithm>
#include <bitset>
#include <cmath>
#include <deque>
#include <functional>
#include <map>

#include "replay/formats/readers.h"
#include "replay/formats/spreadsheet/header.h"
#include "replay/formats/text/lines.h"
#include "replay/formats/workbook/book.h"

namespace qalaa {
namespace {

constexpr std::size_t most_columns = 16'384;

// "C7" is column 2 of row 7.
struct CellAddress {
  std::optional<std::uint32_t> column{};
  std::uint32_t row = 0;
};

CellAddress cell_address(std::string_view reference) {
  const std::size_t letters = std::min(reference.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ"), reference.size());
  std::uint32_t column = 0;
  for (const char letter : reference.substr(0, std::min<std::size_t>(letters, 4)))
    column = (26 * column) + static_cast<std::uint32_t>(letter - 'A' + 1);
  return {column == 0 ? std::nullopt : std::optional(column - 1),
          number_in<std::uint32_t>(reference.substr(letters)).value_or(0)};
}

// The merged cells of one tab. Each shows its first cell, which stands for every row that it spans.
class Merges {
 public:
  // A range such as "B16:B17". All are added before any row is shown.
  void add(std::string_view range) {
    const std::size_t colon = range.find(':');
    if (colon == std::string_view::npos) return;
    const CellAddress first = cell_address(range.substr(0, colon));
    const CellAddress last = cell_address(range.substr(colon + 1));
    if (!first.column || !last.column) return;
    waiting_.push_back({first.row, last.row, *first.column, *last.column});
    std::ranges::push_heap(waiting_, std::greater(), &Merge::first_row);
  }

  // Takes the rows in order. One with nothing of its own stays empty: it only makes the row above taller.
  void show(Row& row) {
    for (; !waiting_.empty() && waiting_.front().first_row <= row.number; waiting_.pop_back()) {
      std::ranges::pop_heap(waiting_, std::greater(), &Merge::first_row);
      const Merge& range = waiting_.back();
      open_[range.first_column] = {range, range.first_row == row.number ? row.cell(range.first_column) : Cell{}};
    }
    std::erase_if(open_, [&row](const auto& merge) { return merge.second.range.last_row < row.number; });
    if (open_.empty()) return;
    // LibreOffice keeps what a merge has covered.
    std::erase_if(row.cells, [&](const Cell& cell) { return hides(cell, row.number); });
    if (row.cells.empty()) return;
    const auto own = static_cast<std::ptrdiff_t>(row.cells.size());
    for (const auto& [column, merge] : open_) {
      if (merge.range.first_row == row.number || merge.shown.is_empty()) continue;
      row.cells.emplace_back(merge.shown).from_above = true;
    }
    std::ranges::inplace_merge(row.cells, row.cells.begin() + own, {}, &Cell::column);
  }

  // How many span the last row.
  std::size_t spanning() const { return open_.size(); }

 private:
  struct Merge {
    std::uint32_t first_row = 0;
    std::uint32_t last_row = 0;
    std::uint32_t first_column = 0;
    std::uint32_t last_column = 0;
  };
  struct OpenMerge {
    Merge range;
    Cell shown;
  };

  bool hides(const Cell& cell, std::uint32_t row) const {
    const auto after = open_.upper_bound(cell.column);
    if (after == open_.begin()) return false;
    const Merge& range = std::prev(after)->second.range;
    return cell.column <= range.last_column && (cell.column != range.first_column || row != range.first_row);
  }

  std::vector<Merge> waiting_;             // A heap, with the lowest first row on top.
  std::map<std::size_t, OpenMerge> open_;  // By first column.
};

// Strict workbooks store a date as "2026-03-14T18:00:00".
std::optional<double> serial_of(std::string_view date, Epoch epoch) {
  using namespace std::chrono;
  const auto field = [date](std::size_t at, std::size_t length) {
    return at < date.size() ? number_in<unsigned>(date.substr(at, length)).value_or(0) : 0U;
  };
  const year_month_day when(year(static_cast<int>(field(0, 4))), month(field(5, 2)), day(field(8, 2)));
  if (!when.ok()) return std::nullopt;
  constexpr int known_serial = 100;
  const auto whole_days = static_cast<double>((sys_days(when) - *day_of(known_serial, epoch)).count() + known_serial);
  return whole_days + (((3600.0 * field(11, 2)) + (60.0 * field(14, 2)) + field(17, 2)) / 86'400);
}

// The rows of one tab that have something in them, each cell as a spreadsheet program shows it.
class TabRows {
 public:
  TabRows(Book& book, const Tab& tab)
      : book_(book), part_(book, tab.path, [this](const XmlEvent& event) { read(event); }), row_{.tab = tab.name} {
    book.count_use(tab.path);
    // The merges are listed below the rows.
    if (!book.may_mention(tab.path, "mergeCell")) return;
    XmlPart(book, tab.path, [this](const XmlEvent& event) {
      if (event.opens("mergeCell")) merges_.add(event.attribute("ref"));
    }).parse_all();
  }

  bool next(Row& row) {
    while (ready_.empty() && !ended_) ended_ = !part_.parse_more();
    if (ready_.empty() || book_.failure()) return false;
    row = std::move(ready_.front());
    ready_.pop_front();
    merges_.show(row);
    return true;
  }

  // How many merged cells the last row was looked up in.
  std::size_t merges_spanning() const { return merges_.spanning(); }

 private:
  // What the XML says of the cell that is being read.
  struct StoredCell {
    std::string type{};
    CellStyle style{};
    std::string value{};
    RichText inline_string{};
    bool in_value = false;
    bool has_formula = false;
  };

  void read(const XmlEvent& event) {
    stored_.inline_string.add(event);
    if (event.type == XmlEvent::Type::Open) {
      open(event);
    } else if (event.type == XmlEvent::Type::Text) {
      if (stored_.in_value && stored_.value.size() <= max_line_bytes) stored_.value += event.name;
    } else if (event.name == "v") {
      stored_.in_value = false;
    } else if (event.name == "c") {
      add_cell();
    } else if (event.name == "row" && !row_.cells.empty()) {
      ready_.push_back(std::exchange(row_, {row_.number, row_.tab}));
    }
  }

  void open(const XmlEvent& event) {
    if (event.name == "c") {
      stored_ = {std::string(event.attribute("t")), book_.style(event.attribute("s"))};
      next_column_ = cell_address(event.attribute("r")).column.value_or(next_column_);
    } else if (event.name == "v") {
      stored_.in_value = true;
    } else if (event.name == "f") {
      stored_.has_formula = true;
    } else if (event.name == "row") {
      row_ = {number_in<std::uint32_t>(event.attribute("r")).value_or(row_.number + 1), row_.tab};
      if (event.is_set("hidden")) row_.warning = "workbook.hidden-cells"_msg;
      row_bytes_ = 0;
      next_column_ = 0;
    } else if (event.name == "col" && event.is_set("hidden")) {
      hide_columns(event);
    }
  }

  // The ranges count from 1, and come in order.
  void hide_columns(const XmlEvent& event) {
    const std::size_t first = number_in<std::size_t>(event.attribute("min")).value_or(1);
    const std::size_t last = std::min(number_in<std::size_t>(event.attribute("max")).value_or(0), most_columns);
    for (std::size_t column = std::max(first, columns_described_ + 1); column <= last; ++column)
      hidden_columns_.set(column - 1);
    columns_described_ = std::max(columns_described_, last);
  }

  void add_cell() {
    const std::size_t column = next_column_++;
    if (row_.fault) return;
    Cell cell = shown_cell();
    if (cell.is_empty()) return;
    if (column >= most_columns) {
      book_.fail();
      return;
    }
    cell.column = column;
    if (hidden_columns_.test(column)) row_.warning = "workbook.hidden-cells"_msg;
    row_bytes_ += cell.text.size();
    if (row_bytes_ > max_line_bytes) {
      row_.fault = "limit.line"_msg;
      cell.text.resize(std::min<std::size_t>(cell.text.size(), 256));
    }
    row_.put(std::move(cell));
  }

  Cell shown_cell() const {
    const std::string& type = stored_.type;
    const std::string& value = stored_.value;
    const bool is_number = type.empty() || type == "n";
    // A program that cannot calculate stores nothing, or 0.
    if (stored_.has_formula && ((value.empty() && type != "str" && type != "inlineStr") ||
                                (is_number && value == "0" && book_.awaits_calculation)))
      return {.flaw = CellFlaw::NotCalculated};
    if (type == "e") return {.text = value, .flaw = CellFlaw::Error};

    Cell cell;
    CellText shown = stored_.inline_string.shown();
    if (shown.text.empty() && !value.empty())
      shown = type == "s" ? book_.shared_string(value) : CellText{unescaped(value)};
    cell.text = std::move(shown.text);
    if (type == "b" && !value.empty()) cell.text = value == "0" ? "FALSE" : "TRUE";
    if (is_number || type == "d") {
      if (const auto number = is_number ? decimal_in(value) : serial_of(value, book_.epoch)) show_number(*number, cell);
    }
    if ((shown.struck || stored_.style.struck) && cell.text.find_first_not_of(' ') != std::string::npos)
      cell.flaw = CellFlaw::Struck;
    return cell;
  }

  void show_number(double number, Cell& cell) const {
    const NumberFormat& format = book_.format_of(stored_.style);
    // Without a date's format, a small number is more likely a year or a label.
    if ((format.is_date() && number >= 1) || (number >= 10'000 && number < 100'000))
      cell.day = day_of(number, book_.epoch);
    if (!format.is_date() && stored_.type == "d") return;
    if (!format.is_date() && std::abs(number) < 1e9 && number == std::floor(number))
      cell.whole = static_cast<int>(number);
    cell.text = format.shown(number, book_.epoch);
    // A format may hide a number, most often a zero, which is still a score.
    if (cell.text.empty()) cell.text = NumberFormat().shown(number, book_.epoch);
  }

  Book& book_;
  XmlPart part_;
  bool ended_ = false;
  Merges merges_;
  std::bitset<most_columns> hidden_columns_;
  std::size_t columns_described_ = 0;
  std::deque<Row> ready_;
  Row row_;
  std::size_t row_bytes_ = 0;
  std::size_t next_column_ = 0;
  StoredCell stored_;
};

class WorkbookRows final : public RowSource {
 public:
  explicit WorkbookRows(const ZipFile& zip) : book_(zip, book_path(zip).value_or("")) {
    std::ranges::stable_partition(book_.tabs, &Tab::hidden);
  }

  bool next(Row& row) override {
    while (!rows_ || !rows_->next(row)) {
      rows_.reset();
      if (tabs_opened_ == book_.tabs.size() || book_.failure()) return stop(book_.failure());
      const Tab& tab = book_.tabs[tabs_opened_++];
      rows_.emplace(book_, tab);
      if (tab.hidden && skip_hidden_tab()) {
        row = {.tab = tab.name, .warning = "workbook.hidden-tab"_msg};
        return true;
      }
    }
    count(row);
    return !book_.failure() || stop(book_.failure());
  }

  void found_game() override { search_ = {}; }

 private:
  // Returns whether it has a log's header. Without one it needs no warning: it may only hold drop-down lists' choices.
  bool skip_hidden_tab() {
    bool has_header = false;
    for (Row row; !has_header && rows_->next(row);) {
      count(row);
      has_header = Header::from(row).has_value();
    }
    rows_.reset();
    return has_header;
  }

  // A cell of a few bytes may stand for a long string, so the size of the XML does not bound the text.
  void count(const Row& row) {
    const std::size_t bytes = row.text_bytes() + rows_->merges_spanning();
    search_.bytes += bytes;
    text_bytes_ += bytes;
    ++search_.lines;
    if (search_.is_too_long()) book_.stop(past_limit("limit.search"_msg, {.line = row.number, .tab = row.tab}));
    if (text_bytes_ > max_workbook_bytes) book_.stop(past_limit("limit.workbook"_msg));
  }

  Book book_;
  std::size_t tabs_opened_ = 0;
  std::optional<TabRows> rows_;
  Stretch search_;
  std::uint64_t text_bytes_ = 0;
};

}  // namespace

bool is_workbook(const ZipFile& zip) { return book_path(zip).has_value(); }

std::unique_ptr<RowSource> workbook_rows(const ZipFile& zip) { return std::make_unique<WorkbookRows>(zip); }

}  // namespace qalaa
