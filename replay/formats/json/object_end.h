#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>

namespace qalaa {

// Finds where a JSON object ends without parsing it, in bytes that may come in several pieces.
class ObjectEnd {
 public:
  // How many bytes of this piece are the object's, if it ends there. Nothing too, once it is too deep.
  std::optional<std::size_t> find_in(std::string_view piece) {
    for (std::size_t length = 0; length < piece.size() && !is_too_deep();) {
      if (closes(piece[length++])) return length;
    }
    return std::nullopt;
  }
  bool is_too_deep() const { return braces_ + brackets_ > 64; }

 private:
  bool closes(char byte) {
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
    return byte == '}' && --braces_ == 0;
  }

  int braces_ = 0;
  int brackets_ = 0;
  bool in_string_ = false;
  bool escaped_ = false;
};

}  // namespace qalaa
