// Loads the everyday words, with the forms of their verbs.
#include "replay/formats/prose/everyday.h"

#include <array>
#include <nlohmann/json.hpp>
#include <set>

#include "replay/core/unicode.h"
#include "replay/formats/prose/terms.h"

namespace qalaa {
namespace {

constexpr std::size_t letter_bytes = 2;  // Of an Arabic letter.

// In the order of Cue.
constexpr auto cue_codes = std::to_array<std::string_view>(
    {"take",       "lose",   "strike", "throw",  "face down", "state", "be",       "do",       "by",
     "but",        "yes",    "no",     "not",    "too",       "twice", "he",       "him",      "me",
     "everybody",  "others", "each",   "starts", "order",     "wins",  "late",     "not seen", "oops",
     "correction", "wrong",  "wants",  "hedge",  "since",     "if",    "elsewhen", "try",      "before",
     "when",       "after",  "was",    "except", "nth",       "title", "idle"});
static_assert(cue_codes.size() == static_cast<std::size_t>(Cue::Idle) + 1);

std::vector<std::string> english_forms(const std::string& stem) {
  const std::string cut = stem.substr(0, stem.size() - 1);
  if (stem.ends_with('e')) return {stem + "s", stem + "d", cut + "ing", stem + "ing"};
  if (stem.ends_with('y')) return {stem + "s", stem + "ed", stem + "ing", cut + "ies", cut + "ied"};
  const bool hisses = stem.ends_with('s') || stem.ends_with('h') || stem.ends_with('x');
  const std::string doubled = stem + stem.back();
  return {stem + (hisses ? "es" : "s"), stem + "ed", stem + "ing", doubled + "ed", doubled + "ing"};
}

// The feminine, with the Maghreb's ـات; the plural; and the present, with each dialect's particle.
std::vector<std::string> arabic_forms(const std::string& past) {
  const std::string cut = past.ends_with("ي") ? past.substr(0, past.size() - letter_bytes) : past;
  std::vector<std::string> forms{past + "ت", cut + "ت", cut + "ات", cut + "وا"};
  const std::string root = past.starts_with("ا") && past.size() > 3 * letter_bytes ? past.substr(letter_bytes) : past;
  for (const char* person : {"ي", "ت", "بي", "بت", "كي", "كت"}) forms.push_back(person + root);
  return forms;
}

struct Everyday {
  Everyday() {
    std::vector<nlohmann::ordered_json> files;
    for (const Language language : all_languages) {
      const std::string name = "replay/formats/prose/everyday." + std::string(code_of(language)) + ".json";
      files.push_back(nlohmann::ordered_json::parse(content_of(vocabulary_files(), name)));
    }
    // A form that is made by rule gives way to any word that is listed.
    for (const bool inflected : {false, true}) {
      for (const nlohmann::ordered_json& file : files) {
        for (const auto& [code, lines] : file.items()) {
          if (code == "about") continue;
          for (const nlohmann::ordered_json& line : lines) {
            for (const std::string_view wording : list_items(line.get_ref<const std::string&>()))
              add(code, wording, inflected);
          }
        }
      }
    }
  }

  void add(const std::string& code, std::string_view wording, bool inflected) {
    if (code == "nouns") {
      if (inflected) table.mark_noun(wording);
      return;
    }
    if (inflected && wording.find('~') == std::string_view::npos) return;
    if (code == "seat talk") {
      seat_talk.insert(folded_key(wording));
      return;
    }
    const auto cue = std::ranges::find(cue_codes, code) - cue_codes.begin();
    const auto meaning = cue == std::ssize(cue_codes) ? meaning_coded(code) : Meaning(static_cast<Cue>(cue));
    if (!meaning) defect("no such meaning: ", code);
    std::vector<std::string> words;
    std::size_t verb = 0;
    for (Token& token : tokens_of(wording)) {
      if (token.folded == "~") verb = words.size() - 1;
      if (token.folded != "~") words.push_back(std::move(token.folded));
    }
    const std::string stem = words[verb];
    std::vector<std::string> forms{stem};
    if (inflected) forms = is_arabic(stem) ? arabic_forms(stem) : english_forms(stem);
    for (const std::string& form : forms) {
      words[verb] = form;
      add(words, {.meaning = *meaning, .everyday = true});
    }
  }

  void add(std::span<const std::string> words, const Sense& sense) {
    // Most short words are one letter from some verb.
    constexpr std::size_t shortest_mended = 5;
    const bool is_mended = words.size() == 1 && !table.longest(words.front()) &&
                           (is_verb(Piece{sense}) || (Piece{sense}.is(Cue::Idle, Cue::Everybody) &&
                                                      code_points(words.front()).size() > shortest_mended + 1));
    if (std::u32string letters = is_mended ? code_points(words.front()) : U""; letters.size() >= shortest_mended)
      verbs.push_back({words.front(), std::move(letters), sense});
    table.add(words, sense);
  }

