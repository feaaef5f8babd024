#include "cli/commands/design/change_report.h"

#include <utility>

#include "cli/render/json_list.h"
#include "cli/render/text_table.h"

namespace qalaa {
namespace {

std::string change_text(const ComparedGame& game, Language language) {
  std::string text;
  for (const std::string& line : change_lines(game.entry, game.change, language))
    text += text.empty() ? line + "\n" : indented(line, "  ");
  return text;
}

Json identity_json(const LogEntry& entry) {
  return {{"id", entry.game.id}, {"file", entry.file}, {"index", entry.index}};
}

Json change_json(const ComparedGame& game) {
  Json object = identity_json(game.entry);
  Json& because = object["because"] = Json::array();
  for (const RuleDifference& cause : game.change.because) because.push_back(cause.name);
  object["first_move"] = game.change.first_move ? Json(*game.change.first_move) : Json();
  object["before"] = game.before_json;
  object["after"] = game.after_json;
  return object;
}

}  // namespace

void ChangeReport::add(const ComparedGame& game, Changes& changes) const {
  changes.counts.add(game.change);
  const bool differs = game.change.before != game.change.after;
  if (format_ == "junit") {
    JunitCase test = case_for(game.entry);
    if (differs)
      test = {test.group,
              test.name,
              JunitCase::Result::Failed,
              "changed",
              console_.texts().say("diff.changed"_msg),
              change_text(game, console_.language())};
    changes.cases.add(test);
  } else if (differs && !summary_only_) {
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
  if (is_new) ++changes.counts.games;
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
  counts_.add(std::exchange(changes.counts, {}));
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
    console_.write_line(counts_.summary(console_.texts()));
    if (counts_.changed + counts_.added + counts_.missing > 0 && !summary_only_) console_.write("\n");
    listed_.copy_to(console_);
  }
}

void ChangeReport::write_json(bool against_baseline) {
  Json head{{"summary", counts_.json()}};
  if (summary_only_) {
    console_.write_line(json_text(head));
    return;
  }
  JsonListWriter list(console_, "changed", std::move(head));
  listed_.copy_to(list);
  list.close(against_baseline ? Json{{"added", added_}, {"missing", missing_}} : Json::object());
}

}  // namespace qalaa
