#include "tests/fuzz/requests.h"
#include <cstdlib>
#include <filesystem>
#include <future>
#include "cli/server/links.h"
#include "cli/server/router.h"
#include "replay/host/failure.h"
#include "replay/host/folder_store.h"
#include "tests/support/files.h"

namespace qalaa::test {

namespace {

class FuzzedHall {
 public:
  FuzzedHall()
      : store_(copy_of_sample(folder_)),
        service_(store_, {}, link_routes()),
        keys_(store_.path_of("")),
        router_(service_, keys_, Language::English) {
    service_.kept<Links>() = {&keys_, {"http://127.0.0.1"}};
    required(keys_.provide_for(2));
  }

  // The first byte picks the sender and the method.
  HttpResponse answer(std::string_view bytes) {
    const auto choice = static_cast<unsigned char>(bytes.front());
    const std::size_t body = std::min(bytes.find('\n'), bytes.size());
    const std::string token = choice % 4 == 3 ? "" : keys_.tokens().at(choice % 4);
    const auto response = std::make_shared<std::promise<HttpResponse>>();
    std::future<HttpResponse> answered = response->get_future();
    router_.handle({.method = std::array{"POST", "GET", "POST", "DELETE"}.at((choice >> 2U & 1U) | (choice >> 6U & 2U)),
                    .path = "/api/v1/" + std::string(bytes.substr(0, body).substr(std::min<std::size_t>(body, 1))),
                    .authorization = "Bearer " + token,
                    .language = (choice & 8U) == 0 ? "en" : "ar",
                    .body = std::string(bytes.substr(std::min(body + 1, bytes.size())))},
                   [response](HttpResponse reply) { response->set_value(std::move(reply)); });
    return answered.get();
  }

 private:
  static std::string copy_of_sample(const TemporaryFolder& folder) {
    std::filesystem::copy(fixture("spring-cup"), folder.path("cup"), std::filesystem::copy_options::recursive);
    return folder.path("cup");
  }

  TemporaryFolder folder_;
  FolderStore store_;
  Service service_;
  Keys keys_;
  Router router_;
};

}  // namespace

void fuzz_request(std::string_view bytes) {
  // A new hall now and then keeps its files small.
  constexpr int requests_to_a_hall = 200;
  static std::optional<FuzzedHall> hall;
  static int requests = 0;
  if (bytes.empty()) return;
  if (requests++ % requests_to_a_hall == 0) hall.emplace();
  const HttpResponse response = hall->answer(bytes);
  if (response.status == HttpStatus::ServerError || !Json::accept(response.document->bytes)) std::abort();
}

}  // namespace qalaa::test
