#include "cli/framework/program.h"

#include <fmt/format.h>

#include <algorithm>
#include <new>

#include "cli/framework/environment.h"
#include "cli/framework/help.h"
#include "cli/framework/parser.h"
#include "cli/render/cli_files.h"
#include "replay/core/unicode.h"
#include "replay/views/catalog.h"

namespace qalaa {
namespace {

using Commands = std::vector<std::unique_ptr<Command>>;

// The flags of every command at once. They find the command's name wherever it stands, and the language, which is
// needed even to say what is wrong with a call.
class FirstLook {
 public:
  explicit FirstLook(std::span<const std::string> arguments) {
    common_.declare(flags_);
    flags_.toggle("--version", "flag.help"_msg, version_).or_short("-V");
    for (const std::unique_ptr<Command>& command : commands_) command->declare(flags_);
    call_ = split_arguments(arguments, flags_);
  }

  Language language() const {
    const std::vector<std::string>& asked = given("--lang");
    for (const Language language : all_languages) {
      if (!asked.empty() && asked.back() == code_of(language)) return language;
    }
    return locale_language();
  }
  bool wants_help() const { return starts_with_help() || !given("--help").empty(); }
  bool wants_version() const { return !given("--version").empty(); }
  std::optional<std::string> command_name() const {
    const std::size_t index = starts_with_help() ? 1 : 0;
    return index < call_.operands.size() ? std::optional(call_.operands[index]) : std::nullopt;
  }
  const std::optional<Problem>& mistake() const { return call_.mistake; }

 private:
  bool starts_with_help() const { return !call_.operands.empty() && call_.operands.front() == "help"; }
  const std::vector<std::string>& given(std::string_view name) const {
    return std::ranges::find(flags_.all(), name, &Flag::name)->given;
  }

  Commands commands_ = all_commands();
  CommonFlags common_;
  bool version_ = false;
  Flags flags_;
  SplitCall call_;
};

Command& command_named(const Commands& commands, const std::string& name, const FirstLook& look) {
  std::vector<std::string> names;
  for (const std::unique_ptr<Command>& command : commands) {
    if (names.emplace_back(command->about().name) == name) return *command;
  }
  // The word may be the value of a misspelt flag.
  if (look.mistake() && look.mistake()->id == "call.unknown-flag"_msg) throw Failure(*look.mistake());
  throw Failure("call.unknown-command"_msg, {{"name", name}, {"nearest", nearest(name, names).value_or("")}});
}

ExitStatus print(std::string_view text, Language language) {
  Console console(language, 1);
  console.write(text);
  console.finish();
  return ExitStatus::Fine;
}

ExitStatus run_command(Command& command, std::span<const std::string> arguments, const FirstLook& look) {
  const Language language = look.language();
  Flags flags;
  CommonFlags common;
  command.declare(flags);
  common.declare(flags);
  const SplitCall call = split_arguments(arguments, flags);
  if (look.wants_help()) return print(command_help(command.about(), flags, Texts(language)), language);
  if (call.mistake) throw Failure(*call.mistake);
  if (call.operands.empty() || call.operands.front() != command.about().name) throw Failure("call.no-command"_msg);
  const std::vector<Problem> warnings = deliver_values(flags, std::span(call.operands).subspan(1));

  Console console(language, common.jobs == 0 ? usable_cores() : common.jobs);
  for (const Problem& warning : warnings) console.warn(warning);
  try {
    const ExitStatus status = command.run(console);
    console.finish();
    return status;
  } catch (const Failure& failure) {
    console.error(failure.problem());
    return ExitStatus::Failed;
  }
}

ExitStatus dispatch(std::span<const std::string> arguments, const FirstLook& look) {
  const Commands commands = all_commands();
  if (const std::optional<std::string> name = look.command_name())
    return run_command(command_named(commands, *name, look), arguments, look);

  const Language language = look.language();
  if (look.wants_version()) return print(fmt::format("qalaa {}\n", program_version()), language);
  const std::string help = program_help(commands, Texts(language));
  if (look.wants_help()) return print(help, language);
  Console(language, 1).note(help);
  throw Failure("call.no-command"_msg, {});
}

ExitStatus fail_with(const Problem& problem, Language language) {
  const Texts texts(language);
  print_aside(texts.say("console.error"_msg, {{"problem", Phrase{texts.problem(problem)}}}) + "\n");
  return ExitStatus::Failed;
}

}  // namespace

void CommonFlags::declare(Flags& flags) {
  constexpr unsigned most_jobs = 1024;
  flags.number("--jobs", "flag.jobs"_msg, jobs, 1, most_jobs).or_short("-j");
  flags.choice("--lang", "flag.lang"_msg, {"en", "ar"}, language);
  flags.toggle("--help", "flag.help"_msg, help).or_short("-h");
}

ExitStatus run_program(const std::vector<std::string>& arguments) {
  add_texts(cli_files());
  Language language = locale_language();
  try {
    const FirstLook look(arguments);
    language = look.language();
    return dispatch(arguments, look);
  } catch (const Failure& failure) {
    return fail_with(failure.problem(), language);
  } catch (const std::bad_alloc&) {
    return fail_with({"console.out-of-memory"_msg}, language);
  } catch (const std::exception& error) {
    return fail_with({"console.internal-error"_msg, {{"what", std::string(error.what())}}}, language);
  }
}

}  // namespace qalaa
