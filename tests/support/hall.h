// A real `qalaa serve` on loopback, and a client for it.
#pragma once

#include <optional>
#include <string>
#include "tests/support/files.h"
#include "tests/support/program.h"

namespace qalaa::test {

struct Reply {
  int status = 0;  // 0 if the server hung up.
  std::string head{};
  std::string body{};

  nlohmann::json json() const { return nlohmann::json::parse(body); }
  std::string header(const std::string& name) const;
};

// One connection to that port of 127.0.0.1, kept open between requests.
class HttpClient {
 public:
  explicit HttpClient(int port);

  // `headers` are whole lines.
  Reply ask(const std::string& method, const std::string& path, const std::string& token = "",
            const std::string& body = "", const std::string& headers = "");
  void send(std::string_view bytes) const;
  Reply receive();

 private:
  FileDescriptor socket_;
};

// A new tournament of made-up players, with its first round seated.
class RunningHall {
 public:
  explicit RunningHall(int players, const std::string& flags = "");

  // `before` is a line of bash for the server's shell, such as a ulimit.
  void start(const std::string& before = "");
  Session& server() { return *server_; }
  std::string folder() const { return folder_.path("cup"); }
  const nlohmann::json& links() const { return links_; }
  int port() const;
  std::string arbiter() const { return links_["arbiter"]["token"]; }
  std::string table(std::size_t number) const { return links_["tables"][number - 1]["token"]; }

  // Each on a connection of its own, with the path under /api/v1/.
  Reply get(const std::string& path, const std::string& token = "") const;
  Reply post(const std::string& path, const std::string& token, const nlohmann::json& body) const;

 private:
  TemporaryFolder folder_;
  std::optional<Session> server_;
  nlohmann::json links_;
};

// Those numbered `from` to `to` of a legal game of 25 events: the start, and six rounds of Salams.
nlohmann::json quiet_events(int from, int to);

}  // namespace qalaa::test
