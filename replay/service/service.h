// The routes of docs/serve.md over a store. The server and the desk both ask this, and it knows neither.
#pragma once

#include <map>
#include <memory>

#include "replay/formats/read_options.h"
#include "replay/formats/store.h"
#include "replay/service/request.h"

namespace qalaa {

class Service {
 public:
  // The store must outlive this.
  explicit Service(Store& store, ReadOptions reading = {}) : store_(store), reading_(std::move(reading)) {}

  Response answer(const Request& request);

  Store& store() const { return store_; }
  const ReadOptions& reading() const { return reading_; }
  // What a file of the arbiter's routes remembers between requests: one value of each type.
  template <class State>
  State& kept() {
    static const char key = 0;
    std::shared_ptr<void>& state = kept_[&key];
    if (!state) state = std::make_shared<State>();
    return *static_cast<State*>(state.get());
  }

 private:
  Store& store_;
  ReadOptions reading_;
  std::map<const void*, std::shared_ptr<void>> kept_;
};

}  // namespace qalaa
