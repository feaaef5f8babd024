// CLI11 splits the arguments. Its messages are English only, so the checks and the help are ours.
#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "cli/framework/flags.h"
#include "replay/core/unicode.h"
#include "replay/host/failure.h"

namespace qalaa {
namespace {

void add_to(CLI::App& app, const Flag& flag) {
  const bool has_letter = !flag.short_name.empty() && app.get_option_no_throw(flag.short_name) == nullptr;
  const std::string names = has_letter ? flag.short_name + "," + flag.name : flag.name;
  if (flag.placeholder.empty()) {
    app.add_flag(names);
    return;
  }
  CLI::Option* option = app.add_option(names)->take_all()->allow_extra_args(false);
  flag.least_values == 0 ? option->expected(0, 1) : option->type_size(flag.most_values);
}

Problem missing_value(const Flag& flag) {
  if (flag.most_values == 1) return {"call.missing-value"_msg, {{"flag", flag.name}}};
  return {"call.missing-values"_msg, {{"flag", flag.name}, {"usage", flag.name + " " + flag.placeholder}}};
}

// CLI11 takes the next word as a value even if it is a flag, and lets a switch have one.
std::optional<Problem> misplaced_value(const Flag& flag, const std::vector<std::string>& names) {
  for (const std::string& value : flag.given) {
    if (flag.placeholder.empty() && value != "true") return Problem{"call.takes-no-value"_msg, {{"flag", flag.name}}};
    if (std::ranges::find(names, value) != names.end()) return missing_value(flag);
  }
  return std::nullopt;
}

// Of a flag that takes one value, the last counts, as is usual; but to pass over a file would change the answer.
std::span<const std::string> values_in_force(const Flag& flag, std::vector<Problem>& warnings) {
  const std::span<const std::string> all = flag.given;
  const auto each = static_cast<std::size_t>(flag.most_values);
  if (flag.is_repeatable || all.size() <= each) return all;
  if (flag.name.empty()) throw Failure("call.spare-operand"_msg, {{"value", all[1]}});
  if (!std::ranges::equal(all.first(all.size() - each), all.subspan(each))) {
    if (flag.names_files()) throw Failure("call.repeated-file"_msg, {{"flag", flag.name}});
    warnings.push_back({"call.repeated-flag"_msg,
                        {{"flag", flag.name}, {"value", fmt::format("{}", fmt::join(all.last(each), " "))}}});
  }
  return all.last(each);
}

}  // namespace

SplitCall Flags::split(std::span<const std::string> arguments) {
  CLI::App app;
  app.set_help_flag();
  // Operands are taken from what is left over, because CLI11 would split a file called "[a,b]".
  app.allow_extras();
  std::vector<std::string> names;
  for (const Flag& flag : flags_) {
    if (flag.name.empty() || std::ranges::find(names, flag.name) != names.end()) continue;
    names.push_back(flag.name);
    add_to(app, flag);
  }

  std::string complaint;
  try {
    app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::ArgumentMismatch& error) {
    complaint = error.what();
  }

  SplitCall call;
  bool flags_have_ended = false;
  for (std::string& word : app.remaining()) {
    if (flags_have_ended || word.size() < 2 || !word.starts_with('-')) {
      call.operands.push_back(std::move(word));
    } else if (word == "--") {
      flags_have_ended = true;
    } else if (!call.mistake) {
      const std::string name = word.substr(0, word.find('='));
      call.mistake = {.id = "call.unknown-flag"_msg,
                      .args = {{"flag", name}, {"nearest", nearest(name, names).value_or("")}},
                      .kind = ProblemKind::Missing};
    }
  }
  for (Flag& flag : flags_) {
    if (flag.name.empty()) continue;
    flag.given = app.get_option(flag.name)->results();
    if (!call.mistake)
      call.mistake = complaint.starts_with(flag.name + ":") ? missing_value(flag) : misplaced_value(flag, names);
  }
  if (!call.mistake && !complaint.empty()) call.mistake = {"call.missing-value"_msg, {{"flag", arguments.back()}}};
  return call;
}

std::vector<Problem> Flags::deliver(std::span<const std::string> words) {
  const auto taker = std::ranges::find(flags_, "", &Flag::name);
  if (taker != flags_.end()) {
    taker->given.assign(words.begin(), words.end());
  } else if (!words.empty()) {
    throw Failure("call.spare-operand"_msg, {{"value", words.front()}});
  }
  std::vector<Problem> warnings;
  for (const Flag& flag : flags_) {
    if (flag.given.empty() && flag.is_required) {
      const std::string what = flag.name.empty() ? flag.placeholder : flag.name + " " + flag.placeholder;
      throw Failure("call.missing"_msg, {{"what", what}, {"help", flag.help}});
    }
    for (const std::string& given : values_in_force(flag, warnings)) flag.receive(given);
  }
  for (const std::function<void()>& check : last_checks_) check();
  return warnings;
}

}  // namespace qalaa
