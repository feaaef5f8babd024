#include "cli/app/program.h"

#include <fmt/format.h>

#include <algorithm>
#include <new>

#include "cli/app/environment.h"
#include "cli/app/help.h"
#include "cli/app/parser.h"
#include "cli/output/cli_files.h"
#include "replay/core/unicode.h"
#include "replay/views/catalog.h"

namespace qalaa {
namespace {

using Commands = std::vector<std::unique_ptr<Command>>;

std::span<const std::string> flags_among(const std::vector<std::string>& arguments) {
  return {arguments.begin(), std::ranges::find(arguments, "--")};
}

// The language is needed first, even to say what is wrong with the other arguments.
Language language_asked(const std::vector<std::string>& arguments) {
  Language asked = locale_language();
  std::string_view previous;
  for (const std::string& argument : flags_among(arguments)) {
    for (const Language language : all_languages) {
      if ((previous == "--lang" && argument == code_of(language)) ||
          argument == fmt::format("--lang={}", code_of(language)))
        asked = language;
    }
    previous = argument;
  }
  return asked;
}

bool has_flag(const std::vector<std::string>& arguments, std::string_view name, std::string_view short_name) {
  return std::ranges::any_of(flags_among(arguments),
                             [&](const std::string& argument) { return argument == name || argument == short_name; });
}

// Removes and returns the command's name, which only the common flags may come before.
std::string take_command_name(std::vector<std::string>& arguments) {
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    if (arguments[index] == "--lang" || arguments[index] == "--jobs" || arguments[index] == "-j") {
      ++index;
    } else if (!arguments[index].starts_with('-')) {
      std::string name = arguments[index];
      arguments.erase(arguments.begin() + static_cast<std::ptrdiff_t>(index));
      return name;
    }
  }
  return {};
}

Command& command_named(const Commands& commands, const std::string& name) {
  std::vector<std::string> names;
  for (const std::unique_ptr<Command>& command : commands) {
    if (names.emplace_back(command->about().name) == name) return *command;
  }
  throw Failure("call.unknown-command"_msg, {{"name", name}, {"nearest", nearest(name, names).value_or("")}});
}

ExitStatus print(std::string_view text, Language language) {
  Console console(language, 1);
  console.write(text);
  console.finish();
  return ExitStatus::Fine;
}

ExitStatus run_command(Command& command, const std::vector<std::string>& arguments, bool wants_help,
                       Language language) {
  Flags flags;
  CommonFlags common;
  command.declare(flags);
  common.declare(flags);
  if (wants_help) return print(command_help(command.about(), flags, Texts(language)), language);
  parse_arguments(flags, arguments);

  Console console(language, common.jobs == 0 ? usable_cores() : common.jobs);
  try {
    const ExitStatus status = command.run(console);
    console.finish();
    return status;
  } catch (const Failure& failure) {
    console.error(failure.problem());
    return ExitStatus::Failed;
  }
}

ExitStatus dispatch(std::vector<std::string> arguments, Language language) {
  const Commands commands = all_commands();
  std::string name = take_command_name(arguments);
  const bool wants_help = name == "help" || has_flag(arguments, "--help", "-h");
  if (name == "help") name = take_command_name(arguments);
  if (!name.empty()) return run_command(command_named(commands, name), arguments, wants_help, language);

  if (has_flag(arguments, "--version", "-V")) return print(fmt::format("qalaa {}\n", program_version()), language);
  const std::string help = program_help(commands, Texts(language));
  if (wants_help) return print(help, language);
  Console(language, 1).note(help);
  throw Failure("call.no-command"_msg, {});
}

ExitStatus fail_with(const Problem& problem, Language language) {
  const Texts texts(language);
  fmt::print(stderr, "{}\n", texts.say("console.error"_msg, {{"problem", Phrase{texts.problem(problem)}}}));
  return ExitStatus::Failed;
}

}  // namespace

void CommonFlags::declare(Flags& flags) {
  constexpr unsigned most_jobs = 1024;
  flags.number("--jobs", "flag.jobs"_msg, jobs, 1, most_jobs).or_short("-j");
  flags.choice("--lang", "flag.lang"_msg, {"en", "ar"}, language);
  flags.toggle("--help", "flag.help"_msg, help).or_short("-h");
}

ExitStatus run_program(std::vector<std::string> arguments) {
  add_texts(cli_files());
  const Language language = language_asked(arguments);
  try {
    return dispatch(std::move(arguments), language);
  } catch (const Failure& failure) {
    return fail_with(failure.problem(), language);
  } catch (const std::bad_alloc&) {
    return fail_with({"console.out-of-memory"_msg}, language);
  } catch (const std::exception& error) {
    return fail_with({"console.internal-error"_msg, {{"what", std::string(error.what())}}}, language);
  }
}

}  // namespace qalaa
