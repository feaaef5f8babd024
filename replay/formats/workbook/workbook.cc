#include "replay/formats/workbook/workbook.h"

#include <algorithm>

#include "replay/formats/spreadsheet/header.h"
#include "replay/formats/text/lines.h"
#include "replay/formats/workbook/tab_rows.h"

namespace qalaa {
namespace {

class WorkbookRows final : public RowSource {
 public:
  WorkbookRows(ZipFile zip, const std::string& path)
      : book_(std::move(zip), path), tabs_(book_.tabs().begin(), book_.tabs().end()) {
    std::ranges::stable_partition(tabs_, &Tab::hidden);
  }

  bool next(Row& row) override {
    while (!rows_ || !rows_->next(row)) {
      rows_.reset();
      if (tabs_.empty() || book_.package().failure()) return stop(book_.package().failure());
      const Tab tab = std::move(tabs_.front());
      tabs_.pop_front();
      rows_.emplace(book_, tab);
      if (tab.hidden && skip_hidden_tab()) {
        row = {.tab = tab.name, .warning = "workbook.hidden-tab"_msg};
        return true;
      }
    }
    count(row);
    return !book_.package().failure() || stop(book_.package().failure());
  }

  void found_game() override { search_ = {}; }

 private:
  // Returns whether it has a header. One that only holds the choices of drop-down lists is no loss.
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
    if (search_.is_too_long())
      book_.package().stop(past_limit("limit.search"_msg, {.line = row.number, .tab = row.tab}));
    if (text_bytes_ > max_workbook_bytes) book_.package().stop(past_limit("limit.workbook"_msg));
  }

  Book book_;
  std::deque<Tab> tabs_;
  std::optional<TabRows> rows_;
  Stretch search_;
  std::uint64_t text_bytes_ = 0;
};

}  // namespace

bool is_workbook(const ZipFile& zip) { return book_path(zip).has_value(); }

std::unique_ptr<RowSource> workbook_rows(ZipFile zip) {
  const std::string path = book_path(zip).value_or("");
  return std::make_unique<WorkbookRows>(std::move(zip), path);
}

}  // namespace qalaa
