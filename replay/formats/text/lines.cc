#include "replay/formats/text/lines.h"

#include <algorithm>

#include "replay/core/unicode.h"

namespace qalaa {
namespace {

bool is_break(char byte) { return byte == '\n' || byte == '\r'; }

std::size_t line_length(std::string_view bytes) {
  // A piece at a time, or a file whose only break is CR would be searched to its end for every line.
  constexpr std::size_t piece_size = 256;
  for (std::size_t start = 0; start < bytes.size(); start += piece_size) {
    const std::string_view piece = bytes.substr(start, piece_size);
    const std::size_t feed = piece.find('\n');
    const std::size_t end = std::min(feed, piece.substr(0, feed).find('\r'));
    if (end != std::string_view::npos) return start + end;
  }
  return bytes.size();
}

}  // namespace

std::vector<std::string_view> first_lines(std::string_view head) {
  constexpr std::size_t enough = 200;
  std::vector<std::string_view> lines;
  while (!head.empty() && lines.size() < enough) {
    const std::string_view line = head.substr(0, line_length(head));
    if (line.find_first_not_of(" \t") != std::string_view::npos) lines.push_back(line);
    head.remove_prefix(std::min(line.size() + 1, head.size()));
  }
  return lines;
}

bool LineReader::next(Line& line) {
  if (!skip_empty_lines()) return stop(input_.failure());
  std::string_view bytes = input_.peek(1);
  std::size_t length = line_length(bytes);
  // A byte more is all that is asked for, because the recorder's next line may wait for the answer to this one.
  while (length == bytes.size() && length <= longest_ && input_.peek(length + 1).size() > length) {
    bytes = input_.peek(length + 1);
    length += line_length(bytes.substr(length));
  }
  bytes = input_.peek(length);
  line = {.number = number_, .text = std::move(line.text)};
  ++search_.lines;
  const std::string_view text = bytes.substr(0, length);
  if (length > longest_ || !is_valid_utf8(text)) {
    const MessageId too_long = longest_ == max_line_bytes ? "limit.line"_msg : "limit.json-line"_msg;
    line.fault = length > longest_ ? too_long : "text.damaged"_msg;
    line.text = bytes.substr(0, std::min<std::size_t>(length, 256));
    past_limit_ = Problem{*line.fault, {}, line.place()};
    skip_rest_of_line();
    past_limit_.reset();
    stop(input_.failure());
    return !failure();
  }
  // A chat app or a wiki puts these fences round pasted text.
  const bool is_fence = text.starts_with("```") && text.find_first_of(" ,;\t") == std::string_view::npos;
  line.text = is_fence ? std::string_view() : text;
  advance(length);
  // Half a line from a file that was cut must not pass for a whole one.
  if (length == bytes.size() && input_.at_end()) stop(input_.failure());
  return !failure();
}

bool LineReader::skip_empty_lines() {
  while (!failure() && !input_.at_end()) {
    const std::string_view bytes = input_.peek(1);
    std::size_t count = 0;
    for (; count < bytes.size() && is_break(bytes[count]); ++count) {
      if (bytes[count] == '\r' || !after_return_) ++number_;
      after_return_ = bytes[count] == '\r';
    }
    advance(count);
    if (count < bytes.size()) {
      after_return_ = false;
      return !failure();
    }
  }
  return false;
}

void LineReader::skip_rest_of_line() {
  while (!failure() && !input_.at_end() && !is_break(input_.peek(1).front())) advance(line_length(input_.peek(1)));
}

void LineReader::advance(std::size_t count) {
  input_.skip(count);
  search_.bytes += count;
  if (search_.is_too_long()) stop(past_limit_.value_or(past_limit("limit.search"_msg, {.line = number_})));
}

bool LinesAhead::next(Line& line) {
  if (waiting_.empty()) return (!lines_->failure() && lines_->next(line)) || stop(lines_->failure());
  line = std::move(waiting_.front());
  waiting_.pop_front();
  return true;
}

bool LinesAhead::read_ahead() {
  Line line;
  if (lines_->failure() || !lines_->next(line)) return false;
  waiting_.push_back(std::move(line));
  return true;
}

}  // namespace qalaa
