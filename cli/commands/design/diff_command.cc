#include <optional>
#include <utility>

#include "cli/framework/command.h"
#include "cli/framework/log_flags.h"
#include "cli/framework/transcript.h"
#include "cli/render/json_list.h"
#include "cli/render/junit.h"
#include "cli/render/text_table.h"
#include "replay/analysis/diff/change_sentences.h"
#include "replay/core/fit.h"
#include "replay/core/list_of.h"
#include "replay/host/baseline.h"
#include "replay/host/for_each_game.h"
#include "replay/host/spool.h"
#include "replay/tournament/games/copies.h"
#include "replay/views/game_json.h"
#include "replay/views/game_texts.h"
#include "replay/views/json.h"

namespace qalaa {
namespace {

struct ComparedGame {
  const LogEntry& entry;
  GameChange change;
  Json before_json{};  // Needed only for JSON output, and only if they differ.
  Json after_json{};
};

std::string change_text(const ComparedGame& game, Language language) {
  std::string text;
  for (const std::string& line : change_lines(game.entry, game.change, language, Medium::Terminal))
    text += text.empty() ? line + "\n" : indented(line, "  ");
  return text;
}

Json identity_json(const LogEntry& entry) {
  return {{"id", entry.game.id}, {"file", entry.file}, {"index", entry.index}};
}

Json change_json(const ComparedGame& game) {
  Json object = identity_json(game.entry);
  object["because"] = list_of(game.change.because, [](const RuleDifference& cause) { return cause.name; });
  object["first_move"] = game.change.first_move ? Json(*game.change.first_move) : Json();
  object["before"] = game.before_json;
  object["after"] = game.after_json;
  return object;
}

// What one log adds to the report.
struct Changes {
  ChangeCounts counts{};
  std::optional<std::size_t> identity{};  // The same for its copies.
  Transcript problems{};
  std::string listed{};
  std::vector<JunitCase> cases{};
};

// The output of `diff`. The summary comes first, so the games wait in a spool.
class ChangeReport {
 public:
  ChangeReport(std::string format, bool summary_only, Console& console)
      : format_(std::move(format)), summary_only_(summary_only), console_(console) {}

  bool wants_json() const { return format_ == "json" && !summary_only_; }

  // This and unreadable() may be called from any thread.
  Changes compared(const ComparedGame& game) const {
    Changes changes{ChangeCounts::of(game.change)};
    const bool differs = game.change.before != game.change.after;
    if (format_ == "junit") {
      changes.cases.push_back(differs ? case_for(game.entry, JunitCase::Result::Failed, "changed",
                                                 console_.texts().say("diff.changed"_msg),
                                                 change_text(game, console_.language()))
                                      : case_for(game.entry));
    } else if (differs && !summary_only_) {
      changes.listed = wants_json() ? JsonListWriter::item(change_json(game)) : change_text(game, console_.language());
    }
    return changes;
  }

  Changes unreadable(const LogEntry& entry) const {
    Changes changes{{.games = 1, .unreadable = 1}};
    const std::string_view type = code_of(Verdict::Unreadable);
    if (format_ == "junit")
      changes.cases.push_back(case_for(entry, JunitCase::Result::Error, type,
                                       console_.texts().phrase("verdict", type).text,
                                       problem_in(entry, entry.errors.front(), console_.texts()).text));
    return changes;
  }

  // A game that is only in the logs, or only in the baseline.
  Changes stray(const LogEntry& entry, bool is_new) {
    Changes changes{is_new ? ChangeCounts{.games = 1, .added = 1} : ChangeCounts{.missing = 1}};
    const std::string text = console_.texts().say(is_new ? "diff.added"_msg : "diff.missing"_msg,
                                                  {{"game", title_of(entry, console_.texts())}});
    if (format_ == "junit") {
      changes.cases.push_back(case_for(entry, JunitCase::Result::Failed, is_new ? "added" : "missing", text));
    } else if (wants_json()) {
      (is_new ? added_ : missing_).push_back(identity_json(entry));
    } else if (!summary_only_) {
      changes.listed = text + "\n";
    }
    return changes;
  }

  void take(Changes changes) {
    changes.problems.play(console_, console_);
    if (!tally_.add(changes.counts, changes.identity)) return;
    listed_.write(changes.listed);
    junit_.take(changes.cases);
    console_.progress(counts().games);
  }

  void finish(bool against_baseline) {
    if (format_ == "junit") {
      junit_.write("qalaa diff", console_);
    } else if (wants_json()) {
      JsonListWriter list(console_, "changed", {{"summary", counts().json()}});
      listed_.copy_to(list);
      list.close(against_baseline ? Json{{"added", added_}, {"missing", missing_}} : Json::object());
    } else if (format_ == "json") {
      console_.write_line(json_text({{"summary", counts().json()}}));
    } else {
      console_.write_line(counts().summary(console_.texts()));
      if (counts().changed + counts().added + counts().missing > 0 && !summary_only_) console_.write("\n");
      listed_.copy_to(console_);
    }
  }

