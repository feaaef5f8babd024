#include <algorithm>
#include <functional>
#include <map>

#include "replay/formats/chat/chat.h"
#include "replay/formats/chat/game_words.h"
#include "replay/formats/chat/notices.h"
#include "replay/formats/chat/stamp.h"
#include "replay/formats/text/values.h"

namespace qalaa {
namespace {

// A colon with no space after it is part of a name, as in "Amal :)".
std::size_t colon_in(std::string_view text, std::size_t from = 0) {
  for (std::size_t at = text.find(':', from); at != std::string_view::npos; at = text.find(':', at + 1)) {
    const std::string_view after = text.substr(at + 1, 1);
    if (after.empty() || after == " " || after == "\xC2" || after == "\xE2") return at;
  }
  return std::string_view::npos;
}

// The line without its leading stamp, if it has one.
std::optional<Stamp> message_in(const Line& line) { return line.fault ? std::nullopt : leading_stamp(line.text); }

// What lies between `start` and the next colon, if it could be more of a sender's name.
std::optional<std::string_view> name_part_at(std::string_view message, std::size_t start) {
  constexpr std::size_t longest_part = 64;
  const std::size_t end = colon_in(message, start);
  const std::string_view part = message.substr(start, end - start);
  return end == std::string_view::npos || part.size() > longest_part || is_sheet_key(part) ? std::nullopt
                                                                                           : std::optional(part);
}

class ChatLines final : public LineSource {
 public:
  explicit ChatLines(std::unique_ptr<LineSource> lines) : lines_(std::move(lines)) {}

  bool next(Line& line) override {
    while (lines_.next(line)) {
      if (at_top_ && (line.text.starts_with("<!DOCTYPE html") || line.text.starts_with("<html")))
        return stop(Problem{"chat.html"_msg});
      const bool is_kept = read(line);
      at_top_ = false;
      if (is_kept) return true;
    }
    return stop(lines_.failure());
  }
  void found_game() override { lines_.found_game(); }

 private:
  // Returns false for a line of the app's own.
  bool read(Line& line) {
    if (!line.fault && may_have_stamp(line.text)) {
      if (const std::optional<Stamp> stamp = leading_stamp(line.text)) {
        if (!read_message(*stamp, line)) return false;
      } else if (read_sender_line(line.text)) {
        return false;
      }
    }
    // A name, a label or a note may have any sign in it.
    if (sender_.empty() && (line.text.find('~') != std::string::npos || line.text.find('\xCC') != std::string::npos) &&
        line.text.find_first_of(":#") == std::string::npos)
      drop_struck_text(line.text);
    if (sender_.empty()) return true;
    line.sender = sender_;
    line.starts_message = std::exchange(starts_message_, false);
    return line.fault || strip_marks(line);
  }

  bool read_message(const Stamp& stamp, Line& line) {
    const std::string message(stamp.rest);
    const std::size_t colon = sender_end(message, stamp.dated);
    if (colon == std::string::npos) {
      // Where messages have senders, a dated line with none is the app's, whatever its language.
      if (stamp.dated && (!sender_.empty() || is_notice(message) || senders_follow()) && !is_move_or_key(message))
        return false;
      line.text = trimmed(message);
    } else {
      const std::string_view sender = trimmed(std::string_view(message).substr(0, colon));
      if (is_notice(sender)) return false;
      sender_ = sender.empty() ? "?" : sender;
      line.text = message.substr(colon + 1);
    }
    starts_message_ = true;
    return true;
  }

  // Somebody may have added a forgotten line by hand. A group's name is in quotes.
  static bool is_move_or_key(std::string_view message) {
    const std::string_view unquoted = message.substr(0, std::min(message.find('"'), message.find("“")));
    return has_colour_and_action(unquoted) || colon_in(unquoted) != std::string_view::npos;
  }

  std::size_t sender_end(std::string_view message, bool dated) {
    if (const std::size_t tight = message.find(':');
        dated && tight < colon_in(message) && sends_without_space(message.substr(0, tight + 1)))
      return tight;
    std::size_t colon = colon_in(message);
    if (colon == std::string_view::npos) return colon;
    const std::string_view name = message.substr(0, colon);
    // With no sender, the first colon may be the line's own, or in its comment.
    const bool is_only_colon = colon_in(message, colon + 1) == std::string_view::npos;
    if (is_only_colon && trimmed(name) != sender_ && is_sheet_key(name) && (sender_.empty() || !dated) &&
        !sends_more(name))
      return std::string_view::npos;
    if (!dated && name.find('#') != std::string_view::npos && may_tell_of_play(name)) return std::string_view::npos;
    constexpr int most_colons = 3;
    for (int count = 0; count < most_colons && name_goes_on(message, colon + 1); ++count)
      colon = colon_in(message, colon + 1);
    return colon;
  }

  // Some exports leave no space after the sender's colon.
  bool sends_without_space(std::string_view start) {
    return trimmed(start.substr(0, start.size() - 1)) == sender_ ||
           std::ranges::any_of(lines_ahead(), [start](const Line& line) {
             const std::size_t at = line.text.find(start);
             return at != std::string::npos && colon_in(line.text, at) == std::string::npos;
           });
  }

