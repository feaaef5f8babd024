#include "cli/commands/logs/shell_help.h"
#include "cli/framework/command.h"

namespace qalaa {
namespace {

class Generate final : public Command {
 public:
  About about() const override {
    return {
        "generate",
        Topic::Setup,
        "generate.summary"_msg,
        "generate.details"_msg,
        {"qalaa generate bash > ~/.local/share/bash-completion/completions/qalaa", "qalaa generate man | man -l -"}};
  }

  void declare(Flags& flags) override {
    flags.choice("", "generate.flag.what"_msg, {"man", "bash", "zsh", "fish"}, what_).required();
  }

  ExitStatus run(Console& console) override {
    const CommandTable commands;
    if (what_ == "man") console.write(man_page(commands, console.texts()));
    if (what_ == "bash") console.write(bash_completions(commands));
    if (what_ == "zsh") console.write(zsh_completions(commands, console.texts()));
    if (what_ == "fish") console.write(fish_completions(commands, console.texts()));
    return ExitStatus::Fine;
  }

 private:
  std::string what_;
};

}  // namespace

std::unique_ptr<Command> make_generate_command() { return std::make_unique<Generate>(); }

}  // namespace qalaa
