#include "replay/session/fingerprint.h"

#include <fmt/format.h>

#include <algorithm>

#include "replay/core/schema_numbers.h"
#include "replay/core/settings.h"

namespace qalaa {

std::string canonical_text(const Game& game) {
  using schema::number_for;
  std::string text = "qalaa fingerprint 1\n";
  auto out = std::back_inserter(text);
  for (const Seat& seat : game.seats) {
    fmt::format_to(out, "seat {} {}:{}", number_for(seat.colour), seat.name.size(), seat.name);
    for (const auto* cards : {&seat.hand, &seat.castle}) {
      text += cards == &seat.hand ? " hand" : " castle";
      for (const std::optional<Card>& card : *cards) fmt::format_to(out, " {}", number_for(card));
    }
    text += '\n';
  }
  // Only departures are written, so that a new option leaves every old fingerprint as it was.
  for (const RuleChange& change : changes_between({}, game.rules))
    fmt::format_to(out, "rule {} {}\n", change.setting.name, change.value);
  for (const HouseRule& rule : game.rules.house_rules.all())
    fmt::format_to(out, "house rule {}\n", canonical_text(rule));
  for (const LoggedMove& logged : game.moves) {
    const Move& move = logged.move;
    fmt::format_to(out, "move {} {} {} {} {}\n", number_for(move.player), number_for(move.action),
                   number_for(move.card), number_for(move.castle), move.slot ? number_of(*move.slot) : 0);
  }
  std::vector<Claim> claims = game.result;
  std::ranges::stable_sort(claims, {}, &Claim::player);
  for (const Claim& claim : claims) fmt::format_to(out, "result {} {}\n", number_for(claim.player), claim.points);
  return text;
}

std::string fingerprint(const Game& game, Digest digest_of) {
  constexpr std::string_view crockford = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  constexpr std::size_t letters = 20;
  constexpr std::size_t group = 5;
  const std::string digest = digest_of(canonical_text(game), letters);
  std::string text;
  for (std::size_t index = 0; index < letters; ++index) {
    if (index > 0 && index % group == 0) text += '-';
    text += crockford[static_cast<unsigned char>(digest[index]) % crockford.size()];
  }
  return text;
}

}  // namespace qalaa
