// Names, labels and notes in a score sheet or a spreadsheet: free text, kept rather than understood.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace qalaa {

// How much of the typing is tidied away.
enum class Tidying : std::uint8_t {
  Note,   // Only the blanks at its ends.
  Name,   // Also spare spaces, invisible marks and presentation forms.
  Label,  // Also the script of its digits, and the ".0" that a spreadsheet adds to a number.
};

struct TypedValue {
  std::string text;
  bool quoted = false;  // It was a JSON string, which is taken exactly.
};

std::string_view trimmed(std::string_view text);
TypedValue read_value(std::string_view typed, Tidying tidying);
// The text itself if read_value would give it back, and otherwise quoted.
std::string written_value(std::string_view text, Tidying tidying);
std::string quoted_value(std::string_view text);

// The first of `wanted` that is not inside a quoted value.
std::size_t find_unquoted(std::string_view text, std::string_view wanted, std::size_t from = 0);

// Without their line feeds. A text that ends in one has no empty line after it.
std::vector<std::string_view> lines_in(std::string_view text);
// Splits at commas and semicolons, Latin or Arabic.
std::vector<std::string_view> list_items(std::string_view text);
// The first of those, which is taken off the list.
std::optional<std::string_view> take_item(std::string_view& list);
// A number with at most that many decimal places, times ten to that power: "0.5" with 3 places is 500.
std::optional<std::int64_t> decimal_in(std::string_view text, int places);

// An apostrophe before a cell keeps a spreadsheet program from running it as a formula.
std::string guarded_cell(std::string_view text);
std::string_view unguarded_cell(std::string_view cell);

// The first digits, up to 32, of a hash of the bytes. Stored files have them, so it never changes.
std::string hex_digest(std::string_view bytes, std::size_t digits);

}  // namespace qalaa
