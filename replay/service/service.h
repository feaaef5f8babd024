// The routes of docs/serve.md over a store. The server and the desk both ask this, and it knows neither.
#pragma once

#include <map>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "replay/service/request.h"
#include "replay/tournament/folder.h"
#include "replay/views/json.h"

namespace qalaa {

struct Call;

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

// The arbiter's requests must come one at a time. Any thread may bring the others.
class Service {
 public:
  // The store must outlive this. A host may add routes of its own.
  explicit Service(Store& store, ReadOptions reading = {}, std::span<const Route> own_routes = {});

  // Null if there is none for its method and path.
  const Route* route_for(const Request& request) const;
  // A caller that answers many at once gives the tournament, so that the folder is looked at only once.
  Response answer(const Request& request, Snapshot tournament = {});

  TournamentFolder& folder() { return folder_; }
  Store& store() const { return folder_.store(); }
  const ReadOptions& reading() const { return folder_.options(); }
  // What a file of the arbiter's routes remembers between requests: one value of each type.
  template <class State>
  State& kept() {
    static const char key = 0;
    std::shared_ptr<void>& state = kept_[&key];
    if (!state) state = std::make_shared<State>();
    return *static_cast<State*>(state.get());
  }

 private:
  TournamentFolder folder_;
  std::vector<Route> routes_;
  std::map<const void*, std::shared_ptr<void>> kept_;
};

// The error object of docs/table.md.
Response error_response(HttpStatus status, const std::string& message);

}  // namespace qalaa
