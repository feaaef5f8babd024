#include "cli/app/command.h"
#include "cli/app/output_flags.h"
#include "cli/report/report_page.h"

namespace qalaa {
namespace {

class Report final : public Command {
 public:
  About about() const override {
    return {"report",
            Topic::Tournaments,
            "report.summary"_msg,
            "report.details"_msg,
            {"qalaa report cup/ -o cup.html", "qalaa report --lang ar cup/ --decisions cup.decisions -o cup.html"}};
  }

  void declare(Flags& flags) override {
    flags_.declare(flags);
    flags.text("--output", "OUT.html", "report.flag.output"_msg, path_).or_short("-o").required();
    flags.text("--title", "TEXT", "report.flag.title"_msg, title_);
  }

  ExitStatus run(Console& console) override {
    Archive archive = flags_.logs.open(console);
    refuse_to_replace(path_, flags_.logs.inputs(archive));
    OutputFile file(path_);
    const Cup cup(flags_, archive, console, Cup::Use::Shared);
    const auto is_readable = [](const Bout& bout) { return bout.entry.readable(); };
    if (std::ranges::none_of(cup.tournament().bouts(), is_readable))
      throw Failure({.id = "report.no-games"_msg, .file = path_});
    file.write(report_page(cup, title_, console.texts()));
    file.finish();
    if (path_ != "-") console.note(console.texts().say("report.done"_msg, {{"file", path_}}));
    return cup.has_unreadable() ? ExitStatus::Failed : ExitStatus::Fine;
  }

 private:
  CupFlags flags_;
  std::string path_;
  std::string title_;
};

}  // namespace

std::unique_ptr<Command> make_report_command() { return std::make_unique<Report>(); }

}  // namespace qalaa
