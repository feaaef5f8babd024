#include "replay/formats/sheet/vocabulary.h"

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>
#include <set>

#include "engine/codes.h"
#include "replay/core/unicode.h"

namespace qalaa {
namespace {

constexpr std::string_view article = "ال";

// In the order of Word.
constexpr auto word_codes = std::to_array<std::string_view>(
    {"arm",        "foot",  "card",   "with",   "to",     "against",    "from",    "castle", "own",
     "own castle", "slot",  "and",    "then",   "filler", "play",       "seat",    "hand",   "game",
     "event",      "round", "table",  "date",   "rules",  "house rule", "colours", "result", "expect",
     "standard",   "undo",  "player", "action", "name",   "points",     "note",    "move",   "details"});
static_assert(word_codes.size() == static_cast<std::size_t>(Word::Unknown));

struct Keywords {
  Keywords() {
    const auto data = nlohmann::json::parse(content_of(vocabulary_files(), "replay/formats/sheet/vocabulary.json"));
    for (const auto& [code, languages] : data.items()) {
      const std::optional<Meaning> meaning = meaning_coded(code);
      if (!meaning) defect("no such keyword: ", code);
      for (const Language language : all_languages) {
        const nlohmann::json& words = languages.at(std::string(code_of(language)));
        for (const nlohmann::json& word : words) add(word.get<std::string>(), *meaning, &word == &words.front());
      }
      for (const auto& [list, flag] : marking_lists) {
        for (const nlohmann::json& word : languages.value(list, nlohmann::json::array()))
          table.mark(word.get<std::string>(), flag);
      }
    }
  }

  void add(const std::string& word, const Meaning& meaning, bool usual) {
    const Tokens tokens = tokens_of(word);
    table.add(tokens, {.meaning = meaning, .usual = usual});
    spellings.push_back({word, code_points(folded_key(word)), {meaning}});
    unfolded.insert(tokens.at(0).spelt);
  }

