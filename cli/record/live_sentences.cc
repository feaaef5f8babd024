#include "cli/record/live_sentences.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/verify/text_report.h"
#include "engine/codes.h"
#include "replay/journal/fingerprint.h"
#include "replay/journal/recorder.h"
#include "replay/views/finding_sentences.h"
#include "replay/views/standing_sentences.h"

namespace qalaa {
namespace {

// The facts behind these come from hands and layouts.
constexpr Faults secret_faults{Fault::BadDeal, Fault::BadCastle, Fault::CardNotHeld, Fault::CardNotInCastle,
                               Fault::UndefendedHit};

}  // namespace

std::vector<std::string> live_findings(const std::vector<Finding>& findings, const Game& game, Language language) {
  if (findings.empty()) return {};
  const GameTexts words(language, game);
  std::optional<Timeline> timeline;
  std::vector<Explanation> explanations;
  if (game.moves.size() <= most_moves_explained)
    explanations = explain(game, timeline.emplace(game, game.rules), judge(game, game.rules, Record::Live));

  std::vector<std::string> lines;
  for (const Finding& finding : findings) {
    std::string reason = words.phrase("fault", code_of(finding.fault)).text + ".";
    if (const auto found = std::ranges::find(explanations, finding, &Explanation::finding);
        found != explanations.end()) {
      const FindingSentences said = sentences_for(*found, *timeline, words);
      reason = secret_faults.contains(finding.fault) ? said.rule : said.message();
    }
    lines.push_back(fmt::format("{} ({}): {}", code_of(finding.fault), place_in_game(finding, words).text, reason));
  }
  return lines;
}

std::string closing_lines(const Game& game, Language language) {
  const GameTexts words(language, game);
  return standing_sentences(judge(game, game.rules), words) + "\n" +
         words.say("record.fingerprint"_msg, {{"fingerprint", words.literal(fingerprint(game))}});
}

}  // namespace qalaa
