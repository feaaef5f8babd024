#include "replay/formats/chat/chat.h"
#include "replay/formats/sheet/chat.h"

namespace qalaa {
namespace {

class ChatLines final : public LineSource {
 public:
  explicit ChatLines(std::unique_ptr<LineSource> lines) : lines_(std::move(lines)) {}

  bool next(Line& line) override {
    if (!lines_->next(line)) return false;
    if (!line.fault) line.text = std::string(without_chat_prefix(line.text));
    return true;
  }
  void found_game() override { lines_->found_game(); }

 private:
  std::unique_ptr<LineSource> lines_;
};

}  // namespace

std::unique_ptr<LineSource> chat_lines(std::unique_ptr<LineSource> lines) {
  return std::make_unique<ChatLines>(std::move(lines));
}

}  // namespace qalaa
