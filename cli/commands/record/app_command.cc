#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "cli/framework/command.h"
#include "cli/framework/log_flags.h"
#include "replay/core/settings.h"
#include "replay/host/files.h"
#include "replay/views/json.h"
#include "web/site.h"

namespace qalaa {
namespace {

constexpr std::string_view edition_file = "edition.js";

bool is_in_recorder(const EmbeddedFile& file) { return !file.name.starts_with("hall/"); }

class App final : public Command {
 public:
  App() : Command("app", Topic::Recording) {
    examples = {"qalaa app -o site", "qalaa app -o site --set must_defend"};
    flags.value("--output", "FOLDER", "app.flag.output"_msg, [this](const std::string& path) { folder_ = path; })
        .or_short("-o")
        .required();
    flags.toggle("--force", "app.flag.force"_msg, force_);
    rules_.declare(flags);
  }

  ExitStatus run(Console& console) override {
    if (site_files().empty()) throw Failure("app.not-built"_msg);
    if (!force_) refuse_another_site();
    std::error_code error;
    std::filesystem::create_directories(folder_ / "desk", error);
    if (error) throw Failure({.id = "app.no-folder"_msg, .args = {{"reason", error.message()}}, .file = folder_});

    // This one marks the folder as ours, so a run that is cut short can be repeated.
    const Rules rules = rules_.rules();
    Json edition{{"qalaaRules", to_string(rules)}, {"qalaaHouseRules", Json::array()}};
    for (const HouseRule& rule : rules.house_rules.all()) edition["qalaaHouseRules"].push_back(rule.text);
    required(write_file(folder_ / edition_file, "Object.assign(self, " + json_text(edition) + ");\n"));
    for (const EmbeddedFile& file : site_files()) {
      if (is_in_recorder(file) && file.name != edition_file) required(write_file(folder_ / file.name, file.content));
    }
    console.note(console.texts().say("app.done"_msg,
                                     {{"folder", folder_.string()}, {"page", (folder_ / "index.html").string()}}));
    return ExitStatus::Fine;
  }

 private:
  bool holds(std::string_view name) const {
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(folder_ / name, ignored));
  }

  void refuse_another_site() const {
    constexpr std::size_t enough = 65536;
    const auto foreign = [this](std::string_view name) {
      return Problem{.id = "app.other-site"_msg, .file = folder_ / name};
    };
    if (holds(edition_file)) {
      const std::string script = required(read_file(folder_ / edition_file, enough, foreign(edition_file)));
      if (script.find("qalaaRules") != std::string::npos) return;
    }
    for (const EmbeddedFile& file : site_files()) {
      if (is_in_recorder(file) && holds(file.name)) throw Failure(foreign(file.name));
    }
  }

  std::filesystem::path folder_;
  bool force_ = false;
  RuleFlags rules_;
};

}  // namespace

std::unique_ptr<Command> make_app_command() { return std::make_unique<App>(); }

}  // namespace qalaa
