#include "cli/commands/tournament/standings_text.h"
#include "cli/framework/command.h"
#include "cli/framework/log_flags.h"
#include "replay/host/folder_store.h"
#include "replay/tournament/shown/sentences.h"
#include "replay/tournament/shown/standings_json.h"
#include "replay/views/move_sentences.h"

namespace qalaa {
namespace {

std::string changes_table(const Decided& decided, const Texts& texts, const Style& style) {
  TextTable table = standings_frame({}, texts, style);
  for (const Decided::Change& change : decided.changes()) {
    const std::vector<std::string> before =
        standing_cells(*change.before, texts.quote(decided.after->name_of(change.after->player)).text);
    std::vector<std::string> cells = standing_cells(*change.after, before[1]);
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (cells[column] == before[column]) continue;
      cells[column] =
          texts.say("decide.change"_msg, {{"before", texts.literal(before[column].empty() ? "-" : before[column])},
                                          {"after", texts.literal(cells[column].empty() ? "-" : cells[column])}});
    }
    table.add(cells);
  }
  return table.render();
}

std::string effect_text(const Decided& decided, bool is_trial, const Texts& texts, const Style& style) {
  std::string text;
  const auto say = [&](MessageId id, const Decision& decision) {
    text +=
        texts.say(is_trial ? "decide.tried"_msg : id, {{"decision", Phrase{decision_text(decision, texts)}}}) + "\n";
  };
  for (const Decision* decision : decided.added) say("decide.recorded"_msg, *decision);
  for (const Decision& decision : decided.revoked) say("decide.revoked"_msg, decision);
  for (const TournamentGame* game : decided.games()) {
    const MessageId settled = game->status == Status::Void ? "decide.void"_msg : "decide.counts"_msg;
    text += is_pending(game->status)
                ? texts.say("decide.still-pending"_msg) + "\n" + pending_entry(*game, *decided.after, texts)
                : texts.say(settled, {{"game", decided.after->reference_to(*game)}}) + "\n";
  }
  text += decided.changes().empty() ? texts.say("decide.no-change"_msg) + "\n"
                                    : "\n" + changes_table(decided, texts, style);
  return text + "\n" + standings_state(Season({{"", decided.after}}), texts) + "\n";
}

class Decide final : public Command {
 public:
  Decide() : Command("decide", Topic::Tournaments) {
    examples = {R"(qalaa decide cup "accept r1-t3: the colour slip changed nothing")",
                R"(qalaa decide cup 'insert r2-t4 9 "red hit safw": line left out')", "qalaa decide cup --list",
                "qalaa decide cup --revoke 2"};
    const auto take_operand = [this](const std::string& text) {
      (path_.empty() ? path_ : changes_.lines.emplace_back()) = text;
    };
    flags.operands("FOLDER LINE", "decide.flag.operands"_msg, take_operand).required().repeatable();
    flags.toggle("--list", "decide.flag.list"_msg, lists_);
    flags.numbers("--revoke", "decide.flag.revoke"_msg, UINT32_MAX,
                  [this](std::uint64_t serial) { changes_.revoked.push_back(serial); });
    flags.toggle("--dry-run", "decide.flag.dry-run"_msg, is_trial_);
    reading_.declare(flags);
    format_.declare(flags);
  }

  ExitStatus run(Console& console) override {
    if (lists_ != (changes_.lines.empty() && changes_.revoked.empty())) throw Failure("decide.what-to-do"_msg);
    FolderStore store(path_);
    TournamentFolder folder(store, reading_.options);
    const Decided decided = required(is_trial_ || lists_ ? try_decisions(folder, changes_) : decide(folder, changes_));
    const Texts& texts = console.texts();
    for (const Problem& warning : decided.after->registry().warnings) console.warn(warning);
    if (lists_) {
      list(*decided.after, console);
    } else {
      console.write(format_.is_json() ? json_text(decided_json(decided, texts)) + "\n"
                                      : effect_text(decided, is_trial_, texts, console.style()));
    }
    for (const Problem& remark : decided.remarks()) console.warn(remark);
    return ExitStatus::Fine;
  }

 private:
  void list(const Tournament& tournament, Console& console) const {
    const Texts& texts = console.texts();
    if (format_.is_json()) {
      console.write_line(json_text({{"decisions", remarks_json(tournament, texts, Audience::Arbiter)["decisions"]}}));
    } else {
      console.write(tournament.decisions().empty() ? texts.say("decide.none"_msg) + "\n"
                                                   : decisions_list(tournament, texts));
    }
  }

  std::string path_;
  DecisionChanges changes_;
  bool lists_ = false;
  bool is_trial_ = false;
  ReadFlags reading_;
  FormatFlag format_;
};

}  // namespace

std::unique_ptr<Command> make_decide_command() { return std::make_unique<Decide>(); }

}  // namespace qalaa
