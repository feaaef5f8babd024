// What a file of routes is made of. To add one, list its function in all_routes.cc.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "replay/service/service.h"
#include "replay/views/json.h"
#include "replay/views/texts.h"

namespace qalaa {

// A request that has found its route, and whose sender is let in.
struct Call {
  Service& service;
  const Request& request;
  Texts texts;
  std::string name{};  // What the path has for the route's *.
  Json body{};         // An object, which is empty if the route takes a file.

  Store& store() const { return service.store(); }
  // A member of the body, or else of the query; empty if it is missing or is no text.
  std::string text(const char* key) const;
};

enum class Access : std::uint8_t { Anybody, Tables, TablesAndArbiter, Arbiter };

struct Route {
  std::string_view method;
  std::string_view path;  // A * stands for one part.
  Result<Json> (*answer)(const Call&) = nullptr;
  Access access = Access::Arbiter;
  bool takes_file = false;  // Its body is not parsed.
};

std::vector<std::span<const Route>> all_routes();

}  // namespace qalaa
