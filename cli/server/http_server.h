#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "cli/server/keys.h"
#include "replay/core/problem.h"
#include "replay/host/file_descriptor.h"
#include "replay/service/service.h"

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

// HTTP by libmicrohttpd, with the limits of docs/serve.md. Calls `announce` once requests are being taken, and returns
// after SIGINT or SIGTERM, when the replies that are owed have gone out. Throws Failure.
void serve_http(const Listener& listener, Service& service, const Keys& keys, Language language,
                const std::function<void()>& announce);

}  // namespace qalaa
