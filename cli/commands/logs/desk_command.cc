#include "cli/framework/command.h"
#include "cli/framework/destination.h"
#include "replay/host/failure.h"
#include "web/site.h"

namespace qalaa {

void desk_command(Command& command) {
  command.topic = Topic::Setup;
  command.examples = {"qalaa desk -o qalaa.html"};
  const auto& output = command.flags.add<Destination>("FILE.html", "desk.flag.output"_msg);
  command.run = [&](Console& console) {
    if (site_files().empty()) throw Failure("app.not-built"_msg);
    output.save(Product::Page, content_of(site_files(), "desk/index.html"), console);
    if (output.path != "-") console.note(console.texts().say("desk.done"_msg, {{"file", output.path}}));
    return ExitStatus::Fine;
  };
}

}  // namespace qalaa
