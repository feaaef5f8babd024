#include "cli/server/http_server.h"

#include <microhttpd.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <ctime>
#include <mutex>
#include <optional>
#include <unordered_map>

#include "cli/server/router.h"
#include "replay/host/failure.h"

namespace qalaa {
namespace {

constexpr unsigned most_connections = 2000;
constexpr std::size_t most_header_bytes = std::size_t{16} << 10U;
constexpr std::size_t most_bytes_of_all_bodies = 32 * most_body_bytes;
// A client that is still sending cannot hear a refusal, so a body is read to its end, unless it is this long.
constexpr std::size_t most_bytes_drained = 16 * most_body_bytes;
constexpr std::chrono::seconds longest_exchange{20};

constexpr std::array<std::pair<const char*, const char*>, 5> fixed_headers{{
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' blob: "
     "data:; "
     "connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'; "
     "frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "no-referrer"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Vary", "Accept-Language, Accept-Encoding"},
}};

std::string header_of(MHD_Connection* connection, const char* name) {
  const char* const value = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
  return value == nullptr ? "" : value;
}

MHD_Result add_to_query(void* request, MHD_ValueKind /*kind*/, const char* key, const char* value) {
  static_cast<HttpRequest*>(request)->query[key] = value == nullptr ? "" : value;
  return MHD_YES;
}

MHD_Result send_response(MHD_Connection* connection, const HttpResponse& response) {
  using Held = std::shared_ptr<const Document>;
  const Document& document = *response.document;
  const bool is_known = !document.version.empty() &&
                        header_of(connection, "If-None-Match").find(document.version.substr(2)) != std::string::npos;
  const bool gzip = !document.gzipped.empty() && weight_in(header_of(connection, "Accept-Encoding"), "gzip") > 0;
  const std::string& bytes = gzip ? document.gzipped : document.bytes;
  const std::unique_ptr<MHD_Response, decltype(&MHD_destroy_response)> made(
      MHD_create_response_from_buffer_with_free_callback_cls(
          bytes.size(), const_cast<char*>(bytes.data()), [](void* held) { delete static_cast<Held*>(held); },
          new Held(response.document)),
      MHD_destroy_response);
  if (!made) return MHD_NO;
  const auto add = [&made](const char* name, const char* value) { MHD_add_response_header(made.get(), name, value); };
  for (const auto& [name, value] : fixed_headers) add(name, value);
  add("Content-Type", std::string(document.media_type).c_str());
  add("Cache-Control", document.version.empty() ? "no-store" : "no-cache");
  if (!document.version.empty()) add("ETag", document.version.c_str());
  if (!response.allow.empty()) add("Allow", response.allow.c_str());
  if (!response.location.empty()) add("Location", response.location.c_str());
  if (gzip) add("Content-Encoding", "gzip");
  if (response.status == HttpStatus::Unauthorised) add("WWW-Authenticate", "Bearer");
  return MHD_queue_response(connection, is_known ? MHD_HTTP_NOT_MODIFIED : static_cast<unsigned>(response.status),
                            made.get());
}

// Each connection and each open journal takes a descriptor, and the usual allowance is 1024.
unsigned connections_allowed() {
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &limit);
  return static_cast<unsigned>(std::min<rlim_t>(most_connections, limit.rlim_cur / 2));
}

class Daemon {
 public:
  Daemon(const Listener& listener, Router& router) : router_(router), most_clients_(connections_allowed()) {
    constexpr unsigned spare_connections = 64;
    daemon_ = MHD_start_daemon(MHD_USE_EPOLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, nullptr, nullptr,
                               on_request, this, MHD_OPTION_LISTEN_SOCKET, ::dup(listener.socket.get()),
                               MHD_OPTION_CONNECTION_LIMIT, most_clients_ + spare_connections,
                               MHD_OPTION_CONNECTION_MEMORY_LIMIT, most_header_bytes, MHD_OPTION_NOTIFY_CONNECTION,
                               on_connection, this, MHD_OPTION_NOTIFY_COMPLETED, on_completed, this, MHD_OPTION_END);
    if (daemon_ == nullptr) throw Failure("serve.cannot-start"_msg, {{"reason", SystemError{errno}}});
  }
  Daemon(const Daemon&) = delete;
  Daemon& operator=(const Daemon&) = delete;

  ~Daemon() {
    std::unique_lock lock(mutex_);
    stopping_ = true;
    replied_.wait(lock, [this] { return replies_owed_ == 0; });
    lock.unlock();
    MHD_stop_daemon(daemon_);
  }

