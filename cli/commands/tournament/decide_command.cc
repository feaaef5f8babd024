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

std::string listing_of(const Tournament& tournament, const FormatFlag& format, const Texts& texts) {
  if (format.is_json())
    return json_text({{"decisions", remarks_json(tournament, texts, Audience::Arbiter)["decisions"]}}) + "\n";
  return tournament.decisions().empty() ? texts.say("decide.none"_msg) + "\n" : decisions_list(tournament, texts);
}

}  // namespace

void decide_command(Command& command) {
  command.topic = Topic::Tournaments;
  command.examples = {R"(qalaa decide cup "accept r1-t3: the colour slip changed nothing")",
                      R"(qalaa decide cup 'insert r2-t4 9 "red hit safw": line left out')", "qalaa decide cup --list",
                      "qalaa decide cup --revoke 2"};
  Flags& flags = command.flags;
  auto& path = flags.keep<std::string>();
  auto& changes = flags.keep<DecisionChanges>();
  const auto take_operand = [&](const std::string& text) {
    (path.empty() ? path : changes.lines.emplace_back()) = text;
  };
  flags.operands("FOLDER LINE", "decide.flag.operands"_msg, take_operand).required().repeatable();
  const bool& lists = flags.toggle("--list", "decide.flag.list"_msg);
  flags.numbers("--revoke", "decide.flag.revoke"_msg, UINT32_MAX,
                [&changes](std::uint64_t serial) { changes.revoked.push_back(serial); });
  const bool& is_trial = flags.toggle("--dry-run", "decide.flag.dry-run"_msg);
  const auto& reading = flags.add<ReadFlags>();
  const auto& format = flags.add<FormatFlag>();
  command.run = [&](Console& console) {
    if (lists != (changes.lines.empty() && changes.revoked.empty())) throw Failure("decide.what-to-do"_msg);
    FolderStore store(path);
    TournamentFolder folder(store, reading.options);
    const Decided decided = required(is_trial || lists ? try_decisions(folder, changes) : decide(folder, changes));
    const Texts& texts = console.texts();
    for (const Problem& warning : decided.after->registry().warnings) console.warn(warning);
    if (lists) {
      console.write(listing_of(*decided.after, format, texts));
    } else {
      console.write(format.is_json() ? json_text(decided_json(decided, texts)) + "\n"
                                     : effect_text(decided, is_trial, texts, console.style()));
    }
    for (const Problem& remark : decided.remarks()) console.warn(remark);
    return ExitStatus::Fine;
  };
}

}  // namespace qalaa
