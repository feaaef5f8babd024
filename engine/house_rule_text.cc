// Reads and writes the text of a house rule.
#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <utility>

#include "engine/codes.h"
#include "engine/house_rules.h"

namespace qalaa {
namespace {

constexpr EnumSet<Action> barrable = turn_actions | EnumSet{Action::Defend, Action::Truce};
constexpr EnumSet<Action> countable = barrable | EnumSet{Action::Accept, Action::Refuse, Action::Hit};
constexpr std::string_view spaces = " \t\r\n";
constexpr std::string_view relation_signs = "<=>";

std::string with_single_spaces(std::string_view text) {
  std::string tidy;
  for (const char letter : text) {
    if (spaces.find(letter) == std::string_view::npos) {
      tidy += letter;
    } else if (!tidy.empty() && tidy.back() != ' ') {
      tidy += ' ';
    }
  }
  if (tidy.ends_with(' ')) tidy.pop_back();
  return tidy;
}

// Recursive descent. After the first error nothing more is taken, so every part may simply go on.
class RuleParser {
 public:
  explicit RuleParser(std::string_view text) : text_(text) { advance(); }

  std::variant<HouseRule, HouseRuleError> parse() {
    if (take("bar")) {
      rule_.barred.action = one_of(barrable);
      has_target_ = rule_.barred.action != Action::Salam;
      if (take("on")) rule_.barred.on = who();
      if (take("if")) tests();
    } else {
      require(take("add"));
      rule_.points = number(-Points::most, Points::most);
      rule_.form = take("per") ? HouseRule::Form::AddPer : HouseRule::Form::AddIf;
      if (rule_.form == HouseRule::Form::AddPer) {
        rule_.tests.push_back(count());
      } else {
        require(take("if"));
        tests();
      }
    }
    require(word_.empty());
    if (error_) return *error_;
    rule_.text = with_single_spaces(text_);
    return rule_;
  }

 private:
  void tests() {
    do {
      CountTest& test = rule_.tests.emplace_back(count());
      test.relation = one_of(enumerators_to<Relation::More>);
      test.number = number(0, std::numeric_limits<int>::max());
    } while (take("and"));
  }

  CountTest count() {
    CountTest test{moves()};
    if (take("since")) test.since = moves();
    return test;
  }

  MovePattern moves() {
    MovePattern pattern;
    if (!take("turn")) pattern.action = one_of(countable);
    if (take("by")) pattern.by = who();
    if (take("on")) pattern.on = who();
    return pattern;
  }

  Who who() {
    if (word_ == code_of(Who::Target) && !has_target_) fail(HouseRuleError::Reason::NoTarget);
    return one_of(enumerators_to<Who::Partner>);
  }

  int number(int least, int most) {
    const std::string_view digits = std::string_view(word_).substr(word_.starts_with('+') ? 1 : 0);
    int value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    expected_.emplace_back("0");
    require(error != std::errc::invalid_argument && end == digits.data() + digits.size() && !word_.starts_with("+-"));
    if (error != std::errc() || value < least || value > most) fail(HouseRuleError::Reason::OutOfRange);
    advance();
    return value;
  }

  template <class Values>
  auto one_of(const Values& values) -> std::remove_cvref_t<decltype(values.front())> {
    for (const auto value : values) {
      if (take(code_of(value))) return value;
    }
    require(false);
    return values.front();
  }

  bool take(std::string_view word) {
    expected_.push_back(word);
    if (error_ || word_ != word) return false;
    advance();
    return true;
  }

  void require(bool found) {
    if (!found) fail(HouseRuleError::Reason::Unexpected);
  }

  void fail(HouseRuleError::Reason reason) {
    if (!error_) error_ = {reason, start_, std::string(text_.substr(start_, word_.size())), expected_};
  }

  // A word is a run of relation signs, or of anything else but spaces.
  void advance() {
    start_ = std::min(text_.size(), text_.find_first_not_of(spaces, start_ + word_.size()));
    const std::string_view rest = text_.substr(start_);
    const std::size_t signs = rest.find_first_not_of(relation_signs);
    word_ =
        rest.substr(0, signs > 0 ? signs : std::min(rest.find_first_of(spaces), rest.find_first_of(relation_signs)));
    for (char& letter : word_) {
      if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    expected_.clear();
  }

  std::string_view text_;
  std::size_t start_ = 0;
  std::string word_;  // In lower case.
  std::vector<std::string_view> expected_;
  bool has_target_ = false;
  HouseRule rule_;
  std::optional<HouseRuleError> error_;
};

std::string text_of(const MovePattern& pattern) {
  std::string text(pattern.action ? code_of(*pattern.action) : "turn");
  if (pattern.by) text.append(" by ").append(code_of(*pattern.by));
  if (pattern.on) text.append(" on ").append(code_of(*pattern.on));
  return text;
}

}  // namespace

std::string_view code_of(Who who) {
  static constexpr std::array codes{"me", "others", "target", "partner"};
  return codes[static_cast<std::size_t>(who)];
}

std::string_view code_of(Relation relation) {
  static constexpr std::array codes{"<", "<=", "=", ">=", ">"};
  return codes[static_cast<std::size_t>(relation)];
}

std::variant<HouseRule, HouseRuleError> read_house_rule(std::string_view text) {
  if (text.size() > HouseRule::longest) return HouseRuleError{HouseRuleError::Reason::TooLong};
  return RuleParser(text).parse();
}

std::string canonical_text(const HouseRule& rule) {
  const bool per = rule.form == HouseRule::Form::AddPer;
  std::string text =
      rule.form == HouseRule::Form::Bar ? "bar " + text_of(rule.barred) : "add " + std::to_string(rule.points);
  for (const char* joint = per ? " per " : " if "; const CountTest& test : rule.tests) {
    text.append(std::exchange(joint, " and ")).append(text_of(test.counted));
    if (test.since) text.append(" since ").append(text_of(*test.since));
    if (!per) text.append(" ").append(code_of(test.relation)).append(" ").append(std::to_string(test.number));
  }
  return text;
}

}  // namespace qalaa
