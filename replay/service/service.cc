#include "replay/service/service.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>

#include "replay/formats/text/values.h"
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

constexpr auto error_codes = std::to_array<std::pair<HttpStatus, std::string_view>>({
    {HttpStatus::BadRequest, "unreadable"},
    {HttpStatus::Unauthorised, "unauthorised"},
    {HttpStatus::Forbidden, "forbidden"},
    {HttpStatus::NotFound, "not-found"},
    {HttpStatus::WrongMethod, "wrong-method"},
    {HttpStatus::Conflict, "conflict"},
    {HttpStatus::Conflict, "gap"},
    {HttpStatus::Conflict, "closed"},
    {HttpStatus::TooLarge, "too-large"},
    {HttpStatus::ServerError, "server"},
    {HttpStatus::Busy, "busy"},
    {HttpStatus::CannotStore, "storage"},
});
using ErrorCode = decltype(error_codes)::value_type;

HttpStatus status_for(ProblemKind kind) {
  switch (kind) {
    case ProblemKind::Missing: return HttpStatus::NotFound;
    case ProblemKind::Conflict: return HttpStatus::Conflict;
    case ProblemKind::Storage: return HttpStatus::CannotStore;
    case ProblemKind::Damaged: return HttpStatus::ServerError;
    default: return HttpStatus::BadRequest;
  }
}

Response response_of(const Json& json) {
  if (!json.contains("ok") || json["ok"] != false) return {HttpStatus::Ok, json_text(json)};
  const auto& code = json["error"]["code"].get_ref<const std::string&>();
  return {std::ranges::find(error_codes, code, &ErrorCode::second)->first, json_text(json)};
}

std::optional<Response> refusal_of(const Route& route, Role role, const Texts& texts) {
  if (route.access == Access::Shared || route.access == Access::Anybody) return std::nullopt;
  if (role == Role::Stranger) return error_response(HttpStatus::Unauthorised, texts.say("serve.unauthorised"_msg));
  if (route.access != (role == Role::Arbiter ? Access::Tables : Access::Arbiter)) return std::nullopt;
  return error_response(HttpStatus::Forbidden, texts.say("serve.forbidden"_msg));
}

}  // namespace

Result<Snapshot> Call::tournament() const {
  Result<Snapshot> now = known ? known : service.folder().current();
  if (now || now.error().kind == ProblemKind::Missing) return now;
  Problem problem = audience() == Audience::Arbiter ? now.error() : Problem{"serve.being-mended"_msg};
  problem.kind = ProblemKind::Damaged;
  return tl::unexpected(problem);
}

std::string Call::text(const char* key) const {
  if (const auto member = body.find(key); member != body.end() && member->is_string()) return *member;
  const auto asked = request.query.find(key);
  return asked == request.query.end() ? "" : asked->second;
}

Result<std::size_t> Call::number(const char* key) const {
  const auto member = body.find(key);
  const std::string digits =
      member == body.end() || member->is_null() || member->is_string() ? text(key) : json_text(*member);
  const std::optional<std::int64_t> whole = digits.empty() ? 0 : decimal_in(digits, 0);
  if (whole < 0 || whole > INT32_MAX) return refusal("serve.not-a-number"_msg, {{"name", std::string(key)}});
  return static_cast<std::size_t>(*whole);
}

Json done(const Call& call, MessageId id, const Args& args, std::span<const Problem> remarks) {
  Json json{{"ok", true}, {"message", call.texts.say(id, args)}, {"remarks", Json::array()}};
  for (const Problem& remark : remarks) json["remarks"].push_back(call.texts.problem(remark));
  return json;
}

Json refused(HttpStatus status, const std::string& message) {
  const std::string_view code = std::ranges::find(error_codes, status, &ErrorCode::first)->second;
  return {{"ok", false}, {"error", {{"code", code}, {"message", message}}}};
}

Response error_response(HttpStatus status, const std::string& message) { return response_of(refused(status, message)); }

Service::Service(Store& store, ReadOptions reading, std::span<const Route> own_routes)
    : folder_(store, std::move(reading), Keep::WholeLogs) {
  for (const auto list : {public_routes, table_routes, overview_routes, organiser_routes, arbiter_routes, games_routes,
                          dispute_routes, rules_routes})
    std::ranges::copy(list(), std::back_inserter(routes_));
  std::ranges::copy(own_routes, std::back_inserter(routes_));
}

const Route* Service::route_for(const Request& request) const {
  for (const Route& route : routes_) {
    if (route.method == request.method && match(route, request.path)) return &route;
  }
  return nullptr;
}

Response Service::answer(const Request& request, Snapshot tournament) {
  const Texts texts(request.language);
  const Route* route = route_for(request);
  if (route == nullptr) {
    std::string allow;
    for (const Route& other : routes_) {
      if (match(other, request.path))
        allow.append(allow.empty() ? "" : ", ").append(other.method == "GET" ? "GET, HEAD" : other.method);
    }
    Response response = error_response(allow.empty() ? HttpStatus::NotFound : HttpStatus::WrongMethod,
                                       texts.say("serve.no-such-page"_msg));
    response.allow = std::move(allow);
    return response;
  }
  if (std::optional<Response> barred = refusal_of(*route, request.sender.role, texts)) return std::move(*barred);
  Result<Json> json = request.body.empty() || route->takes_file ? Json::object() : parse_strictly(request.body);
  if (json && !json->is_object()) json = refusal("serve.not-an-object"_msg);
  if (json)
    json = route->answer(
        {*this, request, texts, std::string(*match(*route, request.path)), std::move(*json), std::move(tournament)});
  if (json) return response_of(*json);
  if (request.sender.role != Role::Arbiter) json.error().file.clear();
  return error_response(status_for(json.error().kind), texts.problem(json.error()));
}

}  // namespace qalaa
