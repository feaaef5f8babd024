// The man page and the completions, made from the same declarations as the parser and --help.
#include <fmt/format.h>

#include <algorithm>

#include "cli/framework/command.h"
#include "cli/framework/help.h"
#include "replay/core/settings.h"

namespace qalaa {
namespace {

std::string replaced(std::string_view text, std::initializer_list<std::pair<char, std::string_view>> replacements) {
  std::string result;
  for (const char letter : text) {
    const auto* found = std::ranges::find(replacements, letter, &std::pair<char, std::string_view>::first);
    result += found == replacements.end() ? std::string_view(&letter, 1) : found->second;
  }
  return result;
}

// A line that starts with a dot or a quote would be a request.
std::string roff(std::string_view text) {
  return "\\&" + replaced(text, {{'\\', "\\e"}, {'-', "\\-"}, {'\n', "\n.PP\n\\&"}}) + "\n";
}

std::string single_quoted(std::string_view text) { return "'" + replaced(text, {{'\'', R"('\'')"}}) + "'"; }

// The values worth offering after a flag. With none, the shell offers files.
std::string values_of(const Flag& flag) {
  std::vector<std::string> values = flag.choices;
  for (const Setting& setting : flag.name == "--set" ? all_settings() : std::span<const Setting>())
    values.push_back(fmt::format("{}={}", setting.name, setting.is_option() ? "true" : ""));
  return fmt::format("{}", fmt::join(values, " "));
}

std::string man_page(const Commands& commands, const Texts& texts) {
  const auto heading = [&texts](MessageId id) { return ".SH " + texts.say(id) + "\n"; };
  std::string page = fmt::format(".TH QALAA 1 \"\" \"qalaa {}\"\n", program_version()) + heading("man.name"_msg) +
                     "qalaa \\- " + texts.say("man.summary"_msg) + "\n" + heading("man.synopsis"_msg) +
                     roff("qalaa COMMAND [OPTIONS]") + heading("man.description"_msg) +
                     roff(texts.say("help.program"_msg) + "\n" + texts.say("help.program-end"_msg)) +
                     heading("man.commands"_msg);
  for (const Command& command : commands) {
    page += ".SS\n" + roff(usage_of(command)) + roff(command.summary(texts) + ".\n" + command.details(texts));
    for (const Flag& flag : command.flags.all())
      page += ".TP\n.B " + roff(signature_of(flag)) + roff(texts.say(flag.help));
    page += ".PP\n" + roff(texts.say("help.examples"_msg, {{"count", command.examples.size()}})) + ".RS\n.EX\n";
    for (const std::string_view example : command.examples) page += roff(example);
    page += ".EE\n.RE\n";
  }
  return page;
}

std::string bash_completions(const Commands& commands) {
  std::string names;
  std::string cases;
  for (const Command& command : commands) {
    names.append(command.name).push_back(' ');
    std::string flag_names;
    for (const Flag& flag : command.flags.all()) {
      if (!flag.name.empty()) flag_names += flag.name + " ";
      if (!values_of(flag).empty())
        cases += fmt::format("    {}:{}:[!-]*) words='{}' ;;\n", command.name,
                             flag.name.empty() ? command.name : flag.name, values_of(flag));
    }
    cases += fmt::format("    {}:*:-*) words='{}' ;;\n", command.name, flag_names);
  }
  return fmt::format(R"sh(_qalaa() {{
  local words='' typed=${{COMP_WORDS[COMP_CWORD]}}
  case "${{COMP_WORDS[1]}}:${{COMP_WORDS[COMP_CWORD - 1]}}:$typed " in
{}  esac
  if ((COMP_CWORD == 1)); then words='{}--help --version'; fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}}
complete -o default -F _qalaa qalaa
)sh",
                     cases, names);
}

std::string zsh_completions(const Commands& commands, const Texts& texts) {
  std::string names;
  std::string cases;
  for (const Command& command : commands) {
    names += "  " + single_quoted(fmt::format("{}:{}", command.name, command.summary(texts))) + "\n";
    cases += fmt::format("  {}) _arguments", command.name);
    for (const Flag& flag : command.flags.all()) {
      const std::string value = flag.placeholder.empty()
                                    ? ""
                                    : ":value:" + (values_of(flag).empty() ? "_files" : "(" + values_of(flag) + ")");
      const std::string help = flag.name.empty() ? "" : "[" + replaced(texts.say(flag.help), {{']', "\\]"}}) + "]";
      cases += " \\\n    " + single_quoted(fmt::format("*{}{}{}", flag.name, help, value));
    }
    cases += " ;;\n";
  }
  return fmt::format(
      "#compdef qalaa\nlocal -a commands=(\n{})\nif ((CURRENT == 2)); then _describe command commands; return; "
      "fi\nshift words\n((CURRENT--))\ncase $words[1] in\n{}esac\n",
      names, cases);
}

std::string fish_completions(const Commands& commands, const Texts& texts) {
  std::string script;
  for (const Command& command : commands) {
    script += fmt::format("complete -c qalaa -f -n __fish_use_subcommand -a {} -d {}\n", command.name,
                          single_quoted(command.summary(texts)));
    for (const Flag& flag : command.flags.all()) {
      const std::string values = values_of(flag);
      if (flag.name.empty() && values.empty()) continue;
      script += fmt::format("complete -c qalaa -n '__fish_seen_subcommand_from {}'", command.name);
      if (!flag.name.empty()) script += " -l " + flag.name.substr(2) + (flag.placeholder.empty() ? "" : " -r");
      if (!flag.short_name.empty()) script += " -s " + flag.short_name.substr(1);
      if (!values.empty()) script += " -f -a " + single_quoted(values);
      script += " -d " + single_quoted(texts.say(flag.help)) + "\n";
    }
  }
  return script;
}

}  // namespace

void generate_command(Command& command) {
  command.topic = Topic::Setup;
  command.examples = {"qalaa generate bash > ~/.local/share/bash-completion/completions/qalaa",
                      "qalaa generate man | man -l -"};
  auto& what = command.flags.keep<std::string>();
  command.flags.choice("", "generate.flag.what"_msg, {"man", "bash", "zsh", "fish"}, what).required();
  command.run = [&](Console& console) {
    Commands commands = all_commands();
    commands.sort([](const Command& one, const Command& other) { return one.topic < other.topic; });
    for (Command& each : commands) add_common_flags(each.flags);
    if (what == "man") console.write(man_page(commands, console.texts()));
    if (what == "bash") console.write(bash_completions(commands));
    if (what == "zsh") console.write(zsh_completions(commands, console.texts()));
    if (what == "fish") console.write(fish_completions(commands, console.texts()));
    return ExitStatus::Fine;
  };
}

}  // namespace qalaa
