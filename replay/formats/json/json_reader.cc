// Cuts JSON into games without parsing it, so that memory is constant and a bad game spoils only itself.
#include <algorithm>

#include "replay/core/unicode.h"
#include "replay/formats/json/json.h"
#include "replay/formats/text/encoding.h"
#include "replay/formats/text/lines.h"
#include "replay/formats/text/values.h"

namespace qalaa {
namespace {

// A broken game's id helps to find it.
std::string id_in(std::string_view json) {
  const std::size_t key = json.find("\"id\"");
  if (key == std::string_view::npos) return {};
  json = trimmed(json.substr(key + 4, 256));
  if (!json.starts_with(':')) return {};
  const TypedValue id = read_value(json.substr(1, find_unquoted(json, ",}\n") - 1), Tidying::Note);
  return id.quoted ? id.text : "";
}

void read_game(std::string_view json, LogEntry& entry) {
  if (const Result<Transcoded> game = transcode_json(json, "Game", entry.place.line)) {
    game->decode_into(entry);
  } else {
    entry.errors.push_back(game.error());
    entry.game.id = id_in(json);
  }
}

class JsonLinesReader final : public LogReader {
 public:
  explicit JsonLinesReader(Input input) : lines_(std::move(input), max_game_bytes) {}

  bool next(LogEntry& entry) override {
    lines_.found_game();
    Line line;
    do {
      if (!lines_.next(line)) return false;
    } while (trimmed(line.text).empty());
    entry.place.line = line.number;
    if (line.fault) {
      entry.errors.push_back({*line.fault, {}, line.place()});
    } else {
      read_game(trimmed(line.text), entry);
    }
    return true;
  }

 private:
  LineReader lines_;
};

// Finds the end of one object.
class Nesting {
 public:
  // Returns true at the last byte.
  bool add(char byte) {
    constexpr int deepest = 64;
    if (in_string_) {
      // No string holds a line break, so a missing quote costs one line.
      if ((byte == '"' && !escaped_) || byte == '\n') in_string_ = false;
      escaped_ = byte == '\\' && !escaped_;
      return false;
    }
    in_string_ = byte == '"';
    if (byte == '{') ++braces_;
    if (byte == '[') ++brackets_;
    if (byte == ']') brackets_ = std::max(0, brackets_ - 1);
    if (braces_ + brackets_ > deepest) throw Failure("limit.nesting"_msg);
    return byte == '}' && --braces_ == 0;
  }

 private:
  int braces_ = 0;
  int brackets_ = 0;
  bool in_string_ = false;
  bool escaped_ = false;
};

class JsonReader final : public LogReader {
 public:
  explicit JsonReader(Input input) : input_(std::move(input)) {}

  bool next(LogEntry& entry) override {
    search_start_ = input_.offset();
    if (!find_game()) return false;
    entry.place.line = line_;
    std::string json;
    Nesting nesting;
    bool whole = false;
    while (!whole && !input_.at_end()) {
      const std::string_view bytes = input_.peek(1);
      std::size_t length = 0;
      while (!whole && length < bytes.size()) whole = nesting.add(bytes[length++]);
      if (json.size() <= max_game_text) json += bytes.substr(0, length);
      advance(length, "limit.game-bytes"_msg);
    }
    if (!whole) state_ = State::Outside;
    if (json.size() <= max_game_text && is_valid_utf8(json)) {
      read_game(json, entry);
    } else {
      entry.errors.push_back(
          {json.size() > max_game_text ? "limit.game-bytes"_msg : "text.damaged"_msg, {}, entry.place});
    }
    return true;
  }

 private:
  enum class State : std::uint8_t { Outside, InList, InLog };

  // Moves to the brace that opens the next game.
  bool find_game() {
    for (;;) {
      skip_spaces();
      if (state_ == State::Outside) {
        if (input_.at_end()) return false;
        if (!open_list()) return true;
      } else if (take(",")) {
        continue;
      } else if (take("]")) {
        if (std::exchange(state_, State::Outside) == State::InLog) expect("}");
      } else if (input_.peek(1).starts_with('{')) {
        return true;
      } else {
        fail();
      }
    }
  }

  bool open_list() {
    constexpr std::string_view key = "\"games\"";
    if (take("[")) {
      state_ = State::InList;
      return true;
    }
    const std::string_view ahead = input_.peek(4096);
    if (!ahead.starts_with('{')) fail();
    const std::string_view inside = ahead.substr(std::min(ahead.find_first_not_of(" \t\r\n", 1), ahead.size()));
    if (inside.starts_with('}')) {
      for (const std::string_view part : {"{", "}"}) expect(part);
      return true;
    }
    if (!inside.starts_with(key)) return false;
    for (const std::string_view part : {std::string_view("{"), key, std::string_view(":"), std::string_view("[")})
      expect(part);
    state_ = State::InLog;
    return true;
  }

  void skip_spaces() {
    while (!input_.at_end()) {
      const std::string_view bytes = input_.peek(1);
      const std::size_t length = std::min(bytes.find_first_not_of(" \t\r\n"), bytes.size());
      advance(length, "limit.search"_msg);
      if (length < bytes.size() && !take(byte_order_mark)) return;
    }
  }

  bool take(std::string_view text) {
    if (!input_.peek(text.size()).starts_with(text)) return false;
    advance(text.size(), "limit.search"_msg);
    return true;
  }

  void expect(std::string_view text) {
    skip_spaces();
    if (!take(text)) fail();
  }

  void advance(std::size_t length, MessageId if_endless) {
    for (const char byte : input_.peek(length).substr(0, length)) {
      if (byte == '\r' || (byte == '\n' && !after_return_)) ++line_;
      after_return_ = byte == '\r';
    }
    input_.skip(length);
    if (input_.offset() - search_start_ > longest_search) throw Failure({if_endless, {}, {.line = line_}});
  }

  [[noreturn]] void fail() {
    const std::string_view near = input_.peek(80).substr(0, 80);
    throw Failure({near.empty() ? "json.cut"_msg : "json.syntax"_msg,
                   {},
                   {.line = line_, .text = std::string(near.substr(0, near.find_first_of("\r\n")))}});
  }

  Input input_;
  State state_ = State::Outside;
  std::uint32_t line_ = 1;
  std::uint64_t search_start_ = 0;
  bool after_return_ = false;
};

}  // namespace

std::unique_ptr<LogReader> read_json(Input input) { return std::make_unique<JsonReader>(std::move(input)); }

std::unique_ptr<LogReader> read_json_lines(Input input) { return std::make_unique<JsonLinesReader>(std::move(input)); }

}  // namespace qalaa
