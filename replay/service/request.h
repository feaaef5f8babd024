// Requests and responses as values, for a server and a page alike.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>

#include "replay/core/language.h"

namespace qalaa {

enum class Role : std::uint8_t { Stranger, Table, Arbiter };

struct Sender {
  Role role = Role::Stranger;
  std::size_t table = 0;
};

struct Request {
  std::string method{};
  std::string path{};  // Decoded, without "/api/v1/" before it or a query after it.
  std::map<std::string, std::string> query{};
  std::string body{};
  Language language = Language::English;
  Sender sender{};
  std::int64_t unix_millis = 0;
};

enum class HttpStatus : std::uint16_t {
  Ok = 200,
  Moved = 308,
  BadRequest = 400,
  Unauthorised = 401,
  Forbidden = 403,
  NotFound = 404,
  WrongMethod = 405,
  Conflict = 409,
  TooLarge = 413,
  ServerError = 500,
  Busy = 503,
  CannotStore = 507,
};

struct Response {
  HttpStatus status = HttpStatus::Ok;
  std::string body{};   // JSON.
  std::string allow{};  // With WrongMethod: the methods that the path has.
};

}  // namespace qalaa
