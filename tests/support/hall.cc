#include "tests/support/hall.h"
#include <arpa/inet.h>
#include <fmt/format.h>
#include <sys/socket.h>
#include <array>
#include <stdexcept>

namespace qalaa::test {

std::string Reply::header(const std::string& name) const {
  const std::size_t line = head.find("\r\n" + name + ": ");
  if (line == std::string::npos) return "";
  const std::size_t value = line + name.size() + 4;
  return head.substr(value, head.find('\r', value) - value);
}

HttpClient::HttpClient(int port) : socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const sockaddr_in address{AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}, {}};
  const timeval patience{120, 0};
  ::setsockopt(socket_.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  if (::connect(socket_.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
    throw std::runtime_error("the server does not listen");
}

Reply HttpClient::ask(const std::string& method, const std::string& path, const std::string& token,
                      const std::string& body, const std::string& headers) {
  send(fmt::format("{} {} HTTP/1.1\r\nHost: localhost\r\n{}{}Content-Length: {}\r\n\r\n{}", method, path, headers,
                   token.empty() ? "" : "Authorization: Bearer " + token + "\r\n", body.size(), body));
  return receive();
}

void HttpClient::send(std::string_view bytes) const { ::send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL); }

Reply HttpClient::receive() {
  Reply reply;
  std::size_t length = std::string::npos;
  for (std::array<char, 16384> piece{}; reply.body.size() < length;) {
    const ssize_t size = ::recv(socket_.get(), piece.data(), piece.size(), 0);
    if (size <= 0) return {};
    reply.body.append(piece.data(), static_cast<std::size_t>(size));
    const std::size_t end = reply.status == 0 ? reply.body.find("\r\n\r\n") : std::string::npos;
    if (end == std::string::npos) continue;
    reply.head = reply.body.substr(0, end + 2);
    reply.body.erase(0, end + 4);
    reply.status = std::stoi(reply.head.substr(reply.head.find(' ')));
    length = reply.status == 304 ? 0 : std::stoul("0" + reply.header("Content-Length"));
  }
  return reply;
}

RunningHall::RunningHall(int players, const std::string& flags) {
  std::string names;
  for (int number = 1; number <= players; ++number) names += fmt::format("Player {}\n", number);
  const Ran ran = run_script(fmt::format("$qalaa init {0} --players {1} {2} && $qalaa pair {0}", folder(),
                                         folder_.write("names.txt", names), flags));
  if (ran.status != 0) throw std::runtime_error(ran.err);
  start();
}

void RunningHall::start(const std::string& before) {
  server_.reset();
  server_.emplace(
      std::vector<std::string>{
          "bash", "-c", fmt::format("{}\nexec {} serve {} --port 0 --format json", before, qalaa_path(), folder())},
      Session::Line::Pipe);
  links_ = nlohmann::json::parse(server_->until("\n"));
}

int RunningHall::port() const {
  const std::string url = links_["url"];
  return std::stoi(url.substr(url.rfind(':') + 1));
}

Reply RunningHall::get(const std::string& path, const std::string& token) const {
  return HttpClient(port()).ask("GET", "/api/v1/" + path, token);
}

Reply RunningHall::post(const std::string& path, const std::string& token, const nlohmann::json& body) const {
  return HttpClient(port()).ask("POST", "/api/v1/" + path, token, body.dump());
}

nlohmann::json quiet_events(int from, int to) {
  nlohmann::json events = nlohmann::json::array();
  for (int seq = from; seq <= to; ++seq) {
    events.push_back({{"seq", seq}});
    if (seq == 1) {
      events.back()["start"] = nlohmann::json::object();
    } else {
      events.back()["move"] = {{"player", 1 + ((seq - 2) % 4)}, {"action", "ACTION_SALAM"}};
    }
  }
  return {{"events", events}};
}

}  // namespace qalaa::test
