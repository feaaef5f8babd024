#include <fmt/format.h>

#include "cli/commands/design/rule_book.h"
#include "cli/framework/command.h"
#include "cli/framework/log_flags.h"
#include "engine/codes.h"
#include "replay/analysis/rule_book/clauses.h"
#include "replay/core/unicode.h"

namespace qalaa {
namespace {

std::vector<std::string> fault_codes() {
  std::vector<std::string> codes;
  codes.reserve(every_fault.size());
  for (const Fault fault : every_fault) codes.emplace_back(code_of(fault));
  return codes;
}

Fault fault_named(const std::string& code) {
  for (const Fault fault : every_fault) {
    if (code_of(fault) == code) return fault;
  }
  throw Failure("rules.unknown-code"_msg, {{"code", code}, {"nearest", nearest(code, fault_codes()).value_or("")}});
}

class ShowRules final : public Command {
 public:
  About about() const override {
    return {"rules",
            Topic::Judging,
            "rules.summary"_msg,
            "rules.details"_msg,
            {"qalaa rules", "qalaa rules wrong-colour", "qalaa rules --set must_defend=true",
             "qalaa rules --rules teams.rules --lang ar"}};
  }

  void declare(Flags& flags) override {
    flags.operands("CODE", "rules.flag.code"_msg, [this](const std::string& code) { fault_ = fault_named(code); })
        .choices = fault_codes();
    rules_.declare(flags);
    format_.declare(flags);
  }

  ExitStatus run(Console& console) override {
    const Rules rules = rules_.choice.applied_to({});
    required(check_playable(rules));
    if (format_.is_json()) {
      console.write_line(
          json_text(fault_ ? fault_json(*fault_, console.texts()) : rule_book_json(rules, console.texts()),
                    JsonLayout::Indented));
    } else {
      console.write(fault_ ? fault_text(*fault_, console.texts(), console.style())
                           : rule_book_text(rules, console.texts(), console.style()));
    }
    return ExitStatus::Fine;
  }

 private:
  std::optional<Fault> fault_;
  RuleFlags rules_;
  FormatFlag format_;
};

}  // namespace

std::unique_ptr<Command> make_rules_command() { return std::make_unique<ShowRules>(); }

}  // namespace qalaa
