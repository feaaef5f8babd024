#include "replay/formats/workbook/merges.h"

#include <algorithm>
#include <functional>

#include "replay/formats/workbook/xml_part.h"

namespace qalaa {

CellAddress CellAddress::from(std::string_view reference) {
  const std::size_t letters = std::min(reference.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ"), reference.size());
  std::uint32_t column = 0;
  for (const char letter : reference.substr(0, std::min<std::size_t>(letters, 4)))
    column = (26 * column) + static_cast<std::uint32_t>(letter - 'A' + 1);
  return {column == 0 ? std::nullopt : std::optional(column - 1),
          number_in<std::uint32_t>(reference.substr(letters)).value_or(0)};
}

void Merges::add(std::string_view range) {
  const std::size_t colon = range.find(':');
  if (colon == std::string_view::npos) return;
  const CellAddress first = CellAddress::from(range.substr(0, colon));
  const CellAddress last = CellAddress::from(range.substr(colon + 1));
  if (!first.column || !last.column) return;
  waiting_.push_back({first.row, last.row, *first.column, *last.column});
  std::ranges::push_heap(waiting_, std::greater(), &Merge::first_row);
}

void Merges::show(Row& row) {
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

bool Merges::hides(const Cell& cell, std::uint32_t row) const {
  const auto after = open_.upper_bound(cell.column);
  if (after == open_.begin()) return false;
  const Merge& range = std::prev(after)->second.range;
  return cell.column <= range.last_column && (cell.column != range.first_column || row != range.first_row);
}

}  // namespace qalaa
