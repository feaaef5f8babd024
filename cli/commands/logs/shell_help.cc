#include "cli/commands/logs/shell_help.h"

#include <fmt/format.h>

#include <algorithm>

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

}  // namespace

CommandTable::CommandTable() {
  for (const std::unique_ptr<Command>& command : commands_) {
    Entry& entry = entries_.emplace_back(Entry{command->about(), {}});
    command->declare(entry.flags);
    common_.declare(entry.flags);
  }
  std::ranges::stable_sort(entries_, {}, [](const Entry& entry) { return entry.about.topic; });
}

std::string man_page(const CommandTable& commands, const Texts& texts) {
  const auto heading = [&texts](MessageId id) { return ".SH " + texts.say(id) + "\n"; };
  std::string page = fmt::format(".TH QALAA 1 \"\" \"qalaa {}\"\n", program_version()) + heading("man.name"_msg) +
                     "qalaa \\- " + texts.say("man.summary"_msg) + "\n" + heading("man.synopsis"_msg) +
                     roff("qalaa COMMAND [OPTIONS]") + heading("man.description"_msg) +
                     roff(texts.say("help.program"_msg) + "\n" + texts.say("help.program-end"_msg)) +
                     heading("man.commands"_msg);
  for (const auto& [about, flags] : commands.entries()) {
    page += ".SS\n" + roff(usage_of(about, flags)) + roff(texts.say(about.summary) + ".\n" + texts.say(about.details));
    for (const Flag& flag : flags.all()) page += ".TP\n.B " + roff(signature_of(flag)) + roff(texts.say(flag.help));
    page += ".PP\n" + roff(texts.say("help.examples"_msg, {{"count", about.examples.size()}})) + ".RS\n.EX\n";
    for (const std::string_view example : about.examples) page += roff(example);
    page += ".EE\n.RE\n";
  }
  return page;
}

std::string bash_completions(const CommandTable& commands) {
  std::string names;
  std::string cases;
  for (const auto& [about, flags] : commands.entries()) {
    names.append(about.name).push_back(' ');
    std::string flag_names;
    for (const Flag& flag : flags.all()) {
      if (!flag.name.empty()) flag_names += flag.name + " ";
      if (!values_of(flag).empty())
        cases += fmt::format("    {}:{}:[!-]*) words='{}' ;;\n", about.name, flag.name.empty() ? about.name : flag.name,
                             values_of(flag));
    }
    cases += fmt::format("    {}:*:-*) words='{}' ;;\n", about.name, flag_names);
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

std::string zsh_completions(const CommandTable& commands, const Texts& texts) {
  std::string names;
  std::string cases;
  for (const auto& [about, flags] : commands.entries()) {
    names += "  " + single_quoted(fmt::format("{}:{}", about.name, texts.say(about.summary))) + "\n";
    cases += fmt::format("  {}) _arguments", about.name);
    for (const Flag& flag : flags.all()) {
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

std::string fish_completions(const CommandTable& commands, const Texts& texts) {
  std::string script;
  for (const auto& [about, flags] : commands.entries()) {
    script += fmt::format("complete -c qalaa -f -n __fish_use_subcommand -a {} -d {}\n", about.name,
                          single_quoted(texts.say(about.summary)));
    for (const Flag& flag : flags.all()) {
      const std::string values = values_of(flag);
      if (flag.name.empty() && values.empty()) continue;
      script += fmt::format("complete -c qalaa -n '__fish_seen_subcommand_from {}'", about.name);
      if (!flag.name.empty()) script += " -l " + flag.name.substr(2) + (flag.placeholder.empty() ? "" : " -r");
      if (!flag.short_name.empty()) script += " -s " + flag.short_name.substr(1);
      if (!values.empty()) script += " -f -a " + single_quoted(values);
      script += " -d " + single_quoted(texts.say(flag.help)) + "\n";
    }
  }
  return script;
}

}  // namespace qalaa
