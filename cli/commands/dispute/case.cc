#include "cli/commands/dispute/case.h"

#include <algorithm>

#include "cli/commands/dispute/table_drawing.h"
#include "cli/commands/logs/text_report.h"
#include "replay/views/audience.h"

namespace qalaa {
namespace {

LogEntry entry_in_sight(LogEntry entry, const Rules& rules, const Sight& sight) {
  if (!sight.viewer) return entry;
  if (sight.until) cut_after(*sight.until, entry.game);
  entry.game.rules = rules;
  // Warnings and decisions quote the log, and so may name any card.
  return {entry.file, entry.index, {}, view_of(entry.game, *sight.viewer)};
}

}  // namespace

Case::Case(LogEntry entry, const Rules& rules, Language language, Sight sight)
    : entry_(entry_in_sight(std::move(entry), rules, sight)),
      judged_(entry_, rules, sight.viewer && sight.until ? Record::Live : Record::Complete),
      words_(language, entry_.game),
      viewer_(sight.viewer) {
  if (!judged_.timeline) judged_.timeline.emplace(entry_.game, rules);
}

std::vector<const Explanation*> Case::findings_at(std::size_t place) const {
  const auto place_of = [this](const Explanation& explanation) {
    return explanation.finding.fault == Fault::WrongScore ? timeline().size() + 1 : explanation.finding.move;
  };
  std::vector<const Explanation*> found;
  for (const Explanation& explanation : std::ranges::equal_range(judged_.explanations, place, {}, place_of))
    found.push_back(&explanation);
  return found;
}

std::string Case::move_text(std::size_t place) const {
  const ShownCard shown = card_of_move(game(), timeline(), place);
  return move_line(place, timeline(), words_,
                   shown.inferred ? shown_card_text({shown.card, true}, true, words_) : Phrase{});
}

Phrase Case::title() const {
  Phrase game = title_of(entry_, words_);
  return viewer_ ? words_.phrase("case.seen-by"_msg, {{"game", game}, {"player", words_.player(*viewer_)}}) : game;
}

std::string Case::heading_of(std::size_t place) const {
  if (place > timeline().size()) return words_.say("explain.heading-end"_msg, {{"game", title()}});
  return words_.say("explain.heading"_msg,
                    {{"game", title()}, {"move", number_text(place)}, {"text", Phrase{move_text(place)}}});
}

Phrase Case::number_text(std::size_t place) const {
  const std::string number = std::to_string(game().number_of(place));
  return game().is_inserted(place) ? words_.literal("+" + number) : Phrase{number};
}

std::size_t last_number_of(const Game& game) { return game.moves.size() - game.inserted.size(); }

Result<std::size_t> place_numbered(std::size_t number, const Game& game, std::size_t least, std::size_t most) {
  if (number < least || number > most)
    return refusal("case.no-such-move"_msg, {{"move", number}, {"moves", last_number_of(game)}});
  return number == 0 ? 0 : game.place_of(number);
}

}  // namespace qalaa
