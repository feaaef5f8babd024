#include "replay/views/texts.h"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>

#include "engine/codes.h"
#include "replay/core/defect.h"
#include "replay/core/overloaded.h"
#include "replay/core/unicode.h"
#include "replay/views/catalog.h"
#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

const Arg* find_arg(const Args& args, std::string_view name) {
  const auto arg = std::ranges::find(args, name, &Arg::name);
  return arg == args.end() ? nullptr : &*arg;
}

std::string_view pattern_of(MessageId id, Language language, const Args& args) {
  const Translations* message = translations_of(id.key);
  if (message == nullptr) defect("no text for ", id.key);
  const Forms& forms = (*message)[static_cast<std::size_t>(language)];
  const Arg* count = find_arg(args, "count");
  if (const auto* number = count == nullptr ? nullptr : std::get_if<std::int64_t>(&count->value)) {
    if (const auto form = forms.find(plural_form(language, *number)); form != forms.end()) return form->second;
  }
  return forms.at("other");
}

// Enough of a line to know it by.
std::string shortened(std::string_view text) {
  constexpr std::size_t longest = 200;
  const std::u32string letters = code_points(text.substr(0, 4 * (longest + 1)));
  if (letters.size() <= longest) return std::string(text);
  std::string start;
  for (const char32_t letter : letters.substr(0, longest)) append_utf8(start, letter);
  return start + "…";
}

}  // namespace

std::string sentences(std::initializer_list<std::string_view> parts) {
  std::string paragraph;
  for (const std::string_view part : parts) paragraph.append(paragraph.empty() || part.empty() ? "" : " ").append(part);
  return paragraph;
}

std::string Texts::say(MessageId id, const Args& args) const { return fill(pattern_of(id, language_, args), args); }

Phrase Texts::phrase(std::string_view family, std::string_view code, const Args& args) const {
  const std::string key = fmt::format("{}.{}", family, code);
  return phrase(MessageId{key}, args);
}

Phrase Texts::quote(std::string_view text) const { return {isolated(printable(text), language_)}; }

Phrase Texts::literal(std::string_view text) const { return {left_to_right(printable(text), language_)}; }

Phrase Texts::word(const Arg::Value& value, std::string_view form) const {
  return std::visit(Overloaded{
                        [&](std::int64_t number) {
                          return number < 0 ? literal(std::to_string(number)) : Phrase{std::to_string(number)};
                        },
                        [&](const std::string& text) { return quote(text); },
                        [&](const Phrase& words) { return words; },
                        [&](MessageId id) { return phrase(id); },
                        [&](SystemError error) {
                          const std::string key = fmt::format("errno.{}", static_cast<int>(error));
                          return translations_of(key) != nullptr
                                     ? phrase(MessageId{key})
                                     : quote(std::generic_category().message(static_cast<int>(error)));
                        },
                        [&](Colour colour) { return colour_word(colour, form); },
                        [&](Kind kind) { return phrase("kind", code_of(kind)); },
                        [&](Card card) { return card_word(card, form); },
                        [&](Action action) { return phrase("action", code_of(action)); },
                    },
                    value);
}

Phrase Texts::all_of(const std::vector<Phrase>& items) const {
  return joined(items, "list.and-more"_msg, "list.and"_msg);
}

Phrase Texts::one_of(const std::vector<Phrase>& items) const { return joined(items, "list.comma"_msg, "list.or"_msg); }

Phrase Texts::listing(const std::vector<Phrase>& items) const {
  return joined(items, "list.comma"_msg, "list.comma"_msg);
}

Phrase Texts::place(const Place& place) const {
  std::vector<Phrase> parts;
  if (!place.tab.empty()) parts.push_back(phrase("place.tab"_msg, {{"name", place.tab}}));
  if (place.line != 0) parts.push_back(phrase("place.line"_msg, {{"line", place.line}}));
  if (place.byte) parts.push_back(phrase("place.byte"_msg, {{"byte", *place.byte}}));
  return listing(parts);
}

std::string Texts::problem(const Problem& problem) const {
  std::string text = say(problem.id, problem.args);
  const Phrase where = listing({quote(problem.file), place(problem.place)});
  if (!where.text.empty()) text = fmt::format("{}: {}", where.text, text);
  if (!problem.place.text.empty()) text += fmt::format("\n    {}", quote(shortened(problem.place.text)).text);
  return text;
}

std::string Texts::fill(std::string_view pattern, const Args& args) const {
  std::string text;
  for (std::size_t open = pattern.find_first_of("{`"); open != std::string_view::npos;
       open = pattern.find_first_of("{`")) {
    const bool is_literal = pattern[open] == '`';
    const std::size_t close = pattern.find(is_literal ? '`' : '}', open + 1);
    if (close == std::string_view::npos) break;
    const std::string_view inside = pattern.substr(open + 1, close - open - 1);
    const std::size_t colon = std::min(inside.find(':'), inside.size());
    text += pattern.substr(0, open);
    if (is_literal) {
      text += left_to_right(fill(inside, args), language_);
    } else if (const Arg* arg = find_arg(args, inside.substr(0, colon))) {
      text += word(arg->value, inside.substr(std::min(colon + 1, inside.size()))).text;
    } else {
      defect("no value for ", inside);
    }
    pattern.remove_prefix(close + 1);
  }
  return text.append(pattern);
}

// Forms: none for the player ("blue"), "castle", and the "masculine" and "feminine" adjectives.
Phrase Texts::colour_word(Colour colour, std::string_view form) const {
  const auto index = static_cast<std::size_t>(colour);
  const bool renamed =
      index < colour_names_.size() && !colour_names_[index].empty() && colour_names_[index] != code_of(colour);
  if (form == "castle") {
    if (renamed) return phrase("castle.named"_msg, {{"colour", colour_names_[index]}});
    return phrase("castle", code_of(colour));
  }
  if (renamed) return quote(colour_names_[index]);
  return phrase(form.empty() ? "colour" : fmt::format("colour.{}", form), code_of(colour));
}

// Forms: none, and "a" for English's indefinite article.
Phrase Texts::card_word(Card card, std::string_view form) const {
  const Phrase colour = colour_word(card.colour, card.kind == Kind::Base ? "masculine" : "feminine");
  Phrase name = phrase("card"_msg, {{"colour", colour}, {"kind", card.kind}});
  if (form != "a") return name;
  const bool vowel = name.text.find_first_of("aeiouAEIOU") == 0;
  return phrase(vowel ? "card.an"_msg : "card.a"_msg, {{"card", name}});
}

Phrase Texts::joined(const std::vector<Phrase>& items, MessageId joint, MessageId last_joint) const {
  std::vector<const Phrase*> present;
  for (const Phrase& item : items) {
    if (!item.text.empty()) present.push_back(&item);
  }
  std::string text;
  for (std::size_t index = 0; index < present.size(); ++index) {
    if (index > 0) text += say(index + 1 == present.size() ? last_joint : joint);
    text += present[index]->text;
  }
  return {text};
}

}  // namespace qalaa
