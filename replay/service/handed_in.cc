#include "replay/service/handed_in.h"

#include "replay/formats/journal/fingerprint.h"

namespace qalaa {
namespace {

// Without the rules, since the tournament gives every log its own.
std::string record_of(const Game& game) {
  return fingerprint(Game{.seats = game.seats, .moves = game.moves, .result = game.result}) + game.id;
}
// To refile a log changes its id and its seats.
std::string play_of(const Game& game) { return fingerprint(Game{.moves = game.moves, .result = game.result}); }

}  // namespace

HandedIn::HandedIn(const Tournament& tournament) {
  for (const TournamentGame& game : tournament.games()) {
    const bool is_refiled = std::ranges::count(game.sources().decisions, Decision::Type::Refile, &Decision::type) > 0;
    for (const TournamentGame& log : game.logs()) {
      const Game played = log.packed().unpacked();
      keys_.insert(is_refiled ? play_of(played) : record_of(played));
    }
  }
}

bool HandedIn::has(const LogEntry& entry) const {
  const Game game = first_record(entry);
  return entry.readable() && (keys_.contains(record_of(game)) || keys_.contains(play_of(game)));
}

}  // namespace qalaa
