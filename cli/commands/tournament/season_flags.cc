#include "cli/commands/tournament/season_flags.h"

#include <algorithm>
#include <filesystem>

namespace qalaa {
namespace {

// The paths of each event.
std::vector<std::vector<std::string>> events_among(const std::vector<std::string>& paths) {
  if (std::ranges::count_if(paths, is_tournament) < 2) return {paths};
  std::vector<std::vector<std::string>> events;
  for (const std::string& path : paths) {
    if (!is_tournament(path)) throw Failure({.id = "season.not-a-tournament"_msg, .file = path});
    const auto is_same = [&path](const auto& event) { return std::filesystem::equivalent(event[0], path); };
    if (std::ranges::none_of(events, is_same)) events.push_back({path});
  }
  return events;
}

std::string event_name(const Tournament& tournament, const std::string& path,
                       const std::vector<Season::Event>& earlier) {
  if (tournament.draw() == nullptr) return "";
  std::string name = tournament.draw()->settings().name;
  if (name.empty()) name = std::filesystem::canonical(path).filename();
  const bool is_taken = std::ranges::count(earlier, name, &Season::Event::name) > 0;
  return is_taken ? name + " (" + std::to_string(earlier.size() + 1) + ")" : name;
}

}  // namespace

void SeasonFlags::declare(Flags& flags) {
  logs_.declare(flags, LogUse::Judging);
  logs_.selection.left_out_files = true;
  rules_.declare(flags);
}

void SeasonFlags::declare_ranking(Flags& flags) {
  declare_points(flags, rules_, scope_.points);
  flags.number("--after-round", "standings.flag.after-round"_msg, scope_.after_round, 1);
  flags.number("--best", "standings.flag.best"_msg, best_, 1);
}

Season SeasonFlags::read(Console& console, Keep keep) {
  scope_.keep = keep;
  std::vector<Season::Event> events;
  for (std::vector<std::string>& paths : events_among(logs_.paths)) {
    LogFlags logs = logs_;
    logs.paths = std::move(paths);
    Snapshot tournament = logs.read_tournament(rules_.choice, scope_, console);
    std::string name = event_name(*tournament, logs.paths[0], events);
    events.push_back({std::move(name), std::move(tournament)});
  }
  for (const std::string& id : logs_.selection.ids) {
    const auto has_it = [&id](const Season::Event& event) { return event.tournament->find(id) != nullptr; };
    if (std::ranges::none_of(events, has_it)) throw Failure("select.no-such-id"_msg, {{"id", id}});
  }
  const Draw* draw = events[0].tournament->draw();
  if (events.size() == 1 && draw != nullptr && scope_.after_round > draw->rounds().size())
    throw Failure("pair.no-such-round"_msg, {{"round", scope_.after_round}, {"stored", draw->rounds().size()}});
  return Season(std::move(events), best_);
}

ExitStatus status_of(const Season& season) {
  const auto has_unreadable = [](const Season::Event& event) {
    return event.tournament->count(Status::Unreadable) > 0;
  };
  return std::ranges::any_of(season.events(), has_unreadable) ? ExitStatus::Failed : ExitStatus::Fine;
}

void declare_points(Flags& flags, const RuleFlags& rules, std::optional<PlacePoints>& points) {
  flags.value("--points", "A,B,C,D", "standings.flag.points"_msg, [&rules, &points](const std::string& text) {
    points = required(PlacePoints::parse(text, static_cast<std::size_t>(rules.rules().set_up.players)));
  });
}

}  // namespace qalaa
