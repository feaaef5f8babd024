#include "replay/views/standing_sentences.h"

#include "replay/verifier/judge.h"

namespace qalaa {

std::string winners_sentence(const std::vector<Phrase>& winners, const Rules& rules, const Texts& texts) {
  const bool one_team = rules.has(Option::Teams) && winners.size() == 2;
  return texts.say(one_team ? "standing.team-wins"_msg : "standing.winners"_msg,
                   {{"count", winners.size()}, {"players", texts.all_of(winners)}});
}

std::string winners_sentence(const Judgement& judgement, const GameTexts& words) {
  if (!judgement.finished()) {
    std::vector<Phrase> holders;
    for (const Colour player : words.game().players()) {
      if (judgement.cards_left[player] == 0) continue;
      holders.push_back(words.phrase("player.score"_msg,
                                     {{"player", words.player(player)}, {"score", judgement.cards_left[player]}}));
    }
    return words.say("standing.cards-left"_msg, {{"players", words.listing(holders)}});
  }
  if (judgement.winners.empty()) return words.say("standing.winner-unknown"_msg);
  return winners_sentence(words.players(judgement.winners), words.game().rules, words);
}

std::string standing_sentences(const Judgement& judgement, const GameTexts& words) {
  const Game& game = words.game();
  std::string claim;
  if (!judgement.finished() && !game.result.empty()) {
    claim = words.say(claims_fit(game, judgement.scores) ? "standing.claim-fits"_msg : "standing.claim-differs"_msg);
  }
  return sentences({words.scores(judgement.scores).text + ".", winners_sentence(judgement, words), claim});
}

std::string defenders_sentence(const Hit& hit, const GameTexts& words) {
  if (hit.could_defend.empty()) return words.say(hit.in_doubt ? "hits.cannot-tell"_msg : "hits.nobody-could"_msg);
  return words.say("hits.could-defend"_msg, {{"players", words.all_of(words.players(hit.could_defend))}});
}

std::string findings_sentences(const Tally& tally, const Texts& texts) {
  const Args args{{"findings", tally.findings},
                  {"hits", tally.hits},
                  {"defensible", tally.defensible_hits},
                  {"doubtful", tally.doubtful_hits}};
  if (tally.doubtful_hits == 0) return texts.say("summary.findings"_msg, args);
  return texts.say(tally.defensible_hits == 0 ? "summary.findings-untold"_msg : "summary.findings-partly-told"_msg,
                   args);
}

}  // namespace qalaa
