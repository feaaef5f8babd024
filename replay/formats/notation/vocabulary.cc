#include "replay/formats/notation/vocabulary.h"

#include <algorithm>
#include <bitset>
#include <nlohmann/json.hpp>
#include <set>
#include <unordered_map>

#include "engine/codes.h"
#include "replay/core/unicode.h"
#include "replay/formats/notation/vocabulary_files.h"
#include "replay/formats/notation/word_forms.h"
#include "replay/formats/text/values.h"

namespace qalaa {
namespace {

constexpr std::string_view article = "ال";

// In the order of Word.
constexpr auto word_codes = std::to_array<std::string_view>(
    {"arm",        "foot",       "card",   "with",   "to",       "against", "as",     "from",       "castle",
     "own",        "own castle", "slot",   "and",    "filler",   "seat",    "hand",   "game",       "event",
     "round",      "table",      "date",   "rules",  "standard", "colours", "result", "undo",       "player",
     "action",     "name",       "points", "note",   "move",     "details", "expect", "then",       "play",
     "throw",      "face down",  "take",   "lose",   "strike",   "lands",   "empty",  "be",         "by",
     "not",        "yes",        "no",     "too",    "twice",    "he",      "him",    "me",         "everybody",
     "others",     "late",       "order",  "starts", "wins",     "each",    "idle",   "small talk", "oops",
     "correction", "wrong",      "hedge"});
static_assert(word_codes.size() == static_cast<std::size_t>(Word::Unknown));

// In the order of Trait.
constexpr auto trait_codes =
    std::to_array<std::string_view>({"relative", "or", "time", "object", "inside", "his castle", "goes", "leads on",
                                     "receives", "also gives", "also person"});
constexpr auto all_traits = enumerators_to<Trait::AlsoPerson>;
static_assert(trait_codes.size() == all_traits.size());

struct Entry {
  std::string code;
  Meaning meaning;
  std::array<std::vector<std::string>, all_languages.size()> spellings{};
  std::array<std::vector<std::u32string>, all_languages.size()> letters{};  // Of each spelling, folded.
};

struct TextHash {
  using is_transparent = void;
  std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>()(text); }
};

nlohmann::json data_in(std::string_view name) {
  return nlohmann::json::parse(content_of(vocabulary_files(), "replay/formats/notation/" + std::string(name) + ".json"));
}

std::vector<std::string> wordings_in(const nlohmann::json& data, const std::string& code) {
  std::vector<std::string> wordings;
  for (const std::string& line : data.value(code, std::vector<std::string>())) {
    for (const std::string_view item : list_items(line)) wordings.emplace_back(trimmed(item));
  }
  return wordings;
}

std::vector<Entry> all_meanings() {
  std::vector<Entry> entries;
  const auto add = [&](std::string_view code, const Meaning& meaning) {
    entries.push_back({std::string(code), meaning});
  };
  for (const Colour colour : all_colours) add(code_of(colour), colour);
  for (const Kind kind : all_kinds) {
    if (!is_arm(kind)) add(code_of(kind), kind);
  }
  for (const Action action : all_actions) add(code_of(action), action);
  for (std::size_t word = 0; word < word_codes.size(); ++word) add(word_codes[word], static_cast<Word>(word));
  // As keywords these are ordinals, and as everyday words cardinals.
  constexpr int last_number = 20;
  for (int number = 1; number <= last_number; ++number) add(std::to_string(number), number);
  return entries;
}

using WordTable = std::unordered_map<std::string, WordEntry, TextHash, std::equal_to<>>;

const WordEntry* find_in(const WordTable& table, std::string_view folded) {
  auto found = table.find(folded);
  // "الب" is not the article and a preposition.
  if (found == table.end() && folded.size() > article.size() + 2 && folded.starts_with(article))
    found = table.find(without_article(folded));
  return found == table.end() ? nullptr : &found->second;
}

// Rules out most pairs of words for less than measuring them costs: no slip is of more than two letters.
bool may_be_slip(std::u32string_view typed, std::u32string_view known) {
  const auto is_new = [known](char32_t letter) { return known.find(letter) == std::u32string_view::npos; };
  return typed.size() <= known.size() + 2 && known.size() <= typed.size() + 2 &&
         std::ranges::count_if(typed, is_new) <= 2;
}

class Keywords {
 public:
  Keywords() {
    const nlohmann::json data = data_in("vocabulary");
    for (Entry& entry : entries) {
      if (!data.contains(entry.code)) continue;
      entry.spellings = {data[entry.code].at("en"), data[entry.code].at("ar")};
      for (const Language language : all_languages) index(entry, language);
    }
  }

