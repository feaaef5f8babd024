#pragma once

#include <cstdint>
#include <string>
#include <vector>
#include "replay/core/problem.h"
#include "replay/host/file_descriptor.h"

namespace qalaa {

struct Listener {
  FileDescriptor socket;
  std::uint16_t port = 0;
  bool is_loopback = false;
};

// Port 0 takes any that is free.
Result<Listener> listen_on(const std::string& host, std::uint16_t port);

// How others name that host in a link: itself, or for "every address" those of this machine's networks.
std::vector<std::string> reachable_names(const std::string& host);

}  // namespace qalaa
