#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <vector>
#include "cli/server/hall.h"
#include "cli/server/http_server.h"
#include "cli/server/workers.h"

namespace qalaa {

struct HallRoute;

// Finds each request's route, checks its sender, and gives it to the thread that may take the time: a table's to one
// of the clerks, who wait for the disk side by side, and all that needs the whole tournament to the office.
class Router final : public Site {
 public:
  // `language` is for a client that asks for neither of ours.
  Router(Hall& hall, Language language);

  bool takes_body(const HttpRequest& request) override;
  void handle(HttpRequest request, Reply reply) override;

 private:
  struct Job {
    const HallRoute* route;
    HallCall call;
    Reply reply;
  };

  std::optional<Holder> sender_of(const HttpRequest& request) const;
  void add_watcher(Job job);
  void answer_watchers();
  HttpResponse answer_from(const Cup& cup, Job& job);

  Hall& hall_;
  Language language_;
  std::map<std::string, HttpResponse> pages_;

  std::mutex watchers_mutex_;
  std::vector<Job> watchers_;
  // The office's own.
  std::chrono::steady_clock::time_point next_refresh_;
  std::uint64_t cup_version_ = 0;
  std::map<std::pair<std::string, Language>, HttpResponse> public_answers_;

  // Last, so that their threads end before anything that they use.
  Workers clerks_{16};
  Workers office_{1};
};

}  // namespace qalaa
