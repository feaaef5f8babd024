#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace qalaa {

// The day from which a workbook counts.
enum class Epoch : std::uint8_t { From1900, From1904 };

// Nothing for a number that is no date.
std::optional<std::chrono::sys_days> day_of(double serial, Epoch epoch);

// How a spreadsheet program shows a number: ECMA-376, part 1, 18.8.30 and 18.8.31. Months and days have their
// English names. What is not covered, such as a fraction or a condition, is shown as General would show it.
class NumberFormat {
 public:
  // A piece of a format's code: literal text, or a run of one sign such as "mm".
  struct Part {
    char sign = 0;
    std::string text{};
  };
  using Section = std::vector<Part>;

  NumberFormat() = default;
  explicit NumberFormat(std::string_view code);
  // One that a workbook names by its number alone. Those that depend on the reader's region show an ISO date.
  static NumberFormat built_in(std::uint32_t id);

  bool is_date() const { return is_date_; }
  std::string shown(double number, Epoch epoch) const;

 private:
  std::vector<Section> sections_;  // For positive numbers, negative ones and zero. None for General.
  bool is_date_ = false;
};

}  // namespace qalaa
