#include "replay/formats/workbook/tab_rows.h"

#include <algorithm>
#include <cmath>

#include "replay/formats/text/lines.h"

namespace qalaa {
namespace {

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

}  // namespace

TabRows::TabRows(Book& book, const Tab& tab)
    : book_(book),
      part_(book.package(), tab.path, [this](const XmlEvent& event) { read(event); }),
      row_{.tab = tab.name} {
  book.package().count_use(tab.path);
  // The merges are listed below the rows.
  if (!book.package().may_mention(tab.path, "mergeCell")) return;
  XmlPart(book.package(), tab.path, [this](const XmlEvent& event) {
    if (event.opens("mergeCell")) merges_.add(event.attribute("ref"));
  }).parse_all();
}

bool TabRows::next(Row& row) {
  while (ready_.empty() && !ended_) ended_ = !part_.parse_more();
  if (ready_.empty() || book_.package().failure()) return false;
  row = std::move(ready_.front());
  ready_.pop_front();
  merges_.show(row);
  return true;
}

void TabRows::read(const XmlEvent& event) {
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

void TabRows::open(const XmlEvent& event) {
  if (event.name == "c") {
    stored_ = {std::string(event.attribute("t")), book_.style(event.attribute("s"))};
    next_column_ = CellAddress::from(event.attribute("r")).column.value_or(next_column_);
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
void TabRows::hide_columns(const XmlEvent& event) {
  const std::size_t first = number_in<std::size_t>(event.attribute("min")).value_or(1);
  const std::size_t last = std::min(number_in<std::size_t>(event.attribute("max")).value_or(0), most_columns);
  for (std::size_t column = std::max(first, columns_described_ + 1); column <= last; ++column)
    hidden_columns_.set(column - 1);
  columns_described_ = std::max(columns_described_, last);
}

void TabRows::add_cell() {
  const std::size_t column = next_column_++;
  if (row_.fault) return;
  Cell cell = shown_cell();
  if (cell.is_empty()) return;
  if (column >= most_columns) {
    book_.package().fail();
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

Cell TabRows::shown_cell() const {
  const std::string& type = stored_.type;
  const std::string& value = stored_.value;
  const bool is_number = type.empty() || type == "n";
  // A program that cannot calculate stores nothing, or 0.
  if (stored_.has_formula && ((value.empty() && type != "str" && type != "inlineStr") ||
                              (is_number && value == "0" && book_.awaits_calculation())))
    return {.flaw = CellFlaw::NotCalculated};
  if (type == "e") return {.text = value, .flaw = CellFlaw::Error};

  Cell cell;
  CellText shown{stored_.inline_string.text(), stored_.inline_string.is_struck()};
  if (shown.text.empty() && !value.empty())
    shown = type == "s" ? book_.shared_string(value) : CellText{unescaped(value)};
  cell.text = std::move(shown.text);
  if (type == "b" && !value.empty()) cell.text = value == "0" ? "FALSE" : "TRUE";
  if (is_number || type == "d") {
    if (const auto number = is_number ? decimal_in(value) : serial_of(value, book_.epoch())) show_number(*number, cell);
  }
  if ((shown.struck || stored_.style.struck) && cell.text.find_first_not_of(' ') != std::string::npos)
    cell.flaw = CellFlaw::Struck;
  return cell;
}

void TabRows::show_number(double number, Cell& cell) const {
  const NumberFormat& format = book_.format_of(stored_.style);
  // Without a date's format, a small number is more likely a year or a label.
  if ((format.is_date() && number >= 1) || (number >= 10'000 && number < 100'000))
    cell.day = day_of(number, book_.epoch());
  if (!format.is_date() && stored_.type == "d") return;
  if (!format.is_date() && std::abs(number) < 1e9 && number == std::floor(number))
    cell.whole = static_cast<int>(number);
  cell.text = format.shown(number, book_.epoch());
  // A format may hide a number, most often a zero, which is still a score.
  if (cell.text.empty()) cell.text = NumberFormat().shown(number, book_.epoch());
}

}  // namespace qalaa
