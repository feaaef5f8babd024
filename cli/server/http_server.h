#pragma once

#include <functional>
#include <memory>
#include "cli/server/http.h"
#include "cli/server/listener.h"
#include "replay/core/interface.h"

namespace qalaa {

// What a server serves. Its functions are called on the server's one thread, and must not wait.
class Site : public Interface {
 public:
  using Reply = std::function<void(HttpResponse)>;

  // Whether this request's sender may make the server hold a body.
  virtual bool takes_body(const HttpRequest& request) = 0;
  // `reply` is to be called once, now or later, from any thread.
  virtual void handle(HttpRequest request, Reply reply) = 0;
};

// HTTP by libmicrohttpd, with the limits of docs/serve.md.
class HttpServer {
 public:
  // Throws Failure.
  HttpServer(const Listener& listener, Site& site);
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;
  // Waits for the replies that are owed.
  ~HttpServer();

  // Closes the connections that have taken too long. To be called about once a second.
  void close_laggards();

 private:
  class Daemon;
  std::unique_ptr<Daemon> daemon_;
};

}  // namespace qalaa
