#include "tests/support/testing.h"

#include <cstdlib>

#include "engine/codes.h"
#include "game_log.pb.h"
#include "replay/formats/protobuf/encoder.h"

namespace qalaa {
namespace {

// Every run tries the same cases, unless RC_PARAMS asks for others.
[[gnu::constructor]] void pin_the_seed() { ::setenv("RC_PARAMS", "seed=1", 0); }  // NOLINT(concurrency-mt-unsafe)

}  // namespace

std::ostream& operator<<(std::ostream& out, Colour colour) { return out << code_of(colour); }

std::ostream& operator<<(std::ostream& out, Fault fault) { return out << code_of(fault); }

std::ostream& operator<<(std::ostream& out, Verdict verdict) { return out << code_of(verdict); }

std::ostream& operator<<(std::ostream& out, MessageId id) { return out << id.key; }

std::ostream& operator<<(std::ostream& out, const Card& card) { return out << code_of(card); }

std::ostream& operator<<(std::ostream& out, const Move& move) {
  out << move.player << ' ' << code_of(move.action);
  if (move.castle) out << ' ' << *move.castle;
  if (move.card) out << " with " << *move.card;
  if (move.slot) out << " slot " << number_of(*move.slot);
  return out;
}

std::ostream& operator<<(std::ostream& out, const Finding& finding) {
  return out << finding.fault << " by " << finding.player << " at move " << finding.move;
}

std::ostream& operator<<(std::ostream& out, const Game& game) {
  v1::Game message;
  message.ParseFromString(encode_game(game));
  message.clear_moves();
  out << message.ShortDebugString();
  std::size_t number = 0;
  for (const LoggedMove& logged : game.moves) {
    out << '\n' << ++number << ". " << logged.move;
    if (!logged.note.empty()) out << " # " << testing::PrintToString(logged.note);
  }
  return out;
}

}  // namespace qalaa
