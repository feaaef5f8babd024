#include "replay/text/encoding.h"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>

#include "replay/core/unicode.h"

namespace qalaa {
namespace {

class Converter {
 public:
  explicit Converter(const char* encoding) : handle_(::iconv_open("UTF-8", encoding)) {
    if (reinterpret_cast<std::intptr_t>(handle_) == -1)
      throw Failure("text.no-converter"_msg, {{"encoding", std::string(encoding)}});
  }
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() { ::iconv_close(handle_); }

  // Converts as much as is valid and fits, removes that from `bytes`, and returns the length of the result.
  std::size_t convert(std::string_view& bytes, std::span<char> result) {
    char* from = const_cast<char*>(bytes.data());  // iconv only reads it.
    std::size_t from_left = bytes.size();
    char* to = result.data();
    std::size_t to_left = result.size();
    ::iconv(handle_, &from, &from_left, &to, &to_left);
    bytes.remove_prefix(bytes.size() - from_left);
    return result.size() - to_left;
  }

 private:
  iconv_t handle_;
};

class WideTextSource final : public ByteSource {
 public:
  WideTextSource(Input input, const char* encoding) : input_(std::move(input)), converter_(encoding) {}

  std::size_t read(std::span<char> buffer) override {
    if (input_.at_end()) return 0;
    const std::string_view available = input_.peek(4);
    std::string_view rest = available;
    const std::size_t length = converter_.convert(rest, buffer);
    if (length == 0) throw Failure({.id = "text.damaged"_msg, .place = {.byte = input_.offset()}});
    input_.skip(available.size() - rest.size());
    return length;
  }

 private:
  Input input_;
  Converter converter_;
};

// Without a mark, UTF-16 shows in the high bytes of Latin and Arabic letters.
bool has_high_bytes_at(std::string_view head, std::size_t parity) {
  std::size_t high = 0;
  const std::size_t pairs = std::min<std::size_t>(head.size(), 512) / 2;
  for (std::size_t pair = 0; pair < pairs; ++pair) {
    const auto byte = static_cast<unsigned char>(head[(2 * pair) + parity]);
    const bool low_is_set = head[(2 * pair) + 1 - parity] != 0;
    if (low_is_set && (byte == 0x00 || byte == 0x06 || byte == 0xFE)) ++high;
  }
  return pairs >= 2 && 5 * high >= 4 * pairs;
}

const char* wide_encoding_of(std::string_view head) {
  using namespace std::string_view_literals;
  if (head.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (head.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (head.starts_with("\xFF\xFE") || has_high_bytes_at(head, 1)) return "UTF-16LE";
  return head.starts_with("\xFE\xFF") || has_high_bytes_at(head, 0) ? "UTF-16BE" : nullptr;
}

}  // namespace

Result<> check_encoding(const std::string& name) {
  const iconv_t handle = ::iconv_open("UTF-8", name.c_str());
  if (reinterpret_cast<std::intptr_t>(handle) == -1) return refusal("text.no-converter"_msg, {{"encoding", name}});
  ::iconv_close(handle);
  return {};
}

Input as_narrow_text(Input input) {
  if (const char* encoding = wide_encoding_of(input.peek(512)))
    input = Input(std::make_unique<WideTextSource>(std::move(input), encoding));
  if (input.peek(byte_order_mark.size()).starts_with(byte_order_mark)) input.skip(byte_order_mark.size());
  return input;
}

std::optional<std::string> as_utf8(std::string_view bytes) {
  if (is_valid_utf8(bytes)) return std::string(bytes);
  const std::u32string letters = code_points(bytes);
  const auto invalid = std::ranges::count(letters, U'\uFFFD');
  if (std::ranges::count_if(letters, [](char32_t letter) { return letter >= 0x80; }) > 2 * invalid) return std::nullopt;
  std::string text(3 * bytes.size(), '\0');
  text.resize(Converter("CP1256").convert(bytes, text));
  return bytes.empty() ? std::optional(text) : std::nullopt;
}

}  // namespace qalaa
