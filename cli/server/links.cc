#include "cli/server/links.h"

#include <fmt/format.h>

#include <algorithm>
#include <qrcodegen/qrcodegen.hpp>

#include "replay/formats/text/values.h"
#include "replay/tournament/pairing/pairing.h"

namespace qalaa {
namespace {

// The dark squares as an SVG path, inside the margin that scanners need.
Json qr_json(const std::string& text) {
  constexpr int margin = 4;
  const qrcodegen::QrCode code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
  std::string path;
  for (int row = 0; row < code.getSize(); ++row) {
    for (int column = 0; column < code.getSize(); ++column) {
      if (code.getModule(column, row)) path += fmt::format("M{} {}h1v1h-1z", column + margin, row + margin);
    }
  }
  return {{"size", code.getSize() + (2 * margin)}, {"path", path}};
}

Result<const Links*> links_of(const Call& call) {
  const Links& links = call.service.kept<Links>();
  return call.tournament().and_then([&links](const Snapshot& now) { return links.provide_for(*now); }).map([&links] {
    return &links;
  });
}

Result<Json> get_cards(const Call& call) {
  return links_of(call).map([&call](const Links* links) {
    const std::string url = std::ranges::count(links->urls, call.text("url")) > 0 ? call.text("url") : links->urls[0];
    Json cards = Json::array();
    for (std::size_t table = 0, end = links->keys->tokens().size(); table < end; ++table) {
      // The first card is the public's.
      const std::string link = table == 0 ? url + "/" : links->link_json(table, url)["url"].get<std::string>();
      cards.push_back({{"table", table}, {"url", link}, {"qr", qr_json(link)}});
    }
    return Json{{"cards", std::move(cards)}, {"local", links->is_local}, {"url", url}, {"urls", links->urls}};
  });
}

Result<Json> post_token(const Call& call) {
  return links_of(call).and_then([&call](const Links* links) -> Result<Json> {
    const auto table = static_cast<std::size_t>(decimal_in(call.name, 0).value_or(0));
    if (table == 0 || table >= links->keys->tokens().size())
      return refusal(ProblemKind::Missing, "serve.no-such-table"_msg, {{"table", call.name}});
    return links->keys->renew(table).map([&] { return links->link_json(table, links->urls[0]); });
  });
}

}  // namespace

Result<> Links::provide_for(const Tournament& tournament) const {
  const Draw& draw = *tournament.draw();
  const Field field{.table_size = draw.settings().table_size(), .tables_of_three = draw.settings().tables_of_three};
  std::size_t tables = table_sizes(field, draw.players().all().size()).size();
  for (const Round& round : draw.rounds()) tables = std::max(tables, round.tables.back().number);
  return keys->provide_for(tables);
}

Json Links::link_json(std::size_t table, const std::string& url) const {
  const std::string token = keys->tokens().at(table);
  Json json{{"table", table}, {"url", url + (table == 0 ? "/arbiter/#" : "/table/#") + token}, {"token", token}};
  if (table == 0) json.erase("table");
  return json;
}

std::span<const Route> link_routes() {
  static constexpr auto routes =
      std::to_array<Route>({{"GET", "cards", get_cards}, {"POST", "tables/*/token", post_token}});
  return routes;
}

}  // namespace qalaa
