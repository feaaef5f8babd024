#include "replay/formats/text/encoding.h"

#include <algorithm>
#include <cstdint>

#include "replay/core/unicode.h"
#include "replay/formats/codecs.h"

namespace qalaa {
namespace {

bool is_beyond_ascii(char byte) { return static_cast<unsigned char>(byte) >= 0x80; }

// It waits for no more than the line, because the recorder's next one may wait for the answer to this.
bool starts_with_utf8_line(Input& input) {
  constexpr std::size_t enough = 1024;
  std::string_view bytes = input.peek(1);
  for (std::size_t had = 0;
       had < bytes.size() && bytes.size() < 2 * enough && bytes.find_first_of("\r\n") == std::string_view::npos;) {
    had = bytes.size();
    bytes = input.peek(had + 1);
  }
  std::size_t length = std::min({bytes.find_first_of("\r\n"), bytes.size(), enough});
  // A letter must not be cut in two.
  while (length < bytes.size() && length < enough + 3 && (static_cast<unsigned char>(bytes[length]) & 0xC0U) == 0x80U)
    ++length;
  return is_valid_utf8(bytes.substr(0, length));
}

// ASCII is the same in every encoding here, so the choice waits for the first byte that is not, however far down.
class UnmarkedText final : public ByteSource {
 public:
  UnmarkedText(Input input, std::string encoding, OnAssuming on_assuming)
      : input_(std::move(input)), encoding_(std::move(encoding)), on_assuming_(std::move(on_assuming)) {}

  std::size_t read(std::span<char> buffer) override {
    if (input_.at_end()) {
      stop(input_.failure());
      return 0;
    }
    if (!chosen_ && is_beyond_ascii(input_.peek(1).front())) choose();
    std::string_view bytes = input_.peek(1).substr(0, buffer.size());
    if (!chosen_ && !is_ascii(bytes)) bytes = {bytes.begin(), std::ranges::find_if(bytes, is_beyond_ascii)};
    input_.skip(bytes.copy(buffer.data(), bytes.size()));
    return bytes.empty() ? read(buffer) : bytes.size();
  }

 private:
  void choose() {
    chosen_ = true;
    if (starts_with_utf8_line(input_)) return;
    if (encoding_.empty() && on_assuming_) on_assuming_();
    input_ = decoded_text(std::move(input_), encoding_.empty() ? usual_encoding : encoding_);
  }

  Input input_;
  std::string encoding_;
  OnAssuming on_assuming_;
  bool chosen_ = false;
};

// With no mark, UTF-16 starts with a few letters whose high bytes are those of Latin or Arabic.
bool starts_with_wide_letters(std::string_view head, std::size_t high_byte) {
  const std::size_t letters = std::min<std::size_t>(head.size() / 2, 4);
  for (std::size_t letter = 0; letter < letters; ++letter) {
    const auto high = static_cast<unsigned char>(head[(2 * letter) + high_byte]);
    const auto low = static_cast<unsigned char>(head[(2 * letter) + 1 - high_byte]);
    const bool direction_mark = high == 0x20 && (low == 0x0E || low == 0x0F);
    if (low == 0 || (high != 0x00 && high != 0x06 && high != 0xFE && !direction_mark)) return false;
  }
  return letters >= 2;
}

const char* wide_encoding_of(std::string_view head) {
  using namespace std::string_view_literals;
  if (head.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (head.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (head.starts_with("\xFF\xFE") || starts_with_wide_letters(head, 1)) return "UTF-16LE";
  return head.starts_with("\xFE\xFF") || starts_with_wide_letters(head, 0) ? "UTF-16BE" : nullptr;
}

}  // namespace

Result<> check_encoding(const std::string& name) {
  return decoded_text(Input::from_bytes({}), name).read_all(0, {}).map([](const std::string&) {});
}

bool is_wide_text(std::string_view head) { return wide_encoding_of(head) != nullptr; }

Input as_narrow_text(Input input, const std::string& encoding, OnAssuming on_assuming) {
  const char* wide = wide_encoding_of(input.peek(8));
  if (wide != nullptr) input = decoded_text(std::move(input), wide);
  const bool marked = input.peek(byte_order_mark.size()).starts_with(byte_order_mark);
  if (marked) input.skip(byte_order_mark.size());
  if (marked || wide != nullptr) return input;
  return as_unmarked_text(std::move(input), encoding, std::move(on_assuming));
}

Input as_unmarked_text(Input input, const std::string& encoding, OnAssuming on_assuming) {
  return Input(std::make_unique<UnmarkedText>(std::move(input), encoding, std::move(on_assuming)));
}

}  // namespace qalaa
