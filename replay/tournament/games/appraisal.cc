#include "replay/tournament/games/appraisal.h"

#include <algorithm>
#include <set>

#include "replay/verifier/judge.h"

namespace qalaa {
namespace {

// Nothing, if the result gives the player no score, or two.
std::optional<int> claim_of(Colour player, const Game& game) {
  std::optional<int> claimed;
  for (const Claim& claim : game.result) {
    if (claim.player != player) continue;
    if (claimed.value_or(claim.points) != claim.points) return std::nullopt;
    claimed = claim.points;
  }
  return claimed;
}

// A claim only stands in for a score that hidden cards leave open.
std::optional<int> final_score(Colour player, const Game& game, const Judgement& judgement) {
  const PossibleScores& possible = judgement.scores[player];
  if (possible.size() == 1) return possible.front();
  const std::optional<int> claim = claim_of(player, game);
  return claim && possible.contains(*claim) ? claim : std::nullopt;
}

Position end_of(const Game& game) {
  Position position = opening_of(game, game.rules).position;
  for (const LoggedMove& logged : game.moves) {
    if (!logged.struck) position.play(logged.move);
  }
  position.close();
  return position;
}

bool is_in_doubt(const MeritRange& one, const MeritRange& other) {
  return one.least <= other.most && other.least <= one.most && (one.least < one.most || other.least < other.most);
}

class Appraiser {
 public:
  Appraiser(const LogEntry& entry, const Registry& registry)
      : entry_(entry), game_(entry.game), registry_(registry), judgement_(judge(game_, game_.rules)) {}

  Appraisal run() {
    result_.finished = judgement_.finished();
    result_.has_findings = !judgement_.findings.empty();
    for (const Decision* decision : entry_.decisions) {
      if (decision->type != Decision::Type::Forfeit) continue;
      if (const std::optional<Colour> seat = registry_.seat_of(decision->player, game_))
        result_.forfeited.insert(*seat);
    }
    result_.bare = has_no_moves() && !game_.result.empty();
    result_.unverified = !reaches_end_;
    result_.unplayed = has_no_moves() && !result_.forfeited.empty() && game_.result.empty();
    for (const Colour player : game_.players()) result_.scores[player] = score_of(player);
    result_.status = seating_status();
    result_.misseated = result_.status == Status::UnknownPlayer || result_.status == Status::WrongPlayers;
    if (result_.status == Status::Counted) result_.status = record_status();
    if (result_.status == Status::Counted) place_players();
    return result_;
  }

 private:
  bool has_no_moves() const { return game_.moves.empty(); }
  bool goes_by_claims() const { return !reaches_end_ && (has_no_moves() || !game_.result.empty()); }
  bool is_accepted() const {
    return has_decision(entry_, Decision::Type::Accept) || has_decision(entry_, Decision::Type::Outcome);
  }
  template <class Test>
  bool everybody_is(Test test) const {
    return std::ranges::all_of(game_.players(), test);
  }

  std::optional<int> score_of(Colour player) const {
    if (game_.awarded[player]) return game_.awarded[player];
    const bool is_outdated = as_recorded_ && is_claim_outdated(player, game_, *as_recorded_, judgement_);
    if (is_outdated && !(reaches_end_ && judgement_.scores[player].size() == 1)) return std::nullopt;
    const std::optional<int> score =
        reaches_end_ ? final_score(player, game_, judgement_) : recorded_score(player, game_, judgement_);
    // Whoever did not play scores nothing.
    const bool stayed_away = result_.unplayed || (has_no_moves() && result_.forfeited.contains(player));
    return score || !stayed_away ? score : 0;
  }

