// The page that the desk saves.
#include "replay/service/report/report_page.h"
#include "replay/service/route.h"

namespace qalaa {
namespace {

Result<Json> get_report(const Call& call) {
  const std::string is_public = call.text("public");
  const Audience audience = is_public.empty() || is_public == "0" ? Audience::Arbiter : Audience::Public;
  return call.tournament().map(
      [&](const Snapshot& now) { return Json{{"html", report_page(Season({{"", now}}), "", audience, call.texts)}}; });
}

}  // namespace

std::span<const Route> report_routes() {
  static constexpr auto routes = std::to_array<Route>({{"GET", "report", get_report}});
  return routes;
}

}  // namespace qalaa
