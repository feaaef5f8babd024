#include "replay/analysis/what_if/rehearsal.h"

#include <algorithm>

namespace qalaa {
namespace {

using Assumed = Assumption::Type;

// The faults of a move that answers something which is no longer there.
constexpr Faults dangling{Fault::NothingToStop,    Fault::NoTruceOffered, Fault::HitAfterDefence, Fault::HitAfterTruce,
                          Fault::HitWithoutAttack, Fault::WrongCastle,    Fault::WrongPlayer,     Fault::PassWithCards};
// No change to the move itself would cure these.
constexpr Faults beyond_mending{Fault::HitMissing, Fault::OutOfTurn, Fault::UndefendedHit};

// A truce's card leaves the hand with its answer, but it is the offer that needs it.
std::vector<bool> moves_that_spend(const Timeline& timeline) {
  std::vector<bool> spends(timeline.size() + 1);
  for (std::size_t place = 1; place <= timeline.size(); ++place) {
    const Step& step = timeline.step(place);
    const Position met = step.met();
    for (const Colour player : all_colours) {
      if (met.hands()[player].size < step.before.hands()[player].size) spends[step.offer_move] = true;
      if (timeline.after(place).hands()[player].size < met.hands()[player].size)
        spends[is_answer(step.outcome.move.action) ? step.offer_move : place] = true;
    }
  }
  return spends;
}

// An offer with no attack is a fault already, and anybody may answer it.
Colour answerer_in(const Position& position) {
  return position.attack_state() == AttackState::None ? position.offer()->player : position.attack().attacker;
}

bool took_hidden_card(const Position& before, const Position& after, const Move& move) {
  return move.action == Action::Hit && move.castle &&
         after.castle(*move.castle).cards_lost() > before.castle(*move.castle).cards_lost();
}

}  // namespace

Rehearsal::Rehearsal(const MoveChanges& changes, const Game& game, const Timeline& timeline)
    : changes_(changes),
      game_(game),
      timeline_(timeline),
      spends_card_(moves_that_spend(timeline)),
      undone_(timeline.size() + 1),
      state_{timeline.after(0), HitLedger(timeline.end())} {
  for (std::size_t place = 1; place <= timeline.size(); ++place) {
    if (!spends_card_[place]) continue;
    ++state_.cards_needed[recorded(place).player];
    if (recorded(place).action == Action::Salam && !changes.contains(place))
      ++state_.salams_left[recorded(place).player];
  }
}

Position Rehearsal::settled() const {
  Position position = state_.position;
  position.answer_truce(Action::Accept);
  return position;
}

int Rehearsal::spare_cards(Colour player) const { return settled().hands()[player].size - state_.cards_needed[player]; }

std::optional<ImpossibleMove> Rehearsal::play(const Exchange& exchange) {
  const State start = state_;
  const std::size_t moves = course_.moves.size();
  const std::size_t assumptions = course_.assumptions.size();
  std::optional<ImpossibleMove> impossible = play_moves(exchange);
  if (!impossible && loses_its_hit(exchange)) {
    state_ = start;
    course_.moves.resize(moves);
    course_.assumptions.resize(assumptions);
    undone_[exchange.first] = true;
    impossible = play_moves(exchange);
  }
  close(exchange);
  return impossible;
}

std::optional<ImpossibleMove> Rehearsal::play_moves(const Exchange& exchange) {
  for (std::size_t place = exchange.first; place <= exchange.last; ++place) {
    if (game_.moves[place - 1].struck) continue;
    if (spends_card_[place]) --state_.cards_needed[recorded(place).player];
    const auto change = changes_.find(place);
    if (change == changes_.end()) {
      keep(place);
    } else if (!change->second) {
      take_out(place);
    } else if (const std::optional<ImpossibleMove> impossible = replace(place, *change->second)) {
      return impossible;
    }
  }
  return std::nullopt;
}

// A turn cannot be left out, so its card goes face down; unless it should never have been taken.
void Rehearsal::take_out(std::size_t place) {
  course_.changes[place] = std::nullopt;
  undone_[place] = true;
  const Move& move = recorded(place);
  const Move salam{move.player, Action::Salam};
  if (takes_turn(move.action) && settled().due().contains(move.player) &&
      !timeline_.step(place).outcome.faults.contains(Fault::OutOfTurn)) {
    course_.assumptions.push_back({Assumed::FaceDown, place, salam});
    add(salam, place);
  } else {
    keep_answer(place, std::nullopt);
  }
}

std::optional<ImpossibleMove> Rehearsal::replace(std::size_t place, const TypedMove& typed) {
  const Outcome& original = timeline_.step(place).outcome;
  Move move = typed.made_in(state_.position);
  keep_answer(place, move);
  const Outcome outcome = Position(state_.position).play(move);
  const Faults inherited =
      original.faults &
      (move.player == original.move.player ? Faults{Fault::OutOfTurn, Fault::HitMissing} : Faults{Fault::HitMissing});
  if (!(outcome.faults - inherited).empty()) return ImpossibleMove{place, outcome.faults - inherited};

  course_.changes[place] = move;
  undone_[place] = move.action != Action::Attack || move.player != original.move.player ||
                   outcome.move.castle != original.move.castle;
  if (move.action == Action::Hit) {
    move = state_.hits.with_known_card(outcome.move);
    if (move.slot != original.move.slot && state_.hits.contradicts(move)) {
      course_.assumptions.push_back({Assumed::Contradicted, place, move});
    } else if (!state_.hits.surely_stands(move, state_.position.castle(*move.castle))) {
      course_.assumptions.push_back({Assumed::CardStood, place, move});
    }
  } else if (outcome.move.card) {
    weigh_new_card(place, outcome.move);
  }
  add(move, place);
  return std::nullopt;
}

void Rehearsal::weigh_new_card(std::size_t place, const Move& move) {
  const Step& step = timeline_.step(place);
  if (step.outcome.move.player == move.player && step.outcome.move.card == move.card) return;
  const Arm arm = arm_of(*move.card);
  if (!timeline_.end().hands().may_have_held(move.player, arm, step.met().hands()[move.player])) {
    course_.assumptions.push_back({Assumed::Contradicted, place, move});
  } else if (may_lack(move.player, arm, place)) {
    course_.assumptions.push_back({Assumed::CardHeld, place, move});
  }
  if (state_.borrowed[move.player][arm] == 0) state_.borrowed[move.player].add(arm);
}

// Whether the log leaves it open that the player had this arm then, besides any that their later moves need.
bool Rehearsal::may_lack(Colour player, Arm arm, std::size_t place) const {
  const Hand then = timeline_.step(place).met().hands()[player];
  const Hand& end = timeline_.end().hands()[player];
  int spare = end.shown[arm] - then.shown[arm] + std::max(0, end.traced[arm] - then.gone_unseen);
  for (std::size_t later = place + 1; later <= timeline_.size(); ++later) {
    const Move& move = timeline_.step(later).outcome.move;
    if (spends_card_[later] && move.player == player && move.action != Action::Salam && move.card == card_of(arm))
      --spare;
  }
  return spare <= 0 && end.untraced() + then.gone_unseen > 0;
}

void Rehearsal::keep(std::size_t place) {
  const Step& step = timeline_.step(place);
  const Move& move = recorded(place);
  if (move.action == Action::Salam) {
    keep_salam(place, move);
    return;
  }
  const Outcome outcome = Position(state_.position).play(move);
  const Faults faults = outcome.faults - step.outcome.faults - beyond_mending;
  const bool hangs = !takes_turn(move.action) && move.action != Action::Pass && undone_[step.attack_move];
  if (takes_turn(move.action) && undone_[place]) {
    drop(place, Assumed::Withdrawn);
  } else if (hangs || !(faults & dangling).empty()) {
    drop(place, Assumed::Dropped);
  } else if (move.action == Action::Hit && outcome.move.castle && loses_its_card(place, outcome)) {
    const Move blind{move.player, Action::Hit, {}, outcome.move.castle};
    course_.assumptions.push_back({Assumed::CardGone, place, blind});
    add(blind, place);
  } else if (!faults.empty()) {
    drop(place, Assumed::Unplayable);
  } else {
    add(move, place);
  }
}

// A hit with no attack gets no finding about its card, so the castle has to be asked.
bool Rehearsal::loses_its_card(std::size_t place, const Outcome& outcome) const {
  const Step& step = timeline_.step(place);
  const Colour castle = *outcome.move.castle;
  if (timeline_.after(place).castle(castle) == step.met().castle(castle)) return false;
  Position position = state_.position;
  if (outcome.implied_answer) position.answer_truce(*outcome.implied_answer);
  const Castle before = position.castle(castle);
  position.play(recorded(place));
  return position.castle(castle) == before || state_.hits.may_be_gone(outcome.move);
}

// A player who is short of cards gives up their last Salams, which moves the fewest turns.
void Rehearsal::keep_salam(std::size_t place, Move move) {
  if (spends_card_[place] && spare_cards(move.player) + state_.salams_left[move.player]-- <= 1) {
    assume_once(Assumed::FewerSalams);
    keep_answer(place, std::nullopt);
    return;
  }
  const Faults faults = state_.position.check(move) - timeline_.step(place).outcome.faults;
  ArmCounts& borrowed = state_.borrowed[move.player];
  const bool was_borrowed = move.card && is_arm(move.card->kind) && borrowed[arm_of(*move.card)] > 0;
  if (was_borrowed) borrowed.remove(arm_of(*move.card));
  if (was_borrowed || faults.contains(Fault::CardNotHeld)) move.card.reset();
  add(move, place);
}

// A move that goes may have been all that showed how a truce was answered.
void Rehearsal::keep_answer(std::size_t place, const std::optional<Move>& next) {
  const Step& step = timeline_.step(place);
  const std::optional<Action> answer = step.outcome.implied_answer;
  const Position& position = state_.position;
  if (!answer || !position.offer() || state_.offer_origin != step.offer_move) return;
  if (!next || (!is_answer(next->action) && position.answer_implied_by(*next) != answer))
    add({answerer_in(position), *answer}, 0);
}

void Rehearsal::drop(std::size_t place, Assumption::Type why) {
  const Move& move = timeline_.step(place).outcome.move;
  course_.assumptions.push_back({why, place, move});
  undone_[place] = true;
  if (takes_turn(move.action) && settled().hands().holders().contains(move.player)) {
    add({move.player, Action::Salam}, place);
  } else {
    keep_answer(place, std::nullopt);
  }
}

void Rehearsal::add(const Move& move, std::size_t origin) {
  const Position before = state_.position;
  const Move played = state_.position.play(move).move;
  course_.moves.push_back({move, origin});
  if (move.action == Action::Truce) state_.offer_origin = origin;
  if (!took_hidden_card(before, state_.position, played)) return;
  const bool as_played = origin != 0 && !changes_.contains(origin) && played == timeline_.step(origin).outcome.move &&
                         took_hidden_card(timeline_.after(origin - 1), timeline_.after(origin), played);
  state_.hits.add(played, as_played);
}

bool Rehearsal::loses_its_hit(const Exchange& exchange) const {
  if (state_.position.phase() != Phase::Attack || changes_.contains(exchange.first)) return false;
  return std::any_of(changes_.lower_bound(exchange.first), changes_.upper_bound(exchange.last),
                     [this](const auto& change) {
                       const Outcome& outcome = timeline_.step(change.first).outcome;
                       return !change.second && outcome.hit_for && !outcome.late;
                     });
}

// What the record itself leaves open stays open.
void Rehearsal::close(const Exchange& exchange) {
  const Position& position = state_.position;
  const Phase as_played = timeline_.after(exchange.last).phase();
  const Attack attack = position.attack();
  if (position.offer() && (as_played != Phase::Truce || changes_.contains(state_.offer_origin))) {
    course_.assumptions.push_back({Assumed::Accepted, state_.offer_origin, {position.offer()->player, Action::Truce}});
    add({answerer_in(position), Action::Accept}, 0);
  } else if (position.phase() == Phase::Attack && (as_played != Phase::Attack || undone_[exchange.first])) {
    const Move hit{attack.attacker, Action::Hit, {}, attack.castle};
    course_.assumptions.push_back({Assumed::Unstopped, exchange.first, hit});
    add(hit, 0);
  }
}

void Rehearsal::play_spare_card(Colour player) {
  assume_once(Assumed::SpareCards);
  add({player, Action::Salam}, 0);
}

void Rehearsal::assume_once(Assumption::Type type) { assumed_.insert(type); }

Course Rehearsal::finish() && {
  for (const Assumed type : assumed_) course_.assumptions.push_back({type});
  course_.hit_otherwise = state_.hits.hit_otherwise();
  return std::move(course_);
}

}  // namespace qalaa
