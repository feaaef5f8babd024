#include <algorithm>

#include "cli/framework/command.h"
#include "cli/framework/log_flags.h"
#include "cli/render/text_table.h"
#include "cli/commands/tournament/standings_text.h"
#include "cli/commands/logs/text_report.h"
#include "replay/tournament/cup_json.h"
#include "replay/tournament/cup_sentences.h"
#include "replay/tournament/organiser.h"

namespace qalaa {
namespace {

std::string changes_table(const Decided& decided, const Texts& texts, const Style& style) {
  TextTable table(texts.language(), {Align::End, Align::Start, Align::End, Align::End, Align::End, Align::End});
  std::vector<std::string> header;
  header.reserve(standings_columns.size());
  for (const std::string_view column : standings_columns)
    header.push_back(style(Tone::Strong, texts.phrase("column", column).text));
  table.add(std::move(header));
  for (const Decided::Change& change : decided.changes) {
    const std::vector<std::string> before = standing_cells(change.before, texts.quote(change.name).text);
    std::vector<std::string> cells = standing_cells(change.after, before[1]);
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (cells[column] == before[column]) continue;
      cells[column] =
          texts.say("decide.change"_msg, {{"before", texts.literal(before[column])},
                                          {"after", texts.literal(cells[column].empty() ? "-" : cells[column])}});
    }
    table.add(std::move(cells));
  }
  return table.render();
}

std::string effect_text(const Decided& decided, const Texts& texts, const Style& style) {
  std::string text;
  for (const Bout* bout : decided.games) {
    if (is_pending(bout->status)) {
      text += texts.say("decide.still-pending"_msg) + "\n" + pending_entry(*bout, *decided.cup, texts);
    } else if (bout->status == Status::Void) {
      text += texts.say("decide.void"_msg, {{"game", title_of(*bout, texts)}}) + "\n";
    } else {
      text += texts.say("decide.counts"_msg, {{"game", reference_to(*bout, decided.cup->decisions())}}) + "\n";
    }
  }
  text +=
      decided.changes.empty() ? texts.say("decide.no-change"_msg) + "\n" : "\n" + changes_table(decided, texts, style);
  return text + "\n" + standings_state(*decided.cup, texts) + "\n";
}

// A player who is out, and yet has a table in the last round that has not been played.
void warn_if_still_seated(const Decided& decided, Console& console) {
  const Decision& decision = decided.decision;
  if (decision.type != Decision::Type::Withdraw && decision.type != Decision::Type::Disqualify) return;
  const Cup& cup = *decided.cup;
  const Standing& row = cup.row_of(cup.roster().player_named(decision.player).value());
  if (row.rounds.empty()) return;
  const RoundRecord& last = row.rounds.back();
  if (last.bye || last.round != cup.folder()->rounds().size() || std::cmp_less(last.round, decision.number)) return;
  if (const Bout* game = cup.find(table_id(last.round, last.table)); game != nullptr && game->status == Status::Missing)
    console.warn(Problem{"decide.still-seated"_msg, {{"name", cup.name_of(row)}, {"round", last.round}}});
}

class Decide final : public Command {
 public:
  About about() const override {
    return {"decide",
            Topic::Tournaments,
            "decide.summary"_msg,
            "decide.details"_msg,
            {R"(qalaa decide cup "accept r1-t3: the colour slip changed nothing")",
             R"(qalaa decide cup 'insert r2-t4 9 "red hit safw": line left out')",
             R"(qalaa decide cup "withdraw Badr 3: went home")"}};
  }

  void declare(Flags& flags) override {
    flags
        .operands("FOLDER LINE", "decide.flag.operands"_msg,
                  [this](const std::string& text) { operands_.push_back(text); })
        .required()
        .repeatable();
    flags.toggle("--dry-run", "decide.flag.dry-run"_msg, trial_);
    reading_.declare(flags);
    format_.declare(flags);
  }

  ExitStatus run(Console& console) override {
    if (operands_.size() != 2) throw Failure("decide.two-operands"_msg);
    const Decided decided = required(decide(operands_[0], operands_[1], trial_, reading_.options));
    const Texts& texts = console.texts();
    if (format_.is_json()) {
      console.write_line(json_text(decided_json(decided, texts)));
    } else {
      console.write_line(texts.say(trial_ ? "decide.tried"_msg : "decide.recorded"_msg,
                                   {{"decision", Phrase{decision_text(decided.decision, texts)}}}));
      console.write(effect_text(decided, texts, console.style()));
    }
    warn_if_still_seated(decided, console);
    return ExitStatus::Fine;
  }

 private:
  std::vector<std::string> operands_;
  bool trial_ = false;
  ReadFlags reading_;
  FormatFlag format_;
};

}  // namespace

std::unique_ptr<Command> make_decide_command() { return std::make_unique<Decide>(); }

}  // namespace qalaa
