#include <algorithm>

#include "replay/formats/sheet/questions.h"
#include "replay/formats/sheet/sheet.h"

namespace qalaa {
namespace {

class SheetReader final : public LogReader {
 public:
  SheetReader(std::unique_ptr<LineSource> lines, const ReadOptions& options)
      : splitter_(std::move(lines)), options_(std::make_shared<ReadOptions>(options)) {}

  bool next(LogEntry& entry) override {
    for (SheetText text; splitter_.next(text);) {
      // One game, or a chat, is not worth another thread.
      if (std::exchange(has_begun_, true) && text.heading && !text.lines.front().is_from_chat()) {
        entry.unfinished_bytes = text.bytes;
        entry.finish = [text = std::move(text), options = options_](LogEntry& own) {
          read_sheet_game(text, *options, own);
        };
        return true;
      }
      read_sheet_game(text, *options_, entry);
      if (holds_game(text, entry)) return true;
      entry.clear();
    }
    return false;
  }

 private:
  SheetSplitter splitter_;
  std::shared_ptr<const ReadOptions> options_;
  bool has_begun_ = false;
};

}  // namespace

bool holds_game(const SheetText& text, const LogEntry& entry) {
  static const Game blank;
  return text.heading || !entry.readable() || !entry.game.moves.empty() || entry.game.seats != blank.seats ||
         std::ranges::any_of(text.lines, [](const Line& line) { return key_of(line) == Word::Seat; });
}

std::unique_ptr<LogReader> read_sheet(std::unique_ptr<LineSource> lines, const ReadOptions& options) {
  return std::make_unique<SheetReader>(std::move(lines), options);
}

std::unique_ptr<LogReader> read_sheet(Input input) {
  return read_sheet(std::make_unique<LineReader>(std::move(input)), {});
}

}  // namespace qalaa
