#include "cli/standings/cup.h"

#include <algorithm>

#include "replay/text/values.h"

namespace qalaa {
namespace {

PlacePoints parse_points(const std::string& text) {
  constexpr std::int64_t most_thousandths = 1'000'000'000;
  const std::vector<std::string_view> items = list_items(text);
  PlacePoints points{};
  for (std::size_t place = 0; place < points.size(); ++place) {
    const std::optional<std::int64_t> thousandths =
        items.size() == points.size() ? decimal_in(items[place], 3) : std::nullopt;
    if (!thousandths || std::abs(*thousandths) > most_thousandths)
      throw Failure("standings.bad-points"_msg, {{"value", text}});
    points[place] = *thousandths * (parts_per_point / 1000);
  }
  return points;
}

// How much of each path comes before the last folder that they all share.
std::size_t private_prefix(const std::vector<LogFile>& files) {
  std::string_view shared = files.front().path;
  for (const LogFile& file : files) shared = {shared.begin(), std::ranges::mismatch(shared, file.path).in1};
  const std::size_t last = shared.rfind('/');
  return last == std::string_view::npos ? 0 : shared.substr(0, last).rfind('/') + 1;
}

const Tournament& filled(Tournament& tournament, CupFlags& flags, Archive& archive, Console& console, Cup::Use use) {
  const std::size_t prefix = use == Cup::Use::Shared ? private_prefix(archive.files()) : 0;
  std::uint64_t read = 0;
  for (LogEntry entry; archive.next(entry); console.progress(++read)) {
    report_problems(entry, console);
    entry.file.erase(0, prefix);
    tournament.add(entry);
  }
  flags.logs.finish(archive, console);
  tournament.judge_all();
  return tournament;
}

}  // namespace

void CupFlags::declare(Flags& flags) {
  logs.declare_with_decisions(flags);
  rules.declare(flags);
  flags.value("--points", "A,B,C,D", "standings.flag.points"_msg,
              [this](const std::string& text) { points = parse_points(text); });
}

Cup::Cup(CupFlags& flags, Archive& archive, Console& console, Use use)
    : tournament_(flags.logs.decisions(), flags.rules.choice, use == Use::Shared),
      roster_(filled(tournament_, flags, archive, console, use)),
      table_(standings_of(tournament_, roster_, flags.points)),
      notices_(notices_of(tournament_, roster_, table_)) {
  for (const Bout& bout : tournament_.bouts()) {
    if (is_pending(bout.status)) pending_.push_back(&bout);
  }
}

std::size_t Cup::counted() const {
  return static_cast<std::size_t>(std::ranges::count(tournament_.bouts(), Status::Counted, &Bout::status));
}

bool Cup::has_unreadable() const {
  return std::ranges::count(tournament_.bouts(), Status::Unreadable, &Bout::status) > 0;
}

}  // namespace qalaa
