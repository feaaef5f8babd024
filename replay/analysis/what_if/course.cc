#include "replay/analysis/what_if/course.h"

#include <deque>

#include "replay/analysis/what_if/rehearsal.h"

namespace qalaa {
namespace {

// The exchanges that are still to be played, each with the player whose turn it was.
class Agenda {
 public:
  explicit Agenda(const Game& game) {
    Exchange* latest = &prelude_;
    for (std::size_t place = 1; place <= game.moves.size(); ++place) {
      const LoggedMove& logged = game.moves[place - 1];
      if (!logged.struck && takes_turn(logged.move.action))
        latest = &turns_[logged.move.player].emplace_back(Exchange{place});
      latest->last = place;
    }
  }

  // Whatever comes before the first turn.
  const Exchange& prelude() const { return prelude_; }
  // Whose turn came first, of those that are left.
  std::optional<Colour> next() const {
    std::optional<Colour> first;
    for (const Colour player : all_colours) {
      if (has_turn(player) && (!first || turn_of(player).first < turn_of(*first).first)) first = player;
    }
    return first;
  }
  bool has_turn(Colour player) const { return !turns_[player].empty(); }
  const Exchange& turn_of(Colour player) const { return turns_[player].front(); }
  Exchange take(Colour player) {
    const Exchange exchange = turn_of(player);
    turns_[player].pop_front();
    return exchange;
  }

 private:
  Exchange prelude_{1};
  ByColour<std::deque<Exchange>> turns_{};
};

}  // namespace

// A card more or less in a hand changes who is skipped. Whoever is then due plays a spare card, or else their next
// turn.
tl::expected<Course, ImpossibleMove> course_with(const MoveChanges& changes, const Game& game,
                                                 const Timeline& timeline) {
  Agenda agenda(game);
  Rehearsal rehearsal(changes, game, timeline);
  std::optional<ImpossibleMove> impossible = rehearsal.play(agenda.prelude());
  for (std::optional<Colour> next; !impossible && (next = agenda.next());) {
    const Position position = rehearsal.settled();
    const ColourSet due = position.due();
    const bool was_out_of_turn = timeline.step(agenda.turn_of(*next).first).outcome.faults.contains(Fault::OutOfTurn);
    if (was_out_of_turn || due.contains(*next) || !position.hands().holders().contains(*next)) {
      impossible = rehearsal.play(agenda.take(*next));
    } else if (rehearsal.spare_cards(due.front()) <= 0 && agenda.has_turn(due.front())) {
      rehearsal.assume_once(Assumption::Type::TurnsShift);
      impossible = rehearsal.play(agenda.take(due.front()));
    } else {
      rehearsal.play_spare_card(due.front());
    }
  }
  if (impossible) return tl::unexpected(*impossible);
  while (timeline.end().hands().holders().empty() && !rehearsal.settled().due().empty())
    rehearsal.play_spare_card(rehearsal.settled().due().front());
  return std::move(rehearsal).finish();
}

}  // namespace qalaa
