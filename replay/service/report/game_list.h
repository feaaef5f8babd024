// The games of a report, as one audience may see them. web/report/data.ts has the types.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "replay/tournament/standings/season.h"
#include "replay/views/audience.h"
#include "replay/views/json.h"
#include "replay/views/texts.h"

namespace qalaa {

// Each game's moves, one a line, by its anchor.
using WrittenMoves = std::unordered_map<std::string, std::string>;

struct ListedGames {
  Json rounds = Json::array();  // Each with its heading, its games in order, and its byes.
  std::string replays;          // A JSON list of the values that they are made of, safe inside a script element.
  WrittenMoves written_moves;
  // What was done in the games that count: by player, and action or "foul".
  std::map<std::pair<std::string, std::string>, std::size_t> deeds;
};

ListedGames listed_games(const Season& season, Audience audience, const Texts& texts);

// Sorts as people do: "t2" before "T10", in Latin or Arabic digits.
std::string natural_key(std::string_view label);

// The log with each player named as its game_json() names them, so that a replay shows no alias.
LogEntry entry_as_listed(const TournamentGame& game, const Json& listed);

// A decision of the standings' JSON in words: with its reason if it has one there, and otherwise its effect alone.
std::string decision_shown(const Json& decision, const Texts& texts);

}  // namespace qalaa
