#include "replay/formats/prose/reader.h"

#include "replay/formats/prose/told_game.h"

namespace qalaa {
namespace {

class SheetReader final : public LogReader {
 public:
  SheetReader(std::unique_ptr<LineSource> lines, const ReadOptions& options)
      : splitter_(std::move(lines)), options_(std::make_shared<ReadOptions>(options)) {}

  bool next(LogEntry& entry) override {
    for (SheetText text; splitter_.next(text);) {
      // One game, or a chat, is not worth another thread.
      if (std::exchange(has_begun_, true) && text.has_heading && !text.lines.front().is_from_chat()) {
        entry.unfinished_bytes = text.bytes;
        entry.finish = [text = std::move(text), options = options_](LogEntry& own) {
          read_told_game(text, *options, own);
        };
        return true;
      }
      read_told_game(text, *options_, entry);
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

std::unique_ptr<LogReader> read_sheet(std::unique_ptr<LineSource> lines, const ReadOptions& options) {
  return std::make_unique<SheetReader>(std::move(lines), options);
}

std::unique_ptr<LogReader> read_sheet(Input input) {
  return read_sheet(std::make_unique<LineReader>(std::move(input)), {});
}

}  // namespace qalaa
