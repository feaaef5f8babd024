#include "replay/formats/notation/word_forms.h"

#include <algorithm>
#include <array>

#include "replay/core/unicode.h"

namespace qalaa {
namespace {

constexpr std::size_t letter_bytes = 2;  // Of an Arabic letter.

std::vector<std::string> english_forms(const std::string& stem) {
  const std::string cut = stem.substr(0, stem.size() - 1);
  if (stem.ends_with('e')) return {stem + "s", stem + "d", cut + "ing", stem + "ing"};
  if (stem.ends_with('y')) return {stem + "s", stem + "ed", stem + "ing", cut + "ies", cut + "ied"};
  const bool hisses = stem.ends_with('s') || stem.ends_with('h') || stem.ends_with('x');
  const std::string doubled = stem + stem.back();
  return {stem + (hisses ? "es" : "s"), stem + "ed", stem + "ing", doubled + "ed", doubled + "ing"};
}

std::vector<std::string> arabic_forms(const std::string& past) {
  const std::string cut = past.ends_with("ي") ? past.substr(0, past.size() - letter_bytes) : past;
  std::vector<std::string> forms{past + "ت", cut + "ت", cut + "وا"};
  const std::string root = past.starts_with("ا") && past.size() > 3 * letter_bytes ? past.substr(letter_bytes) : past;
  for (const char* person : {"ي", "ت", "بي", "بت"}) forms.push_back(person + root);
  return forms;
}

char sound_of(char32_t letter) {
  constexpr std::u32string_view letters = U"بتثجحخدذرزسشصضطظغفقكلمنهپچڤگbtjghdrzsfqkclmnpvx";
  constexpr std::string_view sounds = "bttjhkdzrzsssdtzjfkklmnhbjfjbtjjhdrzsfkkklmnbfk";
  static_assert(letters.size() == sounds.size());
  const std::size_t place = letters.find(letter);
  return place == std::u32string_view::npos ? '\0' : sounds[place];
}

}  // namespace

std::vector<std::string> verb_forms(const std::string& stem) {
  return is_arabic(stem) ? arabic_forms(stem) : english_forms(stem);
}

bool is_continuous(std::string_view typed) { return folded_key(typed).ends_with("ing"); }

bool is_definite(std::string_view typed) { return folded_key(typed).find("ال") != std::string::npos; }

bool ends_in_me(std::string_view typed) {
  const Tokens tokens = tokens_of(typed);
  return !tokens.empty() && tokens.back().spelt.ends_with("ي");
}

std::span<const Prefix> arabic_prefixes() {
  static constexpr auto prefixes = std::to_array<Prefix>({{"ب", "", Word::With},
                                                          {"ل", "", Word::To},
                                                          {"لل", "ال", Word::To},
                                                          {"و", "", Word::And},
                                                          {"ف", "", Word::And},
                                                          {"عال", "ال", Word::To},
                                                          {"عل", "ال", Word::To},
                                                          {"ما", "", Word::Not},
                                                          {"وب", "", Word::And, Word::With},
                                                          {"ول", "", Word::And, Word::To},
                                                          {"ولل", "ال", Word::And, Word::To},
                                                          {"وما", "", Word::And, Word::Not},
                                                          {"فما", "", Word::And, Word::Not},
                                                          {"فب", "", Word::And, Word::With},
                                                          {"وع", "", Word::And, Word::To},
                                                          {"هال", "ال", Word::Filler},
                                                          {"ك", "", Word::As},
                                                          {"ع", "", Word::To}});
  return prefixes;
}

std::vector<Stem> stems_of(std::string_view word) {
  std::vector<Stem> stems;
  const auto add = [&stems](std::string_view stem, bool negated, bool to_me = false) {
    if (stem.size() < 2 * letter_bytes) return;
    stems.push_back({std::string(stem), negated, to_me});
    // A last ة or ى changes before a pronoun: ورقته, أهداها.
    const std::string cut(stem.substr(0, stem.size() - letter_bytes));
    if (stem.ends_with("ت")) stems.push_back({cut + "ه", negated, to_me});
    if (stem.ends_with("ا")) stems.push_back({cut + "ي", negated, to_me});
  };
  const auto add_without_pronouns = [&add](std::string_view whole, bool negated) {
    for (const std::string_view pronoun : {"ه", "ها", "هم", "و", "له", "لها", "لهم", "لو", "لا", "هاله", "هالها", "يه",
                                           "يها", "هالو", "هوله", "هولها", "لي", "ني", "ا"}) {
      if (whole.ends_with(pronoun))
        add(whole.substr(0, whole.size() - pronoun.size()), negated, pronoun == "لي" || pronoun == "ني");
    }
  };
  add_without_pronouns(word, false);
  if (!word.ends_with("ش")) return stems;
  word.remove_suffix(letter_bytes);
  for (const std::string_view negation : {"", "م"}) {
    if (!word.starts_with(negation)) continue;
    add(word.substr(negation.size()), true);
    add_without_pronouns(word.substr(negation.size()), true);
  }
  return stems;
}

std::vector<std::string> unstretched(std::string_view word) {
  const std::u32string letters = code_points(word);
  std::vector<std::string> forms;
  for (const std::size_t kept : {1U, 2U}) {
    std::string form;
    for (std::size_t start = 0, end = 0; start < letters.size(); start = end) {
      end = std::min(letters.find_first_not_of(letters[start], start), letters.size());
      // Any other letter that comes twice may be spelt so.
      const bool is_stretched = end - start > (letters[start] == U'ا' ? 1U : 2U);
      for (std::size_t times = is_stretched ? kept : end - start; times > 0; --times) append_utf8(form, letters[start]);
    }
    if (form != word) forms.push_back(std::move(form));
  }
  return forms;
}

std::string skeleton_of(std::string_view name) {
  const std::u32string letters = code_points(name);
  std::string skeleton;
  for (std::size_t index = 0; index < letters.size(); ++index) {
    const char sound = sound_of(letters[index]);
    // Latin letters write some sounds as two, and a last h is often left out.
    const bool second_of_two = index > 0 && letters[index] == U'h' &&
                               std::u32string_view(U"sktdgcp").find(letters[index - 1]) != std::u32string_view::npos;
    const bool silent = sound == 'h' && index + 1 == letters.size() && letters[index] != U'ح';
    if (sound == '\0' && index == 0) skeleton += 'a';
    if (sound != '\0' && !second_of_two && !silent && !skeleton.ends_with(sound)) skeleton += sound;
  }
  return skeleton;
}

}  // namespace qalaa
