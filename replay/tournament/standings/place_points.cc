#include "replay/tournament/standings/place_points.h"

#include <fmt/format.h>

#include <cstdlib>
#include <numeric>

#include "replay/formats/text/values.h"

namespace qalaa {

Result<PlacePoints> PlacePoints::parse(std::string_view text, std::size_t fewest_places) {
  constexpr std::int64_t most_thousandths = 1'000'000'000;
  const std::vector<std::string_view> items = list_items(text);
  PlacePoints points;
  points.parts_.clear();
  for (const std::string_view item : items) {
    const std::optional<std::int64_t> thousandths = decimal_in(item, 3);
    if (thousandths && std::abs(*thousandths) <= most_thousandths)
      points.parts_.push_back(*thousandths * (parts_per_point / 1000));
  }
  if (points.places() != items.size() || items.size() < fewest_places || items.size() > all_colours.size())
    return refusal("standings.bad-points"_msg, {{"value", text}});
  return points;
}

std::vector<std::int64_t> PlacePoints::at_table_of(std::size_t seats) const {
  if (seats >= places()) return parts_;
  if (seats == 3) return {parts_[0], (parts_[1] + parts_[2]) / 2, parts_[3]};
  return {parts_.front(), parts_.back()};
}

std::int64_t PlacePoints::mean_at_table_of(std::size_t seats) const {
  const std::vector<std::int64_t> parts = at_table_of(seats);
  return std::accumulate(parts.begin(), parts.end(), std::int64_t{0}) / std::ssize(parts);
}

std::string PlacePoints::text() const {
  std::string list;
  for (const std::int64_t parts : parts_) list += (list.empty() ? "" : ", ") + points_text(parts);
  return list;
}

std::string points_text(std::int64_t parts) {
  std::string text = fmt::format("{:.{}f}", static_cast<double>(parts) / parts_per_point,
                                 parts % (parts_per_point / 1000) == 0 ? 3 : 2);
  text.erase(text.find_last_not_of('0') + 1);
  return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

}  // namespace qalaa
