#include <fmt/format.h>

#include <algorithm>
#include <new>

#include "cli/framework/command.h"
#include "cli/framework/environment.h"
#include "cli/framework/help.h"
#include "cli/render/cli_files.h"
#include "replay/core/unicode.h"
#include "replay/views/catalog.h"

namespace qalaa {
namespace {

struct FirstLook {
  Language language = locale_language();
  bool wants_help = false;
  bool wants_version = false;
  std::optional<std::string> command_name;
  std::optional<Problem> mistake;
};

// Splits the call by the flags of every command at once. That finds the command's name wherever it stands, and the
// language, which is needed even to say what is wrong with a call.
FirstLook first_look(const Commands& commands, std::span<const std::string> arguments) {
  FirstLook look;
  Flags flags;
  add_common_flags(flags);
  flags.toggle("--version", "flag.help"_msg, look.wants_version).or_short("-V");
  for (const Command& command : commands) flags.append(command.flags);
  const SplitCall call = flags.split(arguments);

  const auto given = [&flags](std::string_view name) {
    return std::ranges::find(flags.all(), name, &Flag::name)->given;
  };
  const std::vector<std::string> languages = given("--lang");
  for (const Language language : all_languages) {
    if (!languages.empty() && languages.back() == code_of(language)) look.language = language;
  }
  const bool starts_with_help = !call.operands.empty() && call.operands.front() == "help";
  look.wants_help = starts_with_help || !given("--help").empty();
  look.wants_version = !given("--version").empty();
  if (const std::size_t index = starts_with_help ? 1 : 0; index < call.operands.size())
    look.command_name = call.operands[index];
  look.mistake = call.mistake;
  return look;
}

Command& command_named(Commands& commands, const std::string& name, const FirstLook& look) {
  std::vector<std::string> names;
  for (Command& command : commands) {
    if (names.emplace_back(command.name) == name) return command;
  }
  // The word may be the value of a misspelt flag.
  if (look.mistake && look.mistake->kind == ProblemKind::Missing) throw Failure(*look.mistake);
  throw Failure("call.unknown-command"_msg, {{"name", name}, {"nearest", nearest(name, names).value_or("")}});
}

ExitStatus print(std::string_view text, Language language) {
  Console console(language, 1);
  console.write(text);
  console.finish();
  return ExitStatus::Fine;
}

ExitStatus run_command(Command& command, std::span<const std::string> arguments, const FirstLook& look) {
  const Language language = look.language;
  const unsigned& jobs = add_common_flags(command.flags);
  const SplitCall call = command.flags.split(arguments);
  if (look.wants_help) return print(command_help(command, Texts(language)), language);
  if (call.mistake) throw Failure(*call.mistake);
  if (call.operands.empty() || call.operands.front() != command.name) throw Failure("call.no-command"_msg);
  const std::vector<Problem> warnings = command.flags.deliver(std::span(call.operands).subspan(1));

  Console console(language, jobs == 0 ? usable_cores() : jobs);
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

ExitStatus dispatch(Commands& commands, std::span<const std::string> arguments, const FirstLook& look) {
  if (look.command_name) return run_command(command_named(commands, *look.command_name, look), arguments, look);

  const Language language = look.language;
  if (look.wants_version) return print(fmt::format("qalaa {}\n", program_version()), language);
  const std::string help = program_help(commands, Texts(language));
  if (look.wants_help) return print(help, language);
  Console(language, 1).note(help);
  throw Failure("call.no-command"_msg, {});
}

ExitStatus fail_with(const Problem& problem, Language language) {
  const Texts texts(language);
  print_aside(texts.say("console.error"_msg, {{"problem", Phrase{texts.problem(problem)}}}) + "\n");
  return ExitStatus::Failed;
}

}  // namespace

const unsigned& add_common_flags(Flags& flags) {
  constexpr unsigned most_jobs = 1024;
  auto& jobs = flags.keep<unsigned>();
  flags.number("--jobs", "flag.jobs"_msg, jobs, 1, most_jobs).or_short("-j");
  flags.choice("--lang", "flag.lang"_msg, {"en", "ar"}, flags.keep<std::string>());
  flags.toggle("--help", "flag.help"_msg, flags.keep<bool>()).or_short("-h");
  return jobs;
}

ExitStatus run_program(const std::vector<std::string>& arguments) {
  add_texts(cli_files());
  Language language = locale_language();
  try {
    Commands commands = all_commands();
    const FirstLook look = first_look(commands, arguments);
    language = look.language;
    return dispatch(commands, arguments, look);
  } catch (const Failure& failure) {
    return fail_with(failure.problem(), language);
  } catch (const std::bad_alloc&) {
    return fail_with({"console.out-of-memory"_msg}, language);
  } catch (const std::exception& error) {
    return fail_with({"console.internal-error"_msg, {{"what", std::string(error.what())}}}, language);
  }
}

}  // namespace qalaa
