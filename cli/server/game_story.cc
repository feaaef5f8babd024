#include "cli/server/game_story.h"
#include <algorithm>
#include "engine/codes.h"
#include "replay/analysis/what_if/what_if_report.h"
#include "replay/session/live_game.h"
#include "replay/tournament/cup_sentences.h"
#include "replay/tournament/decision.h"
#include "replay/verifier/judge.h"
#include "replay/views/finding_sentences.h"
#include "replay/views/replay_json.h"

namespace qalaa {

namespace {

Json foul_json(const Explanation& explanation, const Case& told) {
  const Finding& finding = explanation.finding;
  const GameTexts& texts = told.words();
  Json json{
      {"move", told.game().number_of(finding.move)},
      {"place", finding.move},
      {"title", texts.listing({texts.phrase("fault", code_of(finding.fault)), place_in_game(finding, texts)}).text},
      {"message", sentences_for(explanation, told.timeline(), texts).message()},
      {"effect", Json::array()},
      {"undoing", Json::array()}};
  if (finding.move == 0) return json;
  // The fault is in a move that was not made, so taking this one out would answer another question.
  if (finding.fault == Fault::HitMissing || finding.fault == Fault::UndefendedHit) {
    json["effect"].push_back(texts.say("serve.omission"_msg));
    return json;
  }
  const Result<WhatIfReport> without = WhatIfReport::of(told, {{told.game().number_of(finding.move)}});
  if (!without) return json;
  json["effect"].push_back(texts.say("serve.without-it"_msg));
  for (const std::string& assumption : without->assumptions()) json["effect"].push_back(assumption);
  json["effect"].push_back(without->conclusion());
  json["undoing"] = without->decision_lines().value_or(std::vector<std::string>());
  return json;
}

void add_for_arbiter(const Bout& bout, const Cup& cup, const LogEntry& entry, Language language, Json& story) {
  if (is_pending(bout.status)) story["outcome"] = pending_text(bout, cup, language);
  story["logs"] = Json::array();
  if (bout.has_copies()) {
    for (const Bout::Log& log : bout.logs()) {
      story["logs"].push_back(
          {{"file", log.file}, {"reference", cup.decisions().reference_to_log(log.file, log.index)}});
    }
  }
  story["fouls"] = Json::array();
  if (!entry.readable()) return;
  constexpr std::size_t most_fouls_weighed = 12;
  const Case told(entry, language);
  for (const Explanation& explanation : told.judged().explanations) {
    if (story["fouls"].size() < most_fouls_weighed) story["fouls"].push_back(foul_json(explanation, told));
  }
}

}  // namespace

bool is_public(const Bout& bout) { return bout.status == Status::Counted && !bout.id().empty(); }

std::string outcome_of(const Bout& bout, Language language) {
  Game named;
  const PackedGame::Heading heading = bout.heading();
  named.seats.clear();
  for (const Colour colour : heading.players) named.seats.push_back({colour, std::string(heading.names[colour])});
  const GameTexts texts(language, named);
  if (bout.status != Status::Counted)
    return texts.say(bout.status == Status::Void ? "serve.void"_msg : "serve.pending"_msg);
  const std::string winners =
      bout.winners.empty()
          ? ""
          : texts.say("standing.winners"_msg,
                      {{"count", bout.winners.size()}, {"players", texts.all_of(texts.players(bout.winners))}});
  return sentences({winners, bout.unverified ? texts.say("serve.unverified"_msg) : ""});
}

Json story_json(const Bout& bout, const Cup& cup, Language language, Audience audience) {
  const LogEntry entry = bout.entry();
  const Texts texts(language);
  Json story{{"id", bout.id()},
             {"outcome", outcome_of(bout, language)},
             {"decisions", Json::array()},
             {"frames", Json::array()}};
  for (const Decision* decision : bout.decisions()) {
    // A decision's own words may name a file or a hidden card.
    const std::string_view what = audience == Audience::Arbiter ? decision->text : verb_for(decision->type, language);
    story["decisions"].push_back(texts.quote(what).text + ": " + texts.quote(decision->reason).text);
  }
  if (audience == Audience::Arbiter) add_for_arbiter(bout, cup, entry, language, story);
  if (!entry.readable() || entry.game.moves.size() > most_moves_explained) return story;
  // An arbiter may accept a game that is still being played.
  if (audience == Audience::Public && !judge(entry.game, entry.game.rules).finished()) return story;
  story["replay"] = replay_json(entry, audience, language);
  return story;
}

}  // namespace qalaa
