#include "cli/server/http.h"

#include <fmt/format.h>
#include <strings.h>

#include "replay/formats/text/values.h"
#include "replay/host/compression.h"

namespace qalaa {

HttpResponse public_response(std::string bytes, std::string_view media_type) {
  StringSink gzipped;
  const std::unique_ptr<ByteSink> gzip = compressing(gzipped, Compression::Gzip);
  gzip->write(bytes);
  gzip->finish();
  std::string version = fmt::format("W/\"{:x}\"", std::hash<std::string>{}(bytes));
  return {HttpStatus::Ok, std::make_shared<const Document>(
                              Document{media_type, std::move(bytes), gzipped.bytes(), std::move(version)})};
}

HttpResponse http_response(Response response) {
  return {response.status, std::make_shared<const Document>(Document{.bytes = std::move(response.body) + "\n"}),
          std::move(response.allow)};
}

double weight_in(std::string_view header, std::string_view name) {
  double of_any = 0;
  while (!header.empty()) {
    const std::string item(header.substr(0, header.find(',')));
    header.remove_prefix(std::min(item.size() + 1, header.size()));
    // "ar-EG;q=0.8" is Arabic.
    const std::string_view own = trimmed(std::string_view(item).substr(0, item.find_first_of(";-")));
    const std::size_t equals = item.find('=');
    const double weight = equals == std::string::npos ? 1 : std::strtod(item.c_str() + equals + 1, nullptr);
    if (own.size() == name.size() && ::strncasecmp(own.data(), name.data(), name.size()) == 0) return weight;
    if (own == "*") of_any = weight;
  }
  return of_any;
}

}  // namespace qalaa
