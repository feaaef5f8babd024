#include "cli/commands/dispute/move_analysis.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/commands/dispute/table_drawing.h"
#include "cli/render/figures.h"
#include "cli/render/text_table.h"
#include "cli/commands/logs/text_report.h"
#include "engine/codes.h"
#include "replay/views/game_json.h"
#include "replay/views/standing_sentences.h"

namespace qalaa {
namespace {

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

std::vector<Phrase> card_names(ArmSet arms, const Texts& texts) {
  std::vector<Phrase> names;
  for (const Arm arm : arms) names.push_back(texts.word(card_of(arm)));
  return names;
}

}  // namespace

MoveAnalysis::MoveAnalysis(const Case& told, std::size_t number, const Policy& policy)
    : told_(told), number_(number), policy_(policy), position_(told.timeline().after(number - 1)) {
  std::ranges::copy(legal_moves(position_), std::back_inserter(legal_moves_));
  // A move that implies a truce's answer stands in the place of what was legal after that answer.
  if (is_move() && told.timeline().step(number).outcome.implied_answer)
    std::ranges::copy(legal_moves(told.timeline().step(number).met()), std::back_inserter(legal_moves_));
  const Hindsight hindsight = told.timeline().hindsight_after(number - 1);
  outlook_ = outlook_of(position_, hindsight);
  wins_ = sampled_wins(position_, hindsight, policy.bot, policy.samples, policy.seed);
}

std::vector<const Explanation*> MoveAnalysis::findings() const {
  std::vector<const Explanation*> found = number_ == 1 ? told_.findings_at(0) : std::vector<const Explanation*>();
  std::ranges::copy(told_.findings_at(number_), std::back_inserter(found));
  return found;
}

const Hit* MoveAnalysis::hit() const {
  const std::vector<Hit>& hits = told_.judged().judgement.hits;
  const auto found = std::ranges::find(hits, number_, &Hit::move);
  return found == hits.end() ? nullptr : &*found;
}

std::string MoveAnalysis::why_turn() const {
  const GameTexts& words = told_.words();
  const Position position = is_move() ? told_.timeline().step(number_).met() : position_;
  std::string state = state_text(position, words);
  if (position.phase() != Phase::Turn) return state;
  std::size_t last = number_ - 1;
  while (last > 0 && (told_.game().moves[last - 1].struck || !takes_turn(told_.game().moves[last - 1].move.action)))
    --last;
  if (last == 0) return sentences({state, words.say("explain.opens"_msg)});

  const Colour previous = told_.game().moves[last - 1].move.player;
  if (position.order().starts() != ColourSet{position.order().after(previous)} || position.due().size() > 1)
    return sentences({state, words.say("explain.after-slip"_msg)});
  std::string text = sentences({state, words.say("explain.follows"_msg, {{"player", words.player(previous)},
                                                                         {"move", told_.number_text(last)}})});
  for (Colour seat = position.order().after(previous); seat != position.due().front();
       seat = position.order().after(seat)) {
    if (!position.seated().contains(seat)) continue;
    text += " " + words.say(position.hands()[seat].size == 0 ? "explain.skipped"_msg : "explain.sits-out"_msg,
                            {{"player", words.player(seat)}});
  }
  return text;
}

std::string MoveAnalysis::verdict_text(const Style& style) const {
  const GameTexts& words = told_.words();
  std::string text;
  for (const Explanation* explanation : findings()) {
    text +=
        style(Tone::Bad, words.say(is_foul(explanation->finding.fault) ? "explain.illegal"_msg : "explain.mismatch"_msg,
                                   {{"place", place_in_game(explanation->finding, words)},
                                    {"code", code_of(explanation->finding.fault)}})) +
        "\n" + finding_text(*explanation, told_.timeline(), words, style);
  }
  if (is_move() && told_.findings_at(number_).empty() && !told_.game().moves[number_ - 1].struck) {
    const Clause clause = clause_allowing(told_.game().moves[number_ - 1].move.action);
    text += style(Tone::Good, words.say(told_.viewer() ? "explain.legal-so-far"_msg : "explain.legal"_msg,
                                        {{"move", told_.number_text(number_)},
                                         {"clause", words.literal(clause.number)},
                                         {"basis", words.phrase("basis", code_of(clause.basis))}})) +
            "\n";
  }
  return hit() == nullptr ? text : text + defenders_sentence(*hit(), words) + "\n";
}

std::string MoveAnalysis::knowledge_text() const {
  const GameTexts& words = told_.words();
  const ArmSet deck = position_.hands().deck().present();
  std::string text;
  for (const Colour player : position_.players()) {
    const std::vector<ShownCard> hand = hand_view(told_.game(), position_, position_, player);
    const ArmSet possible = position_.hands().possible(player);
    if (hand.empty() || hand.back().card || possible == deck) continue;
    const bool few = 2 * possible.size() <= deck.size();
    const Args args{{"player", words.player(player)},
                    {"cards", words.listing(card_names(few ? possible : deck - possible, words))}};
    text += wrapped(words.say(few ? "explain.may-hold"_msg : "explain.cannot-hold"_msg, args), page_width, "  ") + "\n";
  }
  return text;
}

// Moves that differ only in the card thrown away, or in the slot hit, share a line.
std::string MoveAnalysis::legal_moves_text() const {
  const GameTexts& words = told_.words();
  std::vector<std::pair<Move, std::vector<Phrase>>> groups;
  for (const Move& move : legal_moves_) {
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
    const Phrase choices = move.action == Action::Salam && cards.size() > most_listed
                               ? words.phrase("explain.any-card"_msg)
                               : words.one_of(cards);
    text += "  " +
            wrapped(cards.empty() ? words.move(move).text : fmt::format("{} ({})", words.move(move).text, choices.text),
                    page_width, "    ") +
            "\n";
  }
  return text;
}

std::string MoveAnalysis::why_incomplete() const {
  if (!outlook_.can_finish) return told_.words().say("explain.cannot-finish"_msg);
  return outlook_.search_stopped ? told_.words().say("explain.search-stopped"_msg, {{"cards", always_exact_cards}})
                                 : "";
}

std::string MoveAnalysis::outlook_text() const {
  const GameTexts& words = told_.words();
  const auto number = [&words](const std::optional<int>& value) {
    return value ? std::to_string(*value) : words.say("card.unseen"_msg);
  };
  const auto answer = [&words](const std::optional<bool>& value) {
    if (!value) return words.say("card.unseen"_msg);
    return words.say(*value ? "explain.yes"_msg : "explain.no"_msg);
  };
  TextTable table(words.language(),
                  {Align::Start, Align::End, Align::End, Align::Start, Align::Start, Align::End, Align::Start});
  table.add({"", words.say("explain.lowest"_msg), words.say("explain.highest"_msg), words.say("explain.can-win"_msg),
             words.say("explain.sure"_msg), words.say("explain.chance"_msg)});
  for (const Colour player : position_.players()) {
    const Prospect& prospect = outlook_.players[player];
    const Estimate chance = share_of(wins_[player], policy_.samples);
    table.add({words.player(player).text, number(prospect.min_score), number(prospect.max_score),
               answer(prospect.can_win), answer(prospect.sure_to_win), percent(chance.value, words).text,
               "(" + percent_range(chance, words).text + ")"});
  }
  const Args policy{
      {"bot", code_of(policy_.bot)}, {"samples", policy_.samples}, {"seed", std::to_string(policy_.seed)}};
  return table.render("  ") +
         wrapped(sentences(
                     {words.say("explain.outlook-notes"_msg, policy),
                      position_.rules().has(Option::Teams) ? words.say("explain.teams"_msg) : "", why_incomplete(),
                      told_.game().awarded == decltype(Game::awarded){} ? "" : words.say("explain.by-the-cards"_msg)}),
                 page_width) +
         "\n";
}

std::string MoveAnalysis::text(const Style& style) const {
  const GameTexts& words = told_.words();
  const auto section = [&](MessageId title, const std::string& body) {
    return body.empty() ? "" : "\n" + style(Tone::Strong, words.say(title)) + "\n" + body;
  };
  return style(Tone::Strong, told_.heading_of(number_)) + "\n" + wrapped(why_turn(), page_width) + "\n\n" +
         (is_move() || !findings().empty() ? verdict_text(style) : qalaa::verdict_text(told_.judged(), words, style)) +
         section("explain.legal-moves"_msg, legal_moves_text()) +
         section("explain.position"_msg, table_text(position_, position_, words, style) + knowledge_text() +
                                             style(Tone::Faint, words.say("story.legend"_msg)) + "\n") +
         section("explain.outlook"_msg, outlook_text());
}

Json MoveAnalysis::json() const {
  const Game& game = told_.game();
  Json object{
      {"file", told_.entry().file},
      {"index", told_.entry().index},
      {"id", game.id},
      {"move", game.number_of(number_)},
      {"played", is_move() ? move_json(told_.timeline().step(number_).outcome.move) : Json()},
      {"legal", is_move() && !game.moves[number_ - 1].struck ? Json(told_.findings_at(number_).empty()) : Json()},
      {"findings", Json::array()},
      {"why_turn", why_turn()},
      {"position", table_json(position_, position_, game)},
      {"legal_moves", Json::array()}};
  for (const Explanation* explanation : findings())
    object["findings"].push_back(finding_json(*explanation, told_.timeline(), told_.words()));
  for (const Move& move : legal_moves_) object["legal_moves"].push_back(move_json(move));
  if (hit() != nullptr) object["could_defend"] = players_json(hit()->could_defend, game);
  if (told_.viewer()) object["as"] = code_of(*told_.viewer());
  for (const Colour player : position_.seated()) {
    Json& may_hold = object["position"]["seats"][code_of(player)]["may_hold"] = Json::array();
    for (const Arm arm : position_.hands().possible(player)) may_hold.push_back(code_of(card_of(arm)));
    const Prospect& prospect = outlook_.players[player];
    const Estimate chance = share_of(wins_[player], policy_.samples);
    Json& outlook =
        object["outlook"][code_of(player)] = {{"min_score", or_null(prospect.min_score)},
                                              {"max_score", or_null(prospect.max_score)},
                                              {"can_win", or_null(prospect.can_win)},
                                              {"sure_to_win", or_null(prospect.sure_to_win)},
                                              {"win_chance", rounded(chance.value)},
                                              {"win_chance_interval", {rounded(chance.low), rounded(chance.high)}}};
    if (!why_incomplete().empty()) outlook["reason"] = why_incomplete();
  }
  object["policy"] = {
      {"bot", code_of(policy_.bot)}, {"samples", policy_.samples}, {"seed", policy_.seed}, {"confidence", 0.95}};
  return object;
}

}  // namespace qalaa
