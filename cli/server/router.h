#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <mutex>
#include <vector>

#include "cli/server/http.h"
#include "cli/server/keys.h"
#include "cli/server/workers.h"
#include "replay/service/service.h"

namespace qalaa {

// Serves the pages, and brings every other request to the service on a thread that may take the time.
class Router {
 public:
  using Reply = std::function<void(HttpResponse)>;

  // Both must outlive this. `language` is for a client that asks for neither of ours.
  Router(Service& service, const Keys& keys, Language language);

  // Whether this request's sender may make the server hold a body.
  bool takes_body(const HttpRequest& request) const;
  // Never waits, since the server has one thread. `reply` is called once, now or later, from any thread.
  void handle(HttpRequest http, Reply reply);

 private:
  struct Job {
    Request request;
    Reply reply;
  };

  Sender sender_of(const HttpRequest& request) const;
  HttpResponse page_for(const HttpRequest& request, const Texts& texts) const;
  HttpResponse answer(const Request& request, const Snapshot& tournament = {});
  void add_watcher(Job job);
  void answer_watchers();

  Service& service_;
  const Keys& keys_;
  Language language_;
  std::map<std::string, HttpResponse> pages_;

  std::mutex watchers_mutex_;
  std::vector<Job> watchers_;
  // Only the watchers' thread uses these.
  std::chrono::steady_clock::time_point next_look_;
  std::size_t public_version_ = 0;
  std::map<std::string, HttpResponse> shared_answers_;

  // Last, so that their threads end before anything that they use. Tables wait for the disk side by side.
  Workers for_tables_{16};
  Workers for_arbiter_{1};
  Workers for_watchers_{1};
};

}  // namespace qalaa
