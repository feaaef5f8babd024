#include "replay/analysis/diff/change_sentences.h"

#include <algorithm>

#include "engine/codes.h"
#include "replay/core/list_of.h"
#include "replay/views/game_texts.h"
#include "replay/views/rule_sentences.h"

namespace qalaa {
namespace {

constexpr std::array<std::pair<std::string_view, std::uint64_t ChangeCounts::*>, 12> count_names{
    {{"games", &ChangeCounts::games},
     {"changed", &ChangeCounts::changed},
     {"became_illegal", &ChangeCounts::became_illegal},
     {"became_legal", &ChangeCounts::became_legal},
     {"changed_winner", &ChangeCounts::changed_winner},
     {"changed_scores", &ChangeCounts::changed_scores},
     {"unreadable", &ChangeCounts::unreadable},
     {"added", &ChangeCounts::added},
     {"missing", &ChangeCounts::missing},
     {"undecided", &ChangeCounts::undecided},
     {"winner_undecided", &ChangeCounts::winner_undecided},
     {"left_out", &ChangeCounts::left_out}}};

Phrase verdict_word(const Synopsis& synopsis, const Texts& texts) {
  const bool known =
      std::ranges::any_of(all_verdicts, [&synopsis](Verdict verdict) { return code_of(verdict) == synopsis.verdict; });
  return known ? texts.phrase("verdict", synopsis.verdict) : texts.quote(synopsis.verdict);
}

// With no move to tell two findings apart, their players do.
Phrase mark_words(const Synopsis::Mark& mark, const GameTexts& words, Medium medium) {
  const auto& [move, code, player] = mark;
  Phrase name = medium == Medium::Page ? words.phrase("fault", code) : words.literal(code);
  if (move > 0) return words.phrase("diff.finding"_msg, {{"code", name}, {"move", move}});
  for (const Colour colour : all_colours) {
    if (code_of(colour) == player)
      return words.phrase("diff.finding-for"_msg, {{"code", name}, {"player", words.player(colour)}});
  }
  return name;
}

std::string findings_only_in(const Synopsis& one, const Synopsis& other, MessageId id, const GameTexts& words,
                             Medium medium) {
  std::vector<Synopsis::Mark> marks;
  std::ranges::set_difference(one.findings, other.findings, std::back_inserter(marks));
  const auto each = list_of(marks, [&](const Synopsis::Mark& mark) { return mark_words(mark, words, medium); });
  return each.empty() ? "" : words.say(id, {{"findings", words.listing(each)}});
}

std::string score_changes(const GameChange& game, const GameTexts& words) {
  const auto score = [&words](const std::vector<int>& scores) {
    const auto each = list_of(scores, [&words](std::int64_t points) { return words.word(points); });
    return each.empty() ? Phrase{"-"} : words.one_of(each);
  };
  std::vector<Phrase> scores;
  for (const Colour player : words.game().players()) {
    if (game.before.scores[player] == game.after.scores[player]) continue;
    scores.push_back(words.phrase("diff.score"_msg, {{"player", words.player(player)},
                                                     {"before", score(game.before.scores[player])},
                                                     {"after", score(game.after.scores[player])}}));
  }
  return scores.empty() ? "" : words.say("diff.scores"_msg, {{"scores", words.listing(scores)}});
}

}  // namespace

std::vector<std::string> change_lines(const LogEntry& entry, const GameChange& change, Language language,
                                      Medium medium) {
  const GameTexts words(language, entry.game);
  const Synopsis& before = change.before;
  const Synopsis& after = change.after;
  const auto causes =
      list_of(change.because, [&](const RuleDifference& cause) { return difference_phrase(cause, words, medium); });
  const Args args{{"game", title_of(entry, words)},
                  {"before", verdict_word(before, words)},
                  {"after", verdict_word(after, words)},
                  {"options", words.all_of(causes)},
                  {"move", change.first_move.value_or(0)}};
  const auto named = [&words](ColourSet winners) {
    return winners.empty() ? words.phrase("diff.nobody"_msg) : words.all_of(words.players(winners));
  };
  std::vector lines{
      sentences({words.say(before.verdict == after.verdict ? "diff.same-verdict"_msg : "diff.new-verdict"_msg, args),
                 change.first_move ? words.say("diff.first-move"_msg, args) : "",
                 causes.empty() ? "" : words.say("diff.because"_msg, args)}),
      findings_only_in(after, before, "diff.gained"_msg, words, medium),
      findings_only_in(before, after, "diff.lost"_msg, words, medium), score_changes(change, words)};
  if (before.winners != after.winners)
    lines.push_back(
        words.say("diff.winners"_msg, {{"before", named(before.winners)}, {"after", named(after.winners)}}));
  std::erase(lines, "");
  return lines;
}

ChangeCounts ChangeCounts::of(const GameChange& change) {
  const bool new_verdict = change.before.verdict != change.after.verdict;
  ChangeCounts counts{.games = 1};
  if (change.before != change.after) ++counts.changed;
  if (new_verdict && change.after.verdict == code_of(Verdict::Illegal)) ++counts.became_illegal;
  if (new_verdict && change.after.verdict == code_of(Verdict::Legal)) ++counts.became_legal;
  if (change.may_conceal_change) ++counts.undecided;
  if (change.winner == WinnerChange::Other) ++counts.changed_winner;
  if (change.winner == WinnerChange::CannotTell) ++counts.winner_undecided;
  if (change.before.scores != change.after.scores) ++counts.changed_scores;
  return counts;
}

bool ChangeTally::add(ChangeCounts log, std::optional<std::size_t> identity) {
  Shown shown = log.undecided > 0 ? Shown::Doubt : Shown::Nothing;
  if (log.changed > 0) shown = Shown::Change;
  const auto [earlier, is_first] = identity ? shown_.try_emplace(*identity, shown) : std::pair(shown_.end(), true);
  if (!is_first) {
    ++counts_.left_out;
    // A copy that records more cards may show a change that the first one hid.
    if (shown != Shown::Change || earlier->second == Shown::Change) return false;
    if (std::exchange(earlier->second, shown) == Shown::Doubt) --counts_.undecided;
    log.games = 0;
  }
  for (const auto& [name, member] : count_names) counts_.*member += log.*member;
  return true;
}

Json ChangeCounts::json() const {
  Json object;
  for (const auto& [name, member] : count_names) object[name] = this->*member;
  return object;
}

std::string ChangeCounts::summary(const Texts& texts) const {
  Args args;
  for (const auto& [name, member] : count_names) args.emplace_back(name, this->*member);
  const MessageId none = undecided == 0 ? "diff.none"_msg : "diff.none-proved"_msg;
  return sentences({texts.say(changed == 0 ? none : "diff.counts"_msg, args),
                    winner_undecided > 0 ? texts.say("diff.winner-undecided"_msg, args) : "",
                    undecided > 0 ? texts.say("diff.undecided"_msg, args) : "",
                    added + missing > 0 ? texts.say("diff.strays"_msg, args) : "",
                    unreadable > 0 ? texts.say("diff.unreadable"_msg, args) : "",
                    left_out > 0 ? texts.say("diff.left-out"_msg, args) : ""});
}

}  // namespace qalaa
