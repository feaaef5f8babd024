#include "replay/formats/chat/notices.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <string>

#include "replay/formats/chat/game_words.h"
#include "replay/formats/format.h"
#include "replay/formats/sheet/vocabulary.h"
#include "replay/formats/text/tokens.h"
#include "replay/formats/text/values.h"

namespace qalaa {
namespace {

constexpr std::string_view left_to_right_mark = "\xE2\x80\x8E";
constexpr std::string_view right_to_left_mark = "\xE2\x80\x8F";

class Phrases {
 public:
  explicit Phrases(const char* list) {
    static const nlohmann::json lists =
        nlohmann::json::parse(content_of(vocabulary_files(), "replay/formats/chat/notices.json"));
    for (const nlohmann::json& phrase : lists.at(list)) keys_.insert(folded_key(phrase.get<std::string>()));
  }

  bool has(std::string_view text) const { return keys_.contains(folded_key(text)); }
  bool has_part_of(std::string_view text) const {
    const std::string key = folded_key(text);
    return std::ranges::any_of(keys_, [&key](const std::string& part) { return key.find(part) != std::string::npos; });
  }
  bool has_word_of(std::string_view text) const {
    return std::ranges::any_of(tokens_of(text), [this](const Token& word) { return has(word.typed); });
  }

 private:
  std::set<std::string> keys_;
};

struct AppPhrases {
  Phrases deleted{"deleted"};      // A whole message.
  Phrases media{"media"};          // A whole message, or what follows a caption and a direction mark.
  Phrases attached{"attached"};    // In round brackets, after a file's name.
  Phrases edited{"edited"};        // A word in the brackets that end a message.
  Phrases bracketed{"bracketed"};  // Part of a line in square brackets.
  Phrases notices{"notices"};      // Part of a sentence that only the app writes.
  Phrases events{"events"};        // A word that people use too; the app puts a direction mark before its own.
};

const AppPhrases& app_phrases() {
  static const AppPhrases phrases;
  return phrases;
}

struct Ending {
  std::string_view before;
  std::string_view inside;
};

std::optional<Ending> ending_in(std::string_view text, char open, char close) {
  const std::size_t start = text.ends_with(close) ? text.rfind(open) : std::string_view::npos;
  if (start == std::string_view::npos) return std::nullopt;
  return Ending{text.substr(0, start), text.substr(start + 1, text.size() - start - 2)};
}

// In a language that is not listed, the mark is still a sentence in angle brackets that says nothing of the game.
std::string_view without_edit_mark(std::string_view text) {
  const Phrases& edited = app_phrases().edited;
  if (const auto end = ending_in(text, '(', ')'); end && edited.has(end->inside)) return trimmed(end->before);
  const std::optional<Ending> end = ending_in(text, '<', '>');
  if (!end || trimmed(end->before).empty() || has_game_word(end->inside)) return text;
  const bool is_mark =
      edited.has_word_of(end->inside) || end->before.ends_with(left_to_right_mark) || tokens_of(end->inside).size() > 2;
  return is_mark ? trimmed(end->before) : text;
}

// What the app wrote for a photo or a file: the whole text, or its end.
std::string_view media_mark_of(std::string_view text) {
  const AppPhrases& phrases = app_phrases();
  if (phrases.media.has(text)) return text;
  if (const auto end = ending_in(text, '(', ')'); end && phrases.attached.has(end->inside)) return text;
  if (const auto end = ending_in(text, '[', ']');
      end && end->before.empty() && phrases.bracketed.has_part_of(end->inside))
    return text;
  if (const auto end = ending_in(text, '<', '>'); end && end->before.empty() && !may_tell_of_play(end->inside))
    return text;
  const std::size_t mark = text.rfind(left_to_right_mark);
  return mark != std::string_view::npos && phrases.media.has(text.substr(mark)) ? text.substr(mark) : "";
}

}  // namespace

bool is_notice(std::string_view text) { return app_phrases().notices.has_part_of(text); }

bool names_document(std::string_view text) {
  for (std::size_t dot = text.find('.'); dot != std::string_view::npos; dot = text.find('.', dot + 1)) {
    const std::string_view rest = text.substr(dot, 16);
    const std::string_view extension = rest.substr(0, rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1));
    if (type_named(extension).format || is_other_document(extension)) return true;
  }
  return false;
}

void drop_struck_text(std::string& text) {
  constexpr std::string_view long_stroke = "\u0336";
  for (std::size_t open = text.find('~'); open != std::string::npos; open = text.find('~', open + 1)) {
    const std::size_t start = text.find_first_not_of('~', open);
    const std::size_t close = text.find('~', start);
    if (close == std::string::npos) break;
    if (text[start] != ' ' && text[close - 1] != ' ') text.erase(open, text.find_first_not_of('~', close) - open);
  }
  if (const std::size_t first = text.find(long_stroke); first != std::string::npos) {
    const std::size_t start = text.rfind(' ', first) + 1;
    text.replace(start, text.find(' ', text.rfind(long_stroke)) - start, "");
  }
}

bool strip_marks(Line& line) {
  drop_struck_text(line.text);
  const std::string_view typed =
      std::string_view(line.text).substr(std::min(line.text.find_first_not_of(' '), line.text.size()));
  const bool marked = typed.starts_with(left_to_right_mark) || typed.starts_with(right_to_left_mark);
  const std::string_view whole = trimmed(typed);
  if (app_phrases().deleted.has(whole)) {
    line.warning = "chat.deleted"_msg;
    return true;
  }
  if (whole.starts_with('>')) return false;
  if (line.starts_message && is_notice(whole) && (marked || !may_tell_of_play(whole))) return false;
  if (marked && app_phrases().events.has_word_of(whole) && !has_game_word(whole)) return false;

  std::string_view text = without_edit_mark(whole);
  const std::string_view media = media_mark_of(text);
  text.remove_suffix(media.size());
  if ((text.empty() || !media.empty()) && names_document(whole)) {
    line.warning = "chat.attachment"_msg;
    return true;
  }
  line.text = std::string(trimmed(text));
  return !line.text.empty();
}

}  // namespace qalaa
