#include "replay/analysis/what_if/comparison.h"

#include <algorithm>
#include <limits>

#include "engine/codes.h"
#include "replay/core/list_of.h"
#include "replay/tournament/games/appraisal.h"
#include "replay/tournament/games/copies.h"
#include "replay/verifier/judge.h"
#include "replay/views/game_json.h"

namespace qalaa {
namespace {

using Agreement = AlignedMove::Agreement;

// A move with its obvious card and castle filled in.
struct Noted {
  std::size_t place = 0;
  Move move{};
  std::optional<Attack> attack{};  // The one that a reaction or a hit takes its obvious colour from.

  // No record needs a pass, or a truce's answer.
  bool is_optional() const { return is_answer(move.action) || move.action == Action::Pass; }
};

struct NotedGame {
  std::vector<Noted> moves;
  std::size_t needed = 0;  // All the moves after this many are optional.

  explicit NotedGame(const Game& game) {
    Position position = opening_of(game, game.rules).position;
    for (std::size_t place = 1; place <= game.moves.size(); ++place) {
      if (game.moves[place - 1].struck) continue;
      const Move move = position.play(game.moves[place - 1].move).move;
      const bool answers_attack = !takes_turn(move.action) && position.attack_state() != AttackState::None;
      moves.push_back({place, move, answers_attack ? std::optional(position.attack()) : std::nullopt});
      if (!moves.back().is_optional()) needed = moves.size();
    }
  }
};

// When an attack's line is dropped or differs, what follows it is read in another colour. That is the same difference.
bool differ_by_their_attack(const Noted& one, const Noted& other) {
  const auto without_colour = [](Move move) {
    if (move.card) move.card->colour = {};
    move.castle.reset();
    return move;
  };
  return one.attack != other.attack && may_be_same(without_colour(one.move), without_colour(other.move));
}

// An edit distance in which a record that stops early costs a little less than one dropped line.
class Aligner {
 public:
  Aligner(const NotedGame& first, const NotedGame& second)
      : first_(first), second_(second), costs_((first.moves.size() + 1) * ((2 * most_drift) + 1), beyond_reach) {
    for (std::size_t one = first.moves.size(); one-- > 0;) {
      const std::size_t lowest = one - std::min(one, most_drift);
      for (std::size_t other = std::min(second.moves.size(), one + most_drift + 1); other-- > lowest;)
        costs_[cell(one, other)] = std::ranges::min(ways_on(one, other));
    }
  }

  // Whether the best alignment from here takes a move from the first record, and from the second.
  std::pair<bool, bool> step(std::size_t one, std::size_t other) const {
    if (is_at_an_end(one, other)) return {one < first_.moves.size(), other < second_.moves.size()};
    const auto [both, first, second] = ways_on(one, other);
    return both <= std::min(first, second) ? std::pair(true, true) : std::pair(first <= second, first > second);
  }

 private:
  using Cost = std::int64_t;

  // Further out of step than this, two records are hardly of one game. The bound keeps the time linear.
  static constexpr std::size_t most_drift = 100;
  // A unit outweighs all that pairing optional moves can gain.
  static constexpr Cost unit = 4 * max_game_moves;
  static constexpr Cost early_stop = 9 * unit;
  static constexpr Cost beyond_reach = std::numeric_limits<Cost>::max() / 4;

  static std::size_t cell(std::size_t one, std::size_t other) {
    return (one * ((2 * most_drift) + 1)) + other + most_drift - one;
  }
  static Cost alone(const NotedGame& game, std::size_t index, bool other_has_ended) {
    if (other_has_ended) return index + 1 == game.needed ? early_stop : 0;
    return game.moves[index].is_optional() ? 0 : 10 * unit;
  }
  // A move that is written otherwise is one difference, and the more alike the two are, the likelier.
  static Cost paired(const Noted& one, const Noted& other) {
    const Move& a = one.move;
    const Move& b = other.move;
    if (may_be_same(a, b)) return one.is_optional() ? -2 : 0;
    if (one.is_optional() || other.is_optional()) return is_answer(a.action) && is_answer(b.action) ? -1 : beyond_reach;
    const int unlike = (a.player == b.player ? 0 : 5) + (a.action == b.action ? 0 : 5);
    return (differ_by_their_attack(one, other) ? 1 : 8 + unlike) * unit;
  }
  bool is_at_an_end(std::size_t one, std::size_t other) const {
    return one == first_.moves.size() || other == second_.moves.size();
  }
  Cost cost(std::size_t one, std::size_t other) const {
    if (is_at_an_end(one, other)) return one < first_.needed || other < second_.needed ? early_stop : 0;
    return one > other + most_drift || other > one + most_drift ? beyond_reach : costs_[cell(one, other)];
  }
  // The cost to the end if the next moves are paired, if the first record's stands alone, and if the second's does.
  std::array<Cost, 3> ways_on(std::size_t one, std::size_t other) const {
    return {paired(first_.moves[one], second_.moves[other]) + cost(one + 1, other + 1),
            alone(first_, one, other >= second_.needed) + cost(one + 1, other),
            alone(second_, other, one >= first_.needed) + cost(one, other + 1)};
  }

