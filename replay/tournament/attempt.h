#pragma once

#include <type_traits>

#include "replay/host/failure.h"

namespace qalaa {

// What the work returns, or the Failure that ended it: for a caller that outlives a bad file, such as a server.
template <class Work>
Result<std::invoke_result_t<Work>> attempt(Work work) {
  try {
    if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
      work();
      return {};
    } else {
      return work();
    }
  } catch (const Failure& failure) {
    return tl::unexpected(failure.problem());
  }
}

}  // namespace qalaa
