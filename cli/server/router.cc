#include "cli/server/router.h"

#include <strings.h>

#include <algorithm>
#include <array>

#include "replay/service/route.h"
#include "replay/tournament/shown/standings_json.h"
#include "web/site.h"

namespace qalaa {
namespace {

constexpr std::string_view api_root = "/api/v1/";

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

Language language_in(std::string_view header, Language otherwise) {
  const auto weight = [header](Language one) { return weight_in(header, code_of(one)); };
  // Of equal weights, the first named wins.
  const Language best = std::ranges::max(
      all_languages, {}, [&](Language one) { return std::pair(weight(one), header.starts_with(code_of(one))); });
  return weight(best) > weight(otherwise) || header.starts_with(code_of(best)) ? best : otherwise;
}

}  // namespace

Router::Router(Service& service, const Keys& keys, Language language)
    : service_(service), keys_(keys), language_(language), pages_(pages_by_path()) {}

Sender Router::sender_of(const HttpRequest& request) const {
  constexpr std::string_view scheme = "Bearer ";
  if (::strncasecmp(request.authorization.c_str(), scheme.data(), scheme.size()) != 0) return {};
  return keys_.sender_with(std::string_view(request.authorization).substr(scheme.size()));
}

bool Router::takes_body(const HttpRequest& request) const {
  return request.method == "POST" && sender_of(request).role != Role::Stranger;
}

HttpResponse Router::page_for(const HttpRequest& request, const Texts& texts) const {
  // The browser keeps the token after the # as it follows.
  if (request.path == "/table" || request.path == "/arbiter")
    return {.status = HttpStatus::Moved, .location = request.path + "/"};
  const auto page = pages_.find(request.path);
  if (page != pages_.end() && request.method == "GET") return page->second;
  HttpResponse refusal =
      http_response(error_response(page == pages_.end() ? HttpStatus::NotFound : HttpStatus::WrongMethod,
                                   texts.say(pages_.empty() ? "serve.no-pages"_msg : "serve.no-such-page"_msg)));
  if (page != pages_.end()) refusal.allow = "GET, HEAD";
  return refusal;
}

void Router::handle(HttpRequest http, Reply reply) {
  if (http.method == "HEAD") http.method = "GET";
  const Texts texts(language_in(http.language, language_));
  if (!http.path.starts_with(api_root)) {
    reply(page_for(http, texts));
    return;
  }
  const auto now =
      std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::system_clock::now().time_since_epoch());
  Job job{{http.method, http.path.substr(api_root.size()), std::move(http.query), std::move(http.body),
           texts.language(), sender_of(http), now.count()},
          std::move(reply)};
  const Route* route = service_.route_for(job.request);
  const Role role = job.request.sender.role;
  const bool is_too_large = http.body_refusal == HttpStatus::TooLarge;
  if (role != Role::Stranger && (is_too_large || http.body_refusal == HttpStatus::Busy)) {
    job.reply(http_response(
        error_response(http.body_refusal, texts.say(is_too_large ? "serve.too-large"_msg : "serve.busy"_msg))));
  } else if (route != nullptr &&
             (route->access == Access::Shared || (route->access == Access::Anybody && role != Role::Arbiter))) {
    add_watcher(std::move(job));
  } else {
    (role == Role::Arbiter ? for_arbiter_ : for_tables_).add([this, own = std::move(job)] {
      own.reply(answer(own.request));
    });
  }
}

// No request may end the server.
HttpResponse Router::answer(const Request& request, const Snapshot& tournament) {
  try {
    return http_response(service_.answer(request, tournament));
  } catch (const std::exception& error) {
    const Texts texts(request.language);
    return http_response(error_response(
        HttpStatus::ServerError, texts.say("console.internal-error"_msg, {{"what", std::string(error.what())}})));
  }
}

void Router::add_watcher(Job job) {
  const std::scoped_lock lock(watchers_mutex_);
  watchers_.push_back(std::move(job));
  if (watchers_.size() == 1) for_watchers_.add([this] { answer_watchers(); });
}

// One look at the folder answers all who asked before it, so nobody is told anything stale. The rest after it leaves
// the processor to the tables for a while, however many watch.
void Router::answer_watchers() {
  using Clock = std::chrono::steady_clock;
  std::this_thread::sleep_until(next_look_);
  std::unique_lock lock(watchers_mutex_);
  const std::vector<Job> jobs = std::exchange(watchers_, {});
  lock.unlock();

  const Clock::time_point start = Clock::now();
  const Snapshot tournament = service_.folder().current().value_or(nullptr);
  const std::size_t version = tournament ? public_version(*tournament) : 0;
  if (std::exchange(public_version_, version) != version) shared_answers_.clear();
  const Clock::duration looking = Clock::now() - start;
  for (const auto& [request, reply] : jobs) {
    const std::string key = request.path + " " + std::string(code_of(request.language));
    const bool is_shared = request.query.empty() && service_.route_for(request)->access == Access::Shared;
    const auto known = is_shared ? shared_answers_.find(key) : shared_answers_.end();
    HttpResponse response = known == shared_answers_.end() ? answer(request, tournament) : known->second;
    if (known == shared_answers_.end() && is_shared && response.status == HttpStatus::Ok)
      response = shared_answers_[key] = public_response(response.document->bytes);
    reply(std::move(response));
  }
  next_look_ = Clock::now() + std::min<Clock::duration>(looking, std::chrono::seconds(1));
}

}  // namespace qalaa
