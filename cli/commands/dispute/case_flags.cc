#include "cli/commands/dispute/case_flags.h"

#include <algorithm>

#include "cli/render/text_table.h"
#include "replay/analysis/what_if/ruling.h"
#include "replay/core/fit.h"
#include "replay/formats/sheet/move_text.h"
#include "replay/views/game_texts.h"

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

void Candidates::add(const LogEntry& entry, bool is_selected) {
  constexpr std::size_t most_listed = 50;
  if (!is_selected) {
    if (!damage_ && !entry.readable()) damage_ = entry;
  } else if (++count_ <= most_listed) {
    games_.push_back(entry);
  }
}

void Candidates::report_damage(Console& console) const {
  if (games_.empty() && damage_) report_problems(*damage_, console);
}

std::vector<LogEntry> Candidates::at_most(std::size_t count, Console& console) && {
  if (count_ > count) {
    list_games(games_, console);
    throw Failure("case.several-games"_msg, {{"count", count_}});
  }
  for (const LogEntry& entry : games_) report_problems(entry, console);
  if (games_.empty() || !std::ranges::all_of(games_, &LogEntry::readable)) throw Failure("case.unreadable"_msg);
  return std::move(games_);
}

void CaseFlags::declare(Flags& flags, MessageId viewer_help) {
  logs_.declare_with_decisions(flags);
  rules_.declare(flags);
  flags.value("--as", "PLAYER", viewer_help, [this](const std::string& name) { viewer_ = name; });
}

bool CaseFlags::reads_standard_input() const { return std::ranges::count(logs_.paths, "-") > 0; }

LogEntry CaseFlags::game(Console& console) {
  Archive archive = logs_.open(console);
  inputs_ = logs_.inputs();
  Candidates candidates;
  for (LogEntry entry; archive.next(entry);) {
    choose_rules(rules_.choice, entry);
    // A warning quotes its line, which may be somebody else's hand.
    if (viewer_) entry.warnings.clear();
    candidates.add(entry, logs_.selection.takes(entry.game.id, entry.index));
  }
  candidates.report_damage(console);
  logs_.finish(archive, console);
  return std::move(std::move(candidates).at_most(1, console).front());
}

std::string CaseFlags::ruling_on(const Case& dispute) const {
  const Draw* draw = logs_.registry().draw.get();
  return ruling_html(dispute, appraise(dispute.entry(), logs_.registry()),
                     draw == nullptr ? dispute.game().event : draw->settings().name);
}

std::optional<Colour> CaseFlags::viewer_in(const Game& game, Language language) const {
  if (!viewer_) return std::nullopt;
  const Result<Colour> seat = parse_seat(*viewer_, game);
  if (seat && game.seated().contains(*seat)) return *seat;
  const GameTexts words(language, game);
  throw Failure("case.no-such-player"_msg, {{"name", *viewer_}, {"players", words.all_of(words.players(everybody))}});
}

}  // namespace qalaa