  const ChangeCounts& counts() const { return tally_.counts(); }

 private:
  std::string format_;
  bool summary_only_;
  Console& console_;
  ChangeTally tally_;
  Spool listed_;
  JunitReport junit_;
  Json added_ = Json::array();
  Json missing_ = Json::array();
};

// The games were not dealt by another set-up, so they say nothing of it. Throws Failure.
void require_same_set_up(const LogEntry& entry, const Rules& before, const Rules& after, const Texts& texts) {
  std::vector<Phrase> changes;
  for (const RuleChange& change : changes_between(before, after)) {
    if (change.setting.is_set_up()) changes.push_back(texts.literal(to_string(change)));
  }
  if (!changes.empty())
    throw Failure("diff.other-set-up"_msg, {{"game", title_of(entry, texts)}, {"changes", texts.all_of(changes)}});
}

Json json_after(const JudgedGame& before, const LogEntry& entry, const Rules& rules, Language language) {
  JudgedGame after(entry, rules);
  carry_over_claims(before, after);
  Json object = game_json(after, language);
  if (object.contains("result_matches")) object["result_matches"] = claims_fit(entry.game, before.judgement.scores);
  return object;
}

class Diff {
 public:
  void declare(Flags& flags) {
    logs_.declare(flags, LogUse::Judging);
    rules_.declare(flags);
    flags.value("--before", "RULES", "diff.flag.before"_msg,
                [this](const std::string& name) { before_ = rules_named(name); });
    flags.value("--after", "RULES", "diff.flag.after"_msg,
                [this](const std::string& name) { after_ = rules_named(name); });
    flags.text("--baseline", "REPORT", "diff.flag.baseline"_msg, baseline_);
    flags.choice("--format", "flag.format"_msg, {"text", "json", "junit"}, format_);
    flags.toggle("--summary", "verify.flag.summary"_msg, summary_only_);
  }

  ExitStatus run(Console& console) {
    if (baseline_.empty() ? !after_ && rules_.choice.changes.empty() && rules_.choice.house_rules.empty()
                          : after_ || before_)
      throw Failure("diff.needs-one"_msg);
    Archive archive = logs_.open(console);
    ChangeReport report(format_, summary_only_, console);
    if (!baseline_.empty()) {
      compare_baseline(archive, report, console);
    } else if (logs_.registry().draw) {
      compare_tournament(archive, report, console);
    } else {
      compare_logs(archive, report, console);
    }
    report.finish(!baseline_.empty());
    logs_.finish(archive, console);
    const ChangeCounts& counts = report.counts();
    if (counts.unreadable > 0) return ExitStatus::Failed;
    return counts.changed + counts.added + counts.missing > 0 ? ExitStatus::Flagged : ExitStatus::Fine;
  }

 private:
  void compare_logs(Archive& archive, ChangeReport& report, Console& console) const {
    for_each_game<std::vector<Changes>>(
        archive, console.jobs(),
        [&](LogEntry& entry, std::vector<Changes>& logs) {
          logs.push_back(compare_rules(entry, report, console.texts()));
        },
        [&](std::vector<Changes>& logs) {
          for (Changes& changes : logs) report.take(std::move(changes));
          logs.clear();
        });
  }

  // Here the logs of one id are one game, though one of them may stop early.
  void compare_tournament(Archive& archive, ChangeReport& report, Console& console) const {
    std::vector<LogEntry> logs;
    for (LogEntry entry; archive.next(entry); logs.push_back(entry)) {
      if (!entry.readable()) continue;
      // A copy's warnings would go with it.
      report_problems(entry, console);
      entry.warnings.clear();
    }
    const std::size_t handed_in = logs.size();
    std::vector<LogEntry> games = merge_copies(std::move(logs), logs_.registry());
    report.take({.counts = {.left_out = handed_in - games.size()}});
    for (LogEntry& entry : games) report.take(compare_rules(entry, report, console.texts()));
  }

  Changes compare_rules(LogEntry& entry, const ChangeReport& report, const Texts& texts) const {
    if (has_decision(entry, Decision::Type::Void)) return {.counts = {.left_out = 1}};
    const bool was_readable = entry.readable();
    RuleChoice old_rules = before_.value_or(RuleChoice{});
    if (!old_rules.replacement) old_rules.replacement = rules_.choice.replacement;
    const Rules before = rules_for_table(old_rules, entry.game.rules);
    const Rules after = RuleChoice{{}, rules_.choice.changes, rules_.choice.house_rules}.applied_to(
        rules_for_table(after_.value_or(RuleChoice{}), before));
    if (!old_rules.empty()) choose_rules({before}, entry);
    if (before.set_up != after.set_up && (was_readable || entry.readable()))
      require_same_set_up(entry, before, after, texts);
    // Such as teams at a table of three: the other games can still be compared.
    if (const Result<> playable = check_playable(after); entry.readable() && !playable)
      entry.errors.push_back(playable.error());
    Changes changes = entry.readable() ? compare_game(entry, before, after, report, texts) : report.unreadable(entry);
    report_problems(entry, texts, changes.problems);
    return changes;
  }

