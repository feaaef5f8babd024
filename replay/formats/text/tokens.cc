#include "replay/formats/text/tokens.h"

#include <algorithm>
#include <array>
#include <limits>

#include "replay/core/unicode.h"
#include "replay/formats/codecs.h"
#include "replay/formats/text/recall.h"

namespace qalaa {
namespace {

constexpr char32_t tatweel = 0x640;

// Most letters are these, and need no look at Unicode's tables.
bool is_plain_letter(char32_t code_point) {
  return (code_point >= U'a' && code_point <= U'z') ||
         (code_point >= U'ا' && code_point <= U'ي' && code_point != tatweel);
}

bool is_mark(char32_t code_point) {
  return code_point >= 0x300 && !is_plain_letter(code_point) && category_of(code_point) == Category::Mark;
}

bool is_letter(char32_t code_point) {
  if (code_point < 0x80 || is_plain_letter(code_point)) return is_plain_letter(code_point);
  const Category category = category_of(code_point);
  return category == Category::Letter || category == Category::Mark;
}

bool means_nothing(char32_t code_point) {
  const bool vowel_mark = (code_point >= 0x64B && code_point <= 0x652) || code_point == 0x670;
  const bool variation = code_point >= 0xFE00 && code_point <= 0xFE0F;
  return vowel_mark || variation || code_point == tatweel || category_of(code_point) == Category::Format;
}

bool is_dash(char32_t code_point) { return code_point == U'−' || category_of(code_point) == Category::Dash; }

bool only_separates(char32_t code_point) {
  return is_blank(code_point) || is_dash(code_point) ||
         std::u32string_view(U".:()[]\"'’‘“”«»!*•·_=|/>→←٫۔").find(code_point) != std::u32string_view::npos;
}

bool makes_pause(char32_t code_point) {
  return is_dash(code_point) || std::u32string_view(U".:!•·=|/>→←۔").find(code_point) != std::u32string_view::npos;
}

char32_t folded_letter(char32_t letter) {
  switch (letter) {
    case U'ٱ': return U'ا';
    case U'ة':
    case U'ھ':
    case U'ہ': return U'ه';
    case U'ى':
    case U'ی': return U'ي';
    case U'ک': return U'ك';
    default: return letter;
  }
}

struct Letter {
  char32_t plain = 0;
  char32_t typed = 0;  // 0 for the later parts of one typed character.
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

std::uint32_t bytes_of(char32_t code_point) {
  if (code_point < 0x800) return code_point < 0x80 ? 1 : 2;
  return code_point < 0x10000 ? 3 : 4;
}

std::vector<Letter> letters_of(std::string_view text) {
  std::vector<Letter> letters;
  letters.reserve(text.size());
  std::uint32_t end = 0;
  for (char32_t typed : code_points(text)) {
    const std::uint32_t size = bytes_of(typed);
    const std::uint32_t begin = end;
    end = std::min(begin + size, static_cast<std::uint32_t>(text.size()));
    if (typed < 0x80 || is_plain_letter(typed)) {
      letters.push_back({typed >= U'A' && typed <= U'Z' ? typed + (U'a' - U'A') : typed, typed, begin, end});
      continue;
    }
    std::u32string parts = folded_parts(typed);
    // A vowel mark's presentation form decomposes to a space and the mark.
    if (parts.size() == 2 && parts[0] == ' ') parts.erase(0, 1);
    for (const char32_t plain : parts) {
      if (!means_nothing(plain)) letters.push_back({plain, std::exchange(typed, 0), begin, end});
    }
  }
  return letters;
}

// What stands between two spaces, with the punctuation that bears on its neighbours.
struct Chunk {
  Tokens tokens{};
  bool closes_bracket = false;  // Before its first token.
  bool opens_bracket = false;   // After its last, as is the pause.
  bool pauses = false;
};

class Tokenizer {
 public:
  explicit Tokenizer(std::string_view text) : letters_(letters_of(text)) {}

  Chunk run() {
    while (next_ < letters_.size()) {
      const char32_t letter = at(next_);
      if (digit_value(letter) >= 0 || starts_negative_number()) {
        read_number();
      } else if (is_possessive()) {
        next_ += 2;
      } else if (letter == U' ' || (!is_plain_letter(letter) && only_separates(letter))) {
        pass_over(letter);
      } else if (std::u32string_view(U",;،؛").find(letter) != std::u32string_view::npos) {
        Token& comma = start(Token::Type::Comma);
        comma.spelt = comma.folded = ",";
      } else if (letter == U'?' || letter == U'؟') {
        start(Token::Type::Unseen);
        while (at(next_) == letter) take();
      } else {
        start(Token::Type::Word).is_symbol = !is_letter(letter);
        while (is_letter(letter) && is_letter(at(next_))) take();
      }
    }
    return {std::move(tokens_), closes_first_, in_bracket_, paused_};
  }

 private:
  char32_t at(std::size_t index) const { return index < letters_.size() ? letters_[index].plain : U' '; }

  bool starts_negative_number() const {
    const bool after_gap = next_ == 0 || is_blank(at(next_ - 1));
    return (at(next_) == U'-' || at(next_) == U'−') && after_gap && digit_value(at(next_ + 1)) >= 0;
  }

