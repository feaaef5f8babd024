#include "replay/views/standing_sentences.h"

#include "replay/verifier/judge.h"

namespace qalaa {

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
  return words.say("standing.winners"_msg,
                   {{"count", judgement.winners.size()}, {"players", words.all_of(words.players(judgement.winners))}});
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
  if (hit.could_defend.empty()) return words.say("hits.nobody-proved"_msg);
  return words.say("hits.could-defend"_msg, {{"players", words.all_of(words.players(hit.could_defend))}});
}

}  // namespace qalaa
