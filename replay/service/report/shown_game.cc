#include "replay/service/report/shown_game.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "engine/codes.h"
#include "replay/views/finding_sentences.h"
#include "replay/views/move_sentences.h"
#include "replay/views/shown_cards.h"

namespace qalaa {
ShownGame::ShownGame(const LogEntry& whole, Audience audience, Language language)
    : audience_(audience),
      entry_(LogEntry{{}, 0, {}, view_of(whole.game, audience)}),
      judged_(entry_, entry_.game.rules),
      words_(language, entry_.game) {
  if (!judged_.timeline) judged_.timeline.emplace(game(), game().rules);
  if (audience == Audience::Public) {
    add_public_findings(whole);
  } else {
    for (const Explanation& explanation : judged_.explanations)
      add_finding(explanation.finding, sentences_for(explanation, timeline(), words_).message());
  }
  std::ranges::stable_sort(findings_, {}, &ShownFinding::frame);
}

// A finding that only the hidden cards prove gets its rule and none of its facts.
void ShownGame::add_public_findings(const LogEntry& whole) {
  const auto key = [](const Finding& found) { return std::tuple(found.move, found.fault, found.player, found.claim); };
  std::map<decltype(key({})), const Explanation*> plain;
  for (const Explanation& explanation : judged_.explanations) plain.emplace(key(explanation.finding), &explanation);
  const JudgedGame in_full(whole, whole.game.rules);
  for (const Explanation& explanation : in_full.explanations) {
    const auto seen = plain.find(key(explanation.finding));
    add_finding(explanation.finding, seen == plain.end() ? sentences_for(explanation, *in_full.timeline, words_).rule
                                                         : sentences_for(*seen->second, timeline(), words_).message());
  }
}

void ShownGame::add_finding(const Finding& finding, std::string why) {
  const Args args{{"title", words_.phrase("fault", code_of(finding.fault))},
                  {"player", words_.player(finding.player)},
                  {"place", place_in_game(finding, words_)}};
  findings_.push_back({finding.fault, finding.fault == Fault::WrongScore ? timeline().size() : finding.move,
                       words_.say(is_foul(finding.fault) ? "page.foul"_msg : "page.finding"_msg, args),
                       std::move(why)});
}

std::string ShownGame::moves_text() const {
  std::string text;
  for (std::size_t number = 1; number <= timeline().size(); ++number)
    text += fmt::format("{}{}. {}", number > 1 ? "\n" : "", move_label(number, game()),
                        move_line(number, timeline(), words_));
  return text;
}

}  // namespace qalaa