  Status seating_status() const {
    const Draw* draw = registry_.draw.get();
    if (draw == nullptr) return Status::Counted;
    std::set<std::size_t> players;
    for (const Seat& seat : game_.seats) {
      const std::optional<std::size_t> player = draw->player_named(seat.name);
      if (!player) return Status::UnknownPlayer;
      players.insert(*player);
    }
    if (players.size() < game_.seats.size()) return Status::WrongPlayers;
    if (draw->rounds().empty() || is_accepted()) return Status::Counted;
    const SeatedTable* table = draw->table(game_.id);
    if (table == nullptr) return Status::NotSeated;
    return std::ranges::is_permutation(players, table->players) ? Status::Counted : Status::WrongPlayers;
  }

  Status record_status() const {
    const bool is_awarded = everybody_is([this](Colour player) { return game_.awarded[player].has_value(); });
    const bool takes_results = registry_.draw && registry_.draw->settings().results_only && !game_.result.empty();
    const bool counts_bare = has_no_moves() && !result_.has_findings && (is_awarded || takes_results);
    if (judgement_.verdict != Verdict::Legal && !is_settled(entry_) && !counts_bare) {
      if (entry_.file.empty()) return Status::Missing;
      return judgement_.verdict == Verdict::Illegal ? Status::Illegal : Status::Unfinished;
    }
    if (!everybody_is([this](Colour player) { return result_.scores[player].has_value(); }))
      return entry_.file.empty() ? Status::Missing : Status::UnknownScore;
    const auto is_credible = [this](Colour player) {
      return game_.awarded[player] || result_.forfeited.contains(player) || !claim_of(player, game_) ||
             is_reachable_score(*result_.scores[player], game_.rules);
    };
    return !goes_by_claims() || everybody_is(is_credible) ? Status::Counted : Status::ImpossibleScore;
  }

  ByColour<MeritRange> settled_merits(const Position& end) const {
    Scores scores;
    for (const Colour player : game_.players()) scores[player].push_back(*result_.scores[player]);
    if (!goes_by_claims()) return merits_of(end, scores);
    // The log does not reach the end, so any cards may be standing.
    const Position start(game_.rules, game_.seating());
    ByColour<MeritRange> merits;
    for (const Colour player : game_.players()) {
      for (const Colour partner : end.side_of(player)) {
        merits[partner].least += merit_with({}, *result_.scores[player], start, player);
        merits[partner].most += merit_with(start.castle(player).whole(), *result_.scores[player], start, player);
      }
    }
    return merits;
  }

  // Those whose order against an opponent the ranges do not settle. A forfeit settles it.
  ColourSet doubtful(const ByColour<MeritRange>& merits, const Position& end) const {
    ColourSet playing = game_.seated();
    for (const Colour player : result_.forfeited) playing = playing - end.side_of(player);
    ColourSet players;
    for (const Colour one : playing) {
      for (const Colour other : playing - end.side_of(one)) {
        if (is_in_doubt(merits[one], merits[other])) players.insert(one);
      }
    }
    return players;
  }

  void place_players() {
    const Position end = end_of(game_);
    const ByColour<MeritRange> merits = settled_merits(end);
    ByColour<std::int64_t> totals;
    for (const Colour player : game_.players()) {
      for (const Colour partner : end.side_of(player)) totals[partner] += *result_.scores[player];
    }
    std::set<std::int64_t> unbroken;
    for (const Colour player : doubtful(merits, end)) unbroken.insert(totals[player]);
    result_.tie_unbroken = !unbroken.empty();
    if (result_.tie_unbroken && !is_settled(entry_)) result_.status = Status::UnknownPlace;

    // Those who forfeit share last place, whatever their scores.
    const auto merit = [&](Colour player) {
      if (!(end.side_of(player) & result_.forfeited).empty()) return std::pair<std::int64_t, Merit>(-1, 0);
      return std::pair<std::int64_t, Merit>(totals[player],
                                            unbroken.contains(totals[player]) ? 0 : merits[player].least);
    };
    const Players players = game_.players();
    for (const Colour player : players) {
      const auto ahead = std::ranges::count_if(players, [&](Colour other) { return merit(other) > merit(player); });
      const auto level = std::ranges::count_if(players, [&](Colour other) { return merit(other) == merit(player); });
      result_.places[player] = {static_cast<std::uint8_t>(ahead), static_cast<std::uint8_t>(level)};
      result_.winners.set(player, ahead == 0 && merit(player).first >= 0);
    }
    if (goes_by_claims()) return;
    for (const Colour player : players) result_.scored_by_claim.set(player, judgement_.scores[player].size() > 1);
    result_.placed_by_claim = result_.scored_by_claim & doubtful(merits_of(end, judgement_.scores), end);
  }

