#include "cli/app/environment.h"

#include <sched.h>

#include <algorithm>
#include <cstdlib>

namespace qalaa {

std::string_view environment_value(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing changes the environment.
  return value == nullptr ? "" : value;
}

// The order is gettext's, in which LANGUAGE counts unless the locale is "C".
Language locale_language() {
  std::string_view locale;
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (locale.empty()) locale = environment_value(name);
  }
  const std::string_view preferred = environment_value("LANGUAGE");
  if (!preferred.empty() && locale != "C" && locale != "POSIX") locale = preferred;
  return locale.substr(0, locale.find_first_of("_-.:@")) == code_of(Language::Arabic) ? Language::Arabic
                                                                                      : Language::English;
}

unsigned usable_cores() {
  cpu_set_t cores{};
  return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<unsigned>(std::max(1, CPU_COUNT(&cores))) : 1;
}

}  // namespace qalaa
