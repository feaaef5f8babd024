// Games, moves and scores in the JSON of proto/game_log.proto.
#pragma once

#include <span>
#include <vector>
#include "replay/core/game.h"
#include "replay/core/problem.h"
#include "replay/core/settings.h"
#include "replay/views/json.h"

namespace qalaa {

// A game of a log, whose text starts on that line. It may not fit its rules.
Result<Game> game_in_json(std::string_view text, std::uint32_t first_line);

// One field of a Rules message, or one of its house rules.
struct GivenSetting {
  std::string name;
  std::string value;
  std::uint32_t line = 0;
};
Result<std::vector<GivenSetting>> settings_in_json(std::string_view text);
// They may not be playable. A mistake comes with its line.
Result<Rules> rules_given(std::span<const GivenSetting> settings);

// The parts of an event, in which a colour, an action or a card may also be given as reports print it.
// Only a game that can be judged.
Result<Game> game_from(const Json& json, const RuleChoice& choice = {});
Result<LoggedMove> move_from(const Json& json);
Result<std::vector<Claim>> claims_from(const Json& json);
// The game with the hands and layouts of these seats in place of its own.
Result<Game> with_cards_from(const Json& seats, Game game);

Json schema_json(const Game& game);
// Only what departs from the standard rules.
Json schema_json(const Rules& rules);
Json schema_json(const LoggedMove& logged);
Json schema_json(const std::vector<Claim>& claims);
Json schema_json(const std::vector<Seat>& seats);

// For a name that the schema lacks, with the nearest that it has. `message` is such as "qalaa.v1.Move".
Problem unknown_field(std::string_view message, std::string_view name);
Problem unknown_enumerator(std::string_view value);

// "CARD_BLUE_SAFW_ARM", from "CARD" and "blue safw arm".
std::string enum_name(std::string_view prefix, std::string_view code);

}  // namespace qalaa
