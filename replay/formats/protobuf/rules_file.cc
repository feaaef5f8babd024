#include "replay/formats/protobuf/rules_file.h"

#include <algorithm>
#include <set>

#include "replay/formats/text/encoding.h"
#include "replay/formats/text/lines.h"
#include "replay/formats/text/values.h"
#include "replay/session/schema_json.h"

namespace qalaa {
namespace {

// Protobuf's text format, as far as a message of scalars needs it. A page has no libprotobuf.
class SettingsText {
 public:
  explicit SettingsText(std::string_view text) : text_(text) {}

  Result<std::vector<GivenSetting>> read() {
    std::vector<GivenSetting> settings;
    for (std::set<std::string> seen; skip_space(), at_ < text_.size(); take(',') || take(';')) {
      const Place start = place();
      const std::string name = word();
      const bool is_list = name == "house_rules";
      if (!is_list && !seen.insert(name).second)
        return tl::unexpected(Problem{"event.repeated-key"_msg, {{"name", name}}, start});
      const bool has_colon = !name.empty() && take(':');
      const bool in_brackets = has_colon && is_list && take('[');
      if (in_brackets && take(']')) continue;
      std::optional<std::string> value;
      do {
        const std::uint32_t line = place().line;
        value = is_list ? quoted() : scalar();
        if (value) settings.push_back({name, *value, line});
      } while (value && in_brackets && take(','));
      if (!has_colon || !value || (in_brackets && !take(']')))
        return tl::unexpected(Problem{"rules-file.syntax"_msg, {}, start});
    }
    return settings;
  }

 private:
  void skip_space() {
    while ((at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size())) < text_.size() && text_[at_] == '#')
      at_ = text_.find_first_of("\r\n", at_);
  }

  bool take(char sign) {
    skip_space();
    if (!text_.substr(at_).starts_with(sign)) return false;
    ++at_;
    return true;
  }

  Place place() {
    skip_space();
    const std::string_view above = text_.substr(0, at_);
    const std::string_view line = text_.substr(above.rfind('\n') + 1);
    return {.line = static_cast<std::uint32_t>(std::ranges::count(above, '\n') + 1),
            .text = std::string(trimmed(line.substr(0, line.find_first_of("\r\n"))))};
  }

  std::string word() {
    skip_space();
    const std::size_t start = std::exchange(at_, std::min(text_.find_first_of(" \t\r\n#:,;[]", at_), text_.size()));
    return std::string(text_.substr(start, at_ - start));
  }

  std::optional<std::string> scalar() {
    const std::string value = word();
    if (value == "True" || value == "t") return "true";
    if (value == "False" || value == "f") return "false";
    return value.empty() ? std::nullopt : std::optional(value);
  }

  // Strings that follow one another are one.
  std::optional<std::string> quoted() {
    std::optional<std::string> value;
    while (take('"') || take('\'')) {
      const std::size_t end = text_.find(text_[at_ - 1], at_);
      if (end == std::string_view::npos || end > text_.find('\n', at_)) return std::nullopt;
      value = value.value_or("").append(text_.substr(at_, end - at_));
      at_ = end + 1;
    }
    return value;
  }

  std::string_view text_;
  std::size_t at_ = 0;
};

// Several settings make a set-up unplayable together. The place given is the last one that alone could cure it.
Result<Rules> playable_rules(const std::vector<GivenSetting>& settings) {
  Result<Rules> rules = rules_given(settings);
  Result<> playable = rules.and_then(check_playable);
  if (!rules || playable) return rules;
  for (std::size_t index = 0; index < settings.size(); ++index) {
    std::vector<GivenSetting> others = settings;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
    if (why_unplayable(*rules_given(others)) != why_unplayable(*rules))
      playable.error().place.line = settings[index].line;
  }
  return tl::unexpected(playable.error());
}

}  // namespace

Result<Rules> parse_rules(std::string text) {
  if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
  return (trimmed(text).starts_with('{') ? settings_in_json(text) : SettingsText(text).read()).and_then(playable_rules);
}

Result<Rules> read_rules(Input input) {
  return as_narrow_text(std::move(input))
      .read_all(max_line_bytes, past_limit("rules-file.too-large"_msg))
      .and_then(parse_rules);
}

}  // namespace qalaa
