#include "replay/service/route.h"

namespace qalaa {

std::span<const Route> public_routes();
std::span<const Route> report_routes();
std::span<const Route> table_routes();
std::span<const Route> overview_routes();
std::span<const Route> organiser_routes();
std::span<const Route> arbiter_routes();
std::span<const Route> games_routes();
std::span<const Route> dispute_routes();
std::span<const Route> rules_routes();

std::vector<std::span<const Route>> all_routes() {
  return {public_routes(),  report_routes(), table_routes(),   overview_routes(), organiser_routes(),
          arbiter_routes(), games_routes(),  dispute_routes(), rules_routes()};
}

}  // namespace qalaa
