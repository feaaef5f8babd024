#include "replay/views/game_json.h"

#include "engine/codes.h"
#include "replay/views/finding_sentences.h"
#include "replay/views/first_record.h"

namespace qalaa {
namespace {

void add_place(const Place& place, Json& object) {
  if (!place.tab.empty()) object["tab"] = place.tab;
  if (place.line != 0) object["line"] = place.line;
  if (place.byte) object["offset"] = *place.byte;
}

Json problems_json(const std::vector<Problem>& problems, const Texts& texts) {
  Json list = Json::array();
  for (const Problem& problem : problems) {
    Json& object = list.emplace_back(Json{{"message", texts.say(problem.id, problem.args)}});
    add_place(problem.place, object);
    if (!problem.place.text.empty()) object["text"] = problem.place.text;
  }
  return list;
}

void add_errors(const LogEntry& entry, const Texts& texts, Json& object) {
  std::string all;
  for (const Problem& error : entry.errors) all += (all.empty() ? "" : "\n") + problem_in(entry, error, texts).text;
  object["error"] = all;
  add_place(entry.errors.front().place, object);
  object["errors"] = problems_json(entry.errors, texts);
}

void add_standing(const Judgement& judgement, const Game& game, Json& object) {
  add_scores(judgement.scores, object);
  object["winners"] = players_json(judgement.winners, game);
  Json& hits = object["hits"] = Json::array();
  for (const Hit& hit : judgement.hits) {
    Json& item = hits.emplace_back(Json::object());
    item["move"] = game.number_of(hit.move);
    if (game.is_inserted(hit.move)) item["inserted"] = true;
    item["player"] = code_of(hit.player);
    item["castle"] = code_of(hit.castle);
    item["could_defend"] = players_json(hit.could_defend, game);
    if (hit.in_doubt) item["in_doubt"] = true;
  }
  if (judgement.finished()) return;
  for (const Colour player : game.players()) {
    if (judgement.cards_left[player] > 0) object["cards_left"][code_of(player)] = judgement.cards_left[player];
  }
  if (!game.result.empty()) object["result_matches"] = claims_fit(game, judgement.scores);
}

}  // namespace

Json game_json(const JudgedGame& judged, Language language) {
  const LogEntry& entry = judged.entry;
  const GameTexts words(language, entry.game);
  Json object = Json::object();
  object["file"] = entry.file;
  object["index"] = entry.index;
  object["id"] = entry.game.id;
  object["verdict"] = code_of(judged.verdict());
  if (!entry.readable()) add_errors(entry, words, object);
  Json& findings = object["findings"] = Json::array();
  for (const Explanation& explanation : judged.explanations)
    findings.push_back(finding_json(explanation, *judged.timeline, words));
  if (entry.readable()) add_standing(judged.judgement, entry.game, object);
  if (entry.recorded) object["lifted_findings"] = lifted_findings_json(judged, language);
  for (const Decision* decision : entry.decisions) object["decisions"].push_back(decision_json(*decision));
  if (!entry.warnings.empty()) object["warnings"] = problems_json(entry.warnings, words);
  return object;
}

Json finding_json(const Explanation& explanation, const Timeline& timeline, const GameTexts& words) {
  const Finding& finding = explanation.finding;
  const Game& game = words.game();
  Json object{{"code", code_of(finding.fault)},
              {"move", game.number_of(finding.move)},
              {"player", code_of(finding.player)},
              {"clause", explanation.clause.number},
              {"basis", code_of(explanation.clause.basis)}};
  if (explanation.allowed_by) object["allowed_by"] = explanation.allowed_by->setting.name;
  if (const auto* house = std::get_if<HouseRuleFacts>(&explanation.facts)) object["rule"] = house->rule.text;
  add_place({.line = line_of(finding, game)}, object);
  if (game.is_inserted(finding.move)) object["inserted"] = true;
  Json& rests_on = object["rests_on"] = Json::array();
  for (const std::size_t place : explanation.rests_on) {
    if (!game.is_inserted(place)) rests_on.push_back(game.number_of(place));
  }
  object["message"] = sentences_for(explanation, timeline, words).message();
  return object;
}

Json move_json(const Move& move) {
  Json object{{"player", code_of(move.player)}, {"action", code_of(move.action)}};
  if (move.card) object["card"] = code_of(*move.card);
  if (move.castle) object["castle"] = code_of(*move.castle);
  if (move.slot) object["slot"] = number_of(*move.slot);
  return object;
}

Json players_json(ColourSet players, const Game& game) {
  Json list = Json::array();
  for (const Colour player : game.players()) {
    if (players.contains(player)) list.push_back(code_of(player));
  }
  return list;
}

void add_scores(const Scores& scores, Json& object) {
  Json known = Json::object();
  Json possible = Json::object();
  for (const Colour player : all_colours) {
    const PossibleScores& score = scores[player];
    if (score.empty()) continue;
    known[code_of(player)] = score.size() == 1 ? Json(score.front()) : Json();
    if (score.size() > 1) possible[code_of(player)] = std::vector(score.begin(), score.end());
  }
  object["scores"] = std::move(known);
  object["possible_scores"] = std::move(possible);
}

Json decision_json(const Decision& decision) {
  return {{"kind", code_of(decision.type)},
          {"decision", decision.text},
          {"reason", decision.reason},
          {"line", decision.place.line}};
}

Json rules_json(const Rules& rules) {
  Json object = Json::object();
  for (const Setting& setting : all_settings()) {
    const int value = setting.value_in(rules);
    object[setting.name] = setting.is_option() ? Json(value != 0) : Json(value);
  }
  for (const HouseRule& rule : rules.house_rules.all()) object["house_rules"].push_back(rule.text);
  return object;
}

Json summary_json(const Tally& tally) {
  Json object{{"games", tally.games}};
  for (const Verdict verdict : all_verdicts) object[code_of(verdict)] = tally.of(verdict);
  return object;
}

}  // namespace qalaa
