#include "cli/server/http.h"
#include <fmt/format.h>
#include "replay/host/compression.h"

namespace qalaa {

namespace {

std::string_view code_of(HttpStatus status) {
  switch (status) {
    case HttpStatus::Unauthorised: return "unauthorised";
    case HttpStatus::Forbidden: return "forbidden";
    case HttpStatus::NotFound: return "not-found";
    case HttpStatus::WrongMethod: return "wrong-method";
    case HttpStatus::Conflict: return "conflict";
    case HttpStatus::TooLarge: return "too-large";
    case HttpStatus::ServerError: return "server";
    case HttpStatus::Busy: return "busy";
    case HttpStatus::CannotStore: return "storage";
    case HttpStatus::Ok:
    case HttpStatus::Moved:
    case HttpStatus::BadRequest: break;
  }
  return "unreadable";
}

}  // namespace

HttpResponse public_response(std::string bytes, std::string_view media_type) {
  StringSink gzipped;
  const std::unique_ptr<ByteSink> gzip = compressing(gzipped, Compression::Gzip);
  gzip->write(bytes);
  gzip->finish();
  std::string version = fmt::format("W/\"{:x}\"", std::hash<std::string>{}(bytes));
  return {HttpStatus::Ok, std::make_shared<const Document>(
                              Document{media_type, std::move(bytes), gzipped.bytes(), std::move(version)})};
}

HttpResponse json_response(const Json& json, HttpStatus status) {
  return {status, std::make_shared<const Document>(Document{.bytes = json_text(json) + "\n"})};
}

HttpResponse error_response(HttpStatus status, const std::string& message) {
  return json_response({{"ok", false}, {"error", {{"code", code_of(status)}, {"message", message}}}}, status);
}

}  // namespace qalaa
