// The hall's links, and the routes that print and renew them. The desk has no network, and so has none of these.
#pragma once

#include <string>
#include <vector>

#include "cli/server/keys.h"
#include "replay/service/route.h"

namespace qalaa {

struct Links {
  Keys* keys = nullptr;
  std::vector<std::string> urls{};  // The likeliest first. None has a slash at its end.
  bool is_local = true;             // Whether only this computer can reach them.

  // Gives a token to every table that is seated, or that the players would fill.
  Result<> provide_for(const Tournament& tournament) const;
  // Table 0 is the arbiter.
  Json link_json(std::size_t table, const std::string& url) const;
};

// They find the Links in what the service keeps.
std::span<const Route> link_routes();

}  // namespace qalaa
