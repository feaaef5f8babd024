#include "cli/server/router.h"
#include <strings.h>
#include <algorithm>
#include <array>
#include "replay/session/strict_json.h"
#include "web/site.h"

namespace qalaa {

enum class HallAccess : std::uint8_t { Anybody, AnyTable, ItsTable, Arbiter };

// It has one of the two functions.
struct HallRoute {
  std::string_view method;
  std::string_view path;  // Under /api/v1/. A * stands for one part.
  HallAccess access{};
  HttpResponse (*act)(const HallCall&) = nullptr;
  HttpResponse (*watch)(const HallCall&, const Cup&) = nullptr;
};

namespace {

constexpr std::string_view api_root = "/api/v1/";
constexpr auto routes = std::to_array<HallRoute>({
    {"GET", "standings", HallAccess::Anybody, nullptr, get_standings},
    {"GET", "rounds/*", HallAccess::Anybody, nullptr, get_round},
    {"GET", "hall", HallAccess::Anybody, nullptr, get_summary},
    {"GET", "replays/*", HallAccess::Anybody, nullptr, get_replay},
    {"GET", "table", HallAccess::AnyTable, get_table},
    {"GET", "games/*", HallAccess::ItsTable, get_game},
    {"POST", "games/*/events", HallAccess::ItsTable, post_events},
    {"POST", "games/*/copies", HallAccess::ItsTable, post_copy},
    {"POST", "games/*/result", HallAccess::Arbiter, post_result},
    {"GET", "overview", HallAccess::Arbiter, nullptr, get_overview},
    {"GET", "cards", HallAccess::Arbiter, get_cards},
    {"POST", "tables/*/token", HallAccess::Arbiter, post_token},
    {"POST", "decisions", HallAccess::Arbiter, post_decision},
    {"POST", "rounds", HallAccess::Arbiter, post_round},
    {"POST", "players", HallAccess::Arbiter, post_player},
    {"POST", "uploads/*", HallAccess::Arbiter, post_upload},
});

// What the path has for the route's *, if it is that route's.
std::optional<std::string_view> match(const HallRoute& route, std::string_view path) {
  if (!path.starts_with(api_root)) return std::nullopt;
  path.remove_prefix(api_root.size());
  const std::size_t star = route.path.find('*');
  if (star == std::string_view::npos) return path == route.path ? std::optional<std::string_view>("") : std::nullopt;
  if (!path.starts_with(route.path.substr(0, star))) return std::nullopt;
  const std::string_view name = path.substr(star, path.find('/', star) - star);
  return !name.empty() && path.substr(star + name.size()) == route.path.substr(star + 1) ? std::optional(name)
                                                                                         : std::nullopt;
}

std::string_view media_type_of(std::string_view name) {
  constexpr auto types =
      std::to_array<std::pair<std::string_view, std::string_view>>({{".html", "text/html; charset=utf-8"},
                                                                    {".js", "text/javascript; charset=utf-8"},
                                                                    {".css", "text/css; charset=utf-8"},
                                                                    {".json", "application/json"},
                                                                    {".svg", "image/svg+xml"},
                                                                    {".png", "image/png"}});
  const auto* const type =
      std::ranges::find_if(types, [name](const auto& entry) { return name.ends_with(entry.first); });
  return type == types.end() ? "text/plain; charset=utf-8" : type->second;
}

std::map<std::string, HttpResponse> pages_by_path() {
  std::map<std::string, HttpResponse> pages;
  for (const EmbeddedFile& file : site_files()) {
    const std::string path = (file.name.starts_with("hall/") ? "/" : "/table/") + std::string(file.name);
    pages[path] = public_response(std::string(file.content), media_type_of(file.name));
  }
  for (const auto& [path, file] :
       {std::pair("/", "/hall/public.html"), {"/arbiter/", "/hall/arbiter.html"}, {"/table/", "/table/index.html"}}) {
    if (pages.contains(file)) pages[path] = pages[file];
  }
  return pages;
}

// Finds the game that the path names, and reads the body.
std::optional<HttpResponse> prepare(const HallRoute& route, HallCall& call) {
  if (route.path.starts_with("games/")) {
    call.folder = call.hall.folder.get();
    call.table = call.folder->table(call.name);
    if (call.table == nullptr)
      return call.refuse(HttpStatus::NotFound, {"serve.no-such-game"_msg, {{"id", call.name}}});
    if (call.sender != Holder::Arbiter && call.sender != table_holder(call.table->number))
      return call.refuse(HttpStatus::Forbidden, {"serve.forbidden"_msg});
  }
  call.body = Json::object();
  if (call.request.body.empty() || route.act == post_upload) return std::nullopt;
  Result<Json> body = parse_strictly(call.request.body);
  if (!body || !body->is_object())
    return call.refuse(HttpStatus::BadRequest, body ? Problem{"serve.not-an-object"_msg} : body.error());
  call.body = std::move(*body);
  return std::nullopt;
}

// No request may end the server.
template <class Answer>
HttpResponse guarded(const HallCall& call, Answer answer) {
  try {
    return answer();
  } catch (const Failure& failure) {
    Problem problem = failure.problem();
    if (call.sender != Holder::Arbiter) problem.file.clear();
    return call.refuse(call.request.method == "POST" ? HttpStatus::CannotStore : HttpStatus::ServerError, problem);
  } catch (const std::exception& error) {
    return call.refuse(HttpStatus::ServerError, {"console.internal-error"_msg, {{"what", std::string(error.what())}}});
  }
}

std::optional<HttpResponse> refusal_of(const HallRoute& route, const HallCall& call) {
  if (route.access != HallAccess::Anybody && !call.sender)
    return call.refuse(HttpStatus::Unauthorised, {"serve.unauthorised"_msg});
  if (route.access == (call.sender == Holder::Arbiter ? HallAccess::AnyTable : HallAccess::Arbiter))
    return call.refuse(HttpStatus::Forbidden, {"serve.forbidden"_msg});
  if (call.request.body_refusal == HttpStatus::TooLarge)
    return call.refuse(HttpStatus::TooLarge, {"serve.too-large"_msg});
  if (call.request.body_refusal == HttpStatus::Busy) return call.refuse(HttpStatus::Busy, {"serve.busy"_msg});
  return std::nullopt;
}

}  // namespace

Router::Router(Hall& hall, Language language) : hall_(hall), language_(language), pages_(pages_by_path()) {}

std::optional<Holder> Router::sender_of(const HttpRequest& request) const {
  constexpr std::string_view scheme = "Bearer ";
  if (::strncasecmp(request.authorization.c_str(), scheme.data(), scheme.size()) != 0) return std::nullopt;
  return hall_.keys.holder_of(std::string_view(request.authorization).substr(scheme.size()));
}

bool Router::takes_body(const HttpRequest& request) { return request.method == "POST" && sender_of(request); }

void Router::handle(HttpRequest request, Reply reply) {
  if (request.method == "HEAD") request.method = "GET";
  const auto* const asked =
      std::ranges::find_if(all_languages, [&](Language one) { return request.language.starts_with(code_of(one)); });
  const std::optional<Holder> sender = sender_of(request);
  Job job{nullptr,
          {hall_, std::move(request), Texts(asked == all_languages.end() ? language_ : *asked), sender},
          std::move(reply)};
  const std::string& path = job.call.request.path;
  const auto page = pages_.find(path);
  bool is_known = page != pages_.end();
  for (const HallRoute& route : routes) {
    const std::optional<std::string_view> name = match(route, path);
    is_known = is_known || name;
    if (!name || route.method != job.call.request.method) continue;
    job.route = &route;
    job.call.name = *name;
  }

  if (page != pages_.end() && job.call.request.method == "GET") {
    job.reply(page->second);
  } else if (job.route == nullptr) {
    const MessageId missing =
        pages_.empty() && !path.starts_with(api_root) ? "serve.no-pages"_msg : "serve.no-such-page"_msg;
    job.reply(job.call.refuse(is_known ? HttpStatus::WrongMethod : HttpStatus::NotFound, {missing}));
  } else if (const std::optional<HttpResponse> refused = refusal_of(*job.route, job.call)) {
    job.reply(*refused);
  } else if (job.route->watch != nullptr) {
    add_watcher(std::move(job));
  } else {
    Workers& workers = job.route->access == HallAccess::Arbiter ? office_ : clerks_;
    workers.add([job = std::move(job)]() mutable {
      job.reply(guarded(job.call, [&job] {
        const std::optional<HttpResponse> unfit = prepare(*job.route, job.call);
        return unfit ? *unfit : job.route->act(job.call);
      }));
    });
  }
}

void Router::add_watcher(Job job) {
  const std::scoped_lock lock(watchers_mutex_);
  watchers_.push_back(std::move(job));
  if (watchers_.size() == 1) office_.add([this] { answer_watchers(); });
}

// One look at the folder answers all who asked before it, so nobody is told anything stale. The rest after it leaves
// most of the processor to the tables, however many watch.
void Router::answer_watchers() {
  using Clock = std::chrono::steady_clock;
  std::this_thread::sleep_until(next_refresh_);
  std::unique_lock lock(watchers_mutex_);
  std::vector<Job> jobs = std::exchange(watchers_, {});
  lock.unlock();

  const Clock::time_point start = Clock::now();
  std::optional<Result<const Cup*>> cup;
  for (Job& job : jobs) {
    job.reply(guarded(job.call, [&] {
      if (!cup) cup = hall_.cup.current();
      if (*cup) return answer_from(***cup, job);
      return job.call.refuse(HttpStatus::ServerError,
                             job.call.sender == Holder::Arbiter ? cup->error() : Problem{"serve.being-mended"_msg});
    }));
  }
  const Clock::time_point end = Clock::now();
  next_refresh_ = end + std::min<Clock::duration>(3 * (end - start), std::chrono::seconds(1));
}

HttpResponse Router::answer_from(const Cup& cup, Job& job) {
  const HallRoute& route = *job.route;
  if (route.watch == get_overview || route.watch == get_replay) return route.watch(job.call, cup);
  if (std::exchange(cup_version_, hall_.cup.version()) != hall_.cup.version()) public_answers_.clear();
  const std::pair key(job.call.request.path, job.call.texts.language());
  if (const auto known = public_answers_.find(key); known != public_answers_.end()) return known->second;
  HttpResponse response = route.watch(job.call, cup);
  if (response.status == HttpStatus::Ok) public_answers_[key] = response;
  return response;
}

}  // namespace qalaa
