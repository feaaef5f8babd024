#include "cli/commands/dispute/story.h"

#include <fmt/format.h>

#include "cli/commands/logs/text_report.h"
#include "cli/render/text_table.h"
#include "engine/codes.h"
#include "replay/analysis/what_if/move_analysis.h"
#include "replay/core/list_of.h"
#include "replay/views/finding_sentences.h"
#include "replay/views/game_json.h"
#include "replay/views/move_sentences.h"
#include "replay/views/position_json.h"
#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

// "Base", "[Safw foot]" if inferred, "?" if unknown, and with ✗ if destroyed.
Phrase shown_card_text(const ShownCard& shown, bool with_colour, const Texts& texts) {
  Phrase name = texts.phrase("card.unseen"_msg);
  if (shown.card) name = with_colour ? texts.word(*shown.card) : texts.word(shown.card->kind);
  if (shown.inferred) name.text = "[" + name.text + "]";
  return {shown.destroyed ? "✗ " + name.text : name.text};
}

Phrase castle_text(const CastleView& castle, const Texts& texts) {
  const auto cards = list_of(castle.cards, [&](const auto& one) { return shown_card_text(one, false, texts).text; });
  const std::string slots = fmt::format("│ {} │", fmt::join(cards, " │ "));
  if (castle.developments.empty()) return {slots};
  return {slots + " " + texts.say("table.developments"_msg, {{"count", castle.development_count}})};
}

// How a truce offered at this move is taken to have been answered, if the log does not say.
std::optional<Action> unrecorded_answer(std::size_t offer, const Game& game, const Timeline& timeline) {
  if (offer == 0 || game.moves[offer - 1].move.action != Action::Truce || game.moves[offer - 1].struck)
    return std::nullopt;
  for (std::size_t next = offer + 1; next <= timeline.size(); ++next) {
    if (timeline.step(next).outcome.implied_answer || !timeline.after(next).offer())
      return timeline.step(next).outcome.implied_answer;
  }
  return Action::Accept;
}

std::vector<std::string> finding_lines(std::size_t number, const Story& story) {
  std::vector<std::string> lines;
  for (const Explanation* explanation : story.dispute.findings_at(number)) {
    const GameTexts& words = story.dispute.words();
    const Fault fault = explanation->finding.fault;
    lines.push_back(story.style(Tone::Bad, words.say(is_foul(fault) ? "story.foul"_msg : "story.mismatch"_msg,
                                                     {{"code", code_of(fault)}})) +
                    " " + sentences_for(*explanation, story.dispute.timeline(), words).message());
  }
  return lines;
}

// What there is to say below a move: its findings, the castles that it changed, and what was taken back after it.
std::vector<std::string> remarks_after(std::size_t number, const Story& story) {
  const Timeline& timeline = story.dispute.timeline();
  const GameTexts& words = story.dispute.words();
  std::vector<std::string> lines = finding_lines(number, story);
  if (const std::optional<Action> answer = unrecorded_answer(number, story.dispute.game(), timeline))
    lines.push_back(words.phrase("story.implied", code_of(*answer)).text);
  for (const Colour colour : story.dispute.game().players()) {
    if (number == 0 || timeline.shown_after(number).castle(colour) == timeline.after(number - 1).castle(colour))
      continue;
    lines.push_back(words.say(
        "story.castle"_msg,
        {{"castle", colour}, {"cards", castle_text(castle_view(timeline.shown_after(number), colour), words)}}));
  }
  for (const UndoneMove& undone : story.dispute.game().undone_after(number))
    lines.push_back(story.style(Tone::Warning, undone_text(undone, words)));
  return lines;
}

std::string heading(const Case& dispute) {
  const GameTexts& words = dispute.words();
  return words.say("story.heading"_msg,
                   {{"game", dispute.title()}, {"rules", rules_phrase(dispute.judged().rules, words)}}) +
         "\n";
}

std::string lines_text(const std::vector<std::string>& lines, std::size_t indent) {
  const std::string margin(indent, ' ');
  std::string text;
  for (const std::string& line : lines) text += fmt::format("{}{}\n", margin, wrapped(line, page_width, margin + "  "));
  return text;
}

Json logged_json(const LoggedMove& logged, const Move& move) {
  Json object = move_json(move);
  if (!logged.note.empty()) object["note"] = logged.note;
  if (logged.unix_millis != 0) object["unix_millis"] = logged.unix_millis;
  return object;
}

Json step_json(std::size_t number, const Case& dispute) {
  const LoggedMove& logged = dispute.game().moves[number - 1];
  const Outcome& outcome = dispute.timeline().step(number).outcome;
  const ShownCard shown = card_of_move(dispute.game(), dispute.timeline(), number);
  Move move = outcome.move;
  move.card = shown.card;
  Json object{{"move", dispute.game().number_of(number)}};
  object.update(logged_json(logged, move));
  object["card_inferred"] = shown.inferred;
  if (logged.struck) object["set_aside"] = true;
  if (logged.replaced) object["replaced"] = true;
  if (dispute.game().is_inserted(number)) object["inserted"] = true;
  if (outcome.implied_answer) object["implied_answer"] = code_of(*outcome.implied_answer);
  object["text"] = dispute.move_text(number);
  object["findings"] = list_of(dispute.findings_at(number), [&dispute](const Explanation* explanation) {
    return finding_json(*explanation, dispute.timeline(), dispute.words());
  });
  const Position& after = dispute.timeline().shown_after(number);
  add_scores(scores_of(after), object);
  for (const Colour player : after.seated()) object["cards_left"][code_of(player)] = after.hands()[player].size;
  return object;
}

}  // namespace

