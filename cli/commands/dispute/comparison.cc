#include "cli/commands/dispute/comparison.h"

#include <algorithm>
#include <utility>

#include "engine/codes.h"
#include "replay/tournament/copies.h"
#include "replay/views/game_json.h"
#include "replay/views/standing_sentences.h"

namespace qalaa {
namespace {

using Agreement = AlignedMove::Agreement;

constexpr std::array<std::string_view, 2> sides{"first", "second"};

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

std::string seats_text(const Case& told) {
  std::vector<Phrase> colours;
  for (const Colour colour : told.game().players()) colours.push_back(told.words().word(colour));
  return told.words().listing(colours).text;
}

std::string_view kind_of(bool in_first, bool in_second) {
  if (in_first && in_second) return "differs";
  return in_first ? "only-first" : "only-second";
}

Json placed_move_json(std::size_t place, const Case& told) {
  if (place == 0) return nullptr;
  Json object{{"move", told.game().number_of(place)}};
  if (const std::uint32_t line = told.game().moves[place - 1].line; line != 0) object["line"] = line;
  object.update(move_json(told.timeline().step(place).outcome.move));
  object["text"] = told.move_text(place);
  return object;
}

}  // namespace

RecordComparison::RecordComparison(const Case& first, const Case& second, const Decisions& decisions)
    : records_{&first, &second}, moves_(aligned(first.game(), second.game())) {
  compare_parts(decisions);
}

void RecordComparison::compare_parts(const Decisions& decisions) {
  const Case& first = *records_[0];
  const Case& second = *records_[1];
  if (!std::ranges::equal(first.game().players(), second.game().players()))
    parts_.push_back({"seats", {}, {seats_text(first), seats_text(second)}, true});
  if (first.game().rules != second.game().rules) {
    parts_.push_back(
        {"rules",
         {},
         {rules_phrase(first.game().rules, first.words()).text, rules_phrase(second.game().rules, second.words()).text},
         true});
  }
  for (const std::string_view about : {"name", "hand", "castle", "result"}) {
    for (const Colour colour : first.game().seated() & second.game().seated()) {
      const Game one = part_of(first.game(), about, colour);
      const Game other = part_of(second.game(), about, colour);
      const Part part{about,
                      colour,
                      {part_text(one, colour, first.words()), part_text(other, colour, second.words())},
                      first_disagreement(one, other, decisions).has_value()};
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
    if (row.agreement != Agreement::Same) continue;
    const Move& own = records_[side]->timeline().step(row.places[side]).outcome.move;
    const Move& other = records_[1 - side]->timeline().step(row.places[1 - side]).outcome.move;
    const bool card_is_free = own.action == Action::Salam || own.action == Action::Hit;
    if ((card_is_free && own.card && !other.card) || (own.slot && !other.slot))
      numbers.push_back(records_[side]->game().number_of(row.places[side]));
  }
  return numbers;
}

void RecordComparison::add_rows(const AlignedMove& row, const Style& style, TextTable& table) const {
  const GameTexts& words = records_[0]->words();
  const auto number = [&](std::size_t side) {
    return row.places[side] == 0 ? "" : records_[side]->number_text(row.places[side]).text;
  };
  if (row.agreement == Agreement::Same) {
    table.add({"", number(0), number(1), style(Tone::Faint, records_[0]->move_text(row.places[0]))});
    return;
  }
  const Tone tone = row.disagrees() ? Tone::Bad : Tone::Warning;
  for (std::size_t side = 0; side < sides.size(); ++side) {
    if (row.places[side] == 0) continue;
    const Args args{{"side", words.phrase("compare.side", sides[side])},
                    {"text", Phrase{records_[side]->move_text(row.places[side])}}};
    table.add({style(tone, row.disagrees() ? "!" : "+"), side == 0 ? number(0) : "", side == 1 ? number(1) : "",
               words.say(row.agreement == Agreement::Differs ? "compare.has"_msg : "compare.only"_msg, args)});
  }
}

// Each difference with a move on either side of it, since a move seen alone is hard to find again.
std::string RecordComparison::moves_text(const Style& style) const {
  const GameTexts& words = records_[0]->words();
  const auto stands_out = [this](std::size_t row) {
    return row < moves_.size() && moves_[row].agreement != Agreement::Same;
  };
  TextTable table(words.language(), {Align::Start, Align::End, Align::End, Align::Start});
  table.add({"", words.phrase("compare.side", sides[0]).text, words.phrase("compare.side", sides[1]).text});
  std::optional<std::size_t> last_shown;
  for (std::size_t index = 0; index < moves_.size(); ++index) {
    if (!stands_out(index) && !stands_out(index + 1) && (index == 0 || !stands_out(index - 1))) continue;
    if (const std::optional<std::size_t> previous = std::exchange(last_shown, index); previous && *previous + 1 < index)
      table.add({"", "", "", "…"});
    add_rows(moves_[index], style, table);
  }
  return last_shown ? table.render("  ") : "";
}

std::string RecordComparison::parts_text(const Style& style) const {
  const GameTexts& words = records_[0]->words();
  const auto label = [&words](const Part& part) {
    return words.phrase("compare.part", part.about, {{"colour", part.seat.value_or(Colour{})}});
  };
  std::string text;
  for (const Part& part : parts_) {
    if (!part.disagrees) continue;
    text += "  " + style(Tone::Bad, "!") + " " +
            words.say("compare.both"_msg,
                      {{"part", label(part)}, {"first", Phrase{part.texts[0]}}, {"second", Phrase{part.texts[1]}}}) +
            "\n";
  }
  for (std::size_t side = 0; side < sides.size(); ++side) {
    std::vector<Phrase> extras;
    for (const Part& part : parts_) {
      if (part.texts[1 - side].empty()) extras.push_back(label(part));
    }
    if (const std::size_t count = fuller_moves(side).size(); count > 0)
      extras.push_back(words.phrase("compare.fuller-moves"_msg, {{"count", count}}));
    if (extras.empty()) continue;
    const Args args{{"side", words.phrase("compare.side", sides[side])}, {"text", words.all_of(extras)}};
    text += "  " + style(Tone::Warning, "+") + " " +
            wrapped(words.say("compare.only"_msg, args), page_width - 4, "    ") + "\n";
  }
  return text;
}

std::string RecordComparison::text(const Style& style) const {
  std::string text;
  for (std::size_t side = 0; side < sides.size(); ++side) {
    const Case& told = *records_[side];
    const GameTexts& words = told.words();
    text += style(Tone::Strong, words.say("compare.heading"_msg,
                                          {{"side", words.phrase("compare.side", sides[side])},
                                           {"game", told.title()},
                                           {"verdict", words.phrase("verdict", code_of(told.judged().verdict()))}})) +
            "\n  " + wrapped(standing_sentences(told.judged().judgement, words), page_width - 2, "  ") + "\n";
  }
  for (const std::string& section : {moves_text(style), parts_text(style)})
    text += section.empty() ? "" : "\n" + section;
  const GameTexts& words = records_[0]->words();
  const std::size_t count = disagreements();
  return text + "\n" +
         wrapped(count == 0 ? words.say("compare.agree"_msg) : words.say("compare.disagree"_msg, {{"count", count}}),
                 page_width) +
         "\n";
}

Json RecordComparison::json() const {
  Json object{{"agree", disagreements() == 0}};
  for (std::size_t side = 0; side < sides.size(); ++side) {
    Json& record = object[sides[side]] = game_json(records_[side]->judged(), records_[side]->words().language());
    record["fuller_moves"] = fuller_moves(side);
  }
  Json& differences = object["differences"] = Json::array();
  for (const AlignedMove& row : moves_) {
    if (row.agreement == Agreement::Same) continue;
    differences.push_back({{"about", "move"},
                           {"kind", kind_of(row.places[0] != 0, row.places[1] != 0)},
                           {"disagrees", row.disagrees()},
                           {"first", placed_move_json(row.places[0], *records_[0])},
                           {"second", placed_move_json(row.places[1], *records_[1])}});
  }
  for (const Part& part : parts_) {
    const auto said = [&part](std::size_t side) {
      return part.texts[side].empty() ? Json() : Json{{"text", part.texts[side]}};
    };
    differences.push_back({{"about", part.about},
                           {"player", part.seat ? Json(code_of(*part.seat)) : Json()},
                           {"kind", kind_of(!part.texts[0].empty(), !part.texts[1].empty())},
                           {"disagrees", part.disagrees},
                           {"first", said(0)},
                           {"second", said(1)}});
  }
  return object;
}

}  // namespace qalaa
