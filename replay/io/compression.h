#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "replay/io/input.h"
#include "replay/io/output.h"

namespace qalaa {

enum class Compression : std::uint8_t { None, Gzip, Zstd };

// The input with any compression, which its first bytes show, taken off. Throws Failure.
Input unpacked(Input input);
// The sink must outlive the result, whose finish() finishes it too.
std::unique_ptr<ByteSink> compressing(ByteSink& sink, Compression compression);

}  // namespace qalaa
