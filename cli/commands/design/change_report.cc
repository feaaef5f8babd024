#include "cli/commands/design/change_report.h"

#include <algorithm>
#include <utility>

#include "cli/render/json_list.h"
#include "cli/render/text_table.h"
#include "engine/codes.h"

namespace qalaa {
namespace {

using Counts = Changes::Counts;
constexpr std::array<std::pair<std::string_view, std::uint64_t Counts::*>, 11> count_names{
    {{"games", &Counts::games},
     {"changed", &Counts::changed},
     {"became_illegal", &Counts::became_illegal},
     {"became_legal", &Counts::became_legal},
     {"changed_winner", &Counts::changed_winner},
     {"changed_scores", &Counts::changed_scores},
     {"unreadable", &Counts::unreadable},
     {"added", &Counts::added},
     {"missing", &Counts::missing},
     {"undecided", &Counts::undecided},
     {"winner_undecided", &Counts::winner_undecided}}};

Phrase verdict_word(const Synopsis& synopsis, const Texts& texts) {
  const bool known =
      std::ranges::any_of(all_verdicts, [&synopsis](Verdict verdict) { return code_of(verdict) == synopsis.verdict; });
  return known ? texts.phrase("verdict", synopsis.verdict) : texts.quote(synopsis.verdict);
}

// With no move to tell two findings apart, their players do.
Phrase mark_words(const Synopsis::Mark& mark, const GameTexts& words) {
  const auto& [move, code, player] = mark;
  if (move > 0) return words.phrase("diff.finding"_msg, {{"code", words.literal(code)}, {"move", move}});
  for (const Colour colour : all_colours) {
    if (code_of(colour) == player)
      return words.phrase("diff.finding-for"_msg, {{"code", words.literal(code)}, {"player", words.player(colour)}});
  }
  return words.literal(code);
}

std::string findings_only_in(const Synopsis& one, const Synopsis& other, MessageId id, const GameTexts& words) {
  std::vector<Synopsis::Mark> marks;
  std::ranges::set_difference(one.findings, other.findings, std::back_inserter(marks));
  std::vector<Phrase> each;
  each.reserve(marks.size());
  for (const Synopsis::Mark& mark : marks) each.push_back(mark_words(mark, words));
  return each.empty() ? "" : indented(words.say(id, {{"findings", words.listing(each)}}), "  ");
}

std::string standing_changes(const Comparison& game, const GameTexts& words) {
  const auto score = [&words](const std::vector<int>& scores) {
    std::vector<Phrase> each;
    each.reserve(scores.size());
    for (const int points : scores) each.push_back(words.word(std::int64_t{points}));
    return each.empty() ? Phrase{"-"} : words.one_of(each);
  };
  const auto winners = [&words](ColourSet players) {
    return players.empty() ? words.phrase("diff.nobody"_msg) : words.all_of(words.players(players));
  };
  std::vector<Phrase> scores;
  for (const Colour player : words.game().players()) {
    if (game.before.scores[player] == game.after.scores[player]) continue;
    scores.push_back(words.phrase("diff.score"_msg, {{"player", words.player(player)},
                                                     {"before", score(game.before.scores[player])},
                                                     {"after", score(game.after.scores[player])}}));
  }
  std::string text =
      scores.empty() ? "" : indented(words.say("diff.scores"_msg, {{"scores", words.listing(scores)}}), "  ");
  if (game.before.winners == game.after.winners) return text;
  return text + indented(words.say("diff.winners"_msg,
                                   {{"before", winners(game.before.winners)}, {"after", winners(game.after.winners)}}),
                         "  ");
}

std::string change_text(const Comparison& game, Language language) {
  const GameTexts words(language, game.entry.game);
  std::vector<Phrase> options;
  options.reserve(game.cause.settings.size());
  for (const Setting& setting : game.cause.settings) options.push_back(words.literal(setting.name));
  const Args args{{"game", title_of(game.entry, words)},
                  {"before", verdict_word(game.before, words)},
                  {"after", verdict_word(game.after, words)},
                  {"options", words.all_of(options)},
                  {"move", game.cause.move.value_or(0)}};
  return sentences(
             {words.say(game.before.verdict == game.after.verdict ? "diff.same-verdict"_msg : "diff.new-verdict"_msg,
                        args),
              game.cause.move ? words.say("diff.first-move"_msg, args) : "",
              options.empty() ? "" : words.say("diff.because"_msg, args)}) +
         "\n" + findings_only_in(game.after, game.before, "diff.gained"_msg, words) +
         findings_only_in(game.before, game.after, "diff.lost"_msg, words) + standing_changes(game, words);
}

Json identity_json(const LogEntry& entry) {
  return {{"id", entry.game.id}, {"file", entry.file}, {"index", entry.index}};
}

Json change_json(const Comparison& game) {
  Json object = identity_json(game.entry);
  Json& because = object["because"] = Json::array();
  for (const Setting& setting : game.cause.settings) because.push_back(setting.name);
  object["first_move"] = game.cause.move ? Json(*game.cause.move) : Json();
  object["before"] = game.before_json;
  object["after"] = game.after_json;
  return object;
}

void count(std::uint64_t& total, bool happened) { total += happened ? 1U : 0U; }

}  // namespace

void ChangeReport::add(const Comparison& game, Changes& changes) const {
  const Synopsis& before = game.before;
  const Synopsis& after = game.after;
  const std::string_view illegal = code_of(Verdict::Illegal);
  Counts& counts = changes.counts;
  ++counts.games;
  count(counts.changed, before != after);
  count(counts.became_illegal, before.verdict != illegal && after.verdict == illegal);
  count(counts.became_legal, before.verdict != after.verdict && after.verdict == code_of(Verdict::Legal));
  count(counts.undecided, game.may_conceal_change);
  count(counts.changed_winner, game.winner == WinnerChange::Other);
  count(counts.winner_undecided, game.winner == WinnerChange::CannotTell);
  count(counts.changed_scores, before.scores != after.scores);
  if (format_ == "junit") {
    JunitCase test = case_for(game.entry);
    if (before != after)
      test = {test.group,
              test.name,
              JunitCase::Result::Failed,
              "changed",
              console_.texts().say("diff.changed"_msg),
              change_text(game, console_.language())};
    changes.cases.add(test);
  } else if (before != after && !summary_only_) {
    changes.listed += wants_json() ? JsonListWriter::item(change_json(game)) : change_text(game, console_.language());
  }
}

void ChangeReport::add_unreadable(const LogEntry& entry, Changes& changes) const {
  ++changes.counts.games;
  ++changes.counts.unreadable;
  const JunitCase test = case_for(entry);
  const std::string_view type = code_of(Verdict::Unreadable);
  if (format_ == "junit")
    changes.cases.add({test.group, test.name, JunitCase::Result::Error, std::string(type),
                       console_.texts().phrase("verdict", type).text,
                       problem_in(entry, entry.errors.front(), console_.texts()).text});
}

void ChangeReport::add_stray(const LogEntry& entry, bool is_new, Changes& changes) {
  count(changes.counts.games, is_new);
  ++(is_new ? changes.counts.added : changes.counts.missing);
  const std::string text = console_.texts().say(is_new ? "diff.added"_msg : "diff.missing"_msg,
                                                {{"game", title_of(entry, console_.texts())}});
  const JunitCase test = case_for(entry);
  if (format_ == "junit") {
    changes.cases.add({test.group, test.name, JunitCase::Result::Failed, is_new ? "added" : "missing", text});
  } else if (wants_json()) {
    (is_new ? added_ : missing_).push_back(identity_json(entry));
  } else if (!summary_only_) {
    changes.listed += text + "\n";
  }
}

void ChangeReport::take(Changes& changes) {
  for (const auto& [name, member] : count_names) counts_.*member += std::exchange(changes.counts.*member, 0);
  changes.problems.play(console_, console_);
  listed_.write(std::exchange(changes.listed, {}));
  junit_.take(changes.cases);
  console_.progress(counts_.games);
}

void ChangeReport::finish(bool against_baseline) {
  if (format_ == "junit") {
    junit_.write("qalaa diff", console_);
  } else if (format_ == "json") {
    write_json(against_baseline);
  } else {
    Args args;
    for (const auto& [name, member] : count_names) args.emplace_back(name, counts_.*member);
    const Texts& texts = console_.texts();
    const MessageId none = counts_.undecided == 0 ? "diff.none"_msg : "diff.none-proved"_msg;
    console_.write_line(sentences({texts.say(counts_.changed == 0 ? none : "diff.counts"_msg, args),
                                   counts_.winner_undecided > 0 ? texts.say("diff.winner-undecided"_msg, args) : "",
                                   counts_.undecided > 0 ? texts.say("diff.undecided"_msg, args) : "",
                                   counts_.added + counts_.missing > 0 ? texts.say("diff.strays"_msg, args) : "",
                                   counts_.unreadable > 0 ? texts.say("diff.unreadable"_msg, args) : ""}));
    if (counts_.changed + counts_.added + counts_.missing > 0 && !summary_only_) console_.write("\n");
    listed_.copy_to(console_);
  }
}

void ChangeReport::write_json(bool against_baseline) {
  Json head;
  for (const auto& [name, member] : count_names) head["summary"][name] = counts_.*member;
  if (summary_only_) {
    console_.write_line(json_text(head));
    return;
  }
  JsonListWriter list(console_, "changed", std::move(head));
  listed_.copy_to(list);
  list.close(against_baseline ? Json{{"added", added_}, {"missing", missing_}} : Json::object());
}

}  // namespace qalaa
