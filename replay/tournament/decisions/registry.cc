#include "replay/tournament/decisions/registry.h"

#include <algorithm>

#include "replay/formats/journal/fingerprint.h"
#include "replay/formats/sheet/draft.h"
#include "replay/formats/store.h"
#include "replay/tournament/decisions/digest.h"
#include "replay/tournament/draw/seating.h"

namespace qalaa {

std::string name_as_handed_in(std::string_view file) {
  const std::string name = without_folder(std::string(file));
  const std::size_t dash = name.starts_with(upload_prefix) ? name.find('-', upload_prefix.size()) : std::string::npos;
  return name.substr(dash + 1);
}

void Registry::find_logs(const std::vector<LogFile>& files, const Opener& opener, const ReadOptions& options,
                         std::size_t hidden) {
  // Standard input can be read only once.
  const auto stored = [](std::vector<LogFile> some) {
    std::erase_if(some, [](const LogFile& file) { return file.path == "-"; });
    return some;
  };
  std::set<const Decision*> found;
  Archive archive =
      seating_archive(stored(decisions.find_files(files, logs_path, errors, hidden)), {}, opener, options);
  for (LogEntry log; archive.next(log);) std::ranges::copy(moving(log), std::inserter(found, found.end()));
  decisions.note_found(found);
  // A log is read with the seats of the table that it is refiled to, so it has to be found before that.
  const auto is_refile = [](const Decision* decision) { return decision->type == Decision::Type::Refile; };
  if (std::ranges::none_of(decisions.seeking_their_log(), is_refile)) return;
  Archive all = seating_archive(stored(files), {}, opener, options);
  for (LogEntry log; all.next(log);) {
    for (const Decision* decision : moving(log)) {
      if (is_refile(decision) && !found.contains(decision)) decisions.bind(*decision, log.file, log.index, hidden);
    }
  }
}

std::string Registry::player_key(std::string_view name) const {
  const std::optional<std::size_t> player = draw ? draw->player_named(name) : std::nullopt;
  return player ? draw->keys_of(*player).front() : decisions.player_key(name);
}

std::optional<Colour> Registry::seat_of(std::string_view player, const Game& game) const {
  const std::string key = player_key(player);
  const auto has_name = [&](const Seat& seat) { return !seat.name.empty() && player_key(seat.name) == key; };
  if (std::ranges::count_if(game.seats, has_name) == 1) return std::ranges::find_if(game.seats, has_name)->colour;
  const Game seats{.seats = game.seats, .rules = game.rules, .colour_names = game.colour_names};
  // "Ali" is no part of Ali Hassan's name if Ali plays elsewhere.
  const SeatedTable* table = draw ? draw->table(game.id) : nullptr;
  const bool is_elsewhere = table != nullptr && is_of_another_table(std::string(player), *table, *draw);
  const Lexicon names = Draft(seats).lexicon();
  const Result<Colour> colour = (is_elsewhere ? names.without_seats() : names).seat_named(tokens_of(player));
  return colour && game.seated().contains(*colour) ? std::optional(*colour) : std::nullopt;
}

std::string Registry::log_name(std::string_view file, std::uint64_t index) const {
  if (!logs_path.empty() && file.starts_with(logs_path)) file.remove_prefix(logs_path.rfind('/') + 1);
  return std::string(file) + "@" + std::to_string(index);
}

ReadOptions Registry::reading(ReadOptions options) const {
  if (!draw) return options;
  options.seating = [this](std::string_view id) {
    const SeatedTable* table = draw->table(id);
    return table == nullptr ? std::nullopt : std::optional(draw->starting_game(*table));
  };
  return options;
}

Archive Registry::seating_archive(std::vector<LogFile> files, Selection selection, Opener opener, ReadOptions options,
                                  std::function<void(LogEntry&)> then) const {
  // A log that is refiled takes its seats from the table that it is filed under, so this follows which one is read.
  const auto next = std::make_shared<std::pair<std::string, std::uint64_t>>();
  options = reading(std::move(options));
  if (draw) {
    options.seating = [this, next, seated = options.seating](std::string_view id) {
      for (const Decision* decision : decisions.naming_log(next->first, next->second)) {
        if (decision->type == Decision::Type::Refile) id = decision->same_as;
      }
      return seated(id);
    };
  }
  const auto open = [next, own = std::move(opener)](const std::string& path) {
    *next = {path, 1};
    return own(path);
  };
  Archive archive(std::move(files), std::move(selection), open, std::move(options));
  archive.inspect_with([this, next, after = std::move(then)](LogEntry& entry) {
    next->second = entry.index + 1;
    seat(entry);
    if (after) after(entry);
  });
  return archive;
}

std::vector<const Decision*> Registry::naming(const LogEntry& log) const {
  std::vector<const Decision*> named = decisions.naming_log(log.file, log.index);
  std::erase_if(named, [](const Decision* decision) { return moves_a_log(*decision); });
  return joined(joined(named, moving(log)), decisions.naming_game(log.game.id));
}

std::vector<const Decision*> Registry::moving(const LogEntry& log) const {
  const std::vector<const Decision*> named = decisions.naming_log(log.file, log.index);
  std::vector<const Decision*> found = joined(named, decisions.seeking_their_log());
  std::erase_if(found, [&](const Decision* decision) {
    return !moves_a_log(*decision) || !was_made_on(*decision, log, std::ranges::count(named, decision) > 0, *this);
  });
  return found;
}

void Registry::seat(LogEntry& log) const {
  if (draw && log.readable()) log.recorded_fingerprint = recorded_fingerprint(log);
  const std::vector<const Decision*> moved_by = moving(log);
  if (draw || !moved_by.empty()) log.own_heading = own_heading(log);
  for (const Decision* decision : moved_by) {
    if (decision->type != Decision::Type::Refile) continue;
    log.game.id = decision->same_as;
    if (draw) log.game.round = log.game.table = "";
  }
  if (draw) seat_entry(log, *draw);
}

}  // namespace qalaa