  std::vector<Entry> entries = all_meanings();
  WordTable words;
  std::set<std::string, std::less<>> spelt;

 private:
  void index(Entry& entry, Language language) {
    const std::vector<std::string>& spellings = entry.spellings[static_cast<std::size_t>(language)];
    for (const std::string& word : spellings) {
      const Token token = tokens_of(word).at(0);
      const bool usual = &word == spellings.data();
      std::optional<Piece>& piece = words[token.folded].keyword;
      if (piece && !piece->is(entry.meaning)) defect("two meanings for ", word);
      if (!piece)
        piece = Piece{.meaning = entry.meaning,
                      .typed = word,
                      .arabic = language == Language::Arabic,
                      .feminine = !usual,
                      .usual = usual,
                      .is_listed = true};
      spelt.insert(token.spelt);
      entry.letters[static_cast<std::size_t>(language)].push_back(code_points(token.folded));
    }
  }
};

const Keywords& keywords() {
  static const Keywords loaded;
  return loaded;
}

// The keywords, and all that people say instead. Only reading a move needs it.
class Vocabulary {
 public:
  Vocabulary() {
    const std::array files{data_in("everyday.en"), data_in("everyday.ar")};
    for (const bool inflected : {false, true}) {
      for (const nlohmann::json& data : files) {
        for (const Entry& entry : keywords().entries) {
          for (const std::string& wording : wordings_in(data, entry.code)) add(wording, entry.meaning, inflected);
        }
        for (const std::string& wording : wordings_in(data, "not seen"))
          add(wording, Word::Hedge, inflected, Trait::NotSeen);
      }
    }
    for (const nlohmann::json& data : files) {
      for (const std::string& noun : wordings_in(data, "nouns")) mark_noun(tokens_of(noun));
      for (const Trait trait : all_traits) {
        const std::string code(trait_codes[static_cast<std::size_t>(trait)]);
        for (const std::string& word : wordings_in(data.at("traits"), code)) mark(folded_key(word), trait);
      }
      for (const std::string& word : wordings_in(data, "seat talk")) seat_talk.insert(folded_key(word));
    }
    for (auto& [word, entry] : words) inherit_bare_meanings(word, entry);
  }

  WordTable words = keywords().words;
  std::set<std::string, std::less<>> seat_talk;

 private:
  void add(const std::string& wording, const Meaning& meaning, bool inflected, std::optional<Trait> trait = {}) {
    const std::size_t mark = wording.find('~');
    if (inflected && mark == std::string::npos) return;
    Tokens tokens = tokens_of(wording);
    const auto sign = std::ranges::find(tokens, "~", &Token::folded);
    const auto verb = static_cast<std::size_t>(sign - tokens.begin()) - 1;
    if (sign != tokens.end()) tokens.erase(sign);
    const bool symbol = tokens.front().is_symbol;
    const bool arabic = is_arabic(wording) && !symbol;
    Piece piece{.meaning = meaning, .arabic = arabic, .feminine = arabic};
    if (trait) piece.traits.insert(*trait);
    if (!inflected) {
      words[tokens.front().folded].add(tokens, piece);
      return;
    }
    for (std::string& form : verb_forms(tokens[verb].folded)) {
      tokens[verb].folded = std::move(form);
      WordEntry& entry = words[tokens.front().folded];
      // A form that is made by rule gives way to any word that is listed.
      const bool is_listed = entry.keyword || (!entry.wordings.empty() && entry.wordings.back().rest.empty());
      if (tokens.size() > 1 || !is_listed) entry.add(tokens, piece);
    }
  }

  // The greeting السلام عليكم must not hide what السلام means alone.
  void inherit_bare_meanings(std::string_view word, WordEntry& entry) const {
    if (entry.keyword || !word.starts_with(article) || entry.wordings.empty() || entry.wordings.back().rest.empty())
      return;
    const auto bare = words.find(without_article(word));
    if (bare == words.end()) return;
    entry.keyword = bare->second.keyword;
    entry.wordings.insert(entry.wordings.end(), bare->second.wordings.begin(), bare->second.wordings.end());
  }

  void mark(const std::string& word, Trait trait) {
    WordEntry& entry = words.at(word);
    if (entry.keyword) entry.keyword->traits.insert(trait);
    for (Wording& wording : entry.wordings) wording.piece.traits.insert(trait);
  }

