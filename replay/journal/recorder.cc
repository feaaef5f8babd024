#include "replay/journal/recorder.h"

#include <algorithm>

#include "replay/verifier/judge.h"

namespace qalaa {

Recorder::Recorder(Journal& journal, const Rules& rules, Clock unix_millis)
    : journal_(journal), rules_(rules), unix_millis_(std::move(unix_millis)), started_(journal.last_game()) {
  if (started_) {
    draft_ = Draft(*journal.last_game());
    reported_ = judge(game(), game().rules, Record::Live).findings;
  } else {
    draft_.game().rules = rules_;
  }
  replay();
}

Recorded Recorder::add(const SheetLine& line) {
  using Effect = Recorded::Effect;
  if (line.is_empty()) return {};
  LineEffect effect{};
  try {
    effect = understand(line);
  } catch (const Failure& failure) {
    return {Effect::Refused, failure.problem()};
  }
  Recorded recorded{Effect::SetUp, {}, draft_.take_warnings()};
  if (effect == LineEffect::Move) {
    store_move();
    recorded.effect = Effect::Move;
    recorded.findings = new_findings(position_.play(game().moves.back().move));
    return recorded;
  }
  if (effect == LineEffect::Undo) {
    journal_.undo(unix_millis_());
    recorded.effect = Effect::Undo;
    reported_ = judge(game(), game().rules, Record::Live).findings;
  } else {
    store_set_up();
  }
  replay();
  if (effect == LineEffect::Result) {
    recorded.effect = Effect::Result;
    recorded.findings = new_findings({});
  }
  return recorded;
}

LineEffect Recorder::understand(const SheetLine& line) {
  if (line.heading == Word::Game &&
      !(game().moves.empty() && game().undone.empty() &&
        (game().id.empty() || game().id == read_value(line.value, Tidying::Label).text))) {
    draft_ = {};
    draft_.game().rules = rules_;
    reported_.clear();
    started_ = false;
  }
  if (game().moves.size() + game().undone.size() == max_game_moves)
    throw Failure("limit.game-moves"_msg, {{"most", max_game_moves}});
  if (started_ && !journal_.has_room(line.source.text.size())) throw Failure("limit.game-bytes"_msg);
  // A move's record is never written again, so its note has to come with it.
  if (line.heading == Word::Note && !game().moves.empty()) throw Failure("record.late-note"_msg);
  if (draft_.lacks_seats() && !gives_seat(line, draft_, true) && is_move(line.tokens, draft_.lexicon()))
    draft_.check_seats();

  if (line.heading == Word::Result) return correct_result(line);
  return apply_line(line, draft_, draft_.seats() > 0);
}

// With no way to edit an earlier line, a player's later score replaces their earlier one.
LineEffect Recorder::correct_result(const SheetLine& line) {
  std::vector<Claim>& claims = draft_.game().result;
  const auto earlier = static_cast<std::ptrdiff_t>(claims.size());
  apply_line(line, draft_, false);
  ColourSet corrected;
  std::for_each(claims.begin() + earlier, claims.end(),
                [&corrected](const Claim& claim) { corrected.insert(claim.player); });
  claims.erase(std::remove_if(claims.begin(), claims.begin() + earlier,
                              [corrected](const Claim& claim) { return corrected.contains(claim.player); }),
               claims.begin() + earlier);
  std::erase_if(reported_, [](const Finding& finding) { return finding.fault == Fault::WrongScore; });
  return LineEffect::Result;
}

// Seats are stored when all four are known: with fewer, the game could not be judged.
void Recorder::store_set_up() {
  if (draft_.lacks_seats()) return;
  if (std::exchange(started_, true)) {
    journal_.set_up(game());
  } else {
    journal_.start_game(game());
  }
}

void Recorder::store_move() {
  if (!started_) store_set_up();
  LoggedMove& logged = draft_.game().moves.back();
  logged.unix_millis = unix_millis_();
  journal_.add_move(logged);
}

void Recorder::replay() {
  position_ = opening_of(game(), game().rules).position;
  for (const LoggedMove& logged : game().moves) position_.play(logged.move);
}

std::vector<Finding> Recorder::new_findings(const Outcome& outcome) {
  std::vector<Finding> findings;
  if (game().moves.size() > most_moves_explained) {
    for (const Fault fault : outcome.faults) findings.push_back({fault, game().moves.size(), outcome.move.player});
    return findings;
  }
  const std::vector<Finding> all = judge(game(), game().rules, Record::Live).findings;
  std::ranges::copy_if(all, std::back_inserter(findings), [this](const Finding& finding) {
    return std::ranges::find(reported_, finding) == reported_.end();
  });
  reported_ = all;
  return findings;
}

}  // namespace qalaa
