// The routes of docs/serve.md over a store. The server and the desk both ask this, and it knows neither.
#pragma once

#include <map>
#include <memory>
#include <span>
#include <vector>

#include "replay/service/request.h"
#include "replay/tournament/folder.h"

namespace qalaa {

struct Route;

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
  std::vector<const Route*> routes_;
  std::map<const void*, std::shared_ptr<void>> kept_;
};

// The error object of docs/table.md.
Response error_response(HttpStatus status, const std::string& message);

}  // namespace qalaa
