#include "replay/tournament/decision.h"

#include <algorithm>
#include <array>

#include "replay/core/unicode.h"
#include "replay/formats/notation/vocabulary.h"
#include "replay/formats/text/encoding.h"
#include "replay/formats/text/lines.h"
#include "replay/formats/text/tokens.h"
#include "replay/formats/text/values.h"
#include "replay/views/json.h"
#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

using Type = Decision::Type;

struct Verbs {
  Type type;
  MessageId form;
  std::array<std::string_view, 6> words;  // English, then Arabic, and then other spellings.
};
constexpr auto verbs = std::to_array<Verbs>({
    {Type::Accept, "decision.form.accept"_msg, {"accept", "اعتماد", "قبول", "اقبل", "اعتمد"}},
    {Type::Void, "decision.form.void"_msg, {"void", "إلغاء", "إبطال", "ألغ", "ملغاة"}},
    {Type::Strike, "decision.form.strike"_msg, {"strike", "شطب", "اشطب", "حذف"}},
    {Type::Score, "decision.form.score"_msg, {"score", "نقاط", "نتيجة", "تصحيح"}},
    {Type::Forfeit, "decision.form.forfeit"_msg, {"forfeit", "انسحاب", "غياب", "تخسير", "خسارة"}},
    {Type::Penalty, "decision.form.penalty"_msg, {"penalty", "عقوبة", "خصم", "جزاء"}},
    {Type::Alias, "decision.form.alias"_msg, {"alias", "اسم", "مرادف", "لقب", "دمج"}},
    {Type::Replace, "decision.form.replace"_msg, {"replace", "استبدال", "استبدل", "تبديل", "إبدال"}},
    {Type::Insert, "decision.form.insert"_msg, {"insert", "إدراج", "أدرج", "إضافة", "أضف"}},
    {Type::Withdraw, "decision.form.withdraw"_msg, {"withdraw", "مغادرة", "سحب", "خروج", "اسحب"}},
    {Type::Disqualify, "decision.form.disqualify"_msg, {"disqualify", "استبعاد", "إقصاء", "طرد", "استبعد"}},
});

Result<Type> decision_type_named(std::string_view word) {
  static const std::vector<std::pair<std::string, Type>> keys = [] {
    std::vector<std::pair<std::string, Type>> all;
    for (const Verbs& entry : verbs) {
      for (const std::string_view verb : entry.words) {
        if (!verb.empty()) all.emplace_back(folded_key(verb), entry.type);
      }
    }
    return all;
  }();
  const std::string key = folded_key(word);
  for (const auto& [verb, type] : keys) {
    if (verb == key || verb == without_article(key)) return type;
  }
  std::vector<std::string> known;
  for (const Verbs& entry : verbs) known.insert(known.end(), entry.words.begin(), entry.words.begin() + 2);
  return refusal("decision.unknown-verb"_msg, {{"word", word}, {"nearest", nearest(word, known).value_or("")}});
}

// The typing is tidied away, except inside double quotes, where it may be part of an id or a path.
std::string tidied_head(std::string_view typed) {
  std::string head;
  while (!typed.empty()) {
    const std::size_t end = std::min(find_unquoted(typed, " \t"), typed.size());
    const std::string_view word = trimmed(typed.substr(0, end));
    const std::string tidy = word.starts_with('"') ? std::string(word) : read_value(word, Tidying::Name).text;
    head.append(head.empty() || tidy.empty() ? "" : " ").append(tidy);
    typed.remove_prefix(std::min(end + 1, typed.size()));
  }
  return head;
}

// The words before the reason, taken from either end.
class Words {
 public:
  explicit Words(std::string_view text) : text_(trimmed(text)) {}

  std::string_view first() {
    const std::size_t end = std::min(find_unquoted(text_, " "), text_.size());
    return std::exchange(text_, trimmed(text_.substr(end))).substr(0, end);
  }
  std::string_view last() {
    const std::size_t start = text_.find_last_of(' ') + 1;
    return std::exchange(text_, trimmed(text_.substr(0, start))).substr(start);
  }
  std::string_view rest() const { return text_; }

 private:
  std::string_view text_;
};

bool read_number(std::string_view word, Decision& decision) {
  constexpr std::int64_t largest = 1'000'000'000;
  const Type type = decision.type;
  if (type == Type::Score && (word == "?" || word == "؟")) {
    decision.number = Decision::unknown_score;
    return true;
  }
  const std::optional<std::int64_t> number = decimal_in(word, type == Type::Penalty ? 3 : 0);
  if (!number || *number < (type == Type::Score ? 0 : 1) || *number > largest) return false;
  decision.number = type == Type::Penalty ? *number * (parts_per_point / 1000) : *number;
  return true;
}

