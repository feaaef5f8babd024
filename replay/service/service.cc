#include "replay/service/service.h"

#include <array>
#include <optional>

#include "replay/service/route.h"
#include "replay/session/strict_json.h"

namespace qalaa {

namespace {

// What the path has for the route's *, if it is that route's.
std::optional<std::string_view> match(const Route& route, std::string_view path) {
  const std::size_t star = route.path.find('*');
  if (star == std::string_view::npos) return path == route.path ? std::optional<std::string_view>("") : std::nullopt;
  if (!path.starts_with(route.path.substr(0, star))) return std::nullopt;
  const std::string_view name = path.substr(star, path.find('/', star) - star);
  if (name.empty() || path.substr(star + name.size()) != route.path.substr(star + 1)) return std::nullopt;
  return name;
}

Response failed(HttpStatus status, std::string_view code, const std::string& message) {
  return {status, json_text({{"ok", false}, {"error", {{"code", code}, {"message", message}}}})};
}

Response failed(const Problem& problem, const Texts& texts) {
  const std::string message = texts.problem(problem);
  switch (problem.kind) {
    case ProblemKind::Missing: return failed(HttpStatus::NotFound, "not-found", message);
    case ProblemKind::Conflict: return failed(HttpStatus::Conflict, "conflict", message);
    case ProblemKind::Storage: return failed(HttpStatus::CannotStore, "storage", message);
    default: return failed(HttpStatus::BadRequest, "unreadable", message);
  }
}

}  // namespace

std::string Call::text(const char* key) const {
  if (const auto member = body.find(key); member != body.end() && member->is_string()) return *member;
  const auto asked = request.query.find(key);
  return asked == request.query.end() ? "" : asked->second;
}

Response Service::answer(const Request& request) {
  const Texts texts(request.language);
  for (const std::span<const Route> routes : all_routes()) {
    for (const Route& route : routes) {
      const std::optional<std::string_view> name = match(route, request.path);
      if (!name || route.method != request.method) continue;
      Result<Json> body = request.body.empty() || route.takes_file ? Json::object() : parse_strictly(request.body);
      if (!body || !body->is_object()) return failed(body ? Problem{"serve.not-an-object"_msg} : body.error(), texts);
      const Result<Json> json = route.answer({*this, request, texts, std::string(*name), std::move(*body)});
      return json ? Response{HttpStatus::Ok, json_text(*json)} : failed(json.error(), texts);
    }
  }
  return failed(HttpStatus::NotFound, "not-found", texts.say("serve.no-such-page"_msg));
}

}  // namespace qalaa
