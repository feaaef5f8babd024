#include "replay/analysis/what_if/comparison.h"

#include <algorithm>

#include "engine/codes.h"
#include "replay/tournament/games/copies.h"
#include "replay/views/game_json.h"

namespace qalaa {
namespace {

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
  std::vector<Phrase> claims;
  claims.reserve(part.result.size());
  for (const Claim& claim : part.result) claims.push_back({std::to_string(claim.points)});
  return words.listing(claims).text;
}

std::string seats_text(const Case& record) {
  std::vector<Phrase> colours;
  for (const Colour colour : record.game().players()) colours.push_back(record.words().word(colour));
  return record.words().listing(colours).text;
}

Json difference_json(std::string_view about, bool disagrees, const Json& first, const Json& second) {
  std::string_view kind = "differs";
  if (first.is_null() || second.is_null()) kind = first.is_null() ? "only-second" : "only-first";
  return {{"about", about}, {"kind", kind}, {"disagrees", disagrees}, {"first", first}, {"second", second}};
}

}  // namespace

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
      const Part part{
          about,
          colour,
          {part_text(one, colour, first.words()), part_text(other, colour, second.words())},
          first_disagreement(one, other, [&](std::string_view name) { return registry.player_key(name); }).has_value()};
      if (part.disagrees || part.texts[0].empty() != part.texts[1].empty()) parts_.push_back(part);
    }
  }
}

std::size_t RecordComparison::disagreements() const {
  return static_cast<std::size_t>(std::ranges::count_if(moves_, &AlignedMove::disagrees) +
                                  std::ranges::count_if(parts_, &Part::disagrees));
}

std::vector<std::size_t> RecordComparison::fuller_moves(std::size_t side) const {
  std::vector<std::size_t> numbers;
  for (const AlignedMove& row : moves_) {
    if (row.agreement != AlignedMove::Agreement::Same) continue;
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
    if (row.agreement != AlignedMove::Agreement::Same)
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
