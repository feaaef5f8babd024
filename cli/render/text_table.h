#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "replay/core/language.h"

namespace qalaa {

inline constexpr std::size_t page_width = 96;

enum class Align : std::uint8_t { Start, End };

// How many columns of a terminal the text fills. Colour sequences take none.
std::size_t display_width(std::string_view text);

// Columns that line up in a terminal, whatever mix of scripts their cells hold.
class TextTable {
 public:
  // Any further columns are aligned as the last of these is.
  explicit TextTable(Language language, std::vector<Align> columns = {Align::Start})
      : language_(language), columns_(std::move(columns)) {}

  // The cells must be safe to print, as Texts makes them. A row may be short.
  void add(const std::vector<std::string>& cells);
  std::string render(std::string_view indent = "") const;

 private:
  Language language_;
  std::vector<Align> columns_;
  std::vector<std::size_t> widths_;
  // A null ends each cell, and a line feed each row. A string for each would take six times the room.
  std::string cells_;
};

// Breaks a paragraph at spaces into lines of at most `width` columns; each but the first starts with `indent`.
std::string wrapped(std::string_view text, std::size_t width, std::string_view indent = "");

// The text broken to the page's width, with its last line ended. Empty text gives nothing.
std::string paragraph(std::string_view text);
// The same after `head`, which fills `indent` columns; the other lines are indented as far.
std::string hanging(std::string_view head, std::size_t indent, std::string_view text);

// Puts `indent` before each line, and ends the last.
std::string indented(std::string_view text, std::string_view indent);

}  // namespace qalaa
