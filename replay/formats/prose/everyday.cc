// Loads the everyday words, with the forms of their verbs.
#include "replay/formats/prose/everyday.h"

#include <array>
#include <nlohmann/json.hpp>
#include <set>

#include "replay/core/unicode.h"
#include "replay/formats/prose/terms.h"

namespace qalaa {
namespace {

// In the order of Cue.
constexpr auto cue_codes = std::to_array<std::string_view>(
    {"take",       "lose",   "strike", "throw",  "face down", "state", "be",    "do",       "by",
     "but",        "yes",    "no",     "not",    "too",       "twice", "he",    "him",      "me",
     "everybody",  "others", "each",   "starts", "order",     "wins",  "late",  "not seen", "oops",
     "correction", "wrong",  "swaps",  "wants",  "hedge",     "since", "if",    "elsewhen", "try",
     "before",     "when",   "after",  "was",    "except",    "nth",   "title", "idle"});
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
    for (const auto& [list, flag] : marking_lists) {
      if (code == list && inflected) table.mark(wording, flag);
      if (code == list) return;
    }
    if (inflected && wording.find('~') == std::string_view::npos) return;
    if (code == "seat talk") {
      seat_talk.insert(folded_key(wording));
      return;
    }
    const bool narrates = code == "narrating";
    const auto cue = std::ranges::find(cue_codes, narrates ? "idle" : code) - cue_codes.begin();
    const auto meaning = cue == std::ssize(cue_codes) ? meaning_coded(code) : Meaning(static_cast<Cue>(cue));
    if (!meaning) defect("no such meaning: ", code);
    // A tilde follows the word that has other forms.
    Tokens words = tokens_of(wording);
    const auto tilde = std::ranges::find(words, "~", &Token::folded);
    const std::size_t verb = tilde == words.end() ? 0 : static_cast<std::size_t>(tilde - words.begin()) - 1;
    std::erase_if(words, [](const Token& word) { return word.folded == "~"; });
    const std::string stem = words[verb].folded;
    std::vector<std::string> forms{stem};
    if (inflected) forms = is_arabic(stem) ? arabic_forms(stem) : english_forms(stem);
    for (const std::string& form : forms) {
      words[verb].folded = form;
      add(words, {.meaning = *meaning, .narrates = narrates, .everyday = true});
    }
  }

  void add(TokenSpan words, const Sense& sense) {
    // Most short words are one letter from some verb, so only longer ones are mended.
    constexpr std::size_t shortest_mended = 5;
    const std::string& word = words.front().folded;
    const bool is_mended =
        words.size() == 1 && sense.is(is_verb, is_kind, is_minor, Word::Play) && !table.longest(word);
    if (std::u32string letters = is_mended ? code_points(word) : U""; letters.size() >= shortest_mended)
      spellings.push_back({word, std::move(letters), sense});
    table.add(words, sense);
  }

  WordTable table = keywords();
  std::vector<Spelt> spellings;
  std::set<std::string, std::less<>> seat_talk;
};

const Everyday& everyday() {
  static const Everyday loaded;
  return loaded;
}

}  // namespace

const WordTable& everyday_words() { return everyday().table; }

Result<TypedMove> read_lone_move(TokenSpan tokens, const Lexicon& lexicon) {
  Result<TypedMove> strict = read_move(tokens, lexicon);
  if (strict) return strict;
  const auto plainly = [](Pieces pieces) {
    drop_all(pieces, Cue::Idle, Cue::Him);
    const bool has_kind = has(pieces, is_kind);
    for (Piece& piece : pieces) {
      if (piece.is(Cue::Take, Cue::Strike) && has_kind) piece.meaning = Action::Hit;
    }
    return move_of(std::move(pieces));
  };
  return lexicon.understand(tokens, plainly, everyday_words()).map_error([&strict](const Problem&) {
    return strict.error();
  });
}

std::span<const Spelt> everyday_spellings() { return everyday().spellings; }

bool is_seat_talk(std::string_view folded) {
  // الله is not the article and له.
  const std::string_view bare = folded.size() > 4 * letter_bytes ? without_article(folded) : folded;
  return everyday().seat_talk.contains(folded) || everyday().seat_talk.contains(bare);
}

}  // namespace qalaa
