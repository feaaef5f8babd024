#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <memory>

#include "cli/server/http_server.h"

namespace qalaa {

Result<Listener> listen_on(const std::string& host, std::uint16_t port) {
  addrinfo wanted{};
  wanted.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  if (::getaddrinfo(host.c_str(), std::to_string(port).c_str(), &wanted, &found) != 0)
    return refusal("serve.unknown-host"_msg, {{"host", host}});
  const std::unique_ptr<addrinfo, decltype(&::freeaddrinfo)> address(found, ::freeaddrinfo);

  FileDescriptor socket(::socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
  // A restart must get the same port at once, since the links hold it.
  const int reuse = 1;
  // The port has the same place in either family's address.
  sockaddr_in6 bound{};
  socklen_t size = sizeof bound;
  if (!socket.is_open() || ::setsockopt(socket.get(), SOL_SOCKET, SO_REUSEADDR, &reuse, sizeof reuse) != 0 ||
      ::bind(socket.get(), address->ai_addr, address->ai_addrlen) != 0 || ::listen(socket.get(), SOMAXCONN) != 0 ||
      ::getsockname(socket.get(), reinterpret_cast<sockaddr*>(&bound), &size) != 0) {
    const int error = errno;
    if (error == EADDRNOTAVAIL) return refusal("serve.unknown-host"_msg, {{"host", host}});
    if (error == EADDRINUSE) return refusal("serve.port-taken"_msg, {{"port", port}});
    return refusal("serve.cannot-start"_msg, {{"reason", SystemError{error}}});
  }
  const bool is_loopback =
      bound.sin6_family == AF_INET6
          ? IN6_IS_ADDR_LOOPBACK(&bound.sin6_addr)
          : ntohl(reinterpret_cast<const sockaddr_in*>(address->ai_addr)->sin_addr.s_addr) >> 24U == IN_LOOPBACKNET;
  return Listener{std::move(socket), ntohs(bound.sin6_port), is_loopback};
}

std::vector<std::string> reachable_names(const std::string& host) {
  if (host != "0.0.0.0" && host != "::") return {host.find(':') == std::string::npos ? host : "[" + host + "]"};
  std::vector<std::string> names;
  ifaddrs* first = nullptr;
  ::getifaddrs(&first);
  const std::unique_ptr<ifaddrs, decltype(&::freeifaddrs)> interfaces(first, ::freeifaddrs);
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    const bool is_network = (each->ifa_flags & IFF_RUNNING) != 0 && (each->ifa_flags & IFF_LOOPBACK) == 0;
    if (!is_network || each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    ::inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, text.data(), text.size());
    names.emplace_back(text.data());
  }
  // A hall's router nearly always gives out these.
  std::ranges::stable_partition(names, [](const std::string& name) { return name.starts_with("192.168."); });
  if (names.empty()) names.emplace_back("127.0.0.1");
  return names;
}

}  // namespace qalaa