  static Changes compare_game(LogEntry& entry, const Rules& before, const Rules& after, const ChangeReport& report,
                              const Texts& texts) {
    const std::optional<std::size_t> identity = identity_of(entry.game);
    std::optional<LogEntry> as_recorded;
    if (report.wants_json()) as_recorded = entry;
    ComparedGame game{entry, change_under(entry.game, before, after)};
    if (as_recorded && game.change.before != game.change.after) {
      as_recorded->game.awarded = entry.game.awarded;
      const JudgedGame judged(*as_recorded, before);
      game.before_json = game_json(judged, texts.language());
      game.after_json = json_after(judged, entry, after, texts.language());
    }
    Changes changes = report.compared(game);
    changes.identity = identity;
    return changes;
  }

  struct Rejudged {
    LogEntry entry;
    Rules own_rules;
    Judgement judgement;
  };

  // Games are judged on every thread, and matched in their order on one.
  void compare_baseline(Archive& archive, ChangeReport& report, Console& console) const {
    Baseline baseline(baseline_, archive.files());
    for_each_game<std::vector<Rejudged>>(
        archive, console.jobs(),
        [&](LogEntry& entry, std::vector<Rejudged>& games) {
          const Rules own_rules = entry.game.rules;
          logs_.apply(rules_.choice, entry);
          games.push_back({entry, own_rules,
                           entry.readable() ? judge(entry.game, entry.game.rules) : Judgement{Verdict::Unreadable}});
        },
        [&](std::vector<Rejudged>& games) {
          for (Rejudged& game : games) {
            report_problems(game.entry, console);
            const StoredGame* stored = baseline.match(game.entry.file, game.entry.index, game.entry.game.id);
            report.take(compare_stored(game, stored, report, console.texts()));
          }
          games.clear();
        });
    for (const StoredGame& game : baseline.games()) {
      if (!game.matched && logs_.selection.takes(game.id, game.index))
        report.take(report.stray({game.file, game.index, {}, {game.id}}, false));
    }
  }

  static Changes compare_stored(Rejudged& now, const StoredGame* stored, ChangeReport& report, const Texts& texts) {
    const LogEntry& entry = now.entry;
    const Rules& rules = entry.game.rules;
    if (!entry.readable() && (stored == nullptr || stored->synopsis() == Synopsis::of(now.judgement, entry.game)))
      return report.unreadable(entry);
    if (stored == nullptr) return report.stray(entry, true);
    ComparedGame compared{entry, {stored->synopsis(), Synopsis::of(now.judgement, entry.game)}};
    GameChange& game = compared.change;
    // A report does not say its rules. Where the flags give other scores than it has, it is taken to have the game's
    // own.
    const bool has_other_rules = entry.readable() && rules != now.own_rules && rules.set_up == now.own_rules.set_up;
    const bool is_rescored = has_other_rules && game.before.scores != game.after.scores;
    if (is_rescored) {
      carry_over_claims(judge(entry.game, now.own_rules), now.judgement);
      game.after = Synopsis::of(now.judgement, entry.game);
    }
    game.may_conceal_change =
        has_other_rules && game.before == game.after && may_conceal_change(entry.game, now.own_rules, rules);
    if (now.judgement.finished()) game.winner = change_of_named_winners(game.before, game.after);
    if (const std::size_t move = first_finding_apart(game.before, game.after).value_or(0); move > 0)
      game.first_move = move;
    if (report.wants_json() && game.before != game.after) {
      compared.before_json = Json::parse(stored->json);
      compared.after_json = is_rescored ? json_after(JudgedGame(entry, now.own_rules), entry, rules, texts.language())
                                        : game_json(JudgedGame(entry, rules), texts.language());
    }
    Changes changes = report.compared(compared);
    if (!entry.readable()) ++changes.counts.unreadable;
    return changes;
  }

  LogFlags logs_;
  RuleFlags rules_;
  std::optional<RuleChoice> before_;
  std::optional<RuleChoice> after_;
  std::string baseline_;
  std::string format_ = "text";
  bool summary_only_ = false;
};

}  // namespace

void diff_command(Command& command) {
  command.topic = Topic::Design;
  command.examples = {"qalaa diff archive/ --set must_defend=true",
                      "qalaa diff archive/ --house-rule 'bar salam if salam by me >= 2'",
                      "qalaa diff archive/ --before standard --after edition.txtpb",
                      "qalaa diff archive/ --baseline verdicts.json --format junit"};
  command.run = std::bind_front(&Diff::run, &command.flags.add<Diff>());
}

}  // namespace qalaa
