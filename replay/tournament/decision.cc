#include "replay/tournament/decision.h"

#include <algorithm>

#include "replay/core/unicode.h"
#include "replay/notation/vocabulary.h"
#include "replay/text/encoding.h"
#include "replay/text/lines.h"
#include "replay/text/tokens.h"
#include "replay/text/values.h"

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
});

Type type_named(std::string_view word) {
  const std::string key = folded_key(word);
  std::vector<std::string> known;
  for (const Verbs& entry : verbs) {
    for (const std::string_view verb : entry.words) {
      if (!verb.empty() && (folded_key(verb) == key || folded_key(verb) == without_article(key))) return entry.type;
      if (!verb.empty()) known.emplace_back(verb);
    }
  }
  throw Failure("decision.unknown-verb"_msg, {{"word", word}, {"nearest", nearest(word, known).value_or("")}});
}

// The words before the reason, taken from either end.
class Words {
 public:
  explicit Words(std::string_view text) : text_(trimmed(text)) {}

  std::string_view first() {
    const std::size_t end = std::min(find_unquoted(text_, " \t"), text_.size());
    return std::exchange(text_, trimmed(text_.substr(end))).substr(0, end);
  }
  std::optional<std::int64_t> last_number(int places) {
    const std::size_t start = text_.find_last_of(" \t") + 1;
    return decimal_in(std::exchange(text_, trimmed(text_.substr(0, start))).substr(start), places);
  }
  std::string_view rest() const { return text_; }

 private:
  std::string_view text_;
};

// Returns false if a part is missing.
bool read_parts(Words words, Decision& decision) {
  constexpr std::int64_t largest = 1'000'000'000;
  const Type type = decision.type;
  if (type == Type::Strike || type == Type::Score || type == Type::Penalty) {
    const std::optional<std::int64_t> number = words.last_number(type == Type::Penalty ? 3 : 0);
    if (!number || *number < (type == Type::Score ? 0 : 1) || *number > largest) return false;
    decision.number = type == Type::Penalty ? *number * (parts_per_point / 1000) : *number;
  }
  if (type == Type::Alias) {
    const std::size_t equals = find_unquoted(words.rest(), "=");
    if (equals == std::string_view::npos) return false;
    decision.player = read_value(words.rest().substr(0, equals), Tidying::Name).text;
    decision.same_as = read_value(words.rest().substr(equals + 1), Tidying::Name).text;
    return !decision.player.empty() && !decision.same_as.empty();
  }
  const bool has_player = type == Type::Score || type == Type::Forfeit || type == Type::Penalty;
  if (type != Type::Penalty) decision.game = read_value(has_player ? words.first() : words.rest(), Tidying::Label).text;
  if (has_player) decision.player = read_value(words.rest(), Tidying::Name).text;
  return decision.game.empty() == (type == Type::Penalty) && decision.player.empty() != has_player;
}

Decision parse_decision(std::string_view line) {
  const std::size_t colon = std::min(find_unquoted(line, ":"), line.size());
  const std::string head = read_value(line.substr(0, colon), Tidying::Name).text;
  Words words(head);
  Decision decision{.type = type_named(words.first()), .text = head};
  const std::string_view reason = line.substr(std::min(colon + 1, line.size()));
  // In "see form #3" the sign starts no comment.
  decision.reason = read_value(reason.substr(0, std::min(reason.find(" # "), reason.find("  #"))), Tidying::Note).text;
  if (colon < line.size() && !read_parts(words, decision))
    throw Failure("decision.bad-form"_msg, {{"form", verbs[static_cast<std::size_t>(decision.type)].form}});
  if (decision.reason.empty()) throw Failure("decision.no-reason"_msg);
  return decision;
}

}  // namespace

std::string_view verb_for(Decision::Type type, Language language) {
  return verbs[static_cast<std::size_t>(type)].words[static_cast<std::size_t>(language)];
}

std::vector<Decision> read_decisions(Input input, std::vector<Problem>& problems) {
  std::vector<Decision> decisions;
  LineReader lines(
      Input::from_bytes(as_narrow_text(std::move(input)).read_rest(longest_search, {"limit.decisions"_msg})));
  for (Line line; lines.next(line);) {
    const std::string_view text = trimmed(line.text);
    if (text.empty() || text.starts_with('#')) continue;
    try {
      if (line.fault) throw Failure(*line.fault);
      decisions.emplace_back(parse_decision(text)).place = line.place();
    } catch (const Failure& failure) {
      problems.push_back({failure.problem().id, failure.problem().args, line.place()});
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
  return decision_word(this_log || entry.game.id.empty() ? entry.file + "@" + std::to_string(entry.index)
                                                         : entry.game.id);
}

std::string decision_word(std::string_view text) {
  return text.find_first_of(" :=") == std::string_view::npos ? written_value(text, Tidying::Label) : quoted_value(text);
}

}  // namespace qalaa
