// Cuts JSON into games without parsing it, so that memory is constant and a bad game spoils only itself.
#include <algorithm>

#include "replay/core/fit.h"
#include "replay/core/unicode.h"
#include "replay/formats/json/object_end.h"
#include "replay/formats/protobuf/encoder.h"
#include "replay/formats/readers.h"
#include "replay/formats/text/encoding.h"
#include "replay/formats/text/lines.h"
#include "replay/formats/text/values.h"
#include "replay/session/schema_json.h"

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
  Result<Game> game = game_in_json(json, entry.place.line);
  if (game && game->seats.size() < 2) {
    entry.game.tags = std::move(game->tags);
    game = tl::unexpected(Problem{"game.seats"_msg, {}, entry.place});
  }
  if (game && json.size() > max_game_bytes && encode_game(*game).size() > max_game_bytes)
    game = tl::unexpected(past_limit("limit.game-bytes"_msg, entry.place));
  if (game) {
    entry.game = std::move(*game);
    require_fit(entry);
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
      if (!lines_.next(line)) return stop(lines_.failure());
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

class JsonReader final : public LogReader {
 public:
  explicit JsonReader(Input input) : input_(std::move(input)) {}

  bool next(LogEntry& entry) override {
    search_start_ = input_.offset();
    if (!find_game()) return false;
    entry.place.line = line_;
    std::string json;
    ObjectEnd end;
    bool whole = false;
    while (!whole && !failure() && !input_.at_end()) {
      const std::string_view bytes = input_.peek(1);
      const std::optional<std::size_t> length = end.find_in(bytes);
      if (end.is_too_deep()) return stop(past_limit("limit.nesting"_msg));
      whole = length.has_value();
      if (json.size() <= max_game_text) json += bytes.substr(0, length.value_or(bytes.size()));
      advance(length.value_or(bytes.size()), "limit.game-bytes"_msg);
    }
    if (!whole) stop(input_.failure());
    if (failure()) return false;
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
    while (!failure()) {
      skip_spaces();
      if (state_ == State::Outside) {
        if (input_.at_end()) return stop(input_.failure());
        if (!open_list()) return !failure();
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
    return false;
  }

  bool open_list() {
    constexpr std::string_view key = "\"games\"";
    if (take("[")) {
      state_ = State::InList;
      return true;
    }
    const std::string_view ahead = input_.peek(4096);
    if (!ahead.starts_with('{')) return fail();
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
    while (!failure() && !input_.at_end()) {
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
    if (input_.offset() - search_start_ > longest_search) stop(past_limit(if_endless, {.line = line_}));
  }

  bool fail() {
    const std::string_view near = input_.peek(80).substr(0, 80);
    const Place place{.line = line_, .text = std::string(near.substr(0, near.find_first_of("\r\n")))};
    return stop(input_.failure().value_or(Problem{near.empty() ? "json.cut"_msg : "json.syntax"_msg, {}, place}));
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