  WordTable table;
  std::vector<Spelt> spellings;
  std::set<std::string, std::less<>> unfolded;
};

const Keywords& loaded_keywords() {
  static const Keywords loaded;
  return loaded;
}

}  // namespace

WordTable::Entry& WordTable::entry_for(TokenSpan wording) {
  std::string key;
  for (const Token& word : wording) {
    if (!key.empty()) entries_[key].goes_on = true;
    key.append(key.empty() ? "" : " ").append(word.folded);
  }
  return entries_[key];
}

void WordTable::add(TokenSpan wording, const Sense& sense) {
  if (Entry& entry = entry_for(wording); !entry.sense) entry.sense = sense;
}

void WordTable::mark(std::string_view wording, bool Sense::* flag) {
  std::optional<Sense>& sense = entry_for(tokens_of(wording)).sense;
  if (!sense) defect("a marked word with no meaning: ", wording);
  (*sense).*flag = true;
}

std::optional<WordTable::Match> WordTable::longest(std::string_view first, TokenSpan rest) const {
  const std::optional<Match> whole = longest_as_spelt(first, rest);
  // "الب" is not the article and a preposition.
  if (whole || first.size() <= article.size() + 2 || !first.starts_with(article)) return whole;
  return longest_as_spelt(without_article(first), rest);
}

std::optional<WordTable::Match> WordTable::longest_as_spelt(std::string_view first, TokenSpan rest) const {
  std::optional<Match> match;
  std::string key;
  auto found = entries_.find(first);
  for (std::size_t length = 1; found != entries_.end(); ++length) {
    if (found->second.sense) match = Match{*found->second.sense, length};
    if (!found->second.goes_on || length > rest.size()) break;
    const Token& next = rest[length - 1];
    // A hyphen joins, but a full stop or a dash does not.
    if (next.after_pause) break;
    key.assign(found->first).append(" ").append(next.folded);
    found = entries_.find(key);
  }
  return match;
}

std::optional<Meaning> meaning_coded(std::string_view code) {
  for (const Colour colour : all_colours) {
    if (code == code_of(colour)) return colour;
  }
  for (const Kind kind : all_kinds) {
    if (code == code_of(kind)) return kind;
  }
  for (const Action action : all_actions) {
    if (code == code_of(action)) return action;
  }
  if (const auto word = std::ranges::find(word_codes, code) - word_codes.begin(); word < std::ssize(word_codes))
    return static_cast<Word>(word);
  int number = 0;
  if (std::from_chars(code.data(), code.data() + code.size(), number).ec == std::errc()) return number;
  return std::nullopt;
}

const WordTable& keywords() { return loaded_keywords().table; }

std::optional<Meaning> sole_keyword(TokenSpan tokens) {
  const auto match = tokens.empty() ? std::nullopt : keywords().longest(tokens.front().folded, tokens.subspan(1));
  return match && match->length == tokens.size() ? std::optional(match->sense.meaning) : std::nullopt;
}

Sense sense_of(TokenSpan tokens) { return {sole_keyword(tokens).value_or(Word::Unknown)}; }

std::optional<Word> word_of(TokenSpan tokens) {
  if (tokens.size() == 2 && sense_of(tokens.first(1)).is(Word::Filler, Word::Move)) tokens = tokens.last(1);
  if (tokens.size() == 2 && sense_of(tokens.last(1)).is(Word::Filler, Word::Move)) tokens = tokens.first(1);
  const std::optional<Meaning> meaning = sole_keyword(tokens);
  return meaning && std::holds_alternative<Word>(*meaning) ? std::optional(std::get<Word>(*meaning)) : std::nullopt;
}

bool is_keyword_spelling(std::string_view spelt) {
  return loaded_keywords().unfolded.contains(spelt) || loaded_keywords().unfolded.contains(without_article(spelt));
}

const std::string& spelling(const Meaning& meaning, Language language, std::size_t form) {
  for (const Spelt& word : keyword_spellings()) {
    if (word.sense.meaning == meaning && is_arabic(word.shown) == (language == Language::Arabic) && form-- == 0)
      return word.shown;
  }
  defect("a keyword with no spelling in ", code_of(language));
}

bool is_arabic(std::string_view word) { return !word.empty() && word.front() >= '\xD8' && word.front() <= '\xDB'; }

std::string_view without_article(std::string_view word) {
  return word.starts_with(article) ? word.substr(article.size()) : word;
}

std::span<const Spelt> keyword_spellings() { return loaded_keywords().spellings; }

int edits_between(std::u32string_view folded, std::u32string_view letters) {
  constexpr int far = 3;
  const int bare =
      folded.size() > 2 && folded[0] == U'ا' && folded[1] == U'ل' ? edits_between(folded.substr(2), letters) : far;
  if (folded.size() > letters.size() + 2 || letters.size() > folded.size() + 2) return bare;
  // This rules out most pairs for less than measuring them costs.
  int new_letters = 0;
  for (std::size_t index = 0; index < folded.size() && new_letters < far; ++index)
    new_letters += letters.find(folded[index]) == std::u32string_view::npos ? 1 : 0;
  return new_letters == far ? bare : std::min(bare, edit_distance(folded, letters));
}

bool Suggestion::is_close() const { return is_slip(edits, code_points(word).size()); }

Suggestion nearest_word(const Token& token, bool (*wanted)(const Meaning&), std::span<const Spelt> names) {
  constexpr std::size_t longest_word = 64;
  const std::u32string typed = code_points(std::string_view(token.folded).substr(0, longest_word));
  Suggestion best;
  const auto consider = [&](const Spelt& word) {
    const int edits = edits_between(typed, word.letters);
    if (edits < best.edits) best = {word.shown, edits};
  };
  std::ranges::for_each(names, consider);
  for (const Spelt& word : keyword_spellings()) {
    if (wanted(word.sense.meaning)) consider(word);
  }
  return best;
}

}  // namespace qalaa
