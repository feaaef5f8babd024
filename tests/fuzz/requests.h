#pragma once

#include <string_view>

namespace qalaa::test {

// Gives the server's routes one request, with no socket: a byte for sender and method, the path, a line break and the
// body.
void fuzz_request(std::string_view bytes);

}  // namespace qalaa::test
