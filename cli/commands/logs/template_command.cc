#include "cli/commands/logs/templates.h"
#include "cli/framework/command.h"
#include "cli/framework/destination.h"
#include "cli/framework/log_flags.h"
#include "replay/formats/format.h"
#include "replay/tournament/shown/round_sheets.h"

namespace qalaa {
namespace {

class Template final : public Command {
 public:
  About about() const override {
    return {"template",
            Topic::Recording,
            "template.summary"_msg,
            "template.details"_msg,
            {"qalaa template -o round1.xlsx", "qalaa template --lang ar -o form.html",
             "qalaa template --set players=3 -o table4.txt"}};
  }

  void declare(Flags& flags) override {
    output_.declare(flags, "FILE", "template.flag.output"_msg).required();
    rules_.declare(flags);
  }

  ExitStatus run(Console& console) override {
    Game game{.rules = rules_.choice.applied_to({})};
    required(check_playable(game.rules));
    game.seats.resize(static_cast<std::size_t>(game.rules.set_up.players));
    if (output_.path.ends_with(".html") || output_.path.ends_with(".htm")) {
      output_.save(Product::Page, paper_template(game, console.texts()), console);
    } else {
      output_.save(Product::BlankForm, blank_log(game, console.texts()), console);
    }
    return ExitStatus::Fine;
  }

 private:
  std::string blank_log(const Game& game, const Texts& texts) const {
    const FileType type = type_named(output_.path);
    if (type.compression == Compression::None) {
      if (type.format == Format::Sheet || output_.path == "-") return sheet_template(game, texts);
      if (type.format == Format::Workbook) return workbook_template(game, texts);
      if (type.format == Format::Csv || type.format == Format::Tsv)
        return csv_template(game, texts, type.format == Format::Csv ? ',' : '\t');
    }
    throw Failure({.id = "template.unknown-kind"_msg, .file = output_.path});
  }

  Destination output_;
  RuleFlags rules_;
};

}  // namespace

std::unique_ptr<Command> make_template_command() { return std::make_unique<Template>(); }

}  // namespace qalaa
