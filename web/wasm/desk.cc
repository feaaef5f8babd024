// The WebAssembly end of service.ts: the Service, over a folder in memory.
#include <string>

#include "replay/formats/store.h"
#include "replay/service/service.h"
#include "replay/views/catalog.h"
#include "replay/views/json.h"

// `bytes` is null for a file that was removed.
extern "C" [[clang::import_module("page"), clang::import_name("changed")]] void page_changed(const char* name,
                                                                                             const char* bytes,
                                                                                             std::size_t size);
extern "C" [[clang::import_module("page"), clang::import_name("respond")]] void page_respond(int status,
                                                                                             const char* json,
                                                                                             std::size_t size);

namespace qalaa {

std::span<const EmbeddedFile> desk_texts();

namespace {

struct Desk {
  Desk() { add_texts(desk_texts()); }

  MemoryStore store;
  Service service{store};
  // What the page has written for the next call.
  std::string head;
  std::string body;
};

Desk& desk() {
  static Desk one;
  return one;
}

char* resized(std::string& text, std::size_t size) {
  text.resize(size);
  return text.data();
}

Request request_in(const Json& head, std::string body) {
  Request request{.method = head["method"],
                  .path = head["path"],
                  .body = std::move(body),
                  .language = head["language"] == "ar" ? Language::Arabic : Language::English,
                  .sender = {Role::Arbiter},
                  .unix_millis = head["now"]};
  for (const auto& item : head["query"].items()) request.query[item.key()] = item.value();
  return request;
}

}  // namespace
}  // namespace qalaa

using qalaa::desk;

[[clang::export_name("head")]] char* qalaa_head(std::size_t size) { return qalaa::resized(desk().head, size); }
[[clang::export_name("body")]] char* qalaa_body(std::size_t size) { return qalaa::resized(desk().body, size); }

// The head is the name of a file that the page has kept.
[[clang::export_name("restore")]] void qalaa_restore() {
  desk().store.write(desk().head, desk().body);
  desk().store.take_changes();
}

// The head is a request's, as JSON.
[[clang::export_name("ask")]] void qalaa_ask() {
  const qalaa::Response response =
      desk().service.answer(qalaa::request_in(qalaa::Json::parse(desk().head), std::move(desk().body)));
  for (const std::string& name : desk().store.take_changes()) {
    const std::string* bytes = desk().store.bytes_of(name);
    page_changed(name.c_str(), bytes == nullptr ? nullptr : bytes->data(), bytes == nullptr ? 0 : bytes->size());
  }
  page_respond(static_cast<int>(response.status), response.body.data(), response.body.size());
}
