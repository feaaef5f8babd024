#include "replay/analysis/what_if/changed_game.h"

#include <algorithm>
#include <deque>

#include "replay/analysis/what_if/taken_cards.h"

namespace qalaa {
namespace {

using Assumed = Assumption::Type;

// The faults of a move that answers something which is no longer there.
constexpr Faults answers_nothing{Fault::NothingToStop, Fault::NoTruceOffered,   Fault::HitAfterDefence,
                                 Fault::HitAfterTruce, Fault::HitWithoutAttack, Fault::WrongCastle,
                                 Fault::WrongPlayer,   Fault::PassWithCards};
// These are faults of the moves around it, so dropping the move would not cure them.
constexpr Faults not_of_the_move{Fault::HitMissing, Fault::OutOfTurn, Fault::UndefendedHit};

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

// One turn of the game as played, with the reactions and the hit that follow it: the places from `first` to `last`.
struct Exchange {
  std::size_t first = 0;
  std::size_t last = 0;
};

// Plays a game's exchanges again, and mends each move that a change has spoilt.
class Replayer {
 public:
  Replayer(const MoveChanges& changes, const Game& game, const Timeline& timeline)
      : changes_(changes), game_(game), timeline_(timeline) {}

  tl::expected<ChangedGame, ImpossibleMove> run() &&;

 private:
  // All that trying an exchange changes, besides the lists that it adds to.
  struct State {
    Position position;
    TakenCards hits;
    ByColour<int> cards_needed{};
    ByColour<int> salams_left{};
    ByColour<ArmCounts> borrowed{};  // Played by a new move, and so not there for a later Salam to name.
    std::size_t offer_origin = 0;
  };

  Exchange plan_turns();
  std::optional<ImpossibleMove> play_next_turn(Colour next);
  void play_spare_card(Colour player);
  std::optional<ImpossibleMove> play(const Exchange& exchange);
  std::optional<ImpossibleMove> play_moves(const Exchange& exchange);
  void take_out(std::size_t place);
  std::optional<ImpossibleMove> replace(std::size_t place, const TypedMove& typed);
  void check_new_card(std::size_t place, const Move& move);
  bool may_lack(Colour player, Arm arm, std::size_t place) const;
  void keep(std::size_t place);
  bool loses_its_card(std::size_t place, const Outcome& outcome) const;
  void keep_salam(std::size_t place, Move move);
  void keep_answer(std::size_t place, const std::optional<Move>& next);
  void drop(std::size_t place, Assumed why);
  void add(const Move& move, std::size_t origin);
  bool loses_its_hit(const Exchange& exchange) const;
  void close(const Exchange& exchange);

  const Move& recorded(std::size_t place) const { return game_.moves[place - 1].move; }
  // The position between two exchanges, with a waiting truce accepted.
  Position settled() const {
    Position position = state_.position;
    position.answer_truce(Action::Accept);
    return position;
  }
  // The cards that a player holds, less those that their remaining moves need.
  int spare_cards(Colour player) const { return settled().hands()[player].size - state_.cards_needed[player]; }

