#include "cli/dispute/case.h"

#include <algorithm>

#include "cli/dispute/table_drawing.h"
#include "cli/output/text_table.h"
#include "cli/verify/text_report.h"

namespace qalaa {
namespace {

void list_games(const std::vector<LogEntry>& games, Console& console) {
  TextTable table(console.language(), {Align::Start, Align::Start});
  for (const LogEntry& entry : games) {
    const GameTexts words(console.language(), entry.game);
    table.add({title_of(entry, words).text, entry.readable() ? words.listing(words.players(everybody)).text
                                                             : words.phrase("verdict", "unreadable").text});
  }
  const std::string text = table.render("  ");
  console.note(std::string_view(text).substr(0, text.size() - 1));
}

}  // namespace

LogEntry sole_game(LogFlags& logs, Console& console) {
  constexpr std::size_t most_listed = 50;
  Archive archive = logs.open(console);
  std::vector<LogEntry> games;
  std::optional<LogEntry> damage;
  std::uint64_t count = 0;
  for (LogEntry entry; archive.next(entry);) {
    // Damage that has no id matters only if the game asked for is not found.
    if (!logs.selection.takes(entry.game.id, entry.index)) {
      if (!damage) damage = entry;
    } else if (++count <= most_listed) {
      games.push_back(entry);
    }
  }
  if (games.empty() && damage) report_problems(*damage, console);
  logs.finish(archive, console);
  if (count > 1) {
    list_games(games, console);
    throw Failure("case.several-games"_msg, {{"count", count}});
  }
  if (!games.empty()) report_problems(games.front(), console);
  if (games.empty() || !games.front().readable()) throw Failure("case.unreadable"_msg);
  return std::move(games.front());
}

Case::Case(LogEntry entry, const Rules& rules, Language language)
    : entry_(std::move(entry)), judged_(entry_, rules), words_(language, entry_.game) {
  if (!judged_.timeline) judged_.timeline.emplace(entry_.game, rules);
}

std::vector<const Explanation*> Case::findings_at(std::size_t number) const {
  const auto place_of = [this](const Explanation& explanation) {
    return explanation.finding.fault == Fault::WrongScore ? timeline().size() + 1 : explanation.finding.move;
  };
  std::vector<const Explanation*> found;
  for (const Explanation& explanation : std::ranges::equal_range(judged_.explanations, number, {}, place_of))
    found.push_back(&explanation);
  return found;
}

std::string Case::move_text(std::size_t number) const {
  const ShownCard shown = card_of_move(game(), timeline(), number);
  return move_line(number, timeline(), words_,
                   shown.inferred ? shown_card_text({shown.card, true}, true, words_) : Phrase{});
}

void Case::require_move(std::uint64_t number, std::size_t least, std::size_t most) const {
  if (number < least || number > most)
    throw Failure("case.no-such-move"_msg, {{"move", number}, {"moves", timeline().size()}});
}

}  // namespace qalaa
