// What a workbook's tabs share.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "replay/formats/workbook/number_format.h"
#include "replay/formats/workbook/xml_part.h"

namespace qalaa {

// The part that lists the tabs, or nothing if the zip is no workbook.
std::optional<std::string> book_path(const ZipFile& zip);

struct Tab {
  std::string name;
  std::string path;
  bool hidden = false;
};

struct CellStyle {
  std::uint32_t format = 0;
  bool struck = false;
};

class Book final : public Package {
 public:
  Book(ZipFile zip, const std::string& path);

  CellText shared_string(std::string_view index);
  CellStyle style(std::string_view index) const;
  const NumberFormat& format_of(CellStyle style) const { return formats_.at(style.format); }

  std::vector<Tab> tabs;
  Epoch epoch = Epoch::From1900;
  bool awaits_calculation = false;  // The program that wrote it left its formulas for the next one to work out.

 private:
  void read_strings(const std::string& path);
  void read_styles(const std::string& path);

  std::string strings_;  // End to end, because a file may have millions.
  std::vector<std::uint32_t> string_ends_{0};
  std::vector<bool> struck_strings_;
  std::vector<CellStyle> styles_;
  std::vector<NumberFormat> formats_{NumberFormat()};
};

}  // namespace qalaa
