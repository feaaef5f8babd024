#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <vector>
#include "cli/server/hall.h"
#include "cli/server/http_server.h"
#include "cli/server/workers.h"

namespace qalaa {

struct Route;

// Finds each request's route, checks its sender, and gives it to the thread that may take the time: a table's to one
// of the clerks, who wait for the disk side by side, and all that needs the whole tournament to the office.
class Router final : public Site {
 public:
  // `language` is for a client that asks for neither of ours.
  Router(Hall& hall, Language language);

  bool takes_body(const Request& request) override;
  void handle(Request request, Reply reply) override;

 private:
  struct Job {
    const Route* route;
    Call call;
    Reply reply;
  };

  std::optional<Holder> sender_of(const Request& request) const;
  void add_watcher(Job job);
  void answer_watchers();
  Response answer_from(const Cup& cup, Job& job);

  Hall& hall_;
  Language language_;
  std::map<std::string, Response> pages_;

  std::mutex watchers_mutex_;
  std::vector<Job> watchers_;
  // The office's own.
  std::chrono::steady_clock::time_point next_refresh_;
  std::uint64_t cup_version_ = 0;
  std::map<std::pair<std::string, Language>, Response> public_answers_;

  // Last, so that their threads end before anything that they use.
  Workers clerks_{16};
  Workers office_{1};
};

}  // namespace qalaa
