#include "cli/commands/dispute/reports.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "cli/commands/dispute/story.h"
#include "cli/commands/logs/text_report.h"
#include "cli/render/text_table.h"
#include "engine/codes.h"
#include "replay/core/list_of.h"
#include "replay/views/finding_sentences.h"
#include "replay/views/first_record.h"
#include "replay/views/game_json.h"
#include "replay/views/position_json.h"
#include "replay/views/standing_sentences.h"

namespace qalaa {
namespace {

std::string bullets(const std::vector<std::string>& items, const std::string& mark) {
  std::string text;
  for (const std::string& item : items) text += hanging("  " + mark + " ", 4, item);
  return text;
}

std::string columns(const Rows& rows, std::vector<Align> alignment, Language language) {
  TextTable table(language, std::move(alignment));
  for (const std::vector<std::string>& row : rows) table.add(row);
  return table.render("  ");
}

std::string move_heading(const Case& dispute, std::size_t place, const Style& style) {
  const bool is_move = place <= dispute.timeline().size();
  const Args args{{"game", dispute.title()},
                  {"move", dispute.number_text(place)},
                  {"text", Phrase{is_move ? dispute.move_text(place) : ""}}};
  return style(Tone::Strong, dispute.words().say(is_move ? "explain.heading"_msg : "explain.heading-end"_msg, args)) +
         "\n";
}

// The first move also shows the findings of the set-up.
std::vector<const Explanation*> findings_shown_at(std::size_t place, const Case& dispute) {
  std::vector<const Explanation*> found = place == 1 ? dispute.findings_at(0) : std::vector<const Explanation*>();
  std::ranges::copy(dispute.findings_at(place), std::back_inserter(found));
  return found;
}

bool is_standing_move(std::size_t place, const Game& game) {
  return place <= game.moves.size() && !game.moves[place - 1].struck;
}

std::string legality_text(const Case& dispute, std::size_t place, const Style& style) {
  const GameTexts& words = dispute.words();
  std::string text;
  for (const Explanation* explanation : findings_shown_at(place, dispute)) {
    const Finding& finding = explanation->finding;
    text += style(Tone::Bad, words.say(is_foul(finding.fault) ? "explain.illegal"_msg : "explain.mismatch"_msg,
                                       {{"place", place_in_game(finding, words)}, {"code", code_of(finding.fault)}})) +
            "\n" + finding_text(*explanation, dispute.timeline(), words, style);
  }
  if (is_standing_move(place, dispute.game()) && dispute.findings_at(place).empty()) {
    const Clause clause = clause_allowing(dispute.game().moves[place - 1].move.action);
    text += style(Tone::Good, words.say(dispute.viewer() ? "explain.legal-so-far"_msg : "explain.legal"_msg,
                                        {{"move", dispute.number_text(place)},
                                         {"clause", words.literal(clause.number)},
                                         {"basis", words.phrase("basis", code_of(clause.basis))}})) +
            "\n";
  }
  for (const Hit& hit : dispute.judged().judgement.hits) {
    if (hit.move == place) text += defenders_sentence(hit, words) + "\n";
  }
  return text.empty() || !dispute.entry().decisions.empty() ? text + verdict_text(dispute.judged(), words, style)
                                                            : text;
}

// What the hands that are not known can still hold.
std::string hand_limits_text(const Position& position, const GameTexts& words) {
  const ArmSet deck = position.hands().deck().present();
  std::string text;
  for (const Colour player : position.players()) {
    const std::vector<ShownCard> hand = hand_view(words.game(), position, position, player);
    const ArmSet possible = position.hands().possible(player);
    if (hand.empty() || hand.back().card || possible == deck) continue;
    const bool few = 2 * possible.size() <= deck.size();
    const auto cards = list_of(few ? possible : deck - possible, [&](Arm arm) { return words.word(card_of(arm)); });
    const Args args{{"player", words.player(player)}, {"cards", words.listing(cards)}};
    text += wrapped(words.say(few ? "explain.may-hold"_msg : "explain.cannot-hold"_msg, args), page_width, "  ") + "\n";
  }
  return text;
}

// Moves that differ only in the card thrown away, or in the slot hit, share a line.
std::string legal_moves_text(const std::vector<Move>& moves, const GameTexts& words) {
  std::vector<std::pair<Move, std::vector<Phrase>>> groups;
  for (const Move& move : moves) {
    const bool grouped = move.action == Action::Salam || move.action == Action::Hit;
    const Move head = grouped ? Move{move.player, move.action, {}, move.castle} : move;
    auto group = std::ranges::find(groups, head, &decltype(groups)::value_type::first);
    if (group == groups.end()) group = groups.insert(groups.end(), {head, {}});
    if (grouped && std::ranges::count(group->second, words.word(*move.card)) == 0)
      group->second.push_back(words.word(*move.card));
  }
  std::string text;
  for (const auto& [move, cards] : groups) {
    constexpr std::size_t most_listed = 6;
    const bool any = move.action == Action::Salam && cards.size() > most_listed;
    const std::string choices = any ? words.say("explain.any-card"_msg) : words.one_of(cards).text;
    text +=
        "  " + wrapped(words.move(move).text + (cards.empty() ? "" : " (" + choices + ")"), page_width, "    ") + "\n";
  }
  return text;
}

// Each difference with a move on either side of it, since a move seen alone is hard to find again.
Rows differing_moves(const RecordComparison& comparison, const Style& style) {
  const GameTexts& words = comparison.record(0).words();
  const std::vector<AlignedMove>& moves = comparison.moves();
  const auto differs = [&moves](std::size_t row) {
    return row < moves.size() && moves[row].agreement != AlignedMove::Agreement::Same;
  };
  const auto name = [&words](std::size_t side) { return words.phrase("compare.side", record_sides[side]); };
  Rows rows;
  for (std::size_t index = 0, next = 0; index < moves.size(); ++index) {
    if (!differs(index) && !differs(index + 1) && (index == 0 || !differs(index - 1))) continue;
    if (std::exchange(next, index + 1) < index && !rows.empty()) rows.push_back({"", "", "", "…"});
    if (rows.empty()) rows.push_back({"", name(0).text, name(1).text});
    const AlignedMove& row = moves[index];
    for (std::size_t side = 0; side < record_sides.size(); ++side) {
      if (row.places[side] == 0) continue;
      const Phrase move{comparison.record(side).move_text(row.places[side])};
      const MessageId id = row.agreement == AlignedMove::Agreement::Differs ? "compare.has"_msg : "compare.only"_msg;
      if (differs(index)) {
        rows.push_back({row.disagrees() ? style(Tone::Bad, "!") : style(Tone::Warning, "+"), "", "",
                        words.say(id, {{"side", name(side)}, {"text", move}})});
      } else if (side == 0) {
        rows.push_back({"", "", "", style(Tone::Faint, move.text)});
      }
      rows.back()[1 + side] = comparison.record(side).number_text(row.places[side]).text;
    }
  }
  return rows;
}

}  // namespace

std::string move_report_text(const Case& dispute, std::size_t place, const Policy& policy, const Style& style) {
  using enum Align;
  const GameTexts& words = dispute.words();
  const Position& position = dispute.timeline().after(place - 1);
  const OutlookReport outlook = outlook_report(dispute, place, policy);
  const auto section = [&](MessageId title, const std::string& body) {
    return body.empty() ? "" : "\n" + style(Tone::Strong, words.say(title)) + "\n" + body;
  };
  return move_heading(dispute, place, style) + paragraph(why_turn(dispute, place)) + "\n" +
         legality_text(dispute, place, style) +
         section("explain.legal-moves"_msg, legal_moves_text(dispute.legal_moves_at(place), words)) +
         section("explain.position"_msg, table_text(position, position, words, style) +
                                             hand_limits_text(position, words) +
                                             style(Tone::Faint, words.say("story.legend"_msg)) + "\n") +
         section("explain.outlook"_msg,
                 is_decided(position)
                     ? ""
                     : columns(outlook.rows, {Start, End, End, Start, Start, End, Start}, words.language()) +
                           paragraph(outlook.notes));
}

Json move_report_json(const Case& dispute, std::size_t place, const Policy& policy) {
  const Game& game = dispute.game();
  const Position& position = dispute.timeline().after(place - 1);
  const auto as_json = [&](const Explanation* one) { return finding_json(*one, dispute.timeline(), dispute.words()); };
  Json object{
      {"file", dispute.entry().file},
      {"index", dispute.entry().index},
      {"id", game.id},
      {"move", game.number_of(place)},
      {"played", place <= game.moves.size() ? move_json(dispute.timeline().step(place).outcome.move) : Json()},
      {"legal", is_standing_move(place, game) ? Json(dispute.findings_at(place).empty()) : Json()},
      {"findings", list_of(findings_shown_at(place, dispute), as_json)},
      {"why_turn", why_turn(dispute, place)},
      {"position", position_json(position, game, {everybody})},
      {"legal_moves", list_of(dispute.legal_moves_at(place), move_json)},
      {"outlook", outlook_report(dispute, place, policy).json},
      {"policy",
       {{"bot", code_of(policy.bot)}, {"samples", policy.samples}, {"seed", policy.seed}, {"confidence", 0.95}}}};
  for (const Hit& hit : dispute.judged().judgement.hits) {
    if (hit.move == place) object["could_defend"] = players_json(hit.could_defend, game);
  }
  if (dispute.entry().recorded)
    object["lifted_findings"] = lifted_findings_json(dispute.judged(), dispute.words().language());
  if (dispute.viewer()) object["as"] = code_of(*dispute.viewer());
  for (const Colour player : position.seated()) {
    object["position"]["may_hold"][code_of(player)] =
        list_of(position.hands().possible(player), [](Arm arm) { return code_of(card_of(arm)); });
  }
  return object;
}

std::string what_if_text(const WhatIfReport& report, const Style& style) {
  const GameTexts& words = report.dispute.words();
  std::string text;
  for (const auto& [place, replacement] : report.facts.game.changes) {
    text += move_heading(report.dispute, place, style) +
            paragraph(replacement ? words.say("what-if.replaced"_msg, {{"replacement", words.move(*replacement)}})
                                  : words.say("what-if.without"_msg));
  }
  text += fmt::format("\n{}\n{}\n{}\n{}\n{}\n", words.say("what-if.assumptions"_msg),
                      bullets(report.assumptions(), "-"), columns(report.scores(), {Align::Start}, words.language()),
                      style(Tone::Strong, wrapped(report.conclusion(), page_width)), paragraph(report.shares()));
  const Result<std::vector<std::string>> lines = report.decision_lines();
  if (!lines) return text + paragraph(words.problem(lines.error()));
  if (lines->empty()) return text + paragraph(words.say("what-if.no-lines.needed"_msg));
  return text + fmt::format("{}\n  {}\n", words.say("what-if.lines"_msg), fmt::join(*lines, "\n  "));
}

std::string comparison_text(const RecordComparison& comparison, const Style& style) {
  std::string text;
  for (std::size_t side = 0; side < record_sides.size(); ++side) {
    const Case& record = comparison.record(side);
    const GameTexts& words = record.words();
    const Args args{{"side", words.phrase("compare.side", record_sides[side])},
                    {"game", record.title()},
                    {"verdict", words.phrase("verdict", code_of(record.judged().verdict()))}};
    text += style(Tone::Strong, words.say("compare.heading"_msg, args)) + "\n" +
            hanging("  ", 2, standing_sentences(record.judged().judgement, words));
  }
  for (const std::string& section :
       {columns(differing_moves(comparison, style), {Align::Start, Align::End, Align::End, Align::Start},
                comparison.record(0).words().language()),
        bullets(comparison.conflicts(), style(Tone::Bad, "!")) +
            bullets(comparison.extras(), style(Tone::Warning, "+")),
        paragraph(comparison.conclusion())})
    text += section.empty() ? "" : "\n" + section;
  return text;
}

}  // namespace qalaa
