// HTTP's requests and responses as values, so that the router can be tested and fuzzed with no socket.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "replay/service/request.h"

namespace qalaa {

inline constexpr std::size_t most_body_bytes = std::size_t{1} << 20U;

struct HttpRequest {
  std::string method{};
  std::string path{};           // Decoded, and without its query.
  std::string authorization{};  // These two are headers.
  std::string language{};
  std::string body{};
  HttpStatus body_refusal = HttpStatus::Ok;  // Why the body was not kept, if it was not.
  std::map<std::string, std::string> query{};
};

// Made once and shared, since hundreds of watchers get the same bytes.
struct Document {
  std::string_view media_type = "application/json";
  std::string bytes{};
  std::string gzipped{};  // These two only for one that anybody may have and keep.
  std::string version{};
};

struct HttpResponse {
  HttpStatus status = HttpStatus::Ok;
  std::shared_ptr<const Document> document = std::make_shared<Document>();
  std::string allow{};
  std::string location{};
};

// With its version and its gzipped form.
HttpResponse public_response(std::string bytes, std::string_view media_type = "application/json");
HttpResponse http_response(Response response);

// The weight that an Accept-Encoding or Accept-Language header gives to a name, from 0 to 1.
double weight_in(std::string_view header, std::string_view name);

}  // namespace qalaa