  // Closes the connections that have taken too long.
  void close_laggards() {
    const std::scoped_lock lock(mutex_);
    const Clock::time_point deadline = Clock::now() - longest_exchange;
    for (auto& [connection, client] : clients_) {
      if (client.since < deadline) client.hang_up();
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  struct Client {
    int socket = -1;
    // When the wait for it began. Never, while it waits for us or has been hung up on.
    Clock::time_point since = Clock::now();
    std::optional<HttpRequest> request{};
    std::size_t bytes_held = 0;
    std::size_t bytes_read = 0;
    std::optional<HttpResponse> response{};

    void hang_up() {
      ::shutdown(socket, SHUT_RDWR);
      since = Clock::time_point::max();
    }
  };

  static void on_connection(void* self, MHD_Connection* connection, void** /*context*/,
                            MHD_ConnectionNotificationCode code) {
    Daemon& daemon = *static_cast<Daemon*>(self);
    const std::scoped_lock lock(daemon.mutex_);
    auto& clients = daemon.clients_;
    if (code == MHD_CONNECTION_NOTIFY_CLOSED) {
      clients.erase(connection);
      return;
    }
    // Those who sit on connections make way for a newcomer.
    if (clients.size() >= daemon.most_clients_)
      std::ranges::min_element(clients, {}, [](const auto& entry) { return entry.second.since; })->second.hang_up();
    clients[connection] = {MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd};
  }

  static void on_completed(void* self, MHD_Connection* connection, void** /*context*/,
                           MHD_RequestTerminationCode /*why*/) {
    Daemon& daemon = *static_cast<Daemon*>(self);
    const std::scoped_lock lock(daemon.mutex_);
    const auto client = daemon.clients_.find(connection);
    if (client == daemon.clients_.end()) return;
    daemon.bytes_held_ -= client->second.bytes_held;
    client->second = {client->second.socket};
  }

  // Called for the head, for each piece of the body, for its end, and again once there is a reply.
  static MHD_Result on_request(void* self, MHD_Connection* connection, const char* path, const char* method,
                               const char* /*version*/, const char* piece, std::size_t* size, void** context) {
    Daemon& daemon = *static_cast<Daemon*>(self);
    std::unique_lock lock(daemon.mutex_);
    Client& client = daemon.clients_[connection];
    if (client.response) return send_response(connection, *client.response);
    if (daemon.stopping_) return MHD_NO;
    if (!client.request) {
      *context = self;
      HttpRequest& request = client.request.emplace(
          HttpRequest{method, path, header_of(connection, "Authorization"), header_of(connection, "Accept-Language")});
      MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, add_to_query, &request);
      if (!daemon.router_.takes_body(request)) request.body_refusal = HttpStatus::Unauthorised;
      // With no body read yet, the refusal can still be sent.
      if (std::strtoull(header_of(connection, "Content-Length").c_str(), nullptr, 10) <= most_bytes_drained)
        return MHD_YES;
      request.body_refusal = HttpStatus::TooLarge;
    } else if (*size > 0) {
      daemon.take_piece({piece, std::exchange(*size, 0)}, client);
      return client.bytes_read <= most_bytes_drained ? MHD_YES : MHD_NO;
    }
    client.since = Clock::time_point::max();
    ++daemon.replies_owed_;
    HttpRequest request = std::move(*client.request);
    lock.unlock();
    MHD_suspend_connection(connection);
    daemon.router_.handle(std::move(request),
                          [&daemon, connection](HttpResponse reply) { daemon.resume(connection, std::move(reply)); });
    return MHD_YES;
  }

  void take_piece(std::string_view piece, Client& client) {
    HttpRequest& request = *client.request;
    client.bytes_read += piece.size();
    if (request.body_refusal != HttpStatus::Ok) return;
    if (client.bytes_read > most_body_bytes) {
      request.body_refusal = HttpStatus::TooLarge;
    } else if (bytes_held_ + piece.size() > most_bytes_of_all_bodies) {
      request.body_refusal = HttpStatus::Busy;
    } else {
      request.body += piece;
      client.bytes_held += piece.size();
      bytes_held_ += piece.size();
    }
  }

  void resume(MHD_Connection* connection, HttpResponse response) {
    std::unique_lock lock(mutex_);
    Client& client = clients_[connection];
    client.response = std::move(response);
    client.since = Clock::now();
    // The library takes a lock of its own, which it may hold as it calls us.
    lock.unlock();
    MHD_resume_connection(connection);
    lock.lock();
    --replies_owed_;
    replied_.notify_all();
  }

  Router& router_;
  unsigned most_clients_;
  std::mutex mutex_;
  std::condition_variable replied_;
  std::unordered_map<MHD_Connection*, Client> clients_;
  std::size_t bytes_held_ = 0;
  std::size_t replies_owed_ = 0;
  bool stopping_ = false;
  MHD_Daemon* daemon_ = nullptr;
};

}  // namespace

void serve_http(const Listener& listener, Service& service, const Keys& keys, Language language,
                const std::function<void()>& announce) {
  // The threads inherit this, so only the loop below hears a signal, and the replies that are owed go out.
  sigset_t endings{};
  ::sigemptyset(&endings);
  for (const int signal : {SIGINT, SIGTERM}) ::sigaddset(&endings, signal);
  ::pthread_sigmask(SIG_BLOCK, &endings, nullptr);
  Router router(service, keys, language);
  Daemon daemon(listener, router);
  announce();
  for (const timespec second{1, 0}; ::sigtimedwait(&endings, nullptr, &second) < 0;) daemon.close_laggards();
}

}  // namespace qalaa