bool read_alias(std::string_view words, Decision& decision) {
  const std::size_t equals = find_unquoted(words, "=");
  if (equals == std::string_view::npos) return false;
  decision.player = read_value(words.substr(0, equals), Tidying::Name).text;
  decision.same_as = read_value(words.substr(equals + 1), Tidying::Name).text;
  return !decision.player.empty() && !decision.same_as.empty();
}

// Phones and word processors put their own marks round a quotation.
std::string unquoted_move(std::string_view typed) {
  for (const std::string_view mark : {"«", "»", "“", "”", "„", "'"}) {
    if (typed.starts_with(mark)) typed.remove_prefix(mark.size());
    if (typed.ends_with(mark)) typed.remove_suffix(mark.size());
  }
  return read_value(typed, Tidying::Note).text;
}

// Returns false if a part is missing.
bool read_parts(Words words, Decision& decision) {
  const auto game = [&](std::string_view text) {
    decision.game = read_value(text, Tidying::Label).text;
    return !decision.game.empty();
  };
  const auto player = [&] {
    decision.player = read_value(words.rest(), Tidying::Name).text;
    return !decision.player.empty();
  };
  switch (decision.type) {
    case Type::Accept:
    case Type::Void: return game(words.rest());
    case Type::Strike: return read_number(words.last(), decision) && game(words.rest());
    case Type::Score: return read_number(words.last(), decision) && game(words.first()) && player();
    case Type::Forfeit: return game(words.first()) && player();
    case Type::Penalty:
    case Type::Withdraw: return read_number(words.last(), decision) && player();
    case Type::Disqualify: return player();
    case Type::Alias: return read_alias(words.rest(), decision);
    case Type::Replace:
    default: break;
  }
  if (!game(words.first()) || !read_number(words.first(), decision)) return false;
  decision.move = unquoted_move(words.rest());
  return !decision.move.empty();
}

}  // namespace

std::string_view verb_for(Decision::Type type, Language language) {
  return verbs[static_cast<std::size_t>(type)].words[static_cast<std::size_t>(language)];
}

Result<Decision> parse_decision(std::string_view line) {
  const std::size_t colon = std::min(find_unquoted(line, ":"), line.size());
  const std::string head = tidied_head(line.substr(0, colon));
  Words words(head);
  const Result<Type> type = decision_type_named(words.first());
  if (!type) return tl::unexpected(type.error());
  Decision decision{.type = *type, .text = head};
  const std::string_view reason = line.substr(std::min(colon + 1, line.size()));
  // In "see form #3" the sign starts no comment.
  decision.reason = read_value(reason.substr(0, std::min(reason.find(" # "), reason.find("  #"))), Tidying::Note).text;
  if (colon < line.size() && !read_parts(words, decision))
    return refusal("decision.bad-form"_msg, {{"form", verbs[static_cast<std::size_t>(decision.type)].form}});
  if (decision.reason.empty()) return refusal("decision.no-reason"_msg);
  return decision;
}

std::vector<Decision> read_decisions(Input input, std::vector<Problem>& problems) {
  std::vector<Decision> decisions;
  LineReader lines(
      Input::from_bytes(as_narrow_text(std::move(input)).read_rest(longest_search, {"limit.decisions"_msg})));
  for (Line line; lines.next(line);) {
    const std::string_view text = trimmed(line.text);
    if (text.empty() || text.starts_with('#')) continue;
    Result<Decision> decision = line.fault ? refusal(*line.fault) : parse_decision(text);
    if (decision) {
      decisions.emplace_back(std::move(*decision)).place = line.place();
    } else {
      problems.emplace_back(std::move(decision.error())).place = line.place();
    }
  }
  return decisions;
}

bool has_decision(const LogEntry& entry, Decision::Type type) {
  return std::ranges::any_of(entry.decisions, [type](const Decision* decision) { return decision->type == type; });
}

bool is_settled(const LogEntry& entry) {
  return has_decision(entry, Type::Accept) || has_decision(entry, Type::Void) || has_decision(entry, Type::Forfeit);
}

std::string reference_to(const LogEntry& entry, bool this_log) {
  return this_log || !is_citable(entry.game.id) ? log_reference(entry.file, entry.index) : decision_word(entry.game.id);
}

std::string log_reference(std::string_view file, std::uint64_t index) {
  return decision_word(std::string(file) + "@" + std::to_string(index));
}

bool is_citable(std::string_view id) {
  constexpr std::size_t longest = 1000;
  return !id.empty() && id.size() <= longest;
}

std::string decision_word(std::string_view text) {
  const bool plain = text.find_first_of(" :=") == std::string_view::npos && printable(text) == text &&
                     written_value(text, Tidying::Label) == text;
  return plain ? std::string(text) : json_text(Json(text));
}

}  // namespace qalaa
