#include "replay/notation/vocabulary.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <unordered_map>

#include "engine/codes.h"
#include "replay/core/unicode.h"
#include "replay/notation/vocabulary_files.h"

namespace qalaa {
namespace {

constexpr std::string_view article = "ال";

// In the order of Word.
constexpr std::array word_codes{
    "arm",      "foot",    "card",   "with", "to",     "against", "as",    "from",   "castle", "own",  "own castle",
    "slot",     "and",     "filler", "seat", "hand",   "game",    "event", "round",  "table",  "date", "rules",
    "standard", "colours", "result", "undo", "player", "action",  "name",  "points", "note",   "move", "details"};
static_assert(word_codes.size() == static_cast<std::size_t>(Word::Unseen));

struct Entry {
  Meaning meaning;
  std::array<std::vector<std::string>, all_languages.size()> spellings;
};

class Vocabulary {
 public:
  Vocabulary() {
    const nlohmann::json data =
        nlohmann::json::parse(content_of(vocabulary_files(), "replay/notation/vocabulary.json"));
    const auto add = [&](std::string_view code, const Meaning& meaning) {
      entries.push_back({meaning, {data.at(code).at("en"), data.at(code).at("ar")}});
    };
    for (const Colour colour : all_colours) add(code_of(colour), colour);
    for (const Action action : all_actions) add(code_of(action), action);
    for (const Kind kind : all_kinds) {
      if (!is_arm(kind)) add(code_of(kind), kind);
    }
    for (std::size_t word = 0; word < word_codes.size(); ++word) add(word_codes[word], static_cast<Word>(word));
    for (const Slot slot : all_slots) add(std::to_string(number_of(slot)), number_of(slot));
    for (const Entry& entry : entries) {
      for (const Language language : all_languages) index(entry, language);
    }
    hashed.insert(by_folded.begin(), by_folded.end());
  }

  std::vector<Entry> entries;
  std::map<std::string, Piece, std::less<>> by_folded;
  std::unordered_map<std::string_view, Piece> hashed;  // The same, for speed; the map keeps suggestions in one order.
  std::set<std::string, std::less<>> spelt;

 private:
  void index(const Entry& entry, Language language) {
    const std::vector<std::string>& spellings = entry.spellings[static_cast<std::size_t>(language)];
    for (const std::string& word : spellings) {
      const Token token = tokens_of(word).at(0);
      const Piece piece{entry.meaning, word, language == Language::Arabic, &word != spellings.data()};
      if (!by_folded.emplace(token.folded, piece).first->second.is(entry.meaning))
        throw std::logic_error("two meanings for " + word);
      spelt.insert(token.spelt);
    }
  }
};

const Vocabulary& vocabulary() {
  static const Vocabulary loaded;
  return loaded;
}

}  // namespace

std::optional<Colour> Piece::seat() const {
  if (const auto* named = as<Named>()) return named->seat;
  return as<Colour>() == nullptr ? std::nullopt : std::optional(*as<Colour>());
}

std::string_view without_article(std::string_view word) {
  return word.starts_with(article) ? word.substr(article.size()) : word;
}

std::optional<Piece> keyword(std::string_view folded) {
  const auto& known = vocabulary().hashed;
  auto found = known.find(folded);
  // "الب" is not the article and a preposition.
  if (found == known.end() && folded.size() > article.size() + 2) found = known.find(without_article(folded));
  return found == known.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Meaning> sole_keyword(TokenSpan tokens) {
  const std::optional<Piece> piece = tokens.size() == 1 ? keyword(tokens.front().folded) : std::nullopt;
  return piece ? std::optional(piece->meaning) : std::nullopt;
}

bool is_keyword_spelling(std::string_view spelt) {
  return vocabulary().spelt.contains(spelt) || vocabulary().spelt.contains(without_article(spelt));
}

bool Suggestion::is_close() const { return edits <= (code_points(word).size() > 5 ? 2 : 1); }

Suggestion nearest_word(const Token& token, bool (*wanted)(const Meaning&), const std::vector<std::string>& names) {
  const std::string_view start = std::string_view(token.folded).substr(0, 64);
  const std::u32string whole = code_points(start);
  const std::u32string bare = code_points(without_article(start));
  Suggestion best{"", std::numeric_limits<int>::max()};
  const auto consider = [&](std::string_view folded, std::string_view shown, const std::optional<Meaning>& meaning) {
    const std::u32string letters = code_points(folded.substr(0, 64));
    int edits = edit_distance(whole, letters);
    if (bare != whole) edits = std::min(edits, edit_distance(bare, letters));
    if (edits < best.edits) best = {std::string(shown), edits, meaning};
  };
  for (const std::string& name : names) {
    for (const Token& part : tokens_of(name)) consider(part.folded, name, std::nullopt);
  }
  const bool arabic = !start.empty() && static_cast<unsigned char>(start.front()) >= 0x80;
  for (const auto& [folded, piece] : vocabulary().by_folded) {
    if (piece.arabic == arabic && wanted(piece.meaning)) consider(folded, piece.typed, piece.meaning);
  }
  return best;
}

const std::string& spelling(const Meaning& meaning, Language language, std::size_t form) {
  return std::ranges::find(vocabulary().entries, meaning, &Entry::meaning)
      ->spellings[static_cast<std::size_t>(language)]
      .at(form);
}

}  // namespace qalaa
