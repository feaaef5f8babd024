// Games, moves and scores in the schema's JSON, for hosts that have no libprotobuf. Tests hold it to the log reader.
// A colour, an action or a card may also be given as reports print it.
#pragma once

#include <vector>
#include "replay/core/game.h"
#include "replay/core/problem.h"
#include "replay/core/settings.h"
#include "replay/views/json.h"

namespace qalaa {

// Only a game that can be judged.
Result<Game> game_from(const Json& json, const RuleChoice& choice = {});
Result<LoggedMove> move_from(const Json& json);
Result<std::vector<Claim>> claims_from(const Json& json);
// The game with the hands and layouts of these seats in place of its own.
Result<Game> with_cards_from(const Json& seats, Game game);

Json schema_json(const Game& game);
Json schema_json(const LoggedMove& logged);
Json schema_json(const std::vector<Claim>& claims);
Json schema_json(const std::vector<Seat>& seats);

// "CARD_BLUE_SAFW_ARM", from "CARD" and "blue safw arm".
std::string enum_name(std::string_view prefix, std::string_view code);

}  // namespace qalaa
