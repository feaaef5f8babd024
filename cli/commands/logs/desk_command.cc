#include "cli/framework/command.h"
#include "cli/framework/destination.h"
#include "replay/host/failure.h"
#include "web/site.h"

namespace qalaa {
namespace {

class DeskCommand final : public Command {
 public:
  DeskCommand() : Command("desk", Topic::Setup) {
    examples = {"qalaa desk -o qalaa.html"};
    output_.declare(flags, "FILE.html", "desk.flag.output"_msg).required();
  }

  ExitStatus run(Console& console) override {
    if (site_files().empty()) throw Failure("app.not-built"_msg);
    output_.save(Product::Page, content_of(site_files(), "desk/index.html"), console);
    if (output_.path != "-") console.note(console.texts().say("desk.done"_msg, {{"file", output_.path}}));
    return ExitStatus::Fine;
  }

 private:
  Destination output_;
};

}  // namespace

std::unique_ptr<Command> make_desk_command() { return std::make_unique<DeskCommand>(); }

}  // namespace qalaa
