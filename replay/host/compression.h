#pragma once

#include <memory>

#include "replay/formats/format.h"
#include "replay/host/output.h"

namespace qalaa {

// The sink must outlive the result, whose finish() finishes it too.
std::unique_ptr<ByteSink> compressing(ByteSink& sink, Compression compression);

}  // namespace qalaa
