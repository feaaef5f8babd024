#include "cli/framework/help.h"

#include <fmt/format.h>

#include "cli/render/text_table.h"
#include "replay/formats/text/values.h"

namespace qalaa {
namespace {

std::string paragraphs(std::string_view text) {
  std::string page;
  for (const std::string_view line : lines_in(text)) page += line.empty() ? "" : paragraph(line) + "\n";
  return page;
}

std::string flag_help(const Flag& flag, const Texts& texts) {
  constexpr std::size_t column = 26;
  const std::string signature = signature_of(flag);
  const std::string gap =
      signature.size() + 4 > column ? "\n" + std::string(column, ' ') : std::string(column - 2 - signature.size(), ' ');
  return hanging("  " + texts.literal(signature).text + gap, column, texts.say(flag.help));
}

std::string examples_help(std::span<const std::string_view> examples, const Texts& texts) {
  std::string text = texts.say("help.examples"_msg, {{"count", examples.size()}}) + "\n";
  for (const std::string_view example : examples) text += fmt::format("  {}\n", texts.literal(example).text);
  return text;
}

}  // namespace

std::string program_help(const Commands& commands, const Texts& texts) {
  constexpr std::array headings{"topic.judging"_msg, "topic.recording"_msg, "topic.tournaments"_msg, "topic.design"_msg,
                                "topic.setup"_msg};
  std::string help = paragraphs(texts.say("help.program"_msg));
  help += texts.say("help.usage"_msg, {{"usage", texts.literal("qalaa COMMAND [OPTIONS]")}}) + "\n\n";
  for (std::size_t topic = 0; topic < headings.size(); ++topic) {
    TextTable table(texts.language());
    for (const Command& command : commands) {
      if (command.topic == static_cast<Topic>(topic))
        table.add({texts.literal(fmt::format("{:<12}", command.name)).text, command.summary(texts)});
    }
    help += fmt::format("{}\n{}\n", texts.say(headings[topic]), table.render("  "));
  }
  constexpr std::array<std::string_view, 3> examples{"qalaa verify round1/", "qalaa verify --lang ar round1/",
                                                     "qalaa verify --help"};
  return help + paragraphs(texts.say("help.program-end"_msg)) + examples_help(examples, texts);
}

std::string command_help(const Command& command, const Texts& texts) {
  std::string help = command.summary(texts) + ".\n\n";
  help += texts.say("help.usage"_msg, {{"usage", texts.literal(usage_of(command))}}) + "\n\n";
  help += paragraphs(command.details(texts));
  for (const Flag& flag : command.flags.all()) help += flag_help(flag, texts);
  return help + "\n" + examples_help(command.examples, texts);
}

std::string usage_of(const Command& command) {
  std::string usage = fmt::format("qalaa {}", command.name);
  for (const Flag& flag : command.flags.all()) {
    if (flag.name.empty()) {
      usage += flag.is_required ? " " + signature_of(flag) : " [" + signature_of(flag) + "]";
    } else if (flag.is_required) {
      usage += fmt::format(" {} {}", flag.short_name.empty() ? flag.name : flag.short_name, flag.placeholder);
    }
  }
  return usage + " [OPTIONS]";
}

std::string signature_of(const Flag& flag) {
  if (flag.name.empty()) return flag.is_repeatable ? flag.placeholder + "..." : flag.placeholder;
  const std::string names = flag.short_name.empty() ? flag.name : flag.short_name + ", " + flag.name;
  return flag.placeholder.empty() ? names : names + " " + flag.placeholder;
}

}  // namespace qalaa
