#include "cli/render/text_table.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <utility>

#include "replay/core/unicode.h"
#include "replay/formats/text/values.h"

namespace qalaa {
namespace {

// The first space at or after `from` that is not inside a bidirectional isolate.
std::size_t next_break(std::string_view text, std::size_t from) {
  int depth = 0;
  for (std::size_t at = from; at < text.size(); ++at) {
    if (text[at] == ' ' && depth == 0) return at;
    if (at + 2 < text.size() && text.substr(at, 2) == "\xE2\x81") {
      const auto last = static_cast<unsigned char>(text[at + 2]);
      if (last >= 0xA6 && last <= 0xA9) depth += last == 0xA9 ? -1 : 1;
    }
  }
  return text.size();
}

}  // namespace

std::size_t display_width(std::string_view text) {
  if (is_ascii(text) && text.find('\x1b') == std::string_view::npos) return text.size();
  std::size_t width = 0;
  bool in_sequence = false;
  for (const char32_t code_point : code_points(text)) {
    if (in_sequence || code_point == U'\x1b') {
      in_sequence = code_point != U'm';
    } else {
      width += static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(code_point)));
    }
  }
  return width;
}

void TextTable::add(const std::vector<std::string>& cells) {
  if (widths_.size() < cells.size()) widths_.resize(cells.size());
  for (std::size_t column = 0; column < cells.size(); ++column) {
    widths_[column] = std::max(widths_[column], display_width(cells[column]));
    cells_.append(cells[column]).push_back('\0');
  }
  cells_.push_back('\n');
}

std::string TextTable::render(std::string_view indent) const {
  // A right-to-left mark before each cell keeps neighbouring numbers and Latin words from swapping columns.
  const std::string_view mark = language_ == Language::Arabic ? "\xE2\x80\x8F" : "";
  std::string text;
  for (std::string_view rest = cells_; !rest.empty(); rest.remove_prefix(1)) {
    text.append(indent);
    std::size_t gap = 0;
    for (std::size_t column = 0; rest.front() != '\n'; ++column) {
      const std::string_view cell = rest.substr(0, rest.find('\0'));
      rest.remove_prefix(cell.size() + 1);
      const std::size_t spare = widths_[column] - display_width(cell);
      const std::size_t before = columns_[std::min(column, columns_.size() - 1)] == Align::End ? spare : 0;
      gap += before;
      if (!cell.empty()) text.append(std::exchange(gap, 0), ' ').append(mark).append(cell);
      gap += spare - before + 2;
    }
    text.push_back('\n');
  }
  return text;
}

std::string wrapped(std::string_view text, std::size_t width, std::string_view indent) {
  std::string lines;
  std::size_t used = 0;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = next_break(text, start);
    const std::string_view word = text.substr(start, end - start);
    const std::size_t word_width = display_width(word);
    if (used > 0 && used + 1 + word_width > width) {
      lines.append("\n").append(indent);
      used = 0;
    } else if (start > 0) {
      lines += ' ';
      ++used;
    }
    lines += word;
    used += word_width;
    start = end + 1;
  }
  return lines;
}

std::string paragraph(std::string_view text) { return text.empty() ? "" : wrapped(text, page_width) + "\n"; }

std::string hanging(std::string_view head, std::size_t indent, std::string_view text) {
  return fmt::format("{}{}\n", head, wrapped(text, page_width - indent, std::string(indent, ' ')));
}

std::string indented(std::string_view text, std::string_view indent) {
  std::string lines;
  for (const std::string_view line : lines_in(text))
    lines.append(line.empty() ? "" : indent).append(line).push_back('\n');
  return lines;
}

}  // namespace qalaa
