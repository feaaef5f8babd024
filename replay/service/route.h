// What a file of routes is made of.
#pragma once

#include <span>
#include <string>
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

// The call with one part of its body in place of the whole, so that the part's members can be read.
inline Call part_of(const Call& call, const Json& part) { return {call.service, call.request, call.texts, {}, part}; }

// The answer to a change that was made.
Json done(const Call& call, MessageId id, const Args& args = {}, std::span<const Problem> remarks = {});
// An answer that gives the status itself, for a refusal that no kind of problem stands for.
Json refused(HttpStatus status, const std::string& message);

// One for each file of routes. Service's constructor lists them.
std::vector<Route> public_routes();
std::vector<Route> table_routes();
std::vector<Route> overview_routes();
std::vector<Route> organiser_routes();
std::vector<Route> arbiter_routes();
std::vector<Route> games_routes();
std::vector<Route> dispute_routes();
std::vector<Route> rules_routes();

}  // namespace qalaa
