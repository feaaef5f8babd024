#include "replay/formats/notation/names.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "replay/core/unicode.h"
#include "replay/formats/notation/word_forms.h"

namespace qalaa {
namespace {

constexpr std::size_t most_parts = 6;

void append_token(std::string& key, const Token& token, const std::string Token::* form) {
  const bool follows_number = !key.empty() && key.back() >= '0' && key.back() <= '9';
  if (follows_number && token.type == Token::Type::Number) key += ' ';
  key += token.*form;
}

// How many tokens spell the name, or 0. Spaces do not count, so that عبدالله is عبد الله.
std::size_t tokens_spelling(std::string_view name, const Token& first, TokenSpan rest,
                            const std::string Token::* form) {
  if (name.empty() || !name.starts_with(first.*form)) return 0;
  std::string key = first.*form;
  std::size_t used = 0;
  while (key.size() < name.size() && used < rest.size() && rest[used].type != Token::Type::CellEnd)
    append_token(key, rest[used++], form);
  return key == name ? used + 1 : 0;
}

// These are a name only together with the next word.
bool is_particle(const Token& token) {
  constexpr auto particles =
      std::to_array<std::string_view>({"عبد", "ابو", "بو",  "ام", "بن", "ابن", "بنت", "ال", "abu", "abd", "abdul", "um",
                                       "umm", "bu",  "bin", "al", "el", "de",  "van", "mr", "mrs", "ms",  "dr"});
  return std::ranges::find(particles, token.folded) != particles.end();
}

}  // namespace

void Names::name_seat(Colour seat, const TypedValue& name, const ClubWords* club) {
  std::erase_if(names_, [seat](const Name& known) { return known.meaning == Meaning(Named{seat}); });
  const Tokens tokens = tokens_of(name.text);
  if (tokens.empty() || sole_keyword(tokens) == Meaning(seat) ||
      (!name.quoted && tokens.front().folded.starts_with("??")))
    return;
  add(tokens, Named{seat}, name.quoted);
  shown_.push_back(name.text);
  if (!name.quoted) add_parts(tokens, seat);
  if (club == nullptr) return;
  for (const ClubWords::Nickname& known : club->nicknames()) {
    const auto is_meant = [&](const Name& own) {
      return own.meaning == Meaning(Named{seat}) && own.folded == known.name;
    };
    if (std::ranges::any_of(names_, is_meant)) add(tokens_of(known.nickname), Named{seat}, false, true);
  }
}

void Names::add_parts(TokenSpan tokens, Colour seat) {
  if (tokens.size() > most_parts) return;
  for (std::size_t start = 0, length = 1; start < tokens.size(); start += length) {
    length = is_particle(tokens[start]) && start + 1 < tokens.size() ? 2 : 1;
    const TokenSpan part = tokens.subspan(start, length);
    const Token& last = part.back();
    if (last.type != Token::Type::Word || last.is_symbol || last.folded.size() < (is_arabic(last.folded) ? 4U : 2U))
      continue;
    if (length < tokens.size() && !sole_keyword(part)) add(part, Named{seat}, false, true);
    // As the object of a verb, بدر is بدرًا.
    if (length == 1 && is_arabic(last.folded) && !keyword(last.folded + "ا"))
      add({"", last.folded + "ا", Named{seat}, false, tokens.size() > 1});
  }
  // "Sara K" is Sara Khan.
  if (tokens.size() > 1 && tokens.back().type == Token::Type::Word && is_ascii(tokens.back().folded) &&
      !keyword(tokens.front().folded))
    add({"", tokens.front().folded + tokens.back().folded.substr(0, 1), Named{seat}, false, true});
}

void Names::name_colour(Colour colour, const TypedValue& name) {
  const Tokens tokens = tokens_of(name.text);
  if (tokens.empty() || sole_keyword(tokens) == Meaning(colour)) return;
  shun_keywords_ = false;
  add(tokens, colour, name.quoted);
  shown_.push_back(name.text);
  const std::string bare(without_article(names_.back().folded));
  if (!is_arabic(bare)) return;
  // An Arabic colour agrees with its noun: بنفسجي and بنفسجية, أبيض and بيضاء, each with or without ال.
  const std::string feminine = bare.starts_with("ا") ? bare.substr(std::string_view("ا").size()) + "اء" : bare + "ه";
  for (const std::string& form : {bare, "ال" + bare, bare + "ه", "ال" + bare + "ه", feminine, "ال" + feminine})
    add({"", form, colour, name.quoted});
}

void Names::add(TokenSpan tokens, const Meaning& meaning, bool quoted, bool part) {
  Name added{"", "", meaning, quoted, part};
  for (const Token& token : tokens) {
    append_token(added.spelt, token, &Token::spelt);
    append_token(added.folded, token, &Token::folded);
  }
  add(std::move(added));
}

void Names::add(Name name) {
  shun_keywords_ = shun_keywords_ && !is_spelt_by_keywords(name.folded);
  if (names_.empty()) names_.reserve(2 * all_colours.size());
  names_.push_back(std::move(name));
}

Names Names::without_seats() const {
  Names colours;
  for (const Name& name : names_) {
    if (std::holds_alternative<Colour>(name.meaning)) colours.add(name);
  }
  return colours;
}

std::optional<NameMatch> Names::longest(const Token& first, TokenSpan rest, bool is_keyword) const {
  if (first.type == Token::Type::CellEnd || first.type == Token::Type::Marker || first.folded.empty())
    return std::nullopt;
  std::optional<NameMatch> best;
  std::tuple<bool, std::size_t, bool, bool> best_rank;
  for (const Name& name : names_) {
    if (name.folded.empty() || name.folded.front() != first.folded.front()) continue;
    const std::size_t length = tokens_spelling(name.folded, first, rest, &Token::folded);
    if (length == 0) continue;
    const bool exact = tokens_spelling(name.spelt, first, rest, &Token::spelt) == length;
    // على is the preposition before it is علي mistyped.
    const bool last_resort = name.quoted ? is_keyword : !exact && length == 1 && is_keyword_spelling(first.spelt);
    const auto rank = std::tuple(!last_resort, length, !name.part, exact);
    if (!best || rank > best_rank) {
      best = NameMatch{name.meaning, length, last_resort, exact};
      best_rank = rank;
    } else if (rank == best_rank && best->meaning != name.meaning) {
      best->shared = true;
    }
  }
  return best;
}

std::optional<Colour> Names::likened_to(const Token& token) const {
  if (token.type != Token::Type::Word || token.is_symbol) return std::nullopt;
  const bool is_initial = token.typed.size() == 1 && token.typed != token.folded;
  const bool may_be_start = is_initial || (!is_arabic(token.folded) && token.folded.size() >= 3);
  ColourSet seats;
  std::optional<std::string> skeleton;
  for (const Name& name : names_) {
    const auto* named = std::get_if<Named>(&name.meaning);
    if (named == nullptr) continue;
    if (may_be_start && !name.part && name.folded.starts_with(token.folded)) seats.insert(named->seat);
    if (token.folded == name.folded + "s") seats.insert(named->seat);
    if (is_arabic(name.folded) == is_arabic(token.folded)) continue;
    if (!skeleton) skeleton = skeleton_of(token.folded);
    if (skeleton->size() > 1 && *skeleton == skeleton_of(name.folded)) seats.insert(named->seat);
  }
  for (const Colour colour : all_colours) {
    if (is_initial && seats.empty() && !shown_.empty() && spelling(colour, Language::English).starts_with(token.folded))
      return colour;
  }
  return seats.size() == 1 ? std::optional(seats.front()) : std::nullopt;
}

}  // namespace qalaa
