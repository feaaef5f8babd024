// The files that apps export: Telegram's JSON, and WhatsApp's zip.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "replay/core/game.h"
#include "replay/formats/chat/chat.h"
#include "replay/formats/chat/notices.h"
#include "replay/formats/chat/stamp.h"
#include "replay/formats/json/object_end.h"
#include "replay/formats/text/encoding.h"

namespace qalaa {
namespace {

constexpr std::string_view json_spaces = " \t\r\n";

// Where the first list of messages opens. Inside a string, the key's quotes would be escaped.
std::optional<std::size_t> messages_start(std::string_view json) {
  constexpr std::string_view key = "\"messages\"";
  for (std::size_t at = json.find(key); at != std::string_view::npos; at = json.find(key, at + 1)) {
    const std::size_t colon = json.find_first_not_of(json_spaces, at + key.size());
    if (colon == std::string_view::npos || json[colon] != ':') continue;
    const std::size_t bracket = json.find_first_not_of(json_spaces, colon + 1);
    if (bracket != std::string_view::npos && json[bracket] == '[') return bracket + 1;
  }
  return std::nullopt;
}

std::string string_at(const nlohmann::json& object, const char* key) {
  const auto value = object.find(key);
  return value != object.end() && value->is_string() ? value->get<std::string>() : "";
}

std::uint32_t id_at(const nlohmann::json& object, const char* key) {
  const auto value = object.find(key);
  return value != object.end() && value->is_number_unsigned() ? value->get<std::uint32_t>() : 0;
}

// A text with a bold word or a link in it is a list of its pieces.
std::string text_of(const nlohmann::json& message) {
  const auto pieces = message.find("text");
  if (pieces == message.end() || !pieces->is_array()) return string_at(message, "text");
  std::string text;
  for (const nlohmann::json& piece : *pieces) {
    const std::string type = string_at(piece, "type");
    if (type != "strikethrough" && type != "blockquote")
      text += piece.is_string() ? piece.get<std::string>() : string_at(piece, "text");
  }
  return text;
}

class TelegramLines final : public LineSource {
 public:
  explicit TelegramLines(Input input) : input_(std::move(input)) {}

  bool next(Line& line) override {
    while (ready_.empty()) {
      if (!find_message()) return false;
      read_message();
    }
    line = std::move(ready_.front());
    ready_.pop_front();
    return true;
  }
  void found_game() override { search_ = {}; }

 private:
  // The export of a whole account has a list for each chat.
  bool find_message() {
    constexpr std::size_t overlap = 64;
    while (!failure() && !input_.at_end()) {
      const std::string_view bytes = input_.peek(2 * overlap);
      if (!in_list_) {
        const std::optional<std::size_t> start = messages_start(bytes);
        in_list_ = start.has_value();
        advance(start.value_or(bytes.size() - (bytes.size() < 2 * overlap ? 0 : overlap)));
      } else if (bytes.front() == ']' || bytes.front() == ',' ||
                 json_spaces.find(bytes.front()) != std::string_view::npos) {
        in_list_ = bytes.front() != ']';
        advance(1);
      } else {
        return true;
      }
    }
    stop(input_.failure());
    return in_list_ && stop(Problem{"chat.damaged"_msg, {}, {.line = number_}});
  }

  void read_message() {
    const std::string_view bytes = input_.peek(max_game_bytes).substr(0, max_game_bytes);
    const std::string_view json = bytes.substr(0, ObjectEnd().find_in(bytes).value_or(0));
    const nlohmann::json message = nlohmann::json::parse(json, nullptr, false);
    if (!message.is_object()) {
      stop(Problem{"chat.damaged"_msg, {}, {.line = number_}});
      return;
    }
    const std::string_view above_text = json.substr(0, json.find("\"text\""));
    if (string_at(message, "type") != "service")
      add_lines(message, number_ + static_cast<std::uint32_t>(std::ranges::count(above_text, '\n')));
    advance(json.size());
  }

  void add_lines(const nlohmann::json& message, std::uint32_t number) {
    const std::string from = string_at(message, "from").substr(0, 256);
    // An organiser may pass on the messages of several tables.
    const std::string writer = string_at(message, "forwarded_from").substr(0, 256);
    const std::string sender =
        writer.empty() || writer == from ? from + " " + string_at(message, "from_id").substr(0, 64) : writer;
    if (const std::string file = string_at(message, "file_name"); names_document(file))
      ready_.push_back({.number = number, .text = file, .sender = sender, .warning = "chat.attachment"_msg});
    const std::string text = text_of(message);
    for (std::size_t start = 0; start < text.size();) {
      const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
      Line line{.number = number,
                .text = text.substr(start, end - start),
                .sender = sender,
                .starts_message = start == 0,
                .message = id_at(message, "id"),
                .replies_to = id_at(message, "reply_to_message_id")};
      if (line.text.size() > max_line_bytes) {
        line.fault = "limit.line"_msg;
        line.text.resize(256);
      }
      if (!line.text.empty()) ready_.push_back(std::move(line));
      start = end + 1;
    }
  }

  void advance(std::size_t count) {
    number_ += static_cast<std::uint32_t>(std::ranges::count(input_.peek(count).substr(0, count), '\n'));
    input_.skip(count);
    search_.bytes += count;
    if (search_.is_too_long()) stop(past_limit("limit.search"_msg, {.line = number_}));
  }

  Input input_;
  std::uint32_t number_ = 1;
  bool in_list_ = false;
  std::deque<Line> ready_;
  Stretch search_;
};

bool starts_as_chat(Input input) {
  input = as_narrow_text(std::move(input));
  if (is_telegram_export(input.peek(max_line_bytes))) return true;
  Line first;
  if (!LineReader(std::move(input)).next(first) || first.fault) return false;
  const std::optional<Stamp> stamp = leading_stamp(first.text);
  return stamp && stamp->dated;
}

}  // namespace

bool is_telegram_export(std::string_view head) {
  const std::size_t brace = head.find_first_not_of(json_spaces);
  const std::optional<std::size_t> start =
      brace != std::string_view::npos && head[brace] == '{' ? messages_start(head) : std::nullopt;
  if (!start) return false;
  // A log with a field of that name is still a log.
  const auto comes_before = [above = head.substr(0, *start)](std::string_view key) {
    return above.find(key) != std::string_view::npos;
  };
  return head.find("\"type\"") != std::string_view::npos && !comes_before("\"moves\"") && !comes_before("\"seats\"");
}

std::unique_ptr<LineSource> telegram_lines(Input input) { return std::make_unique<TelegramLines>(std::move(input)); }

std::optional<std::string> chat_in(const ZipFile& zip) {
  constexpr int most_tried = 100;
  if (zip.has("_chat.txt")) return "_chat.txt";
  std::optional<std::string> chat;
  int tried = 0;
  for (const auto& [path, entry] : zip.entries()) {
    if (!path.ends_with(".txt") && !path.ends_with(".json")) continue;
    if (++tried > most_tried) return std::nullopt;
    if (!starts_as_chat(zip.open(path))) continue;
    if (chat) return std::nullopt;
    chat = path;
  }
  return chat;
}

}  // namespace qalaa