std::string table_text(const Position& position, const Position& later, const GameTexts& words, const Style& style) {
  std::string text;
  for (const Colour player : position.players()) {
    const CastleView castle = castle_view(position, player);
    const auto hand = list_of(hand_view(words.game(), position, later, player),
                              [&words](const ShownCard& shown) { return shown_card_text(shown, true, words); });
    text += words.say("table.player"_msg, {{"player", Phrase{style(player, words.player(player).text)}},
                                           {"score", words.score(castle.score)}});
    for (const Colour partner : position.side_of(player) - ColourSet{player})
      text += words.say("table.partner"_msg, {{"player", words.player(partner)}});
    text += "\n";
    TextTable rows(words.language());
    rows.add({words.say("table.castle"_msg), sentences({castle_text(castle, words).text,
                                                        castle.in_slot_order ? "" : words.say("table.no-slots"_msg)})});
    rows.add({words.say("table.hand"_msg), hand.empty() ? words.say("table.no-cards"_msg) : words.listing(hand).text});
    text += rows.render("  ");
  }
  return text;
}

std::string Story::whole_text() const {
  const GameTexts& words = dispute.words();
  const Timeline& timeline = dispute.timeline();
  const std::size_t figures = 1 + dispute.game().seats.size();
  std::vector<Align> columns(figures, Align::End);
  columns.push_back(Align::Start);
  TextTable table(words.language(), std::move(columns));
  std::vector<std::string> header{""};
  for (const Colour player : dispute.game().players()) header.push_back(style(player, words.word(player).text));
  table.add(header);
  for (std::size_t number = 1; number <= timeline.size(); ++number) {
    const Position& after = timeline.shown_after(number);
    std::vector<std::string> row{dispute.number_text(number).text};
    for (const Colour player : dispute.game().players()) {
      const PossibleScores scores = scores_of(after)[player];
      const std::string score =
          scores.size() == 1 ? std::to_string(scores.front()) : fmt::format("{}-{}", scores.front(), scores.back());
      row.push_back(left_to_right(fmt::format("{}/{}", score, after.hands()[player].size), words.language()));
    }
    row.push_back(dispute.move_text(number));
    table.add(row);
    for (const std::string& remark : remarks_after(number, *this)) {
      std::vector<std::string> below(figures);
      below.push_back("  " + remark);
      table.add(below);
    }
  }
  return heading(dispute) + "\n" + table_text(timeline.after(0), known_by(0), words, style) +
         lines_text(remarks_after(0, *this), 0) + "\n" +
         wrapped(sentences({words.say("story.columns"_msg), words.say("story.legend"_msg)}), page_width) + "\n\n" +
         table.render() + "\n" + lines_text(finding_lines(timeline.size() + 1, *this), 0) +
         verdict_text(dispute.judged(), words, style);
}

std::string Story::moment_text(std::size_t moves) const {
  const GameTexts& words = dispute.words();
  const Timeline& timeline = dispute.timeline();
  const Position& position = timeline.shown_after(moves);
  const Args args{{"move", moves == 0 ? Phrase{} : dispute.number_text(moves)},
                  {"moves", last_number_of(dispute.game())},
                  {"text", Phrase{moves == 0 ? "" : dispute.move_text(moves)}}};
  std::string text = heading(dispute) +
                     style(Tone::Strong, words.say(moves == 0 ? "story.opening"_msg : "story.after"_msg, args)) + "\n" +
                     lines_text(remarks_after(moves, *this), 2);
  if (moves == timeline.size()) text += lines_text(finding_lines(moves + 1, *this), 2);
  if (moves > 0 && (dispute.game().moves[moves - 1].struck || dispute.game().moves[moves - 1].replaced))
    text += verdict_text(dispute.judged(), words, style);
  return text + "\n" + table_text(position, known_by(moves), words, style) + "\n" + state_text(position, words) + "\n" +
         style(Tone::Faint, words.say("story.legend"_msg)) + "\n";
}

Json Story::whole_json() const {
  Json object = game_json(dispute.judged(), dispute.words().language());
  object["rules"] = rules_json(dispute.judged().rules);
  object["opening"] = position_json(dispute.timeline().after(0), dispute.game(), {everybody, &known_by(0)});
  object["moves"] = Json::array();
  for (std::size_t number = 1; number <= dispute.timeline().size(); ++number)
    object["moves"].push_back(step_json(number, dispute));
  object["struck"] = Json::array();
  for (const UndoneMove& undone : dispute.game().undone)
    object["struck"].emplace_back(logged_json(undone.logged, undone.logged.move))["after_move"] =
        dispute.game().number_of(undone.after_move);
  return object;
}

Json Story::moment_json(std::size_t moves) const {
  Json object{{"id", dispute.game().id},
              {"move", dispute.game().number_of(moves)},
              {"played", moves == 0 ? Json() : step_json(moves, dispute)}};
  object.update(position_json(dispute.timeline().shown_after(moves), dispute.game(), {everybody, &known_by(moves)}));
  return object;
}

}  // namespace qalaa
