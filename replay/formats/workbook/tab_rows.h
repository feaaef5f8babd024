#pragma once

#include <bitset>
#include <deque>
#include <string>

#include "replay/formats/workbook/book.h"
#include "replay/formats/workbook/merges.h"

namespace qalaa {

// The rows of one tab that have something in them, each cell as a spreadsheet program shows it.
class TabRows final : public RowSource {
 public:
  TabRows(Book& book, const Tab& tab);

  bool next(Row& row) override;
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

  void read(const XmlEvent& event);
  void open(const XmlEvent& event);
  void hide_columns(const XmlEvent& event);
  void add_cell();
  Cell shown_cell() const;
  void show_number(double number, Cell& cell) const;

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

}  // namespace qalaa
