#include "replay/verifier/judge.h"

#include <algorithm>

namespace qalaa {
namespace {

// `attack_move` is the number of the latest attack before this move.
[[gnu::noinline]] void add_findings(Faults faults, std::size_t number, std::size_t attack_move, const Game& game,
                                    Judgement& judgement) {
  for (const Fault fault : faults) {
    const std::size_t move = fault == Fault::HitMissing ? attack_move : number;
    judgement.findings.push_back({fault, move, game.moves[move - 1].move.player});
  }
}

void play_moves(const Game& game, Record record, Position& position, Judgement& judgement) {
  std::size_t number = 0;
  std::size_t attack_move = 0;
  for (const LoggedMove& logged : game.moves) {
    ++number;
    if (logged.struck) continue;
    const Outcome outcome = position.play(logged.move);
    Faults faults = outcome.faults;
    if (outcome.excuse) [[unlikely]] {
      const Fault fault = outcome.hit_for ? Fault::UndefendedHit : Fault::HouseRule;
      faults.erase(fault);
      judgement.excuses.push_back({{fault, number, outcome.excuse->player}, *outcome.excuse});
    }
    if (!faults.empty()) [[unlikely]]
      add_findings(faults, number, attack_move, game, judgement);
    if (logged.move.action == Action::Attack) attack_move = number;
    if (const std::optional<Attack>& attack = outcome.hit_for) {
      Hit& hit = judgement.hits.emplace_back(
          Hit{number, logged.move.player, outcome.move.castle.value_or(attack->castle), *attack});
      hit.hands = position.hands();
    }
  }
  if (record == Record::Complete) add_findings(position.close(), number, attack_move, game, judgement);
}

// A card shown later proves that it was held at the time of an earlier move.
void review_with_hindsight(const Position& end, Judgement& judgement) {
  const bool some_unseen = !end.hands().all_shown();
  for (Hit& hit : judgement.hits) {
    hit.could_defend = end.sure_defenders(hit.attack, hit.hands);
    hit.in_doubt = some_unseen && hit.could_defend.empty() && !end.possible_defenders(hit.attack, hit.hands).empty();
  }
  for (const Excuse& excuse : judgement.excuses) {
    if (end.hands().refutes(excuse.lack)) judgement.findings.push_back(excuse.otherwise);
  }
}

void check_claims(const Game& game, Judgement& judgement) {
  for (std::size_t index = 0; index < game.result.size(); ++index) {
    const Claim& claim = game.result[index];
    if (!judgement.scores[claim.player].contains(claim.points) && !game.awarded[claim.player])
      judgement.findings.push_back({Fault::WrongScore, 0, claim.player, index});
  }
}

}  // namespace

Opening opening_of(const Game& game, const Rules& rules) {
  ByColour<RecordedCards> hands;
  ByColour<Castle> castles = unknown_castles(rules.set_up);
  std::optional<Colour> bad_castle;
  for (const Seat& seat : game.seats) {
    hands[seat.colour] = seat.hand;
    if (!castles[seat.colour].lay_out(seat.colour, seat.castle) && !bad_castle) bad_castle = seat.colour;
  }
  const Seating seating = game.seating();
  const Deal deal = read_deal(seating, hands, rules.set_up);
  return {Position(rules, seating, deal.hands, castles), deal.fault, bad_castle};
}

// With the engine inlined here, the parts of each outcome that nobody reads are never made.
[[gnu::flatten]] void judge(const Game& game, const Rules& rules, Judgement& judgement, Record record) {
  judgement.findings.clear();
  judgement.hits.clear();
  judgement.excuses.clear();
  Opening opening = opening_of(game, rules);
  if (opening.bad_deal) judgement.findings.push_back({Fault::BadDeal, 0, opening.bad_deal->player});
  if (opening.bad_castle) judgement.findings.push_back({Fault::BadCastle, 0, *opening.bad_castle});

  Position& position = opening.position;
  play_moves(game, record, position, judgement);
  review_with_hindsight(position, judgement);
  if (judgement.findings.size() > 1)
    std::ranges::sort(judgement.findings, {},
                      [](const Finding& finding) { return std::pair(finding.move, finding.fault); });

  for (const Colour player : all_colours) judgement.cards_left[player] = position.hands()[player].size;
  write_scores(position, judgement.scores);
  for (const Colour player : all_colours) {
    if (!game.awarded[player] || !position.seated().contains(player)) continue;
    judgement.scores[player].clear();
    judgement.scores[player].push_back(*game.awarded[player]);
  }
  const bool over = record == Record::Complete ? judgement.finished() : position.phase() == Phase::Over;
  judgement.winners = over ? winners_of(position, judgement.scores) : ColourSet{};
  if (over) check_claims(game, judgement);

  judgement.verdict = over ? Verdict::Legal : Verdict::Unfinished;
  if (!judgement.findings.empty()) judgement.verdict = Verdict::Illegal;
}

Judgement judge(const Game& game, const Rules& rules, Record record) {
  Judgement judgement;
  judge(game, rules, judgement, record);
  return judgement;
}

bool claims_fit(const Game& game, const Scores& scores) {
  return std::ranges::all_of(game.result,
                             [&scores](const Claim& claim) { return scores[claim.player].contains(claim.points); });
}

std::uint32_t line_of(const Finding& finding, const Game& game) {
  if (finding.move > 0) return game.moves[finding.move - 1].line;
  if (finding.fault == Fault::WrongScore) return game.result[finding.claim].line;
  const SeatLines& lines = game.seat(finding.player).lines;
  return finding.fault == Fault::BadDeal ? lines.hand : lines.castle;
}

}  // namespace qalaa