  void mark_noun(const Tokens& tokens) {
    WordEntry& entry = words.at(tokens.front().folded);
    if (entry.keyword && tokens.size() == 1) entry.keyword->noun = true;
    for (Wording& wording : entry.wordings)
      wording.piece.noun = wording.piece.noun || wording.rest.size() + 1 == tokens.size();
  }
};

const Vocabulary& vocabulary() {
  static const Vocabulary loaded;
  return loaded;
}

}  // namespace

void WordEntry::add(TokenSpan tokens, const Piece& piece) {
  Wording added{.piece = piece};
  for (const Token& token : tokens.subspan(1)) added.rest.push_back(token.folded);
  const auto is_same = [&](const Wording& known) { return known.rest == added.rest && known.piece.is(piece.meaning); };
  if ((added.rest.empty() && keyword && keyword->is(piece.meaning)) || std::ranges::any_of(wordings, is_same)) return;
  const auto shorter =
      std::ranges::find_if(wordings, [&added](const Wording& known) { return known.rest.size() < added.rest.size(); });
  wordings.insert(shorter, std::move(added));
}

const WordEntry* entry_for(std::string_view folded) { return find_in(vocabulary().words, folded); }

bool is_seat_talk(std::string_view folded) {
  // الله is not the article and له.
  const std::string_view bare = folded.size() > 2 * article.size() ? without_article(folded) : folded;
  return vocabulary().seat_talk.contains(folded) || vocabulary().seat_talk.contains(bare);
}

bool is_arabic(std::string_view word) {
  return word.starts_with('\xD8') || word.starts_with('\xD9') || word.starts_with('\xDA') || word.starts_with('\xDB');
}

std::string_view without_article(std::string_view word) {
  return word.starts_with(article) ? word.substr(article.size()) : word;
}

std::optional<Piece> keyword(std::string_view folded) {
  const WordEntry* entry = find_in(keywords().words, folded);
  return entry == nullptr ? std::nullopt : entry->keyword;
}

std::optional<Meaning> sole_keyword(TokenSpan tokens) {
  const std::optional<Piece> piece = tokens.size() == 1 ? keyword(tokens.front().folded) : std::nullopt;
  return piece ? std::optional(piece->meaning) : std::nullopt;
}

bool is_spelt_by_keywords(std::string_view folded) {
  constexpr std::size_t longest = 63;
  if (folded.size() > longest) return true;
  std::bitset<longest + 1> reached(1);
  for (std::size_t start = 0; start < folded.size(); ++start) {
    if (!reached[start]) continue;
    if (folded[start] < 'a' && folded[start] >= ' ') reached.set(start + 1);
    const std::size_t step = is_arabic(folded.substr(start)) ? 2 : 1;
    for (std::size_t end = start + step; end <= folded.size(); end += step) {
      const WordEntry* entry = find_in(keywords().words, folded.substr(start, end - start));
      if (entry != nullptr && !entry->keyword->is(Word::Player)) reached.set(end);
    }
  }
  return reached[folded.size()];
}

bool is_keyword_spelling(std::string_view spelt) {
  return keywords().spelt.contains(spelt) || keywords().spelt.contains(without_article(spelt));
}

bool Suggestion::is_close() const { return is_slip(edits, code_points(word).size()); }

Suggestion nearest_word(const Token& token, bool (*wanted)(const Meaning&), const std::vector<std::string>& names) {
  const std::string_view start = std::string_view(token.folded).substr(0, 64);
  const std::u32string whole = code_points(start);
  const std::u32string bare = code_points(without_article(start));
  Suggestion best{"", std::numeric_limits<int>::max()};
  const auto consider = [&](std::u32string_view letters, std::string_view shown,
                            const std::optional<Meaning>& meaning) {
    for (const std::u32string* typed : {&whole, &bare}) {
      const int edits = may_be_slip(*typed, letters) ? edit_distance(*typed, letters) : best.edits;
      if (edits < best.edits) best = {std::string(shown), edits, meaning};
      if (bare.size() == whole.size()) return;
    }
  };
  for (const std::string& name : names) {
    for (const Token& part : tokens_of(name)) consider(code_points(part.folded), name, std::nullopt);
  }
  const auto language = static_cast<std::size_t>(is_arabic(start) ? Language::Arabic : Language::English);
  for (const Entry& entry : keywords().entries) {
    for (std::size_t form = 0; form < entry.letters[language].size() && wanted(entry.meaning); ++form)
      consider(entry.letters[language][form], entry.spellings[language][form], entry.meaning);
  }
  return best;
}

const std::string& spelling(const Meaning& meaning, Language language, std::size_t form) {
  return std::ranges::find(keywords().entries, meaning, &Entry::meaning)
      ->spellings[static_cast<std::size_t>(language)]
      .at(form);
}

}  // namespace qalaa
