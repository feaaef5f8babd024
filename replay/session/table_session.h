// The protocol of docs/table.md, for the pipe, the phone and the server alike.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>
#include "replay/core/interface.h"
#include "replay/core/language.h"
#include "replay/core/settings.h"
#include "replay/session/fingerprint.h"
#include "replay/session/live_game.h"
#include "replay/views/json.h"

namespace qalaa {

// What a session cannot do without files, a clock or the score sheet's grammar. A host may offer none of it.
class SessionHost : public Interface {
 public:
  // Returns once the change would outlast a crash. `starts_game` is set for a game's first.
  virtual Result<> store(const Change& /*change*/, bool /*starts_game*/) { return {}; }
  // What the line would do to the game.
  virtual Result<Change> read_line(std::string_view /*line*/, const Game& /*game*/) {
    return refusal("event.no-lines"_msg);
  }
  // The changes of a game of that id that came before the current one.
  virtual std::vector<Change> earlier_game(const std::string& /*id*/) { return {}; }
  // What becomes of the rules that a `start` gives.
  virtual RuleChoice rule_choice() { return {}; }
  virtual std::int64_t unix_millis() { return 0; }
};

enum class SessionError : std::uint8_t { Unreadable, Conflict, Gap, Storage };

constexpr std::string_view code_of(SessionError error) {
  constexpr std::array<std::string_view, 4> codes{"unreadable", "conflict", "gap", "storage"};
  return codes[static_cast<std::size_t>(error)];
}

// What became of one event. It is cheap; TableSession::answer puts it into words.
struct Receipt {
  struct Refusal {
    SessionError error{};
    Problem problem;
  };

  std::optional<Refusal> refusal{};
  bool repeat = false;
  std::vector<Finding> findings{};
  bool asked_for_state = false;
};

class TableSession {
 public:
  // `changes` are those of the game to go on with, if there is one. The host must outlive this.
  TableSession(SessionHost& host, Digest digest, std::span<const Change> changes = {})
      : host_(&host), digest_(digest), live_(changes) {}

  // For Audience::Table, no answer depends on a hidden card until the game is over: a repeat is compared without them,
  // and the fingerprint, which is made of them, is null.
  Receipt take(const Result<Json>& parsed, Audience sender = Audience::Arbiter);
  // The next change, from a caller that has no events to number.
  Receipt store(Change change, bool starts_game);
  // To the event that was taken last.
  Json answer(const Receipt& receipt, Language language, Audience audience = Audience::Arbiter) const;

  const LiveGame& live() const { return live_; }

 private:
  Receipt take_start(std::size_t seq, const Json& event, Audience sender);
  Receipt take_again(std::size_t seq, const Json& event, const LiveGame& stored, Audience sender);
  Result<Change> change_for(const Json& event, const Game& game);

  SessionHost* host_;
  Digest digest_;
  LiveGame live_;
  LiveGame resent_;    // The earlier game that a client is sending again, if it is.
  LiveGame repeated_;  // The game as the last repeat left it.
};

// The events that make a game of these changes, for a recorder that takes over from another. Until the game is over,
// Audience::Table gets them without hands, layouts, Salam cards and notes, under the same numbers.
Json events_json(std::span<const Change> changes, Audience audience = Audience::Arbiter);

}  // namespace qalaa
