// What a page says of each game of a tournament. It comes from the same Cup as the standings, so the two agree.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "replay/service/report/replay_data.h"
#include "replay/tournament/cup.h"

namespace qalaa {

// Every string here is safe to print, and none is markup.
struct SeatAccount {
  Colour colour{};
  std::string name;                  // As the standings spell it.
  std::optional<std::size_t> row{};  // In the standings.
  std::string score{};
  bool won = false;
  bool forfeited = false;
};

struct GameAccount {
  static constexpr std::size_t most_findings = 10;

  const Bout* bout = nullptr;
  std::string anchor{};  // Names it in a link, whatever other games come and go. It is percent-encoded.
  std::string title{};
  std::string round{};  // Empty if it is not known.
  std::string status{};
  std::vector<SeatAccount> seats{};
  std::vector<std::string> rulings{};  // What bears on its result: decisions, a conflict, rules of its own.
  std::vector<ShownFinding> findings{};
  std::size_t more_findings = 0;
  std::string moves{};  // One a line.
  std::string outcome{};
  std::vector<std::string> fingerprints{};
  bool has_replay = false;

  // Only for the arbiter, and only if it is pending.
  std::vector<std::string> problems{};
  std::vector<std::string> settling_lines{};
};

// By round, and then by id. The cup must have kept whole logs. Each replay goes to `replays`, in the cup's order.
std::vector<GameAccount> accounts_of(const Cup& cup, Audience audience, const Texts& texts, ReplayData& replays);

// A decision with its reason. The public sees neither a file's name nor a move that was put in.
std::string decision_line(const Decision& decision, Audience audience, const Texts& texts);

}  // namespace qalaa
