#include "replay/formats/workbook/workbook.h"

#include <fmt/format.h>

#include <charconv>
#include <chrono>
#include <deque>
#include <filesystem>
#include <map>

#include "replay/core/unicode.h"
#include "replay/formats/workbook/package.h"
#include "replay/text/lines.h"

namespace qalaa {
namespace {

constexpr std::size_t most_columns = 256;
constexpr std::size_t most_tabs = 65'536;
// Every row has a copy of its tab's name. Excel allows 31 letters.
constexpr std::size_t longest_name = 1024;

std::string short_attribute(const XmlEvent& event, std::string_view name) {
  if (event.attribute(name).size() > longest_name) throw Failure("workbook.damaged"_msg);
  return std::string(event.attribute(name));
}

template <class Number>
std::optional<Number> number_in(std::string_view text, auto... base) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base...);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

// Workbooks write a control character as _x000D_.
std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = text.find("_x"); at != std::string_view::npos; at = text.find("_x")) {
    const auto code = text.size() >= at + 7 && text[at + 6] == '_'
                          ? number_in<std::uint16_t>(text.substr(at + 2, 4), 16)
                          : std::nullopt;
    const bool is_escape = code && (*code < 0xD800 || *code > 0xDFFF);
    plain += text.substr(0, is_escape ? at : at + 2);
    if (is_escape) append_utf8(plain, *code);
    text.remove_prefix(at + (is_escape ? 7 : 2));
  }
  return plain.append(text);
}

// Gathers the text of a string or a cell, without the reading aids that Japanese Excel adds.
class TextGatherer {
 public:
  void add(const XmlEvent& event) {
    if (event.type == XmlEvent::Type::Text) {
      if (inside_ && !in_aid_ && text_.size() <= max_line_bytes) text_ += event.name;
    } else if (event.name == "t" || event.name == "v") {
      inside_ = event.type == XmlEvent::Type::Open;
    } else if (event.name == "rPh") {
      in_aid_ = event.type == XmlEvent::Type::Open;
    }
  }
  std::string take() { return unescaped(std::exchange(text_, {})); }

 private:
  std::string text_;
  bool inside_ = false;
  bool in_aid_ = false;
};

class WorkbookRows final : public RowSource {
 public:
  explicit WorkbookRows(std::string bytes) : package_(std::move(bytes)) {
    if (!package_.has("xl/workbook.xml")) throw Failure("file.other-archive"_msg);
    std::map<std::string, std::string, std::less<>> paths;
    XmlPart(package_, "xl/_rels/workbook.xml.rels", [&](const XmlEvent& event) {
      if (!event.opens("Relationship")) return;
      const std::string path =
          (std::filesystem::path("/xl") / short_attribute(event, "Target")).lexically_normal().string().substr(1);
      if (event.attribute("Type").ends_with("/sharedStrings")) strings_path_ = path;
      paths[short_attribute(event, "Id")] = path;
      // Besides its tabs, a workbook has a few other parts.
      if (paths.size() > 2 * most_tabs) throw Failure("limit.tabs"_msg);
    }).parse_all();
    XmlPart(package_, "xl/workbook.xml", [&](const XmlEvent& event) {
      if (event.opens("workbookPr"))
        from_1904_ = event.attribute("date1904") == "1" || event.attribute("date1904") == "true";
      if (!event.opens("sheet")) return;
      if (tabs_.size() == most_tabs) throw Failure("limit.tabs"_msg);
      tabs_.push_back({unescaped(short_attribute(event, "name")), paths[short_attribute(event, "id")]});
    }).parse_all();
    if (!strings_path_.empty()) read_strings();
  }

  bool next(Row& row) override {
    while (ready_.empty()) {
      if (part_ && part_->parse_more()) continue;
      part_.reset();
      if (!ready_.empty()) break;
      if (tabs_.empty()) return false;
      row_ = {.tab = tabs_.front().name};
      part_.emplace(package_, tabs_.front().path, [this](const XmlEvent& event) { read_tab(event); });
      tabs_.pop_front();
    }
    row = std::move(ready_.front());
    ready_.pop_front();
    count(row);
    return true;
  }

  void found_game() override { search_ = {}; }