  const NotedGame& first_;
  const NotedGame& second_;
  std::vector<Cost> costs_;
};

// A game with nothing but one part of this one, so that the standings' own test of two copies can judge that part.
Game part_of(const Game& game, std::string_view about, Colour colour) {
  Game part;
  const Seat& seat = game.seat(colour);
  if (about == "name") part.seat(colour).name = seat.name;
  if (about == "hand") part.seat(colour).hand = seat.hand;
  if (about == "castle") part.seat(colour).castle = seat.castle;
  if (about == "result")
    std::ranges::copy_if(game.result, std::back_inserter(part.result),
                         [colour](const Claim& claim) { return claim.player == colour; });
  return part;
}

std::string part_text(const Game& part, Colour colour, const GameTexts& words) {
  const Seat& seat = part.seat(colour);
  if (!seat.name.empty()) return words.quote(seat.name).text;
  if (part.result.empty()) return words.cards(seat.hand.empty() ? seat.castle : seat.hand).text;
  return words.listing(list_of(part.result, [](const Claim& one) { return Phrase{std::to_string(one.points)}; })).text;
}

std::string seats_text(const Case& record) {
  const GameTexts& words = record.words();
  return words.listing(list_of(record.game().players(), [&words](Colour colour) { return words.word(colour); })).text;
}

Json difference_json(std::string_view about, bool disagrees, const Json& first, const Json& second) {
  std::string_view kind = "differs";
  if (first.is_null() || second.is_null()) kind = first.is_null() ? "only-second" : "only-first";
  return {{"about", about}, {"kind", kind}, {"disagrees", disagrees}, {"first", first}, {"second", second}};
}

}  // namespace

std::vector<AlignedMove> aligned(const Game& first, const Game& second) {
  const NotedGame a(first);
  const NotedGame b(second);
  const Aligner aligner(a, b);
  std::vector<AlignedMove> rows;
  bool apart = false;  // Since the last turn that both have.
  for (std::size_t one = 0, other = 0; one < a.moves.size() || other < b.moves.size();) {
    const auto [in_first, in_second] = aligner.step(one, other);
    const Noted& taken = in_first ? a.moves[one] : b.moves[other];
    AlignedMove row{one >= a.needed || other >= b.needed ? Agreement::Beyond : Agreement::Missing};
    if (taken.is_optional()) row.agreement = Agreement::Optional;
    if (in_first && in_second) {
      const bool same =
          may_be_same(taken.move, b.moves[other].move) || (apart && differ_by_their_attack(taken, b.moves[other]));
      row.agreement = same ? Agreement::Same : Agreement::Differs;
      apart = apart && !takes_turn(taken.move.action);
    }
    if (in_first) row.places[0] = a.moves[one++].place;
    if (in_second) row.places[1] = b.moves[other++].place;
    apart = apart || row.disagrees();
    rows.push_back(row);
  }
  return rows;
}

RecordComparison::RecordComparison(const Case& first, const Case& second, const Registry& registry)
    : records_{&first, &second}, moves_(aligned(first.game(), second.game())) {
  const auto rules = [](const Case& record) { return rules_phrase(record.game().rules, record.words()).text; };
  if (!std::ranges::equal(first.game().players(), second.game().players()))
    parts_.push_back({"seats", {}, {seats_text(first), seats_text(second)}, true});
  if (first.game().rules != second.game().rules) parts_.push_back({"rules", {}, {rules(first), rules(second)}, true});
  for (const std::string_view about : {"name", "hand", "castle", "result"}) {
    for (const Colour colour : first.game().seated() & second.game().seated()) {
      const Game one = part_of(first.game(), about, colour);
      const Game other = part_of(second.game(), about, colour);
      const Part part{about,
                      colour,
                      {part_text(one, colour, first.words()), part_text(other, colour, second.words())},
                      first_disagreement(one, other, registry).has_value()};
      if (part.disagrees || part.texts[0].empty() != part.texts[1].empty()) parts_.push_back(part);
    }
  }
  // The standings have the last word. A move that no record needs may still be a foul, or another answer than is
  // implied.
  if (disagreements() == 0) compare_scores();
  if (disagreements() > 0) return;
  const std::size_t place = first_conflict(first.game(), second.game(), registry).value_or(0);
  const auto row = std::ranges::find(moves_, place, [](const AlignedMove& one) { return one.places[0]; });
  if (place == 0 || row == moves_.end()) return;
  const std::span near(row - (row == moves_.begin() ? 0 : 1), row + (row + 1 == moves_.end() ? 1 : 2));
  const auto optional = std::ranges::find(near, Agreement::Optional, &AlignedMove::agreement);
  if (optional != near.end()) optional->agreement = Agreement::Missing;
  if (optional == near.end()) row->agreement = Agreement::Differs;
}

// One record's count may be ruled out by a card that only the other names.
void RecordComparison::compare_scores() {
  for (const Colour colour : record(0).game().players()) {
    std::array<PossibleScores, 2> scores;
    for (std::size_t side = 0; side < scores.size(); ++side) {
      const Judgement& judgement = record(side).judged().judgement;
      if (!judgement.finished()) return;
      const std::optional<int> score = recorded_score(colour, record(side).game(), judgement);
      if (score) scores[side].push_back(*score);
      if (!score) scores[side] = judgement.scores[colour];
    }
    if (std::ranges::find_first_of(scores[0], scores[1]) != scores[0].end()) continue;
    std::erase_if(parts_, [colour](const Part& part) { return part.about == "result" && part.seat == colour; });
    const GameTexts& words = record(0).words();
    parts_.push_back({"score", colour, {words.score(scores[0]).text, words.score(scores[1]).text}, true});
  }
}

std::size_t RecordComparison::disagreements() const {
  return static_cast<std::size_t>(std::ranges::count_if(moves_, &AlignedMove::disagrees) +
                                  std::ranges::count_if(parts_, &Part::disagrees));
}

std::vector<std::size_t> RecordComparison::fuller_moves(std::size_t side) const {
  std::vector<std::size_t> numbers;
  for (const AlignedMove& row : moves_) {
    if (row.agreement != Agreement::Same) continue;
    const Move& own = record(side).timeline().step(row.places[side]).outcome.move;
    const Move& other = record(1 - side).timeline().step(row.places[1 - side]).outcome.move;
    const bool card_is_free = own.action == Action::Salam || own.action == Action::Hit;
    if ((card_is_free && own.card && !other.card) || (own.slot && !other.slot))
      numbers.push_back(record(side).game().number_of(row.places[side]));
  }
  return numbers;
}

Phrase RecordComparison::label(const Part& part) const {
  return record(0).words().phrase("compare.part", part.about, {{"colour", part.seat.value_or(Colour{})}});
}

std::vector<std::string> RecordComparison::conflicts() const {
  std::vector<std::string> said;
  for (const Part& part : parts_) {
    const Args args{{"part", label(part)}, {"first", Phrase{part.texts[0]}}, {"second", Phrase{part.texts[1]}}};
    if (part.disagrees) said.push_back(record(0).words().say("compare.both"_msg, args));
  }
  return said;
}

std::vector<std::string> RecordComparison::extras() const {
  const GameTexts& words = record(0).words();
  std::vector<std::string> said;
  for (std::size_t side = 0; side < record_sides.size(); ++side) {
    std::vector<Phrase> only_here;
    for (const Part& part : parts_) {
      if (part.texts[1 - side].empty()) only_here.push_back(label(part));
    }
    if (const std::size_t count = fuller_moves(side).size(); count > 0)
      only_here.push_back(words.phrase("compare.fuller-moves"_msg, {{"count", count}}));
    const Args args{{"side", words.phrase("compare.side", record_sides[side])}, {"text", words.all_of(only_here)}};
    if (!only_here.empty()) said.push_back(words.say("compare.only"_msg, args));
  }
  return said;
}

std::string RecordComparison::conclusion() const {
  const std::size_t count = disagreements();
  return record(0).words().say(count == 0 ? "compare.agree"_msg : "compare.disagree"_msg, {{"count", count}});
}

Json RecordComparison::move_in(const AlignedMove& row, std::size_t side) const {
  const std::size_t place = row.places[side];
  if (place == 0) return nullptr;
  Json object{{"move", record(side).game().number_of(place)}};
  if (const std::uint32_t line = record(side).game().moves[place - 1].line; line != 0) object["line"] = line;
  object.update(move_json(record(side).timeline().step(place).outcome.move));
  object["text"] = record(side).move_text(place);
  return object;
}

Json RecordComparison::json() const {
  Json object{{"agree", disagreements() == 0}};
  for (std::size_t side = 0; side < record_sides.size(); ++side) {
    Json& judged = object[record_sides[side]] = game_json(record(side).judged(), record(side).words().language());
    judged["fuller_moves"] = fuller_moves(side);
  }
  Json& differences = object["differences"] = Json::array();
  for (const AlignedMove& row : moves_) {
    if (row.agreement != Agreement::Same)
      differences.push_back(difference_json("move", row.disagrees(), move_in(row, 0), move_in(row, 1)));
  }
  const auto said = [](const std::string& text) { return text.empty() ? Json() : Json{{"text", text}}; };
  for (const auto& [about, seat, texts, disagrees] : parts_) {
    differences.push_back(difference_json(about, disagrees, said(texts[0]), said(texts[1])));
    differences.back()["player"] = seat ? Json(code_of(*seat)) : Json();
  }
  return object;
}

}  // namespace qalaa
