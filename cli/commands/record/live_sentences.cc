#include "cli/commands/record/live_sentences.h"

#include <fmt/format.h>

#include "engine/codes.h"
#include "replay/formats/journal/fingerprint.h"
#include "replay/session/live_game.h"
#include "replay/verifier/judge.h"
#include "replay/views/finding_sentences.h"
#include "replay/views/standing_sentences.h"

namespace qalaa {

std::vector<std::string> live_findings(const std::vector<Finding>& findings, const Game& game, Language language) {
  const GameTexts texts(language, game);
  std::vector<std::string> lines;
  for (const Json& shown : live_findings_json(findings, game, language)) {
    const Finding& finding = findings[lines.size()];
    lines.push_back(fmt::format("{} ({}): {}", code_of(finding.fault), place_in_game(finding, texts).text,
                                shown["message"].get<std::string>()));
  }
  return lines;
}

std::string closing_lines(const Game& game, Language language) {
  const GameTexts words(language, game);
  return standing_sentences(judge(game, game.rules), words) + "\n" +
         words.say("record.fingerprint"_msg, {{"fingerprint", words.literal(fingerprint(game))}});
}

}  // namespace qalaa
