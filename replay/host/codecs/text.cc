#include <iconv.h>
#include <utf8proc.h>

#include <array>

#include "replay/formats/codecs.h"

namespace qalaa {
namespace {

std::u32string normal_form(char32_t code_point, int options, bool composes) {
  std::array<utf8proc_int32_t, 32> parts{};
  utf8proc_ssize_t count =
      utf8proc_decompose_char(static_cast<utf8proc_int32_t>(code_point), parts.data(), parts.size(),
                              static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | options), nullptr);
  if (composes) count = utf8proc_normalize_utf32(parts.data(), count, UTF8PROC_COMPOSE);
  return {parts.begin(), parts.begin() + count};
}

class ConvertedText final : public ByteSource {
 public:
  ConvertedText(Input input, iconv_t converter, std::string encoding)
      : input_(std::move(input)), converter_(converter, ::iconv_close), encoding_(std::move(encoding)) {}

  std::size_t read(std::span<char> buffer) override {
    constexpr std::size_t longest_letter = 4;
    char* to = buffer.data();
    std::size_t room = buffer.size();
    for (std::size_t wanted = 1; room == buffer.size() && !failure() && !input_.at_end();) {
      const std::string_view bytes = input_.peek(wanted);
      char* from = const_cast<char*>(bytes.data());  // iconv only reads it.
      std::size_t left = bytes.size();
      ::iconv(converter_.get(), &from, &left, &to, &room);
      // A letter may have come only in part.
      const bool is_stuck = left == bytes.size();
      if (is_stuck && (bytes.size() < wanted || bytes.size() >= longest_letter))
        stop(Problem{"text.not-in-encoding"_msg, {{"encoding", encoding_}}, {.byte = input_.offset()}});
      wanted = is_stuck ? bytes.size() + 1 : 1;
      input_.skip(bytes.size() - left);
    }
    stop(input_.failure());
    return buffer.size() - room;
  }

 private:
  Input input_;
  std::unique_ptr<void, decltype(&::iconv_close)> converter_;
  std::string encoding_;
};

}  // namespace

Category category_of(char32_t code_point) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(code_point));
  switch (category) {
    case UTF8PROC_CATEGORY_MN: return Category::Mark;
    case UTF8PROC_CATEGORY_ND: return Category::Digit;
    case UTF8PROC_CATEGORY_PD: return Category::Dash;
    case UTF8PROC_CATEGORY_CF: return Category::Format;
    case UTF8PROC_CATEGORY_CC: return Category::Control;
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP: return Category::Space;
    default:
      return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_MC ? Category::Letter : Category::Other;
  }
}

std::u32string folded_parts(char32_t code_point) { return normal_form(code_point, UTF8PROC_CASEFOLD, false); }

std::u32string plain_form(char32_t code_point) { return normal_form(code_point, 0, true); }

Input decoded_text(Input input, const std::string& encoding) {
  iconv_t converter = ::iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    return Input::failed({"text.no-converter"_msg, {{"encoding", encoding}}});
  return Input(std::make_unique<ConvertedText>(std::move(input), converter, encoding));
}

}  // namespace qalaa
