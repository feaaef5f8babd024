#include "cli/commands/dispute/case_flags.h"

#include <algorithm>
#include <filesystem>
#include <functional>

#include "cli/render/text_table.h"
#include "replay/analysis/what_if/ruling.h"
#include "replay/formats/sheet/move_text.h"
#include "replay/tournament/games/copies.h"
#include "replay/views/game_texts.h"

namespace qalaa {
namespace {

// A path, or FILE@INDEX as a decision names one log.
struct RecordName {
  std::string path;
  std::optional<std::uint64_t> index;

  explicit RecordName(const std::string& operand) : path(operand) {
    const std::size_t at = operand.rfind('@');
    std::error_code ignored;
    if (at == std::string::npos || std::filesystem::exists(operand, ignored)) return;
    index = whole_number(std::string_view(operand).substr(at + 1));
    if (index) path.resize(at);
  }

  bool names(const LogEntry& entry) const {
    const std::filesystem::path inside = std::filesystem::path(entry.file).lexically_relative(path);
    return !inside.empty() && *inside.begin() != ".." && index.value_or(entry.index) == entry.index;
  }
  bool operator==(const RecordName&) const = default;
};

std::vector<std::string> paths_of(std::span<const RecordName> names) {
  std::vector<std::string> paths;
  for (const RecordName& name : names) {
    if (std::ranges::count(paths, name.path) == 0) paths.push_back(name.path);
  }
  return paths;
}

// The games that might be the one meant.
struct Candidates {
  std::vector<LogEntry> listed{};
  std::size_t count = 0;

  void add(const LogEntry& entry) {
    constexpr std::size_t most_listed = 50;
    if (++count <= most_listed) listed.push_back(entry);
  }
  void tell_problems(Console& console) const {
    for (const LogEntry& entry : listed) report_problems(entry, console);
  }
  // If all are logs of one game and agree, that game takes their place.
  void merge(const Registry& registry, Console& console) {
    std::vector<LogEntry> games = merge_copies(listed, registry);
    if (games.size() != 1 || count > listed.size() || !games.front().readable()) return;
    // A log that was set aside may be unreadable, and its errors may quote a hand.
    std::erase_if(listed, std::not_fn(&LogEntry::readable));
    tell_problems(console);
    games.front().warnings.clear();
    *this = {std::move(games), 1};
  }
  // With more than that, it lists them and asks which.
  void require_at_most(std::size_t most, Console& console) const {
    TextTable table(console.language());
    for (const LogEntry& entry : listed) {
      const GameTexts words(console.language(), entry.game);
      table.add({title_of(entry, words).text, entry.readable() ? words.listing(words.players(everybody)).text
                                                               : words.phrase("verdict", "unreadable").text});
    }
    if (count > most) {
      const std::string text = table.render("  ");
      console.note(std::string_view(text).substr(0, text.size() - 1));
      throw Failure("case.several-games"_msg, {{"count", count}});
    }
    if (count == 0) throw Failure("case.no-such-game"_msg);
    if (!std::ranges::all_of(listed, &LogEntry::readable)) throw Failure("case.unreadable"_msg);
  }
};

}  // namespace

void CaseFlags::declare(Flags& flags, std::optional<MessageId> viewer_help) {
  logs_.declare(flags, LogUse::Judging);
  rules_.declare(flags);
  if (viewer_help) flags.value("--as", "PLAYER", *viewer_help, [this](const std::string& name) { viewer_ = name; });
}

std::vector<LogEntry> CaseFlags::games(std::size_t wanted, Console& console) {
  const std::vector<RecordName> names(logs_.paths.begin(), logs_.paths.end());
  if (wanted == 2 && names.size() > 2) throw Failure("compare.needs-two"_msg);
  logs_.paths = paths_of(names);
  // To compare, each of two operands gives a game; or one gives both.
  std::vector<Candidates> found(wanted == 2 && names.front() != names.back() ? 2 : 1);
  std::optional<LogEntry> damage;
  Archive archive = logs_.open(console);
  for (LogEntry entry; archive.next(entry);) {
    logs_.apply(rules_.choice, entry);
    // A warning quotes its line, which may be somebody else's hand.
    if (viewer_) entry.warnings.clear();
    const bool is_selected = logs_.selection.takes(entry.game.id, entry.index);
    if (!is_selected && !damage && !entry.readable()) damage = entry;
    for (std::size_t side = 0; side < found.size() && is_selected; ++side) {
      const auto operands = found.size() == 1 ? std::span(names) : std::span(names).subspan(side, 1);
      if (std::ranges::any_of(operands, [&entry](const RecordName& name) { return name.names(entry); }))
        found[side].add(entry);
    }
  }
  // The damage may be what hides the game.
  if (damage && (found.front().count == 0 || found.back().count == 0)) report_problems(*damage, console);
  logs_.finish(archive, console);

  if (wanted == 1) found.front().merge(logs_.registry(), console);
  std::vector<LogEntry> games;
  for (const Candidates& each : found) {
    if (each.count <= wanted / found.size()) each.tell_problems(console);
    each.require_at_most(wanted / found.size(), console);
    games.insert(games.end(), each.listed.begin(), each.listed.end());
  }
  if (games.size() < wanted && names.size() == 1) throw Failure("compare.needs-two"_msg);
  games.resize(wanted, games.front());
  return games;
}

// A game may have several logs, or a typed result, and is ruled on as the standings have it.
void CaseFlags::write_ruling(const Destination& output, Console& console) {
  if (viewer_) throw Failure("explain.ruling-alone"_msg);
  if (const RecordName name(logs_.paths.front()); name.index && logs_.paths.size() == 1) {
    logs_.paths = {name.path};
    logs_.selection.indexes.insert(*name.index);
  }
  if (const std::string folder = tournament_around(logs_.paths.front()); !logs_.has_arbiter() && !folder.empty())
    throw Failure("explain.ruling-in-folder"_msg, {{"folder", folder}});
  const Snapshot tournament = logs_.read_tournament(rules_.choice, {Keep::WholeLogs}, console);
  Candidates found;
  const TournamentGame* game = nullptr;
  for (const TournamentGame& one : tournament->games()) {
    if (one.shares_id || (one.logs().empty() && logs_.selection.ids.empty())) continue;
    found.add(one.entry());
    game = &one;
  }
  found.require_at_most(1, console);
  const Case dispute(entry_to_rule_on(*game), console.language());
  output.save(Product::Page, ruling_html(dispute, *game, tournament->draw()), console, logs_.inputs());
  if (output.path != "-") console.note(console.texts().say("explain.ruling-written"_msg, {{"file", output.path}}));
}

std::optional<Colour> CaseFlags::viewer_in(const Game& game, Language language) const {
  if (!viewer_) return std::nullopt;
  const Result<Colour> seat = parse_seat(*viewer_, game);
  if (seat && game.seated().contains(*seat)) return *seat;
  const GameTexts words(language, game);
  throw Failure("case.no-such-player"_msg, {{"name", *viewer_}, {"players", words.all_of(words.players(everybody))}});
}

}  // namespace qalaa