  const LogEntry& entry_;
  const Game& game_;
  const Registry& registry_;
  Judgement judgement_;
  // Of the moves before the arbiter changed any.
  std::optional<Judgement> as_recorded_ =
      entry_.recorded && !has_no_moves() ? std::optional(judge(*entry_.recorded, game_.rules)) : std::nullopt;
  // A move that the arbiter strikes may leave a card in a hand, but the log has not stopped early.
  bool reaches_end_ = judgement_.finished() || (as_recorded_ && as_recorded_->finished());
  Appraisal result_;
};

// Each of the sums, with from none to `most` more of something worth `points`.
std::set<int> with_up_to(const std::set<int>& sums, int most, int points) {
  std::set<int> more;
  for (const int sum : sums) {
    for (int count = 0; count <= most; ++count) more.insert(sum + (count * points));
  }
  return more;
}

}  // namespace

std::string_view code_of(Status status) {
  constexpr std::array codes{"counted",        "void",          "illegal",          "unfinished",    "unreadable",
                             "conflict",       "unknown-score", "impossible-score", "unknown-place", "missing",
                             "unknown-player", "wrong-players", "not-seated",       "stale-decision"};
  return codes.at(static_cast<std::size_t>(status));
}

Appraisal appraise(const LogEntry& entry, const Registry& registry) {
  if (has_decision(entry, Decision::Type::Void)) return {Status::Void};
  return entry.readable() ? Appraiser(entry, registry).run() : Appraisal{Status::Unreadable};
}

std::optional<int> recorded_score(Colour player, const Game& game, const Judgement& judgement) {
  if (!judgement.finished() && (game.moves.empty() || std::ranges::count(game.result, player, &Claim::player) > 0))
    return claim_of(player, game);
  return final_score(player, game, judgement);
}

bool is_claim_outdated(Colour player, const Game& game, const Judgement& as_recorded, const Judgement& now) {
  const std::optional<int> claim = claim_of(player, game);
  return claim && as_recorded.scores[player].contains(*claim) && as_recorded.scores[player] != now.scores[player];
}

// A castle is hit at most once for each Safw arm that may attack it, and developed at most once for each Naqsh arm.
bool is_reachable_score(int score, const Rules& rules) {
  const auto adds_points = [](const HouseRule& rule) { return rule.form != HouseRule::Form::Bar; };
  if (std::ranges::any_of(rules.house_rules.all(), adds_points)) return score >= 0;
  const SetUp& set_up = rules.set_up;
  const int attacks = set_up.safw_arms * (rules.has(Option::AnyColourAttacks) ? set_up.players : 1);
  std::set<int> sums;
  Castle castle(set_up);
  for (int hits = 0; hits <= std::min(attacks, set_up.castle_size()); ++hits, castle.lose({}, {})) {
    for (const Remains& remains : castle.remains()) {
      const bool scores_nothing = has_fallen(remains, rules);
      if (scores_nothing && score == 0) return true;
      if (!scores_nothing) sums.insert(remains.score(rules.points));
    }
  }
  const auto playable = [&set_up](int copies) { return std::min(set_up.hand_size(), set_up.players * copies); };
  sums = with_up_to(sums, set_up.naqsh_arms, rules.points.of(Kind::NaqshArm));
  sums = with_up_to(sums, playable(set_up.safw_arms), rules.points.hit);
  return with_up_to(sums, playable(set_up.naqsh_arms), rules.points.gift).contains(score);
}

}  // namespace qalaa
