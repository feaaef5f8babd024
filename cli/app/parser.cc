// CLI11 splits the arguments. Its messages are English only, so the checks and the help are ours.
#include "cli/app/parser.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "replay/core/unicode.h"
#include "replay/io/failure.h"

namespace qalaa {
namespace {

CLI::Option* add_to(CLI::App& app, const Flag& flag) {
  if (flag.name.empty()) return nullptr;
  const std::string names = flag.short_name.empty() ? flag.name : flag.short_name + "," + flag.name;
  if (flag.placeholder.empty()) return app.add_flag(names)->disable_flag_override();
  CLI::Option* option = app.add_option(names)->take_all()->allow_extra_args(false);
  return flag.least_values == 0 ? option->expected(0, 1) : option->type_size(flag.most_values);
}

void reject_unknown_flags(const Flags& flags, const std::vector<std::string>& left_over) {
  std::vector<std::string> names;
  for (const Flag& flag : flags.all()) {
    if (!flag.name.empty()) names.push_back(flag.name);
  }
  for (const std::string& argument : left_over) {
    if (argument.size() < 2 || !argument.starts_with('-')) continue;
    const std::string name = argument.substr(0, argument.find('='));
    throw Failure("call.unknown-flag"_msg, {{"flag", name}, {"nearest", nearest(name, names).value_or("")}});
  }
}

void deliver(const Flag& flag, const std::vector<std::string>& values) {
  const bool is_operand = flag.name.empty();
  if (values.empty() && flag.is_required) {
    throw Failure("call.missing"_msg,
                  {{"what", is_operand ? flag.placeholder : flag.name + " " + flag.placeholder}, {"help", flag.help}});
  }
  if (values.size() > 1 && !flag.is_repeatable && is_operand)
    throw Failure("call.spare-operand"_msg, {{"value", values[1]}});
  // As is usual, the last of a repeated flag wins.
  const std::size_t first =
      flag.is_repeatable ? 0 : values.size() - std::min(values.size(), static_cast<std::size_t>(flag.most_values));
  for (std::size_t index = first; index < values.size(); ++index) flag.receive(values[index]);
}

}  // namespace

void parse_arguments(const Flags& flags, std::span<const std::string> arguments) {
  CLI::App app;
  app.set_help_flag();
  // Operands are taken from what is left over, because CLI11 would split a file called "[a,b]".
  app.allow_extras();
  std::vector<CLI::Option*> options;
  for (const Flag& flag : flags.all()) options.push_back(add_to(app, flag));

  const auto end_of_flags = std::ranges::find(arguments, "--");
  std::vector<std::string> reversed(std::make_reverse_iterator(end_of_flags), arguments.rend());
  try {
    app.parse(reversed);
  } catch (const CLI::ParseError&) {
    for (const Flag& flag : flags.all()) {
      const auto gives_value = [&flag](const std::string& argument) { return argument.starts_with(flag.name + "="); };
      if (flag.placeholder.empty() && std::ranges::any_of(arguments, gives_value))
        throw Failure("call.takes-no-value"_msg, {{"flag", flag.name}});
    }
    throw Failure("call.missing-value"_msg, {{"flag", *std::prev(end_of_flags)}});
  }
  std::vector<std::string> operands = app.remaining();
  reject_unknown_flags(flags, operands);
  if (end_of_flags != arguments.end()) operands.insert(operands.end(), std::next(end_of_flags), arguments.end());
  if (!operands.empty() && std::ranges::find(options, nullptr) == options.end())
    throw Failure("call.spare-operand"_msg, {{"value", operands.front()}});
  for (std::size_t index = 0; index < options.size(); ++index)
    deliver(flags.all()[index], options[index] == nullptr ? operands : options[index]->results());
}

}  // namespace qalaa
