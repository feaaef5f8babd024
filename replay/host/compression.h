#pragma once

#include <cstdint>
#include <memory>

#include "replay/host/output.h"

namespace qalaa {

enum class Compression : std::uint8_t { None, Gzip, Zstd };

// The sink must outlive the result, whose finish() finishes it too.
std::unique_ptr<ByteSink> compressing(ByteSink& sink, Compression compression);

}  // namespace qalaa