  // Somebody may be called Green.
  bool sends_more(std::string_view name) {
    return std::ranges::count_if(lines_ahead(), [name](const Line& line) {
             const std::size_t at = line.text.find(name);
             return at != std::string::npos && colon_in(line.text, at) == at + name.size() &&
                    colon_in(line.text, at + name.size() + 1) != std::string::npos;
           }) > 1;
  }

  bool name_goes_on(std::string_view message, std::size_t start) {
    constexpr std::size_t most_names = 4096;
    constexpr std::size_t longest_name = 256;
    const std::string_view name = message.substr(0, start);
    const bool has_colon = colon_in(message, start) != std::string_view::npos;
    if (const auto known = goes_on_.find(name); known != goes_on_.end()) return has_colon && known->second;
    const bool goes_on = name_part_at(message, start) && all_go_on(message, start);
    if (goes_on_.size() == most_names) goes_on_.clear();
    if (name.size() <= longest_name) goes_on_.emplace(name, goes_on);
    return goes_on;
  }

  // "Table 3: Amal: …" is one sender only if every message that starts with "Table 3:" bears that out.
  bool all_go_on(std::string_view message, std::size_t start) {
    const std::string_view name = message.substr(0, start);
    std::vector messages{message};
    for (const Line& line : lines_ahead()) {
      const std::optional<Stamp> stamp = line.text.find(name) == std::string::npos ? std::nullopt : message_in(line);
      if (stamp && stamp->rest.starts_with(name)) messages.push_back(stamp->rest);
    }
    bool all_same = messages.size() >= 4;
    bool before_key = false;
    for (const std::string_view one : messages) {
      const std::optional<std::string_view> part = name_part_at(one, start);
      if (!part) return false;
      all_same = all_same && part == name_part_at(message, start);
      const std::string_view rest = one.substr(start + part->size() + 1);
      const std::size_t next = colon_in(rest);
      before_key = before_key || (next != std::string_view::npos && is_sheet_key(rest.substr(0, next)));
    }
    return before_key || all_same;
  }

  bool senders_follow() {
    if (!senders_follow_) {
      senders_follow_ = std::ranges::any_of(lines_ahead(), [](const Line& line) {
        const std::optional<Stamp> stamp = message_in(line);
        const std::size_t colon = stamp && stamp->dated ? colon_in(stamp->rest) : std::string_view::npos;
        return colon != std::string_view::npos && !is_sheet_key(stamp->rest.substr(0, colon));
      });
    }
    return *senders_follow_;
  }

  bool read_sender_line(std::string_view text) {
    const std::optional<Stamp> stamp = closing_stamp(text);
    if (!stamp || (is_sheet_key(stamp->rest) && !stamp->dated) || trimmed(stamp->rest).ends_with(':')) return false;
    if (sender_.empty() && is_keyed(stamp->rest) &&
        !heads_more([&stamp](std::string_view sender) { return sender == stamp->rest; }))
      return false;
    // A move may have its time after it.
    if (stamp->dated ? has_colour_and_action(stamp->rest) : may_tell_of_play(stamp->rest)) return false;
    if (!stamp->dated && !text.ends_with(']') && !names_senders_above()) return false;
    senders_above_ = true;
    if (!stamp->rest.empty()) sender_ = stamp->rest;
    starts_message_ = true;
    return true;
  }

  // As "event: Spring cup — 14/3/2026 18:00" is.
  static bool is_keyed(std::string_view text) {
    const std::size_t colon = find_unquoted(text, ":");
    return colon != std::string_view::npos && (text.starts_with('"') || is_sheet_key(text.substr(0, colon)));
  }

  // Whether a line further down ends in a stamp, after a sender whom the test accepts.
  bool heads_more(const auto& test) {
    return std::ranges::any_of(lines_ahead(), [&test](const Line& line) {
      const std::optional<Stamp> stamp = line.fault ? std::nullopt : closing_stamp(line.text);
      return stamp && test(stamp->rest);
    });
  }

  // A dash and a time alone make a sender's line only at the top, or where there are others like it.
  bool names_senders_above() {
    if (!senders_above_) senders_above_ = at_top_ || (sender_.empty() && heads_more(std::not_fn(may_tell_of_play)));
    return *senders_above_;
  }

  const std::deque<Line>& lines_ahead() {
    constexpr std::size_t enough = 100;
    while (lines_.waiting().size() < enough && lines_.read_ahead()) {
    }
    return lines_.waiting();
  }

  LinesAhead lines_;
  std::string sender_;
  bool starts_message_ = false;
  bool at_top_ = true;
  std::optional<bool> senders_follow_;
  std::optional<bool> senders_above_;
  std::map<std::string, bool, std::less<>> goes_on_;  // For the start of a message, up to a colon.
};

}  // namespace

std::unique_ptr<LineSource> chat_lines(std::unique_ptr<LineSource> lines) {
  return std::make_unique<ChatLines>(std::move(lines));
}

}  // namespace qalaa
