#include "replay/analysis/what_if/move_analysis.h"

#include "engine/codes.h"
#include "engine/outlook.h"
#include "replay/analysis/simulation/estimate.h"
#include "replay/analysis/simulation/figures.h"

namespace qalaa {
namespace {

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

std::string cell_text(const Json& value, const Texts& texts) {
  if (value.is_boolean()) return texts.say(value.get<bool>() ? "explain.yes"_msg : "explain.no"_msg);
  return value.is_null() ? texts.say("card.unseen"_msg) : value.dump();
}

}  // namespace

bool is_decided(const Position& position) { return position.phase() == Phase::Over && !winners_of(position).empty(); }

OutlookReport outlook_report(const Case& dispute, std::size_t place, const Policy& policy) {
  const GameTexts& words = dispute.words();
  const Position& position = dispute.timeline().after(place - 1);
  const Hindsight hindsight = dispute.timeline().hindsight_after(place - 1);
  const Outlook outlook = outlook_of(position, hindsight);
  const ByColour<int> wins = sampled_wins(position, hindsight, policy.bot, policy.samples, policy.seed);
  std::string gaps =
      outlook.search_stopped ? words.say("explain.search-stopped"_msg, {{"cards", always_exact_cards}}) : "";
  if (!outlook.can_finish) gaps = words.say("explain.cannot-finish"_msg);

  OutlookReport report;
  report.rows.push_back({"", words.say("explain.lowest"_msg), words.say("explain.highest"_msg),
                         words.say("explain.can-win"_msg), words.say("explain.sure"_msg),
                         words.say("explain.chance"_msg), ""});
  for (const Colour player : position.players()) {
    const Prospect& prospect = outlook.players[player];
    Json& figures = report.json[code_of(player)] = {{"min_score", or_null(prospect.min_score)},
                                                    {"max_score", or_null(prospect.max_score)},
                                                    {"can_win", or_null(prospect.can_win)},
                                                    {"sure_to_win", or_null(prospect.sure_to_win)}};
    std::vector<std::string>& row = report.rows.emplace_back(1, words.player(player).text);
    for (const Json& figure : figures) row.push_back(cell_text(figure, words));
    Estimate chance = share_of(wins[player], policy.samples);
    if (is_decided(position)) chance.low = chance.high = chance.value;
    const Args range{{"low", percent(chance.low, words)}, {"high", percent(chance.high, words)}};
    row.insert(row.end(), {percent(chance.value, words).text, "(" + words.say("range"_msg, range) + ")"});
    figures["win_chance"] = rounded(chance.value);
    figures["win_chance_interval"] = {rounded(chance.low), rounded(chance.high)};
    if (!gaps.empty()) figures["reason"] = gaps;
  }
  const Args bot{{"bot", code_of(policy.bot)}, {"samples", policy.samples}, {"seed", std::to_string(policy.seed)}};
  report.notes =
      sentences({words.say("explain.outlook-notes"_msg, bot),
                 position.rules().has(Option::Teams) ? words.say("explain.teams"_msg) : "", gaps,
                 dispute.game().awarded == decltype(Game::awarded){} ? "" : words.say("explain.by-the-cards"_msg)});
  return report;
}

std::string state_text(const Position& position, const GameTexts& words) {
  const Attack& attack = position.attack();
  switch (position.phase()) {
    case Phase::Turn: return words.say("state.turn"_msg, {{"player", words.one_of(words.players(position.due()))}});
    case Phase::Attack:
      return words.say(attack.must_hit ? "state.must-hit"_msg : "state.attack"_msg,
                       {{"attacker", words.player(attack.attacker)}, {"castle", attack.castle}});
    case Phase::Truce: return words.say("state.truce"_msg, {{"player", words.player(position.offer()->player)}});
    case Phase::Over: break;
  }
  return words.say("state.over"_msg);
}

std::string why_turn(const Case& dispute, std::size_t place) {
  const GameTexts& words = dispute.words();
  const Timeline& timeline = dispute.timeline();
  const Position position = place <= timeline.size() ? timeline.step(place).met() : timeline.after(place - 1);
  std::string state = state_text(position, words);
  if (position.phase() != Phase::Turn) return state;
  std::size_t last = place - 1;
  while (last > 0 && (dispute.game().moves[last - 1].struck || !takes_turn(dispute.game().moves[last - 1].move.action)))
    --last;
  if (last == 0) return sentences({state, words.say("explain.opens"_msg)});

  const Colour previous = dispute.game().moves[last - 1].move.player;
  if (position.order().starts() != ColourSet{position.order().after(previous)} || position.due().size() > 1)
    return sentences({state, words.say("explain.after-slip"_msg)});
  std::string text = sentences({state, words.say("explain.follows"_msg, {{"player", words.player(previous)},
                                                                         {"move", dispute.number_text(last)}})});
  for (Colour seat = position.order().after(previous); seat != position.due().front();
       seat = position.order().after(seat)) {
    if (!position.seated().contains(seat)) continue;
    text += " " + words.say(position.hands()[seat].size == 0 ? "explain.skipped"_msg : "explain.sits-out"_msg,
                            {{"player", words.player(seat)}});
  }
  return text;
}

}  // namespace qalaa