  WordTable table = keywords();
  std::vector<Spelt> verbs;
  std::set<std::string, std::less<>> seat_talk;
};

const Everyday& everyday() {
  static const Everyday loaded;
  return loaded;
}

char sound_of(char32_t letter) {
  constexpr std::u32string_view letters = U"بتثجحخدذرزسشصضطظغفقكلمنهپچڤگbtjghdrzsfqkclmnpvx";
  constexpr std::string_view sounds = "bttjhkdzrzsssdtzjfkklmnhbjfjbtjjhdrzsfkkklmnbfk";
  static_assert(letters.size() == sounds.size());
  const std::size_t place = letters.find(letter);
  return place == std::u32string_view::npos ? '\0' : sounds[place];
}

}  // namespace

const WordTable& everyday_words() { return everyday().table; }

Result<TypedMove> read_lone_move(TokenSpan tokens, const Lexicon& lexicon) {
  Result<TypedMove> strict = read_move(tokens, lexicon);
  if (strict) return strict;
  const auto plainly = [](Pieces pieces) {
    std::erase_if(pieces, [](const Piece& piece) { return piece.is(Cue::Idle, Cue::Him); });
    const bool has_kind = std::ranges::any_of(pieces, is_kind);
    for (Piece& piece : pieces) {
      if (piece.is(Cue::Take, Cue::Strike) && has_kind) piece.meaning = Action::Hit;
    }
    return move_of(std::move(pieces));
  };
  return lexicon.understand(tokens, plainly, everyday_words()).map_error([&strict](const Problem&) {
    return strict.error();
  });
}

std::span<const Spelt> everyday_verbs() { return everyday().verbs; }

bool is_seat_talk(std::string_view folded) {
  // الله is not the article and له.
  const std::string_view bare = folded.size() > 4 * letter_bytes ? without_article(folded) : folded;
  return everyday().seat_talk.contains(folded) || everyday().seat_talk.contains(bare);
}

std::vector<Stem> stems_of(std::string_view word) {
  std::vector<Stem> stems;
  const auto add = [&stems](std::string_view whole, bool negated) {
    for (const std::string_view ending :
         {"",   "ه",   "ها",  "هم",   "و",    "له",   "لها",   "لهم", "لو", "لا", "هاله", "هالها",
          "يه", "يها", "ليه", "ليها", "هالو", "هوله", "هولها", "لي",  "ني", "ا",  "ين",   "ان"}) {
      if (!whole.ends_with(ending) || whole.size() < ending.size() + (2 * letter_bytes)) continue;
      const std::string stem(whole.substr(0, whole.size() - ending.size()));
      stems.push_back({stem, ending, negated});
      // A last ة or ى changes before a pronoun: ورقته, أهداها.
      const std::string cut = stem.substr(0, stem.size() - letter_bytes);
      if (stem.ends_with("ت") && !ending.empty()) stems.push_back({cut + "ه", ending, negated});
      if (stem.ends_with("ا")) stems.push_back({cut + "ي", ending, negated});
    }
  };
  add(word, false);
  if (word.starts_with("ما")) add(word.substr(2 * letter_bytes), true);
  if (!word.ends_with("ش")) return stems;
  word.remove_suffix(letter_bytes);
  for (const std::string_view negation : {"", "م", "ما"}) {
    if (word.starts_with(negation)) add(word.substr(negation.size()), true);
  }
  return stems;
}

std::string unstretched(std::string_view word) {
  std::u32string letters = code_points(word);
  const auto repeats = std::ranges::unique(letters);
  letters.erase(repeats.begin(), repeats.end());
  std::string form;
  for (const char32_t letter : letters) append_utf8(form, letter);
  return form;
}

std::string consonants_of(std::u32string_view name) {
  std::string consonants;
  for (std::size_t index = 0; index < name.size(); ++index) {
    const char sound = sound_of(name[index]);
    // Latin letters write some sounds as two, and a last h is often left out.
    const bool second_of_two = index > 0 && name[index] == U'h' &&
                               std::u32string_view(U"sktdgcp").find(name[index - 1]) != std::u32string_view::npos;
    const bool silent = sound == 'h' && index + 1 == name.size() && name[index] != U'ح';
    if (sound == '\0' && index == 0) consonants += 'a';
    if (sound != '\0' && !second_of_two && !silent && !consonants.ends_with(sound)) consonants += sound;
  }
  return consonants;
}

}  // namespace qalaa
