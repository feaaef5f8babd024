#include "replay/service/route.h"

namespace qalaa {

std::vector<std::span<const Route>> all_routes() { return {}; }

}  // namespace qalaa
