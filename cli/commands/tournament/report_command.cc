#include "cli/framework/command.h"
#include "cli/framework/destination.h"
#include "cli/commands/tournament/report_page.h"
#include "cli/commands/tournament/cup.h"

namespace qalaa {
namespace {

class Report final : public Command {
 public:
  About about() const override {
    return {"report",
            Topic::Tournaments,
            "report.summary"_msg,
            "report.details"_msg,
            {"qalaa report cup/ -o cup.html", "qalaa report --public --lang ar cup/ -o players.html"}};
  }

  void declare(Flags& flags) override {
    flags_.declare(flags);
    output_.declare(flags, "OUT.html", "report.flag.output"_msg).required();
    flags.text("--title", "TEXT", "report.flag.title"_msg, title_);
    flags.toggle("--public", "report.flag.public"_msg, is_public_);
  }

  ExitStatus run(Console& console) override {
    Archive archive = flags_.logs.open(console);
    OutputFile file = output_.open(Product::Page, console, flags_.logs.inputs(archive));
    const Cup cup = read_cup(flags_, archive, console, Keep::WholeLogs);
    const auto is_readable = [](const Bout& bout) { return bout.entry().readable(); };
    if (cup.folder() == nullptr && std::ranges::none_of(cup.bouts(), is_readable))
      throw Failure({.id = "report.no-games"_msg, .file = output_.path});
    file.write(report_page(cup, {title_, is_public_ ? Audience::Public : Audience::Arbiter}, console.texts()));
    file.finish();
    if (output_.path != "-") console.note(console.texts().say("report.done"_msg, {{"file", output_.path}}));
    return cup.has_unreadable() ? ExitStatus::Failed : ExitStatus::Fine;
  }

 private:
  CupFlags flags_;
  Destination output_;
  std::string title_;
  bool is_public_ = false;
};

}  // namespace

std::unique_ptr<Command> make_report_command() { return std::make_unique<Report>(); }

}  // namespace qalaa
