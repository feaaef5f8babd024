#include "replay/formats/sheet/club_words.h"

#include "replay/formats/text/lines.h"
#include "replay/formats/text/values.h"

namespace qalaa {
namespace {

constexpr std::size_t most_club_words = 2000;
constexpr std::size_t most_words_in_wording = 8;

std::optional<Meaning> meaning_of(const Tokens& tokens) {
  if (tokens.size() == 1 && (tokens.front().folded == "chatter" || tokens.front().folded == "دردشه"))
    return Word::Filler;
  return sole_keyword(tokens);
}

}  // namespace

Result<std::shared_ptr<ClubWords>> ClubWords::read(Input input) {
  auto words = std::make_shared<ClubWords>();
  LineReader lines(std::move(input));
  for (Line line; lines.next(line);) {
    const std::string_view text = line.text;
    Result<> added = line.fault ? refusal(*line.fault) : words->add(text.substr(0, text.find('#')));
    if (added) continue;
    added.error().place = line.place();
    return tl::unexpected(std::move(added.error()));
  }
  return lines.check().map([&words] { return words; });
}

Result<> ClubWords::add(std::string_view line) {
  if (trimmed(line).empty()) return {};
  const std::size_t equals = line.find_first_of("=:");
  if (equals == std::string_view::npos) return refusal("words.bad-line"_msg);
  const std::string_view value = line.substr(equals + 1);
  const Tokens meant = tokens_of(value);
  const bool is_nickname = meant.size() > 1 && sole_keyword(TokenSpan(meant).first(1)) == Meaning(Word::Player);
  const std::optional<Meaning> meaning = meaning_of(meant);
  if (!meaning && !is_nickname) return refusal("words.bad-line"_msg);
  for (const std::string_view wording : list_items(line.substr(0, equals))) {
    const Tokens tokens = tokens_of(wording);
    if (tokens.empty() || tokens.size() > most_words_in_wording) return refusal("words.bad-line"_msg);
    if (sole_keyword(tokens)) return refusal("words.taken"_msg, {{"word", trimmed(wording)}});
    if (++count_ > most_club_words) return refusal("words.too-many-own"_msg, {{"most", most_club_words}});
    if (is_nickname) {
      nicknames_.push_back({std::string(trimmed(wording)), folded_key(value.substr(meant[1].begin))});
    } else {
      table_.add(tokens, {*meaning});
    }
  }
  return {};
}

}  // namespace qalaa