  bool is_possessive() const {
    return (at(next_) == U'\'' || at(next_) == U'’') && at(next_ + 1) == U's' && !is_letter(at(next_ + 2));
  }

  void pass_over(char32_t separator) {
    if (separator == U'(') in_bracket_ = true;
    if (separator == U')') (tokens_.empty() ? closes_first_ : tokens_.back().closes_bracket) = true;
    const bool hyphen = is_dash(separator) && is_letter(at(next_ - 1)) && is_letter(at(next_ + 1));
    paused_ = paused_ || (makes_pause(separator) && !hyphen);
    ++next_;
  }

  Token& start(Token::Type type) {
    tokens_.push_back({.type = type,
                       .opens_bracket = std::exchange(in_bracket_, false),
                       .after_pause = std::exchange(paused_, false),
                       .begin = letters_[next_].begin});
    take();
    return tokens_.back();
  }

  void take() {
    Token& token = tokens_.back();
    const Letter& letter = letters_[next_++];
    const int digit = digit_value(letter.plain);
    const char32_t plain = digit >= 0 ? U'0' + static_cast<char32_t>(digit) : letter.plain;
    token.end = letter.end;
    if (letter.typed != 0) append_utf8(token.typed, letter.typed);
    append_utf8(token.spelt, plain);
    if (!is_mark(plain)) append_utf8(token.folded, folded_letter(plain));
  }

  void read_number() {
    const bool negative = digit_value(at(next_)) < 0;
    std::int64_t value = negative ? 0 : digit_value(at(next_));
    start(Token::Type::Number);
    constexpr std::int64_t huge = std::int64_t{1} << 40U;
    for (; digit_value(at(next_)) >= 0; take()) value = std::min(huge, (10 * value) + digit_value(at(next_)));
    using Limits = std::numeric_limits<int>;
    tokens_.back().number =
        static_cast<int>(std::clamp<std::int64_t>(negative ? -value : value, Limits::min(), Limits::max()));

    if (at(next_) != U'.' && at(next_) != U'٫') return;
    std::size_t end = next_ + 1;
    while (digit_value(at(end)) == 0) ++end;
    if (digit_value(at(end)) < 0 && end > next_ + 1) next_ = end;
  }

  std::vector<Letter> letters_;
  std::size_t next_ = 0;
  bool in_bracket_ = false;
  bool closes_first_ = false;
  bool paused_ = false;
  Tokens tokens_;
};

// People use few words, so each is taken apart once. The answer lasts until the next call.
const Chunk& chunk_of(std::string_view text) {
  thread_local Recall<Chunk, 2048> known;
  return known.recall(text, [text] { return Tokenizer(text).run(); });
}

// The D of D'Souza is none.
bool is_initial(const Token& token, std::string_view text) {
  return token.type == Token::Type::Word && !token.is_symbol && code_points(token.folded).size() == 1 &&
         !token.has_apostrophe_after(text);
}

std::string key_of_words(std::string_view text, bool marks_initials) {
  std::string key;
  Token::Type before = Token::Type::Comma;
  for (const Token& token : tokens_of(text)) {
    const bool is_like_before = std::exchange(before, token.type) == token.type;
    if (is_like_before && token.type == Token::Type::Number) key += ' ';
    if (is_like_before && marks_initials && is_initial(token, text)) key += initial_mark;
    key += token.folded;
  }
  return key;
}

}  // namespace

void append_tokens(std::string_view text, Tokens& tokens) {
  const std::size_t first = tokens.size();
  bool in_bracket = false;
  bool paused = false;
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = std::min(text.find(' ', begin), text.size());
    if (end == begin) continue;
    const Chunk& chunk = chunk_of(text.substr(begin, end - begin));
    if (chunk.closes_bracket && tokens.size() > first) tokens.back().closes_bracket = true;
    for (const Token& kept : chunk.tokens) {
      Token& token = tokens.emplace_back(kept);
      token.opens_bracket = std::exchange(in_bracket, false) || token.opens_bracket;
      token.after_pause = std::exchange(paused, false) || token.after_pause;
      token.begin += static_cast<std::uint32_t>(begin);
      token.end += static_cast<std::uint32_t>(begin);
    }
    in_bracket = in_bracket || chunk.opens_bracket;
    paused = paused || chunk.pauses;
  }
}

Tokens tokens_of(std::string_view text) {
  Tokens tokens;
  // Up to a size that the allocator keeps at hand.
  if (!text.empty()) tokens.reserve(std::min<std::size_t>(1 + (text.size() / 3), 8));
  append_tokens(text, tokens);
  return tokens;
}

std::string folded_key(std::string_view text) { return key_of_words(text, false); }

std::string id_key(std::string_view id) {
  const std::string key = folded_key(id);
  return key.empty() ? std::string(id) : key;
}

std::string name_key(std::string_view name) {
  const std::string key = key_of_words(name, true);
  return key.empty() ? std::string(name) : key;
}

bool is_blank(char32_t code_point) {
  if (code_point < 0x80) return code_point == U' ' || (code_point >= U'\t' && code_point <= U'\r');
  const Category category = category_of(code_point);
  return category == Category::Format || category == Category::Space;
}

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words,
                             [key = folded_key(text)](std::string_view word) { return folded_key(word) == key; });
}

}  // namespace qalaa