 private:
  struct Tab {
    std::string name;
    std::string path;
  };

  // A cell of a few bytes may stand for a long string, so the size of the XML does not bound the text.
  void count(const Row& row) {
    for (const Cell& cell : row.cells) {
      search_.bytes += cell.text.size();
      text_bytes_ += cell.text.size();
    }
    ++search_.lines;
    if (search_.is_too_long()) throw Failure({"limit.search"_msg, {}, {.line = row.number, .tab = row.tab}});
    if (text_bytes_ > max_workbook_bytes) throw Failure("limit.workbook"_msg);
  }

  // They are kept end to end, because a file may have millions.
  void read_strings() {
    XmlPart(package_, strings_path_, [this](const XmlEvent& event) {
      text_.add(event);
      if (!event.closes("si")) return;
      strings_ += text_.take();
      string_ends_.push_back(static_cast<std::uint32_t>(strings_.size()));
    }).parse_all();
  }

  void read_tab(const XmlEvent& event) {
    text_.add(event);
    if (event.opens("row")) {
      row_ = {number_in<std::uint32_t>(event.attribute("r")).value_or(row_.number + 1), row_.tab};
      row_bytes_ = 0;
      column_ = 0;
    } else if (event.opens("c")) {
      cell_type_ = event.attribute("t");
      text_.take();
      move_to_column(event.attribute("r"));
    } else if (event.closes("c")) {
      add_cell(text_.take());
    } else if (event.closes("row") && !row_.cells.empty()) {
      ready_.push_back(row_);
    }
  }

  void move_to_column(std::string_view reference) {
    std::size_t column = 0;
    for (const char letter : reference.substr(0, 3)) {
      if (letter >= 'A' && letter <= 'Z') column = (26 * column) + static_cast<std::size_t>(letter - 'A' + 1);
    }
    column_ = column == 0 ? column_ + 1 : column;
  }

  void add_cell(std::string text) {
    if (text.empty() || column_ == 0 || column_ > most_columns || row_.fault) return;
    Cell cell{column_ - 1, std::move(text)};
    if (cell_type_ == "s") {
      const std::size_t index = number_in<std::size_t>(cell.text).value_or(string_ends_.size());
      if (index + 1 >= string_ends_.size() || index >= string_ends_.size()) throw Failure("workbook.damaged"_msg);
      cell.text = strings_.substr(string_ends_[index], string_ends_[index + 1] - string_ends_[index]);
    } else if (cell_type_ == "d") {
      cell.as_date = cell.text.substr(0, cell.text.find('T'));
    } else if (cell_type_.empty() || cell_type_ == "n") {
      cell.as_date = date_of(number_in<double>(cell.text).value_or(0));
    }
    row_bytes_ += cell.text.size();
    if (row_bytes_ > max_line_bytes) {
      row_.fault = "limit.line"_msg;
      cell.text.resize(std::min<std::size_t>(cell.text.size(), 256));
    }
    if (!cell.text.empty()) row_.put(std::move(cell));
  }

  // A date is a count of days. Small numbers are more likely a year or a label.
  std::string date_of(double days) const {
    using namespace std::chrono;
    if (!(days >= 10'000 && days < 100'000)) return {};
    const sys_days epoch = from_1904_ ? sys_days(1904y / January / 1) : sys_days(1899y / December / 30);
    const year_month_day date(epoch + std::chrono::days(static_cast<int>(days)));
    return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()));
  }

  Package package_;
  std::deque<Tab> tabs_;
  std::string strings_path_;
  std::string strings_;
  std::vector<std::uint32_t> string_ends_{0};
  bool from_1904_ = false;

  std::optional<XmlPart> part_;
  TextGatherer text_;
  Row row_;
  std::size_t row_bytes_ = 0;
  std::size_t column_ = 0;  // From 1.
  std::string cell_type_;
  std::deque<Row> ready_;
  Stretch search_;
  std::uint64_t text_bytes_ = 0;
};

}  // namespace

std::unique_ptr<RowSource> workbook_rows(Input input) {
  return std::make_unique<WorkbookRows>(input.read_rest(max_workbook_bytes, {"limit.workbook"_msg}));
}

}  // namespace qalaa
