#include <fcntl.h>
#include <fmt/format.h>
#include <algorithm>
#include <chrono>
#include <map>
#include <mutex>
#include <thread>
#include "tests/bench/bench.h"
#include "tests/support/hall.h"

namespace qalaa::test {

namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

constexpr int hall_tables = 200;
constexpr int hall_watchers = 500;
constexpr int seconds_of_load = 12;

double millis_since(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

std::string percentiles(std::vector<double> millis) {
  std::ranges::sort(millis);
  return fmt::format("{:5} answers: median {:6.2f} ms, 99% {:6.2f} ms, worst {:6.1f} ms", millis.size(),
                     millis[millis.size() / 2], millis[millis.size() * 99 / 100], millis.back());
}

std::string events_path(int round, int table) { return fmt::format("/api/v1/games/r{}-t{}/events", round, table); }

void send_events(HttpClient& client, const RunningHall& hall, int round, int table, int from, int to) {
  const Reply reply = client.ask("POST", events_path(round, table), hall.table(static_cast<std::size_t>(table)),
                                 quiet_events(from, to).dump());
  if (reply.status != 200) throw std::runtime_error(reply.body);
}

// As the public page does: the summary every three seconds, and the rest when that says that it has changed.
std::vector<double> watch(int port, int round, Clock::time_point from, Clock::time_point until) {
  HttpClient client(port);
  std::vector<double> millis;
  std::map<std::string, std::string> versions;
  const auto is_new = [&](const std::string& path) {
    const Clock::time_point start = Clock::now();
    const Reply reply = client.ask("GET", "/api/v1/" + path, "", "",
                                   "Accept-Encoding: gzip, deflate\r\nIf-None-Match: " + versions[path] + "\r\n");
    millis.push_back(millis_since(start));
    versions[path] = reply.header("ETag");
    if (reply.status != 200 && reply.status != 304) throw std::runtime_error(reply.body);
    return reply.status == 200;
  };
  for (; from < until; from += milliseconds(3000)) {
    std::this_thread::sleep_until(from);
    if (!is_new("hall")) continue;
    is_new("standings");
    is_new(fmt::format("rounds/{}", round));
  }
  return millis;
}

// A quarter of the games end under the load, so the standings keep changing.
void measure_round(RunningHall& hall, int round) {
  const auto first_event = [](int table) { return table % 4 == 0 ? 15 + (table / 4 % 11) : 2; };
  HttpClient early(hall.port());
  for (int table = 1; table <= hall_tables; ++table) send_events(early, hall, round, table, 1, first_event(table) - 1);
  hall.get("hall");

  std::mutex mutex;
  std::vector<double> events;
  std::vector<double> views;
  std::vector<std::jthread> clients;
  const Clock::time_point start = Clock::now() + milliseconds(500);
  const Clock::time_point end = start + std::chrono::seconds(seconds_of_load);
  for (int table = 1; table <= hall_tables; ++table) {
    clients.emplace_back([&, table] {
      HttpClient client(hall.port());
      // Timed from when it was due, so that a stall counts against every event that it delays.
      Clock::time_point due = start + milliseconds(1000 * table / hall_tables);
      for (int seq = first_event(table); due < end; ++seq, due += milliseconds(1000)) {
        std::this_thread::sleep_until(due);
        send_events(client, hall, round, table, std::min(seq, 25), std::min(seq, 25));
        const std::scoped_lock lock(mutex);
        events.push_back(millis_since(due));
      }
    });
  }
  for (int watcher = 0; watcher < hall_watchers; ++watcher) {
    clients.emplace_back([&, watcher] {
      const std::vector<double> own =
          watch(hall.port(), round, start + milliseconds(3000 * watcher / hall_watchers), end);
      const std::scoped_lock lock(mutex);
      views.insert(views.end(), own.begin(), own.end());
    });
  }
  clients.clear();
  const std::string status =
      run_script(fmt::format("grep VmHWM /proc/{}/status | tr -dc 0-9", hall.server().pid())).out;
  fmt::print("  round {:2}, events   {}\n            watchers {}\n            peak memory so far {:.1f} MiB\n", round,
             percentiles(events), percentiles(views), std::stod(status) / 1024);
}

void bench_serve(const TemporaryFolder& folder) {
  fmt::print("serve: {} tables sending an event a second, and {} watchers, for {} s:\n", hall_tables, hall_watchers,
             seconds_of_load);
  const FileDescriptor file(::open(folder.path("baseline").c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600));
  std::vector<double> syncs;
  while (syncs.size() < 200) {
    const Clock::time_point start = Clock::now();
    if (!file.write_all(std::string(70, 'x')) || ::fdatasync(file.get()) != 0) throw std::runtime_error("cannot write");
    syncs.push_back(millis_since(start));
  }
  fmt::print("  one append and sync {}\n", percentiles(syncs));

  RunningHall hall(4 * hall_tables, "--rounds 10");
  for (int round = 1; round <= 10; ++round) {
    if (round > 1) hall.post("rounds", hall.arbiter(), nlohmann::json::object());
    if (round == 1 || round == 10) measure_round(hall, round);
    HttpClient client(hall.port());
    for (int table = 1; table <= hall_tables; ++table) send_events(client, hall, round, table, 1, 25);
  }
}

const BenchPart serve_part("serve", bench_serve);

}  // namespace

}  // namespace qalaa::test
