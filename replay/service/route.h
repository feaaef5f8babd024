// What a file of routes is made of. To add one, list its function in all_routes.cc.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "replay/service/service.h"
#include "replay/views/audience.h"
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
  Snapshot known{};

  Store& store() const { return service.store(); }
  // As it stands. Only the arbiter is told what is wrong with its files.
  Result<Snapshot> tournament() const;
  Audience audience() const { return request.sender.role == Role::Arbiter ? Audience::Arbiter : Audience::Public; }
  // A member of the body, or else of the query; empty if it is missing or is no text.
  std::string text(const char* key) const;
  // The same for a whole number; 0 if it is missing.
  Result<std::size_t> number(const char* key) const;
};

enum class Access : std::uint8_t {
  Shared,  // Anybody may ask, and all get the same answer until the public's view changes.
  Anybody,
  Tables,
  TablesAndArbiter,  // A table only for its own games.
  Arbiter,
};

struct Route {
  std::string_view method;
  std::string_view path;  // A * stands for one part.
  Result<Json> (*answer)(const Call&) = nullptr;
  Access access = Access::Arbiter;
  bool takes_file = false;  // Its body is not parsed.
};

// The answer to a change that was made.
Json done(const Call& call, MessageId id, const Args& args = {}, std::span<const Problem> remarks = {});
// An answer that gives the status itself, for a refusal that no kind of problem stands for.
Json refused(HttpStatus status, const std::string& message);

std::vector<std::span<const Route>> all_routes();

}  // namespace qalaa
