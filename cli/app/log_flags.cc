#include "cli/app/log_flags.h"

#include "cli/words/game_words.h"
#include "replay/formats/protobuf/rules_file.h"
#include "replay/journal/signature.h"

namespace qalaa {

void LogFlags::declare(Flags& flags) {
  flags.operands("LOG", "flag.logs"_msg, [this](const std::string& path) { paths.push_back(path); })
      .required()
      .repeatable();
  flags.value("--game", "ID", "flag.game"_msg, [this](const std::string& id) { selection.ids.insert(id); })
      .repeatable();
  flags
      .number("--index", "flag.index"_msg, 1, std::numeric_limits<std::int64_t>::max(),
              [this](std::uint64_t index) { selection.indexes.insert(index); })
      .repeatable();
  flags.value("--trust", "KEY.pub", "flag.trust"_msg, [this](const std::string& path) {
    opener = [key = TrustedKey(path)](const std::string& log) { return key.open_signed(log); };
  });
}

void RuleFlags::declare(Flags& flags) {
  flags.value("--rules", "FILE", "flag.rules"_msg,
              [this](const std::string& path) { choice.replacement = load_rules(path); });
  flags
      .value("--set", "NAME=VALUE", "flag.set"_msg,
             [this](const std::string& change) { choice.changes.push_back(parse_rule_change(change)); })
      .repeatable();
}

void report_problems(const LogEntry& entry, const Texts& texts, Transcript& transcript) {
  for (const Problem& warning : entry.warnings) transcript.warn(problem_in(entry, warning, texts));
  for (const Problem& error : entry.errors) transcript.error(problem_in(entry, error, texts));
}

void report_problems(const LogEntry& entry, Console& console) {
  Transcript transcript;
  report_problems(entry, console.texts(), transcript);
  transcript.play(console, console);
}

}  // namespace qalaa