  const MoveChanges& changes_;
  const Game& game_;
  const Timeline& timeline_;
  std::vector<bool> spends_card_ = moves_that_spend(timeline_);  // By place.
  // By place: the turns whose reactions and hits go with them.
  std::vector<bool> undone_ = std::vector<bool>(timeline_.size() + 1);
  std::deque<Exchange> turns_;  // Those still to be played, in the order of the log.
  State state_{timeline_.after(0), TakenCards(timeline_)};
  ChangedGame changed_;
  EnumSet<Assumed> assumed_;  // The assumptions that are about no one move.
};

tl::expected<ChangedGame, ImpossibleMove> Replayer::run() && {
  std::optional<ImpossibleMove> impossible = play(plan_turns());
  while (!impossible && !turns_.empty()) impossible = play_next_turn(recorded(turns_.front().first).player);
  if (impossible) return tl::unexpected(*impossible);
  while (timeline_.end().hands().holders().empty() && !settled().due().empty())
    play_spare_card(settled().due().front());
  for (const Assumed type : assumed_) changed_.assumptions.push_back({type});
  changed_.hit_otherwise = state_.hits.hit_otherwise();
  return std::move(changed_);
}

// Lists the turns and the cards that they need. Returns whatever comes before the first turn.
Exchange Replayer::plan_turns() {
  Exchange prelude{1};
  for (std::size_t place = 1; place <= timeline_.size(); ++place) {
    const Move& move = recorded(place);
    if (!game_.moves[place - 1].struck && takes_turn(move.action)) turns_.push_back({place});
    (turns_.empty() ? prelude : turns_.back()).last = place;
    if (!spends_card_[place]) continue;
    ++state_.cards_needed[move.player];
    if (move.action == Action::Salam && !changes_.contains(place)) ++state_.salams_left[move.player];
  }
  return prelude;
}

// A card more or less in a hand changes who is skipped. If the log's next player is then not due, whoever is due plays
// a spare card, or else takes their own next turn early.
std::optional<ImpossibleMove> Replayer::play_next_turn(Colour next) {
  const Position position = settled();
  auto turn = turns_.begin();
  const auto change = changes_.find(turn->first);
  const Move* replacement = change != changes_.end() && change->second ? &change->second->move : nullptr;
  // A turn that was taken early stays so, unless it is replaced by itself.
  const bool waits = !timeline_.step(turn->first).outcome.faults.contains(Fault::OutOfTurn) ||
                     (replacement != nullptr && *replacement == recorded(turn->first));
  const bool is_due =
      position.due().contains(next) || (replacement != nullptr && position.due().contains(replacement->player));
  if (waits && !is_due && position.hands().holders().contains(next)) {
    const Colour due = position.due().front();
    turn = std::ranges::find(turns_, due, [this](const Exchange& later) { return recorded(later.first).player; });
    if (spare_cards(due) > 0 || turn == turns_.end()) {
      play_spare_card(due);
      return std::nullopt;
    }
    assumed_.insert(Assumed::TurnsShift);
  }
  const Exchange exchange = *turn;
  turns_.erase(turn);
  return play(exchange);
}

void Replayer::play_spare_card(Colour player) {
  assumed_.insert(Assumed::SpareCards);
  add({player, Action::Salam}, 0);
}

// An attack whose hit is taken out is played a second time, as a Salam.
std::optional<ImpossibleMove> Replayer::play(const Exchange& exchange) {
  const State start = state_;
  const std::size_t moves = changed_.moves.size();
  const std::size_t assumptions = changed_.assumptions.size();
  std::optional<ImpossibleMove> impossible = play_moves(exchange);
  if (!impossible && loses_its_hit(exchange)) {
    state_ = start;
    changed_.moves.resize(moves);
    changed_.assumptions.resize(assumptions);
    undone_[exchange.first] = true;
    impossible = play_moves(exchange);
  }
  close(exchange);
  return impossible;
}

std::optional<ImpossibleMove> Replayer::play_moves(const Exchange& exchange) {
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
void Replayer::take_out(std::size_t place) {
  changed_.changes[place] = std::nullopt;
  undone_[place] = true;
  const Move& move = recorded(place);
  const Move salam{move.player, Action::Salam};
  if (takes_turn(move.action) && settled().due().contains(move.player) &&
      !timeline_.step(place).outcome.faults.contains(Fault::OutOfTurn)) {
    changed_.assumptions.push_back({Assumed::FaceDown, place, salam});
    add(salam, place);
  } else {
    keep_answer(place, std::nullopt);
  }
}

std::optional<ImpossibleMove> Replayer::replace(std::size_t place, const TypedMove& typed) {
  const Outcome& original = timeline_.step(place).outcome;
  Move move = typed.made_in(state_.position);
  keep_answer(place, move);
  const Outcome outcome = Position(state_.position).play(move);
  const Faults inherited =
      original.faults &
      (move.player == original.move.player ? Faults{Fault::OutOfTurn, Fault::HitMissing} : Faults{Fault::HitMissing});
  if (!(outcome.faults - inherited).empty()) return ImpossibleMove{place, outcome.faults - inherited};

  changed_.changes[place] = move;
  undone_[place] = move.action != Action::Attack || move.player != original.move.player ||
                   outcome.move.castle != original.move.castle;
  if (move.action == Action::Hit) {
    move = state_.hits.with_known_card(outcome.move);
    if (move.slot != original.move.slot && state_.hits.contradicts(move)) {
      changed_.assumptions.push_back({Assumed::Contradicted, place, move});
    } else if (!state_.hits.surely_stands(move, state_.position.castle(*move.castle))) {
      changed_.assumptions.push_back({Assumed::CardStood, place, move});
    }
  } else if (outcome.move.card) {
    check_new_card(place, outcome.move);
  } else if (kind_for(move.action) && (move.action != original.move.action || move.player != original.move.player)) {
    changed_.assumptions.push_back({Assumed::ArmHeld, place, move});
  }
  add(move, place);
  return std::nullopt;
}

void Replayer::check_new_card(std::size_t place, const Move& move) {
  const Step& step = timeline_.step(place);
  if (step.outcome.move.player == move.player && step.outcome.move.card == move.card) return;
  const Arm arm = arm_of(*move.card);
  if (!timeline_.end().hands().may_have_held(move.player, arm, step.met().hands()[move.player])) {
    changed_.assumptions.push_back({Assumed::Contradicted, place, move});
  } else if (may_lack(move.player, arm, place)) {
    changed_.assumptions.push_back({Assumed::CardHeld, place, move});
  }
  if (state_.borrowed[move.player][arm] == 0) state_.borrowed[move.player].add(arm);
}

// Whether the log leaves it open that the player had this arm then, besides any that their later moves need.
bool Replayer::may_lack(Colour player, Arm arm, std::size_t place) const {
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

void Replayer::keep(std::size_t place) {
  const Step& step = timeline_.step(place);
  const Move& move = recorded(place);
  if (move.action == Action::Salam) {
    keep_salam(place, move);
    return;
  }
  const Outcome outcome = Position(state_.position).play(move);
  const Faults faults = outcome.faults - step.outcome.faults - not_of_the_move;
  const bool hangs = !takes_turn(move.action) && move.action != Action::Pass && undone_[step.attack_move];
  if (takes_turn(move.action) && undone_[place]) {
    drop(place, Assumed::Withdrawn);
  } else if (hangs || !(faults & answers_nothing).empty()) {
    drop(place, Assumed::Dropped);
  } else if (move.action == Action::Hit && outcome.move.castle && loses_its_card(place, outcome)) {
    const Move blind{move.player, Action::Hit, {}, outcome.move.castle};
    changed_.assumptions.push_back({Assumed::CardGone, place, blind});
    add(blind, place);
  } else if (!faults.empty()) {
    drop(place, Assumed::Unplayable);
  } else {
    add(move, place);
  }
}

// A hit with no attack gets no finding about its card, so the castle has to be asked.
bool Replayer::loses_its_card(std::size_t place, const Outcome& outcome) const {
  const Step& step = timeline_.step(place);
  const Colour castle = *outcome.move.castle;
  if (timeline_.after(place).castle(castle) == step.met().castle(castle)) return false;
  Position position = state_.position;
  if (outcome.implied_answer) position.answer_truce(*outcome.implied_answer);
  return position.why_missed(outcome.move) || state_.hits.may_be_gone(outcome.move);
}

// A player who is short of cards gives up their last Salams, which moves the fewest turns.
void Replayer::keep_salam(std::size_t place, Move move) {
  if (spends_card_[place] && spare_cards(move.player) + state_.salams_left[move.player]-- <= 1) {
    assumed_.insert(Assumed::FewerSalams);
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

// Writes out a truce's answer, if only the move that is being changed implied it.
void Replayer::keep_answer(std::size_t place, const std::optional<Move>& next) {
  const Step& step = timeline_.step(place);
  const std::optional<Action> answer = step.outcome.implied_answer;
  const Position& position = state_.position;
  if (!answer || !position.offer() || state_.offer_origin != step.offer_move) return;
  if (!next || (!is_answer(next->action) && position.answer_implied_by(*next) != answer))
    add({answerer_in(position), *answer}, 0);
}

void Replayer::drop(std::size_t place, Assumed why) {
  const Move& move = timeline_.step(place).outcome.move;
  changed_.assumptions.push_back({why, place, move});
  undone_[place] = true;
  if (takes_turn(move.action) && settled().hands().holders().contains(move.player)) {
    add({move.player, Action::Salam}, place);
  } else {
    keep_answer(place, std::nullopt);
  }
}

void Replayer::add(const Move& move, std::size_t origin) {
  const Position before = state_.position;
  const Move played = state_.position.play(move).move;
  changed_.moves.push_back({move, origin});
  if (move.action == Action::Truce) state_.offer_origin = origin;
  state_.hits.add(played, before, changes_.contains(origin) ? 0 : origin);
}

bool Replayer::loses_its_hit(const Exchange& exchange) const {
  if (state_.position.phase() != Phase::Attack || changes_.contains(exchange.first)) return false;
  return std::any_of(changes_.lower_bound(exchange.first), changes_.upper_bound(exchange.last),
                     [this](const auto& change) {
                       const Outcome& outcome = timeline_.step(change.first).outcome;
                       return !change.second && outcome.hit_for && !outcome.late;
                     });
}

// Settles a truce or an attack that the change left open. One that the log itself leaves open stays so, unless it is an
// attack that is replaced, and whose hit the log has gone on without.
void Replayer::close(const Exchange& exchange) {
  const Position& position = state_.position;
  const Phase as_played = timeline_.after(exchange.last).phase();
  const Attack attack = position.attack();
  const bool is_past = exchange.last < timeline_.size() || timeline_.end().hands().holders().empty();
  const bool is_new = undone_[exchange.first] || (is_past && changes_.contains(exchange.first));
  if (position.offer() && (as_played != Phase::Truce || changes_.contains(state_.offer_origin))) {
    changed_.assumptions.push_back({Assumed::Accepted, state_.offer_origin, {position.offer()->player, Action::Truce}});
    add({answerer_in(position), Action::Accept}, 0);
  } else if (position.phase() == Phase::Attack && (as_played != Phase::Attack || is_new)) {
    const Move hit{attack.attacker, Action::Hit, {}, attack.castle};
    changed_.assumptions.push_back({Assumed::Unstopped, exchange.first, hit});
    add(hit, 0);
  }
}

}  // namespace

tl::expected<ChangedGame, ImpossibleMove> changed_game(const MoveChanges& changes, const Game& game,
                                                       const Timeline& timeline) {
  return Replayer(changes, game, timeline).run();
}

}  // namespace qalaa
