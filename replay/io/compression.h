#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "replay/io/input.h"
#include "replay/io/output.h"

namespace qalaa {

enum class Compression : std::uint8_t { None, Gzip, Zstd };

// By a file's first bytes.
Compression compression_of(std::string_view head);
Input decompressed(Input input, Compression compression);
// The sink must outlive the result, whose finish() finishes it too.
std::unique_ptr<ByteSink> compressing(ByteSink& sink, Compression compression);

}  // namespace qalaa
