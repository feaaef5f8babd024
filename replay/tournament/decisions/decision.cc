#include "replay/tournament/decisions/decision.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "replay/core/unicode.h"
#include "replay/formats/text/tokens.h"
#include "replay/formats/text/values.h"
#include "replay/tournament/decisions/digest.h"
#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

using Type = Decision::Type;

constexpr std::string_view digest_mark = "  # on record ";
constexpr std::string_view round_mark = "  # in round ";

struct Verbs {
  Type type;
  MessageId form;
  std::array<std::string_view, 6> words;  // English, then Arabic, and then other spellings.
};
constexpr auto verbs = std::to_array<Verbs>({
    {Type::Accept, "decision.form.accept"_msg, {"accept", "اعتماد", "قبول", "اقبل", "اعتمد"}},
    {Type::Void, "decision.form.void"_msg, {"void", "إلغاء", "إبطال", "ألغ", "ملغاة"}},
    {Type::Strike, "decision.form.strike"_msg, {"strike", "شطب", "اشطب", "حذف"}},
    {Type::Score, "decision.form.score"_msg, {"score", "رصيد", "نقاط", "نتيجة", "تصحيح"}},
    {Type::Forfeit, "decision.form.forfeit"_msg, {"forfeit", "انسحاب", "غياب", "تخسير", "خسارة"}},
    {Type::Penalty, "decision.form.penalty"_msg, {"penalty", "عقوبة", "خصم", "جزاء"}},
    {Type::Alias, "decision.form.alias"_msg, {"alias", "اسم", "مرادف", "لقب", "دمج"}},
    {Type::Replace, "decision.form.replace"_msg, {"replace", "استبدال", "استبدل", "تبديل", "إبدال"}},
    {Type::Insert, "decision.form.insert"_msg, {"insert", "إدراج", "أدرج", "إضافة", "أضف"}},
    {Type::Withdraw, "decision.form.withdraw"_msg, {"withdraw", "مغادرة", "سحب", "خروج", "اسحب"}},
    {Type::Disqualify, "decision.form.disqualify"_msg, {"disqualify", "استبعاد", "إقصاء", "طرد", "استبعد"}},
    {Type::Outcome, "decision.form.result"_msg, {"result", "نتائج", "حصيلة"}},
    {Type::Refile, "decision.form.refile"_msg, {"refile", "نقل", "انقل", "تحويل"}},
    {Type::Return, "decision.form.return"_msg, {"return", "عودة", "رجوع", "عاد"}},
    {Type::Absent, "decision.form.absent"_msg, {"absent", "غائب", "غائبة", "تغيب"}},
    {Type::Swap, "decision.form.swap"_msg, {"swap", "تبادل", "مبادلة"}},
    {Type::Rename, "decision.form.rename"_msg, {"rename", "تسمية"}},
    {Type::Bonus, "decision.form.bonus"_msg, {"bonus", "مكافأة", "منحة"}},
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
    if (verb == key || "ال" + verb == key) return type;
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
  const bool is_points = type == Type::Penalty || type == Type::Bonus;
  // Half a point may be typed with a comma.
  const std::optional<std::int64_t> number =
      is_points ? decimal_in(fmt::format("{}", fmt::join(list_items(word), ".")), 3) : decimal_in(word, 0);
  if (!number || *number < (type == Type::Score ? 0 : 1) || *number > largest) return false;
  decision.number = is_points ? *number * (parts_per_point / 1000) : *number;
  return true;
}

// Phones and word processors put their own marks round a quotation.
std::string_view without_quotation(std::string_view typed) {
  typed = trimmed(typed);
  for (const std::string_view opening : {"«", "»", "“", "”", "„", "'"}) {
    for (const std::string_view closing : {"«", "»", "“", "”", "'"}) {
      if (typed.starts_with(opening) && typed.substr(opening.size()).ends_with(closing))
        return typed.substr(opening.size(), typed.size() - opening.size() - closing.size());
    }
  }
  return typed;
}

bool read_two_names(std::string_view one, std::string_view other, Decision& decision) {
  decision.player = read_value(without_quotation(one), Tidying::Name).text;
  decision.same_as = read_value(without_quotation(other), Tidying::Name).text;
  return !decision.player.empty() && !decision.same_as.empty();
}

bool read_names_around(std::string_view sign, std::string_view words, Decision& decision) {
  const std::size_t at = find_unquoted(words, sign);
  return at != std::string_view::npos && read_two_names(words.substr(0, at), words.substr(at + 1), decision);
}

// Returns false if a part is missing.
bool read_parts(Words words, Decision& decision) {
  const auto game = [&](std::string_view text) {
    decision.game = read_value(text, Tidying::Label).text;
    return !decision.game.empty();
  };
  const auto player = [&] {
    decision.player = read_value(without_quotation(words.rest()), Tidying::Name).text;
    return !decision.player.empty();
  };
  switch (decision.type) {
    case Type::Accept:
    case Type::Void: return game(words.rest());
    case Type::Strike: return read_number(words.last(), decision) && game(words.rest());
    case Type::Score: return read_number(words.last(), decision) && game(words.first()) && player();
    case Type::Forfeit: return game(words.first()) && player();
    case Type::Penalty:
    case Type::Bonus:
    case Type::Return:
    case Type::Absent:
    case Type::Withdraw: return read_number(words.last(), decision) && player();
    case Type::Disqualify: return player();
    case Type::Rename:
    case Type::Alias: return read_names_around("=", words.rest(), decision);
    case Type::Swap: {
      if (!read_number(words.last(), decision)) return false;
      const bool is_quoted = words.rest().starts_with('"') || words.rest().ends_with('"');
      const std::vector<std::string_view> names = list_items(words.rest());
      return read_names_around("=", words.rest(), decision) ||
             (names.size() == 2 && read_two_names(names[0], names[1], decision)) ||
             (is_quoted && read_names_around(" ", words.rest(), decision)) ||
             (words.rest().find(' ') != std::string_view::npos && player());
    }
    case Type::Refile:
      decision.same_as = read_value(words.last(), Tidying::Label).text;
      return game(words.rest()) && moves_a_log(decision);
    case Type::Outcome:
      if (!game(words.first())) return false;
      decision.move = words.rest();
      return !scores_in(decision).empty();
    case Type::Replace:
    case Type::Insert: break;
  }
  if (!game(words.first()) || !read_number(words.first(), decision)) return false;
  decision.move = read_value(without_quotation(words.rest()), Tidying::Note).text;
  return !decision.move.empty();
}

// What the program stored after the mark. Any other words there are the arbiter's own comment.
std::string_view after_mark(std::string_view line, std::string_view mark) {
  // An editor may close up the blanks before the comment.
  const std::size_t start = line.rfind(mark.substr(1));
  const std::string_view word =
      start == std::string_view::npos ? "" : Words(line.substr(start + mark.size() - 1)).first();
  const bool is_stored = mark == digest_mark ? !digest_in(word).empty() : decimal_in(word, 0).has_value();
  return is_stored ? word : "";
}

std::string field_text(const Json& fields, const char* key) {
  const auto field = fields.find(key);
  if (field == fields.end() || field->is_null()) return "";
  return field->is_string() ? field->get<std::string>() : json_text(*field);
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
  Decision decision{.type = *type, .text = head, .digest = digest_in(after_mark(line, digest_mark))};
  decision.made_in_round = static_cast<std::size_t>(decimal_in(after_mark(line, round_mark), 0).value_or(0));
  // «نتيجة» gives one score, or with a list the whole result.
  if (Decision listed{.type = Type::Outcome}; *type == Type::Score && read_parts(words, listed))
    decision.type = Type::Outcome;
  const std::string_view reason = line.substr(std::min(colon + 1, line.size()));
  // In "see form #3" the sign starts no comment.
  decision.reason = read_value(reason.substr(0, std::min(reason.find(" # "), reason.find("  #"))), Tidying::Note).text;
  if (colon < line.size() && !read_parts(words, decision))
    return refusal("decision.bad-form"_msg, {{"form", verbs[static_cast<std::size_t>(decision.type)].form}});
  if (decision.reason.empty()) return refusal("decision.no-reason"_msg);
  return decision;
}

Result<std::string> decision_line(const Json& fields, std::string_view reason, Language language) {
  const Result<Type> type = decision_type_named(field_text(fields, "type"));
  if (!type) return tl::unexpected(type.error());
  std::string line(verb_for(*type, language));
  const auto add = [&](const char* key, std::string_view before = " ") {
    if (const std::string text = field_text(fields, key); !text.empty())
      line.append(before).append(decision_word(text));
  };
  add("game");
  add("player");
  add("other", *type == Type::Refile ? " " : " = ");
  add("number");
  add("move");
  std::string_view before = " ";
  for (const Json& score : fields.value("scores", Json::array())) {
    line.append(std::exchange(before, ", "))
        .append(decision_word(field_text(score, "player")) + " " + decision_word(field_text(score, "points")));
  }
  line += ": ";
  for (const char byte : trimmed(reason)) {
    if (byte != ' ' || !line.ends_with(' ')) line += byte;
  }
  return with_whole_reason(line);
}

std::string with_whole_reason(std::string line) {
  for (std::size_t at = line.find(':'); (at = line.find(" # ", at)) != std::string::npos; ++at) {
    if (line[at - 1] != ' ') line.erase(at + 2, 1);
  }
  return line;
}

bool was_checked(const Decision& decision) { return !after_mark(decision.place.text, round_mark).empty(); }

std::string stored_line(std::string_view line, const Decision& decision) {
  for (const std::string_view mark : {digest_mark, round_mark}) {
    if (!after_mark(line, mark).empty()) line = line.substr(0, line.rfind(mark.substr(1)));
  }
  line = trimmed(line);
  if (!decision.digest.empty()) return fmt::format("{}{}{}\n", line, digest_mark, to_string(decision.digest));
  if (!decision.player.empty() && decision.game.empty())
    return fmt::format("{}{}{}\n", line, round_mark, decision.made_in_round);
  return fmt::format("{}\n", line);
}

std::vector<std::pair<std::string, int>> scores_in(const Decision& result) {
  std::vector<std::pair<std::string, int>> scores;
  for (const std::string_view item : list_items(result.move)) {
    Words words(item);
    Decision score{.type = Type::Score};
    if (!read_number(words.last(), score) || score.number < 0 || words.rest().empty()) return {};
    scores.emplace_back(read_value(words.rest(), Tidying::Name).text, static_cast<int>(score.number));
  }
  if (scores.size() < 2) scores.clear();
  return scores;
}

bool has_decision(const LogEntry& entry, Decision::Type type) {
  return std::ranges::any_of(entry.decisions, [type](const Decision* decision) { return decision->type == type; });
}

bool settles(const Decision& decision) {
  const Type type = decision.type;
  return type == Type::Accept || type == Type::Void || type == Type::Forfeit || type == Type::Outcome;
}

bool is_settled(const LogEntry& entry) {
  return std::ranges::any_of(entry.decisions, [](const Decision* decision) { return settles(*decision); });
}

bool moves_a_log(const Decision& decision) {
  const std::size_t at = decision.game.rfind('@');
  return (decision.type == Type::Void || decision.type == Type::Refile) && at != std::string::npos &&
         decimal_in(decision.game.substr(at + 1), 0);
}

std::string reference_to(const LogEntry& entry) {
  return decision_word(is_citable(entry.game.id) ? entry.game.id : fmt::format("{}@{}", entry.file, entry.index));
}

bool is_citable(std::string_view id) {
  constexpr std::size_t longest = 1000;
  return !id.empty() && id.size() <= longest;
}

std::string decision_word(std::string_view text) {
  const bool plain = text.find_first_of(" :=,") == std::string_view::npos && printable(text) == text &&
                     written_value(text, Tidying::Label) == text;
  return plain ? std::string(text) : json_text(Json(text));
}

}  // namespace qalaa
