#include "replay/service/handed_in.h"

#include "replay/formats/journal/fingerprint.h"
#include "replay/tournament/decisions/digest.h"

namespace qalaa {
namespace {

// Without the rules, since the tournament gives every log its own.
std::string record_of(const Game& game) {
  return fingerprint(Game{.seats = game.seats, .moves = game.moves, .result = game.result}) + game.id;
}

}  // namespace

HandedIn::HandedIn(const Tournament& tournament) {
  for (const TournamentGame& game : tournament.games()) {
    // To refile a log changes its id and its seats.
    const bool is_refiled = std::ranges::count(game.sources().decisions, Decision::Type::Refile, &Decision::type) > 0;
    for (const TournamentGame& log : game.logs()) {
      const Game played = log.packed().unpacked();
      keys_.insert(is_refiled && !played.moves.empty() ? play_digest(played) : record_of(played));
    }
  }
}

bool HandedIn::has(const LogEntry& entry) const {
  const Game game = first_record(entry);
  return entry.readable() && (keys_.contains(record_of(game)) || keys_.contains(play_digest(game)));
}

}  // namespace qalaa
