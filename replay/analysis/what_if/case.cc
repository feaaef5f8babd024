#include "replay/analysis/what_if/case.h"

#include <algorithm>

#include "engine/legal_moves.h"
#include "replay/views/audience.h"
#include "replay/views/move_sentences.h"
#include "replay/views/shown_cards.h"

namespace qalaa {
namespace {

LogEntry entry_seen_from(const Viewpoint& viewpoint, LogEntry entry) {
  if (!viewpoint.viewer) return entry;
  if (viewpoint.until) cut_after(*viewpoint.until, entry.game);
  // Warnings and decisions quote the log, and so may name any card.
  return {entry.file, entry.index, {}, view_of(entry.game, *viewpoint.viewer)};
}

}  // namespace

Case::Case(LogEntry entry, Language language, Viewpoint viewpoint)
    : entry_(entry_seen_from(viewpoint, std::move(entry))),
      judged_(entry_, game().rules, viewpoint.viewer && viewpoint.until ? Record::Live : Record::Complete),
      words_(language, game()),
      viewer_(viewpoint.viewer) {
  if (!judged_.timeline) judged_.timeline.emplace(game(), game().rules);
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

std::vector<Move> Case::legal_moves_at(std::size_t place) const {
  std::vector<Move> moves;
  std::ranges::copy(legal_moves(timeline().after(place - 1)), std::back_inserter(moves));
  if (place <= timeline().size() && timeline().step(place).outcome.implied_answer)
    std::ranges::copy(legal_moves(timeline().step(place).met()), std::back_inserter(moves));
  return moves;
}

std::string Case::move_text(std::size_t place) const {
  const ShownCard shown = card_of_move(game(), timeline(), place);
  return move_line(place, timeline(), words_, {shown.inferred ? "[" + words_.word(*shown.card).text + "]" : ""});
}

Phrase Case::title() const {
  Phrase game = title_of(entry_, words_);
  return viewer_ ? words_.phrase("case.seen-by"_msg, {{"game", game}, {"player", words_.player(*viewer_)}}) : game;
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
