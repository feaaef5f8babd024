#include "cli/commands/logs/text_report.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/render/text_table.h"
#include "engine/codes.h"
#include "replay/tournament/decisions/decision.h"
#include "replay/views/finding_sentences.h"
#include "replay/views/first_record.h"
#include "replay/views/move_sentences.h"
#include "replay/views/standing_sentences.h"

namespace qalaa {
namespace {

std::string moves_text(const Explanation& explanation, const Timeline& timeline, const GameTexts& words,
                       const Style& style) {
  const std::size_t faulty = explanation.finding.move;
  std::vector<std::size_t> numbers = explanation.rests_on;
  // A move seen alone is hard to find again in memory.
  if (numbers.empty() && faulty > 1) numbers.push_back(faulty - 1);
  if (faulty > 0) numbers.insert(std::ranges::upper_bound(numbers, faulty), faulty);

  std::string text;
  for (const std::size_t number : numbers) {
    const std::string line = fmt::format("{:>{}}  {}", move_label(number, words.game()),
                                         std::to_string(numbers.back()).size(), move_line(number, timeline, words));
    text += fmt::format("  {} {}\n", number == faulty ? style(Tone::Bad, ">") : " ",
                        number == faulty ? style(Tone::Strong, line) : line);
  }
  return text;
}

std::string finding_heading(const JudgedGame& judged, const Finding& finding, const GameTexts& words,
                            const Style& style) {
  const Phrase where =
      words.listing({title_of(judged.entry, words), words.place({.line = line_of(finding, words.game())}),
                     place_in_game(finding, words)});
  return fmt::format("{}: {}\n", style(Tone::Strong, where.text),
                     style(Tone::Bad, words.literal(code_of(finding.fault)).text));
}

}  // namespace

Tone tone_of(Verdict verdict) {
  if (verdict == Verdict::Legal) return Tone::Good;
  return verdict == Verdict::Unfinished ? Tone::Warning : Tone::Bad;
}

std::string finding_text(const Explanation& explanation, const Timeline& timeline, const GameTexts& words,
                         const Style& style) {
  const FindingSentences said = sentences_for(explanation, timeline, words);
  std::string text = moves_text(explanation, timeline, words, style);
  for (const std::string& sentence : {said.rule, said.facts, said.advice}) text += indented(sentence, "  ");
  return text;
}

std::string game_text(const JudgedGame& judged, Language language, const Style& style) {
  const GameTexts words(language, judged.entry.game);
  std::string text;
  for (const Explanation& explanation : judged.explanations) {
    text += finding_heading(judged, explanation.finding, words, style) +
            finding_text(explanation, *judged.timeline, words, style);
  }
  return text + verdict_text(judged, words, style);
}

std::string verdict_text(const JudgedGame& judged, const GameTexts& words, const Style& style) {
  const std::string verdict = style(tone_of(judged.verdict()), words.phrase("verdict", code_of(judged.verdict())).text);
  std::string text = fmt::format("{}: {}.", title_of(judged.entry, words).text, verdict);
  if (judged.entry.readable()) text += " " + standing_sentences(judged.judgement, words);
  text += "\n";
  for (const Json& lifted : lifted_findings_json(judged, words.language())) {
    const Args args{{"heading", Phrase{lifted["heading"]}}, {"message", Phrase{lifted["message"]}}};
    text += indented(words.say("ruling.as-first-recorded"_msg, args), "  ");
  }
  for (const Decision* decision : judged.entry.decisions)
    text += indented(words.say("decision.shown"_msg, {{"decision", Phrase{decision_text(*decision, words)}}}), "  ");
  return text;
}

std::string hits_text(const JudgedGame& judged, Language language) {
  const GameTexts words(language, judged.entry.game);
  std::string text;
  for (const Hit& hit : judged.judgement.hits) {
    text += indented(words.say("hits.line"_msg, {{"move", words.game().number_of(hit.move)},
                                                 {"hit", words.move({hit.player, Action::Hit, {}, hit.castle})},
                                                 {"defenders", Phrase{defenders_sentence(hit, words)}}}),
                     "  ");
  }
  return text;
}

std::string summary_text(const Tally& tally, const Texts& texts, const Style& style) {
  std::vector<Phrase> counts;
  for (const Verdict verdict : all_verdicts) {
    const std::string count = texts.say(
        "summary.count"_msg, {{"count", tally.of(verdict)}, {"verdict", texts.phrase("verdict", code_of(verdict))}});
    counts.push_back({tally.of(verdict) == 0 ? count : style(tone_of(verdict), count)});
  }
  return fmt::format(
      "{}\n{}\n",
      texts.say("summary.games"_msg, {{"games", texts.phrase("count.games"_msg, {{"count", tally.games}})},
                                      {"counts", texts.listing(counts)}}),
      findings_sentences(tally, texts));
}

}  // namespace qalaa
